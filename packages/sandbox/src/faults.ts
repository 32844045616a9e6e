import type { ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { type Reply, writeReply } from "./reply.js";

const OVER_THE_LIMIT = 33 * 1024 * 1024;
const JSON_TYPE = { "content-type": "application/json" };

/** A way to fail without looking at the request. `cut` ends in the middle of the body, and `drip` never ends. */
export type Misbehaviour =
  "hang" | "reset" | "cut" | "drip" | "garbage" | "html" | "wrong-shape" | "oversized" | "gzip-bomb";

/** A way to fail after the service has acted on the request. */
export type LostReply = "act-then-reset" | "act-then-hang" | "act-then-500";

const misbehaviours = {
  hang: () => {},
  reset: (response) => response.destroy(),
  /** Closes the connection in the middle of the body. */
  cut(response) {
    response.writeHead(200, { ...JSON_TYPE, "content-length": 1000 });
    response.write('{"results":', () => response.destroy());
  },
  drip(response) {
    response.writeHead(200, JSON_TYPE);
    const timer = setInterval(() => response.write(" "), 20);
    response.on("close", () => clearInterval(timer));
  },
  garbage: (response) => response.socket?.end("\u0000ÿ this is not HTTP\r\n\r\n"),
  html: (response) =>
    writeReply(response, {
      headers: { "content-type": "text/html" },
      body: "<!doctype html><html><head><title>Sign in to the network</title></head><body>Sign in</body></html>",
    }),
  "wrong-shape": (response) => writeReply(response, { json: { unexpected: true } }),
  oversized: (response) =>
    writeReply(response, { headers: JSON_TYPE, body: Buffer.alloc(OVER_THE_LIMIT, " ") }),
  /** Small on the wire, and over the limit once decompressed. */
  "gzip-bomb": (response) =>
    writeReply(response, {
      headers: { ...JSON_TYPE, "content-encoding": "gzip" },
      body: gzipSync(Buffer.alloc(OVER_THE_LIMIT, " ")),
    }),
} satisfies Record<Misbehaviour, (response: ServerResponse) => unknown>;

const lostReplies = {
  "act-then-reset": misbehaviours.reset,
  "act-then-hang": misbehaviours.hang,
  "act-then-500": (response: ServerResponse) =>
    writeReply(response, { status: 500, json: { message: "Internal server error" } }),
};

/** A named misbehaviour, a reply to give in place of the service's own, or a change to make to its own. */
export type Fault = Misbehaviour | LostReply | Reply | { alter: (reply: Reply) => Reply };

const losesReply = (fault: string): fault is LostReply => fault in lostReplies;

export async function applyFault(
  fault: Fault,
  response: ServerResponse,
  act: () => Reply | Promise<Reply>,
): Promise<void> {
  if (typeof fault !== "string")
    return writeReply(response, "alter" in fault ? fault.alter(await act()) : fault);
  if (!losesReply(fault)) return void misbehaviours[fault](response);
  await act();
  lostReplies[fault](response);
}
