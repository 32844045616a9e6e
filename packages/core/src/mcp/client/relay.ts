import { createInterface } from "node:readline";
import { withDeadline } from "../../async/deadline.js";
import { errorMessage, isWellFormedCall, type Message } from "../../json/rpc.js";
import { tryParseJson } from "../../json/values.js";
import { RpcError } from "./errors.js";
import { createEndpoint, HttpTransport, type RpcRequest } from "./transport.js";
import type { RemoteOptions } from "./types.js";

const METHOD_NOT_FOUND = -32601;
const INTERNAL_ERROR = -32603;

export interface RelayOptions extends RemoteOptions {
  timeoutMs: number;
  describe: (error: unknown) => string;
}

/** Passes requests from standard input to a Kumiki team server, for a client that can only start programs. */
export async function relay(url: URL, { timeoutMs, describe, ...options }: RelayOptions): Promise<void> {
  const endpoint = createEndpoint(url, options);
  const transport = new HttpTransport(endpoint);
  const running = new Map<unknown, { controller: AbortController; done: Promise<void> }>();
  const print = (message: object) => process.stdout.write(`${JSON.stringify(message)}\n`);
  transport.onmessage = (message) => "id" in message || print(message);

  async function forward({ id, method, params }: RpcRequest, signal: AbortSignal) {
    const send = (sent: RpcRequest["params"]) =>
      transport.request({ id, method, params: sent }, { signal, readOnly: method !== "tools/call" });
    if (method !== "initialize") return send(params);
    // The server's own requests are not passed on, so it must not count on the client's features.
    const result = await send({ ...params, capabilities: {} });
    transport.setProtocolVersion(String(result.protocolVersion));
    await transport.notify({ method: "notifications/initialized" }, signal);
    return result;
  }

  async function answer(request: RpcRequest, cancel: AbortSignal): Promise<Message> {
    const { id, method } = request;
    // This makes a client of the stateless revision fall back to the handshake.
    if (method === "server/discover") return errorMessage(id, METHOD_NOT_FOUND, "Method not found");
    try {
      const result = await withDeadline(timeoutMs, cancel, (signal) => forward(request, signal));
      return { jsonrpc: "2.0", id, result };
    } catch (error) {
      return errorMessage(id, (error instanceof RpcError && error.code) || INTERNAL_ERROR, describe(error));
    }
  }

  for await (const line of createInterface({ input: process.stdin })) {
    const message = tryParseJson(line);
    if (!isWellFormedCall(message)) continue;
    const { id, method, params } = message;
    if (method === "notifications/cancelled") running.get(params?.requestId)?.controller.abort();
    if (id == null) continue;
    const controller = new AbortController();
    const done = answer({ id, method, params }, controller.signal).then((reply) => {
      running.delete(id);
      if (!controller.signal.aborted) print(reply);
    });
    running.set(id, { controller, done });
  }
  await Promise.all(Array.from(running.values(), ({ done }) => done));
  await transport.close();
  await endpoint.http.close();
}
