// Two ways to keep work on the main thread from holding up other calls.
import { setImmediate as nextTurn } from "node:timers/promises";
import { callerIdOf } from "./deadline.js";
import { createFairQueue } from "./fair-queue.js";
import { LONG_TURN_MS, rest, restOf } from "./rest.js";

const TURN_MS = 10;

/** A loop that may be long. It lets other calls run every few milliseconds, and also visits items added meanwhile. */
export async function forEachInTurns<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
): Promise<void> {
  let turnEnds = performance.now() + TURN_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + TURN_MS;
  }
}

const NOTICEABLE_MS = 2;
/** More work than this is waiting only during a burst of calls. */
const BURST = 32;
/** Work that takes longer than this has probably waited for something, and earns no longer a rest. */
const LONGEST_COUNTED_MS = 500;

/** With two slots, each caller has one at a time. */
const turns = createFairQueue(2);
let unfinished = 0;

/**
 * For work that is too short to send to a child, but adds up when a caller sends hundreds of calls at once. If it
 * takes noticeable time, other calls are served before the same caller's next. It must not wait for the network.
 */
export async function takeTurn<Result>(
  signal: AbortSignal,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const callerId = callerIdOf(signal);
  async function run(): Promise<Result> {
    const resting = restOf(callerId);
    if (resting) await resting.then(() => signal.throwIfAborted());
    const startedAt = performance.now();
    try {
      return await work();
    } finally {
      const tookMs = performance.now() - startedAt;
      if (tookMs > NOTICEABLE_MS) {
        // The local user has no colleagues to keep waiting.
        const heldUpOthers = callerId !== undefined && tookMs > LONG_TURN_MS;
        if (heldUpOthers || unfinished > BURST) rest(callerId, Math.min(tookMs, LONGEST_COUNTED_MS));
        await nextTurn();
      }
    }
  }

  unfinished++;
  try {
    return await turns.run(signal, run);
  } finally {
    unfinished--;
  }
}
