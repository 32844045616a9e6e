import type { FolderFile } from "../folder/directory.js";
import { SEGMENT_BYTES } from "../segments/upkeep.js";

const SMALLEST_BATCH_BYTES = 2 ** 19;
/** Opening a file costs about as much as reading this much of one. */
const BYTES_PER_FILE = 1000;

export const costOf = ({ size }: { size: number }): number => size + BYTES_PER_FILE;

/** Even shares for the workers. They start at a random one, so that processes share the work too. */
export function batchesOf(files: FolderFile[], workers: number): FolderFile[][] {
  const total = files.reduce((sum, file) => sum + costOf(file), 0);
  const count = workers * Math.ceil(total / workers / SEGMENT_BYTES);
  const share = Math.max(SMALLEST_BATCH_BYTES, total / count);
  const batches: FolderFile[][] = [];
  let filled = Infinity;
  for (const file of files) {
    // A large file gets a segment to itself, so that an edit to a neighbour never has it copied.
    if (filled >= share || file.size > SEGMENT_BYTES) {
      batches.push([]);
      filled = 0;
    }
    batches.at(-1)?.push(file);
    filled += file.size > SEGMENT_BYTES ? Infinity : costOf(file);
  }
  return batches.concat(batches.splice(0, Math.floor(Math.random() * batches.length)));
}
