import { fileURLToPath } from "node:url";
import { connectClient } from "@kumiki/core/testing";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

export const appPath = (name) => fileURLToPath(new URL(`../${name}/dist/cli.js`, import.meta.url));

/** How a client starts a built app. */
export const launch = (name, { args = [], env = {} } = {}) => ({
  command: process.execPath,
  args: [appPath(name), ...args],
  env,
  stderr: "ignore" as const,
});

/** A built app as a process, with a real client connected over stdio. */
export async function startApp(
  name,
  options: Parameters<typeof launch>[1] & Parameters<typeof connectClient>[1] = {},
) {
  const transport = new StdioClientTransport(launch(name, options));
  return { ...(await connectClient(transport, options)), pid: transport.pid };
}
