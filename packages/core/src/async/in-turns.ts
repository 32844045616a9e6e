import { setImmediate as nextTurn } from "node:timers/promises";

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
