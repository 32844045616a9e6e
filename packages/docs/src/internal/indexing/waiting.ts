import { setImmediate } from "node:timers/promises";
import type { WaitContext } from "../library/engine.js";
import type { LiveIndex } from "./live-index.js";

const PROGRESS_EVERY_MS = 250;
const LONGEST_MARGIN_MS = 1500;

export interface Waiting {
  /** Also wait for the large files that are read in the background. */
  forBacklog: boolean;
  /** The counts cover every file, so they are not for a caller who may see only some. */
  showsCounts: boolean;
}

/** Waits for the index, reporting progress. Resolves to false if it is stuck, or the call's deadline nears first. */
export async function waitFor(
  index: LiveIndex,
  { forBacklog, showsCounts }: Waiting,
  { signal, deadline, progress }: WaitContext,
): Promise<boolean> {
  // A change made just before this call is reported in this turn of the event loop, or else in the next.
  await setImmediate();
  await setImmediate();
  if (index.isCurrent && !forBacklog) return true;
  // One slow file must not hold up every call until its time limit.
  const isInVain = () => index.isStuck && !forBacklog;
  if (isInVain()) return false;
  const left = deadline - Date.now();
  let reported = -1;
  function report(): void {
    const { indexed, total } = index.progress;
    if (!showsCounts) progress(++reported, undefined, "Indexing");
    else if (indexed > reported && total > 0)
      progress((reported = indexed), total, `Indexed ${indexed} of ${total} files`);
  }
  let [ticker, timer]: (NodeJS.Timeout | undefined)[] = [];
  try {
    return await new Promise((resolve, reject) => {
      ticker = setInterval(() => (isInVain() ? resolve(false) : report()), PROGRESS_EVERY_MS);
      timer = setTimeout(
        () => {
          index.noteTimeout();
          resolve(false);
        },
        left - Math.min(LONGEST_MARGIN_MS, left / 5),
      );
      signal.addEventListener("abort", () => resolve(false), { once: true });
      index
        .catchUp()
        .then(() => (forBacklog ? index.backlog.working : undefined))
        .then(() => resolve(true), reject);
    });
  } finally {
    clearInterval(ticker);
    clearTimeout(timer);
  }
}
