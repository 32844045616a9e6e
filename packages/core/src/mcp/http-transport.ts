import type { Message, RequestId } from "../json/rpc.js";
import { json } from "./http-response.js";

/** The status that proxies log for a client that left before its answer. */
const CLIENT_GONE = 499;
const EVENT_STREAM = {
  "content-type": "text/event-stream",
  "cache-control": "no-cache",
  "x-accel-buffering": "no",
};

interface Exchange {
  /** The id that the client gave. */
  id: RequestId;
  respond: (response: Response) => void;
  stopListening: () => void;
  /** Present once a notification has turned the response into a stream. */
  events?: ReadableStreamDefaultController<Uint8Array>;
}

/**
 * Carries many clients' stateless requests to one long-lived server. The SDK's transport needs a new server for each
 * request, at twice the cost of a call, and refuses clients that do not accept an event stream.
 */
export class StatelessTransport {
  onmessage?(message: object, extra?: object): void;
  onclose?: () => void;

  /** By an id of our own, since different clients use the same ones. */
  #exchanges = new Map<unknown, Exchange>();
  #lastId = 0;

  async start(): Promise<void> {}

  async close(): Promise<void> {
    this.onclose?.();
  }

  /** Answers one request, and cancels it if `signal` aborts. `extra` reaches its handler. */
  answer(request: Message & { id: RequestId }, extra: object, signal: AbortSignal): Promise<Response> {
    const id = ++this.#lastId;
    return new Promise((respond) => {
      const cancel = () => this.#cancel(id);
      const stopListening = () => signal.removeEventListener("abort", cancel);
      signal.addEventListener("abort", cancel);
      this.#exchanges.set(id, { id: request.id, respond, stopListening });
      this.onmessage?.({ ...request, id }, extra);
      if (signal.aborted) cancel();
    });
  }

  async send(sent: object, options?: { relatedRequestId?: unknown }): Promise<void> {
    const message = sent as Message;
    const isAnswer = message.method === undefined;
    const id = isAnswer ? message.id : options?.relatedRequestId;
    const exchange = this.#exchanges.get(id);
    if (!exchange) return;
    if (!isAnswer) return this.#stream(id, exchange, message);

    this.#exchanges.delete(id);
    exchange.stopListening();
    const answer = { ...message, id: exchange.id };
    if (!exchange.events) return exchange.respond(json(answer));
    this.#stream(id, exchange, answer);
    exchange.events.close();
  }

  #stream(id: unknown, exchange: Exchange, message: Message): void {
    if (!exchange.events) {
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => void (exchange.events = controller),
        cancel: () => this.#cancel(id),
      });
      exchange.respond(new Response(body, { headers: EVENT_STREAM }));
    }
    exchange.events?.enqueue(Buffer.from(`event: message\ndata: ${JSON.stringify(message)}\n\n`));
  }

  #cancel(requestId: unknown): void {
    const exchange = this.#exchanges.get(requestId);
    if (!exchange) return;
    this.#exchanges.delete(requestId);
    exchange.stopListening();
    exchange.respond(new Response(null, { status: CLIENT_GONE }));
    this.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
  }
}
