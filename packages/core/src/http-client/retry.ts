import { setTimeout as sleep } from "node:timers/promises";
import { timeLeft, withDeadline } from "../async/deadline.js";
import { UpstreamError } from "../errors.js";
import type { Failure } from "./failures.js";

/** A `keyed-write` carries an idempotency key, which makes it as safe to repeat as a `read`. */
export type RequestKind = "read" | "keyed-write" | "write";

export type Attempted<Value> = { value: Value } | { failure: Failure };

const ATTEMPTS: Record<RequestKind, number> = { read: 3, "keyed-write": 6, write: 1 };
const FIRST_BACKOFF_MS = 100;

/** Repeats `attempt` while that is safe, may help and fits the deadline. */
export async function withRetries<Value>(
  subject: () => string,
  kind: RequestKind,
  signal: AbortSignal,
  attempt: (signal: AbortSignal) => Promise<Attempted<Value>>,
): Promise<Value> {
  let outcomeUnknown = false;
  for (let count = 1; ; count++) {
    // A lost reply to a write is worth asking for again, so one attempt never gets all the time.
    const outcome = await (kind === "keyed-write"
      ? withDeadline(timeLeft(signal) / 3, signal, attempt)
      : attempt(signal));
    if ("value" in outcome) return outcome.value;

    const { what, advice, status, transient, mayHaveActed, retryAfterMs = 0 } = outcome.failure;
    outcomeUnknown ||= kind !== "read" && mayHaveActed;
    const wait = Math.max(retryAfterMs, FIRST_BACKOFF_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2));
    const worthWaiting = transient && count < ATTEMPTS[kind] && wait < timeLeft(signal);
    if (!worthWaiting || !(await sleep(wait, true, { signal }).catch(() => false))) {
      throw new UpstreamError(`${subject()} ${what}`, { advice, status, outcomeUnknown });
    }
  }
}
