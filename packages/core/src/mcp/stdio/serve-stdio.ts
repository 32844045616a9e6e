import { setTimeout as sleep } from "node:timers/promises";
import { DRAIN_MS } from "../../async/deadline.js";
import type { Runtime } from "../../runtime/runtime.js";
import type { McpHost } from "../host.js";
import { auditIfRefused } from "../refused.js";
import { register, type ServerInfo } from "../register.js";
import { StdioTransport } from "./transport.js";

/** Background work waits this long, so that it never delays the handshake and the tool list. */
const WARM_AFTER_MS = 100;

/** Serves until the input ends or `stopped` resolves. */
export async function serveStdio(
  info: ServerInfo,
  runtime: Runtime,
  stopped: Promise<unknown>,
): Promise<void> {
  const transport = new StdioTransport(process.stdin, process.stdout, (message) =>
    auditIfRefused(runtime, message),
  );
  // Nearly every client needs this one, so it loads while the first message is awaited.
  const v1 = import("../server-v1.js");
  const opening = await Promise.race([transport.opening, stopped.then(() => undefined)]);
  let server: McpHost | undefined;
  if (opening?.method === "initialize") {
    const created = (await v1).createServerV1(info, runtime);
    await created.connect(transport);
    server = created;
  } else if (opening) {
    const { serveStdioV2 } = await import("../server-v2.js");
    serveStdioV2(info, runtime, transport, (created) => (server = created));
  }
  // Registering a tool on a connected server tells the client that the list has changed.
  let listed = runtime.viewFor();
  runtime.retryFailed(() => {
    const tools = new Map([...runtime.viewFor().tools].filter(([name]) => !listed.tools.has(name)));
    listed = runtime.viewFor();
    if (server) register(server, { ...listed, tools, resources: [], prompts: [] });
  });
  const warming = setTimeout(runtime.warm, WARM_AFTER_MS);

  await Promise.race([transport.ended, stopped]);
  clearTimeout(warming);
  await Promise.race([transport.answered(), sleep(DRAIN_MS)]);
  await transport.close();
}
