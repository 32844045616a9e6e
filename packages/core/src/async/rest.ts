// A call makes several trips through the event loop, and each can be held up by someone else's heavy work. So a caller
// whose work kept the main thread busy then rests. HTTP requests and `takeTurn` share the rest, or one would fill the
// gap that the other left.
import { setTimeout as sleep } from "node:timers/promises";

/** Work that keeps the main thread for longer than this is followed by a rest. */
export const LONG_TURN_MS = 50;

/** What the work set off, such as upstream replies and garbage collection, uses up a part of the rest. */
const REST_PER_WORK = 2;

const rests = new Map<string | undefined, Promise<void>>();

/** Resolves when the caller's rest is over. It is absent if they are not resting. */
export const restOf = (callerId: string | undefined): Promise<void> | undefined => rests.get(callerId);

/** Begins a rest after work that took `workMs`, or makes the present one longer. */
export function rest(callerId: string | undefined, workMs: number): void {
  const over: Promise<void> = Promise.resolve(restOf(callerId)).then(async () => {
    await sleep(REST_PER_WORK * workMs);
    if (restOf(callerId) === over) rests.delete(callerId);
  });
  rests.set(callerId, over);
}
