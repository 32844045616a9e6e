import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "../runtime/runtime.js";
import type { Identity } from "../sdk/identity.js";
import { StdioTransport } from "./transport.js";

/** How long calls in flight get to finish once the client has gone or asked us to stop. */
const DRAIN_MS = 3000;
/** Background work waits this long, so that it never delays the handshake and the tool list. */
const WARM_AFTER_MS = 100;

/** Serves until the input ends or `stopped` resolves. */
export async function serveStdio(
  identity: Identity,
  runtime: Runtime,
  stopped: Promise<unknown>,
): Promise<void> {
  // A stray console.log in a toolset or a library would corrupt the protocol.
  for (const method of ["log", "info", "debug"] as const)
    console[method] = (...data) => console.error(...data);

  const transport = new StdioTransport(process.stdin, process.stdout);
  // Nearly every client needs this one, so it loads while the first message is awaited.
  const first = import("../sdk/first-server.js");
  const opening = await Promise.race([transport.opening, stopped.then(() => undefined)]);
  if (opening?.method === "initialize")
    await (await first).createFirstServer(identity, runtime).connect(transport);
  else if (opening)
    (await import("../sdk/second-server.js")).serveSecondGeneration(identity, runtime, transport);
  const warming = setTimeout(runtime.warm, WARM_AFTER_MS);

  await Promise.race([transport.ended, stopped]);
  clearTimeout(warming);
  await Promise.race([transport.answered(), sleep(DRAIN_MS)]);
  await transport.close();
}
