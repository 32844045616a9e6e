import { once } from "node:events";
import { withDeadline } from "../../async/deadline.js";
import { createFairQueue } from "../../async/fair-queue.js";
import { MAX_MESSAGE_BYTES } from "../../json/rpc.js";
import { errorResponse } from "../../mcp/http-response.js";
import { createTurns } from "./turns.js";

/** A body up to this size is read at once. A larger one waits for a slot, and meanwhile stays with its sender. */
const SMALL_BYTES = 64 * 1024;
const LARGE_BODY_SLOTS = 8;
export const BODY_TIMEOUT_MS = 30_000;

/** The connection that a request came on, where core runs the HTTP server itself. */
export interface Peer {
  address?: string | undefined;
  /** The same bytes as the request's body. Node 20's web stream of them would read ahead without limit. */
  body?: AsyncIterable<Uint8Array> | undefined;
  /** Aborts when the connection closes. Its requests share it, since Node 20 is slow to make a signal. */
  closed?: AbortSignal | undefined;
}

/** Aborts when the sender of a request hangs up. */
export const hangUpOf = (request: Request, peer: Peer): AbortSignal => peer.closed ?? request.signal;

const HANG_UP = { connection: "close" };
export const tooLarge = () =>
  errorResponse(413, "The request is too large. Arguments are limited to 1 MB.", HANG_UP);
const tooSlow = () =>
  errorResponse(
    408,
    `The request did not arrive, or get its turn, within ${BODY_TIMEOUT_MS / 1000} s.`,
    HANG_UP,
  );

/** Reads on from where it last stopped, until the body ends or is over `limit` bytes. */
function chunkReader(body: AsyncIterable<Uint8Array>, signal: AbortSignal) {
  const source = body[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  let size = 0;

  async function read(limit: number): Promise<Buffer | undefined> {
    while (size <= limit && !signal.aborted) {
      const { done, value } = (await source.next()) as { done?: boolean; value: Uint8Array };
      if (done) return Buffer.concat(chunks.splice(0));
      chunks.push(value);
      size += value.length;
    }
    return undefined;
  }
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason as Error));
  aborted.catch(() => {});
  return (limit: number) => Promise.race([read(limit), aborted]);
}

/**
 * Returns a function that reads a request's body and answers it with `answer`. Large bodies are shared fairly among
 * senders, so however many are slow or never finish, they hold a bounded amount of memory.
 */
export function createBodyReader() {
  const slots = createFairQueue(LARGE_BODY_SLOTS);
  const inTurn = createTurns();

  return async (
    request: Request,
    peer: Peer,
    sender: string,
    answer: (body: Uint8Array) => Promise<Response>,
  ) => {
    const hangUp = hangUpOf(request, peer);
    const use = (body: Uint8Array) =>
      inTurn(sender, body.length, () =>
        hangUp.aborted ? Promise.reject(hangUp.reason as Error) : answer(body),
      );
    const stated = Number(request.headers.get("content-length") ?? Number.NaN);
    if (stated > MAX_MESSAGE_BYTES) return tooLarge();
    // HTTP holds a body to its stated length, so a small one needs no counting.
    if (stated <= SMALL_BYTES) return use(new Uint8Array(await request.arrayBuffer()));
    const body = peer.body ?? (request.body as AsyncIterable<Uint8Array> | null);
    if (!body) return use(new Uint8Array());

    return withDeadline(BODY_TIMEOUT_MS, hangUp, async (signal) => {
      const readUpTo = chunkReader(body, signal);
      const finish = async () => {
        const whole = await readUpTo(MAX_MESSAGE_BYTES);
        return whole ? use(whole) : tooLarge();
      };
      try {
        const small = await readUpTo(SMALL_BYTES);
        return await (small ? use(small) : slots.run(signal, finish, sender));
      } catch (error) {
        if (signal.aborted && error === signal.reason) return tooSlow();
        throw error;
      }
    });
  };
}
