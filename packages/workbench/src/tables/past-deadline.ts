import { Deadline, timedOut } from "@kumiki/core/internal";
import { type CallContext, timeLeft } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";

const EXTRA_MS = 60_000;

/**
 * Runs work that is too valuable to lose to the call's deadline. If the time runs out, the call gets the answer
 * that the work offers, and the work goes on while the caller's next call waits for it. A cancelled call still stops it.
 */
export function runPastDeadline<Result>(
  work: (signal: AbortSignal, offer: (answer: Result) => void) => Promise<Result>,
  { lateSaves }: Backend,
  { signal, callerId }: CallContext,
): Promise<Result> {
  signal.throwIfAborted();
  const extended = new Deadline(timeLeft(signal) + EXTRA_MS, undefined, callerId);
  let offer!: (answer: Result) => void;
  const offered = new Promise<Result>((resolve) => (offer = resolve));
  const working = work(extended.signal, offer);
  return new Promise((resolve, reject) => {
    function onAbort(): void {
      if (!timedOut(signal)) return extended.abort(signal.reason);
      const late = Promise.allSettled([lateSaves.get(callerId), working]);
      lateSaves.set(callerId, late);
      void late.then(() => lateSaves.get(callerId) === late && lateSaves.delete(callerId));
      void offered.then(resolve);
    }
    signal.addEventListener("abort", onAbort);
    void working.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", onAbort);
      extended.clear();
    });
  });
}
