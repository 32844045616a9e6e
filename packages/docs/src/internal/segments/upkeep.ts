import type { Entry } from "./layout.js";
import type { Segment } from "./segment.js";

/** How much text goes into one segment. It bounds a worker's memory, and the work lost to a kill. */
export const SEGMENT_BYTES = 3 * 2 ** 20;

const MOST_SMALL_SEGMENTS = 12;

/** The segments whose current entries should be copied into one, because they are many or mostly outdated. */
export function dueForMerging(current: Map<Segment, Entry[]>): Segment[] {
  const measured = Array.from(current, ([segment, entries]) => {
    const sizeOf = (some: Entry[]) => some.reduce((sum, entry) => sum + segment.bytesOf(entry), 0);
    const bytes = sizeOf(entries);
    return { segment, bytes, wasted: sizeOf(segment.catalog.entries) - bytes };
  }).sort((a, b) => a.bytes - b.bytes);

  const small = measured.filter(({ bytes }) => bytes < SEGMENT_BYTES / 8);
  const sparse = measured.filter(({ bytes, wasted }) => wasted > Math.max(bytes, SEGMENT_BYTES / 8));
  let room = SEGMENT_BYTES;
  return (small.length > MOST_SMALL_SEGMENTS ? small : sparse)
    .filter(({ bytes }, index) => (room -= bytes) >= 0 || index === 0)
    .map(({ segment }) => segment);
}
