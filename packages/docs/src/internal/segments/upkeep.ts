import type { Entry } from "./layout.js";
import { packBySize } from "./pack.js";
import type { Segment } from "./segment.js";

/** How much text goes into one segment. It bounds a worker's memory, and the work lost to a kill. */
export const SEGMENT_BYTES = 3 * 2 ** 20;

const MOST_SMALL_SEGMENTS = 12;

/**
 * Groups of segments whose current entries should be copied into one: those that hold outdated text, which
 * must not stay on disk, and small ones once there are many.
 */
export function dueForMerging(current: Map<Segment, Entry[]>, outdated: Set<Segment>): Segment[][] {
  const measured = Array.from(current, ([segment, entries]) => ({
    segment,
    bytes: entries.reduce((sum, entry) => sum + segment.bytesOf(entry), 0),
  })).sort((a, b) => a.bytes - b.bytes);
  const isSmall = ({ bytes }: { bytes: number }) => bytes < SEGMENT_BYTES / 8;
  const areMany = measured.filter(isSmall).length > MOST_SMALL_SEGMENTS;

  const due = measured.filter((one) => outdated.has(one.segment) || (areMany && isSmall(one)));
  return packBySize(due, SEGMENT_BYTES, ({ bytes }) => bytes).map((group) =>
    group.map(({ segment }) => segment),
  );
}
