import { promisify } from "node:util";
import type { Dispatcher } from "undici";
import { onAbort } from "../async/deadline.js";
import { HttpReply, LARGE_REPLY_BYTES } from "./reply.js";

const MAX_REPLY_BYTES = 32 * 1024 * 1024;
/** Most streams end right after the part that is wanted, and then their connection can be kept. */
const LINGER_MS = 100;

export interface Outgoing {
  origin: string;
  path: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array | undefined;
  maxBytes?: number | undefined;
  /** Can refuse a redirect within the origin. */
  follows?: ((path: string, method: string) => boolean) | undefined;
  beforeRedirect?: ((url: URL) => void) | undefined;
  /** Is awaited before a reply may grow large. */
  mayGrow?: (() => Promise<void>) | undefined;
  /** Ends the exchange early, for a stream that stays open after the part that is wanted. */
  isComplete?: ((chunk: Buffer, isFirst: boolean) => boolean) | undefined;
}

/** An exchange that ended without a whole reply. */
export class ExchangeError extends Error {
  constructor(
    /** Whether any of the request may have left this process. */
    readonly sent: boolean,
    override readonly cause: unknown,
  ) {
    super("The exchange failed");
  }
}

export class OversizedReply extends Error {
  constructor(maxBytes: number) {
    super(`its reply is over the limit of ${Math.round(maxBytes / 1024 / 1024)} MB`);
  }
}

async function decompress(bytes: Buffer, encoding: string, outgoing: Outgoing): Promise<Buffer> {
  const { maxBytes = MAX_REPLY_BYTES, mayGrow } = outgoing;
  const zlib = await import("node:zlib");
  const upTo = (maxOutputLength: number) =>
    encoding === "br"
      ? promisify(zlib.brotliDecompress)(bytes, { maxOutputLength })
      : promisify(zlib.unzip)(bytes, { maxOutputLength });
  try {
    return await upTo(Math.min(maxBytes, LARGE_REPLY_BYTES)).catch(async (error: unknown) => {
      if (!(error instanceof RangeError)) throw error;
      await mayGrow?.();
      return upTo(maxBytes);
    });
  } catch (error) {
    throw new ExchangeError(true, error instanceof RangeError ? new OversizedReply(maxBytes) : error);
  }
}

/** One request and its reply: no retry and no redirect. */
export function exchange(
  dispatcher: Dispatcher,
  outgoing: Outgoing,
  signal: AbortSignal,
): Promise<HttpReply> {
  const { origin, path, method, headers, body = null, maxBytes = MAX_REPLY_BYTES } = outgoing;
  const { isComplete, mayGrow } = outgoing;
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const replyHeaders: HttpReply["headers"] = {};
    let controller: Dispatcher.DispatchController | undefined;
    let status = 0;
    let size = 0;
    let lingering: NodeJS.Timeout | undefined;

    function fail(cause: unknown) {
      stopListening();
      reject(new ExchangeError(controller !== undefined, cause));
    }
    function abort() {
      fail(signal.reason);
      controller?.abort(signal.reason as Error);
    }
    function finish() {
      stopListening();
      const bytes = Buffer.concat(chunks.splice(0), size);
      const encoding = replyHeaders["content-encoding"]?.toLowerCase() ?? "";
      const reply = (content: Buffer) => new HttpReply(status, replyHeaders, content, signal);
      const compressed = size > 0 && /gzip|deflate|br/.test(encoding);
      resolve(compressed ? decompress(bytes, encoding, outgoing).then(reply) : reply(bytes));
    }

    const stopListening = onAbort(signal, abort);
    if (signal.aborted) return abort();
    dispatcher.dispatch(
      { origin, path, method, headers, body },
      {
        onRequestStart(started) {
          // A request that was given up while it queued must not go out after all.
          if (signal.aborted) started.abort(signal.reason as Error);
          else controller = started;
        },
        onResponseStart(running, statusCode, received) {
          status = statusCode;
          for (const name in received) {
            const value = received[name];
            replyHeaders[name] = Array.isArray(value) ? value.join(", ") : value;
          }
          if (method !== "HEAD" && Number(replyHeaders["content-length"]) > maxBytes) {
            running.abort(new OversizedReply(maxBytes));
          }
        },
        onResponseData(running, chunk) {
          if (lingering) return;
          size += chunk.length;
          chunks.push(chunk);
          if (size > maxBytes) running.abort(new OversizedReply(maxBytes));
          else if (isComplete?.(chunk, chunks.length === 1)) {
            finish();
            lingering = setTimeout(() => running.abort(new Error("The rest is not needed")), LINGER_MS);
          } else if (mayGrow && size > LARGE_REPLY_BYTES && size - chunk.length <= LARGE_REPLY_BYTES) {
            running.pause();
            mayGrow().then(() => running.resume(), abort);
          }
        },
        onResponseEnd: () => (lingering ? clearTimeout(lingering) : finish()),
        onResponseError: (_running, error) => fail(error),
      },
    );
  });
}
