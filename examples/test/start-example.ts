import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";

/** Starts an example as a client would, on the libraries as they are built. */
export async function startExample(name, env = {}, clientOptions = {}) {
  const client = new Client({ name: "test", version: "1.0.0" }, clientOptions);
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const args = ["--import", "tsx", `${name}/server.ts`];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  onTestFinished(() => client.close());
  return client;
}
