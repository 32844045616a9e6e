import { onAbort, timedOut } from "../async/deadline.js";
import { UpstreamError } from "../errors.js";
import type { ActiveCall, Stage } from "./call.js";

/** How long a handler has after an abort to throw its own error, which usually says more than ours. */
const GRACE_MS = 500;

/** Ends a call at its deadline or when the client cancels, even if the handler ignores its signal. */
export function enforceDeadline(timeoutMs: number, isToolsOwn = false): Stage {
  const advice = `Try again later, or ask for less.${isToolsOwn ? "" : " The operator can raise KUMIKI_TIMEOUT_MS."}`;

  function stopped({ signal, parent, state: { mayHaveActed: outcomeUnknown } }: ActiveCall): UpstreamError {
    if (!timedOut(signal)) return new UpstreamError("The call was cancelled.", { outcomeUnknown });
    const after = parent?.signal.aborted ? "" : ` after ${timeoutMs / 1000} s`;
    return new UpstreamError(`The call timed out${after}.`, { advice, outcomeUnknown });
  }

  return (call, next) =>
    new Promise((resolve, reject) => {
      const { signal } = call;
      if (signal.aborted) throw stopped(call);
      const stopListening = onAbort(signal, () => setTimeout(() => reject(stopped(call)), GRACE_MS));
      next().then(
        (result) => {
          stopListening();
          resolve(result);
        },
        (error: unknown) => {
          stopListening();
          const saysNothing = error === signal.reason || (error as Error | null)?.name === "AbortError";
          reject(signal.aborted && saysNothing ? stopped(call) : error);
        },
      );
    });
}
