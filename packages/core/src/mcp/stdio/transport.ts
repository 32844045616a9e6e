import type { Readable, Writable } from "node:stream";
import {
  errorMessage,
  INVALID_REQUEST,
  isId,
  isWellFormedCall,
  MAX_MESSAGE_BYTES,
  type Message,
  PARSE_ERROR,
  type RequestId,
  repairMessage,
} from "../../json/rpc.js";
import { isRecord } from "../../json/values.js";
import { splitLines } from "./lines.js";

/** Clients write the id either before or after the parameters. */
function idAtEdge(start: string, end: string): RequestId | null {
  const [, id] =
    /^[^{]*{[^{]*"id"\s*:\s*(\d+|"[\w.:-]*")/.exec(start) ??
    /"id"\s*:\s*(\d+|"[\w.:-]*")[^}]*}\s*$/.exec(end) ??
    [];
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}

/**
 * One stdio transport for both SDKs. Unlike theirs, it shows the first message before an SDK is chosen,
 * answers malformed and oversized lines, and lets calls in flight finish after the input ends.
 */
export class StdioTransport {
  // Each SDK has its own type for the same messages.
  onmessage?(message: object): void;
  onclose?: () => void;
  /** The first request or notification, or nothing if the input ends without one. */
  readonly opening: Promise<Message | undefined>;
  readonly ended: Promise<void>;

  #waiting: Message[] | undefined = [];
  #unanswered = new Set<unknown>();
  #outgoing = "";
  #resolveOpening: ((message?: Message) => void) | undefined;
  #onAnswered = () => {};

  constructor(
    input: Readable,
    private readonly output: Writable,
    /** Sees each request and notification before the SDK does. */
    private readonly observe: (message: Message) => void = () => {},
  ) {
    const feed = splitLines(MAX_MESSAGE_BYTES, {
      onLine: (line) => this.#receive(line),
      onOversized: (start, end) =>
        this.#refuse(
          idAtEdge(start, end),
          INVALID_REQUEST,
          "The message is too large. Arguments are limited to 1 MB.",
        ),
    });
    this.opening = new Promise((resolve) => (this.#resolveOpening = resolve));
    this.ended = new Promise((resolve) => {
      const end = () => {
        feed();
        this.#open();
        resolve();
      };
      input.on("data", feed).on("end", end).on("error", end);
      output.on("error", end);
    });
  }

  async start(): Promise<void> {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const message of waiting) this.onmessage?.(message);
  }

  async send(message: object): Promise<void> {
    const { id, method } = message as Message;
    // Answers that are ready in the same turn share one write.
    if (!this.#outgoing) setImmediate(() => this.#flush());
    this.#outgoing += `${JSON.stringify(message)}\n`;
    if (method === undefined) this.#settle(id);
  }

  /** Resolves when every request so far has been answered or cancelled. */
  answered(): Promise<void> {
    return new Promise((resolve) => (this.#unanswered.size === 0 ? resolve() : (this.#onAnswered = resolve)));
  }

  async close(): Promise<void> {
    this.onclose?.();
    this.#flush();
    await new Promise((resolve) => this.output.write("", resolve));
  }

  #receive(line: string): void {
    let message: unknown;
    try {
      message = JSON.parse(line);
    } catch {
      return this.#refuse(null, PARSE_ERROR, "The line is not JSON.");
    }
    const isReply =
      isRecord(message) && !("method" in message) && ("result" in message || "error" in message);
    repairMessage(message);
    if (isWellFormedCall(message)) {
      this.observe(message);
      if (message.id !== undefined) this.#unanswered.add(message.id);
      if (message.method === "notifications/cancelled") this.#settle(message.params?.requestId);
      this.#open(message);
    } else if (!isReply) {
      const id = isRecord(message) && isId(message.id) ? message.id : null;
      return this.#refuse(id, INVALID_REQUEST, "The line is not one JSON-RPC 2.0 request.");
    }
    if (this.#waiting) this.#waiting.push(message as Message);
    else this.onmessage?.(message as Message);
  }

  /** Resolving a promise again changes nothing, but Node takes as long to note it as to parse a message. */
  #open(message?: Message): void {
    this.#resolveOpening?.(message);
    this.#resolveOpening = undefined;
  }

  #refuse(id: RequestId | null, code: number, reason: string): void {
    void this.send(errorMessage(id, code, reason));
  }

  #settle(id: unknown): void {
    if (this.#unanswered.delete(id) && this.#unanswered.size === 0) this.#onAnswered();
  }

  #flush(): void {
    if (this.#outgoing) this.output.write(this.#outgoing);
    this.#outgoing = "";
  }
}
