import { Deadline, timedOut } from "@kumiki/core/internal";
import { type CallContext, timeLeft } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";

const EXTRA_MS = 60_000;

/**
 * Runs work that is too valuable to lose to the call's deadline. If the time runs out, the call is answered with
 * `answerEarly` and the work goes on, while the caller's next call waits for it. A cancelled call still stops it.
 */
export function runPastDeadline<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  answerEarly: () => Result | undefined,
  { lateSaves }: Backend,
  { signal, callerId }: CallContext,
): Promise<Result> {
  signal.throwIfAborted();
  const extended = new Deadline(timeLeft(signal) + EXTRA_MS, undefined, callerId);
  const working = work(extended.signal);
  return new Promise((resolve, reject) => {
    function onAbort(): void {
      const answer = timedOut(signal) ? answerEarly() : undefined;
      if (answer === undefined) return extended.abort(signal.reason);
      const late = Promise.allSettled([lateSaves.get(callerId), working]);
      lateSaves.set(callerId, late);
      void late.then(() => lateSaves.get(callerId) === late && lateSaves.delete(callerId));
      resolve(answer);
    }
    signal.addEventListener("abort", onAbort);
    void working.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", onAbort);
      extended.clear();
    });
  });
}
