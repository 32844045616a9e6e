import { availableParallelism } from "node:os";
import type { FolderFile } from "../folder/directory.js";
import type { Scan } from "../folder/folder.js";
import type { SkippedFile } from "../library/document.js";
import type { Progress } from "../library/engine.js";
import type { Segment } from "../segments/segment.js";
import { groupBySegment } from "../segments/snapshot.js";
import { keyOf, type SegmentStore, type Stored } from "../segments/store.js";
import { dueForMerging, SEGMENT_BYTES } from "../segments/upkeep.js";
import { IndexWorker } from "./worker.js";

/** Each takes memory of its own. */
const MOST_WORKERS = 2;
const MOST_ROUNDS = 3;
const SMALLEST_BATCH_BYTES = 2 ** 19;
/** Opening a file costs about as much as reading this much of one. */
const BYTES_PER_FILE = 1000;

/** Even shares for the workers. They start at a random one, so that processes share the work too. */
function batchesOf(files: FolderFile[], workers: number): FolderFile[][] {
  const total = files.reduce((sum, { size }) => sum + size + BYTES_PER_FILE, 0);
  const count = workers * Math.ceil(total / workers / SEGMENT_BYTES);
  const share = Math.max(SMALLEST_BATCH_BYTES, total / count);
  const batches: FolderFile[][] = [];
  let filled = Infinity;
  for (const file of files) {
    if (filled >= share) {
      batches.push([]);
      filled = 0;
    }
    batches.at(-1)?.push(file);
    filled += file.size + BYTES_PER_FILE;
  }
  return batches.concat(batches.splice(0, Math.floor(Math.random() * batches.length)));
}

/** Makes the segments match a scan of the folder. */
export class Indexer {
  progress: Progress = { indexed: 0, total: 0 };
  filesRead = 0;
  /** Why some versions of files could not be read. Clearing it makes the next update try them again. */
  readonly unreadable = new Map<string, string>();

  constructor(
    private readonly store: SegmentStore,
    private readonly signal: AbortSignal,
  ) {}

  /** What is known so far about the scanned files. */
  classify(scan: Scan): { documents: Stored[]; skipped: SkippedFile[] } {
    const documents: Stored[] = [];
    const skipped = [...scan.skipped];
    for (const file of scan.files) {
      const stored = this.store.find(file);
      const reason = stored ? stored.entry.skipped : this.unreadable.get(keyOf(file));
      if (reason) skipped.push({ path: file.path, reason });
      else if (stored) documents.push(stored);
    }
    return { documents, skipped };
  }

  missing({ files }: { files: FolderFile[] }): FolderFile[] {
    return files.filter((file) => !this.store.find(file) && !this.unreadable.has(keyOf(file)));
  }

  /** Reads the files that no segment has. A new segment can be lost to another process's tidying, or to damage. */
  async complete(scan: Scan): Promise<void> {
    this.progress = { indexed: scan.files.length, total: scan.files.length };
    for (let round = 0, missing; (missing = this.missing(scan)).length > 0; round++) {
      if (round === MOST_ROUNDS) throw new Error("what is written there does not last");
      await this.#add(scan, missing);
    }
  }

  async #add(scan: Scan, missing: FolderFile[]): Promise<void> {
    const progress = { indexed: scan.files.length - missing.length, total: scan.files.length };
    this.progress = progress;
    const workers = Math.min(MOST_WORKERS, availableParallelism());
    const batches = batchesOf(missing, workers);

    const work = async (worker: IndexWorker) => {
      for (let batch; (batch = batches.pop());) {
        const files = this.missing({ files: batch });
        progress.indexed += batch.length - files.length;
        if (files.length === 0) continue;
        let counted = 0;
        const unreadable = await worker.run({ ...this.#destination(scan), files, copies: [] }, (done) => {
          progress.indexed += Math.max(0, done - counted);
          counted = Math.max(done, counted);
        });
        this.filesRead += files.length;
        const reasons = new Map(unreadable.map(({ path, reason }) => [path, reason]));
        for (const file of files) {
          const reason = reasons.get(file.path);
          if (reason) this.unreadable.set(keyOf(file), reason);
        }
        await this.store.load();
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: workers }, () => this.#withWorker(work)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason as Error;
  }

  /**
   * Merges segments and deletes outdated ones. Only those that were there before the scan can be judged by
   * it: another process may have written a later one for a change that we have yet to see.
   */
  async tidy(scan: Scan, older: Segment[]): Promise<void> {
    const current = () => groupBySegment(scan.files.flatMap((file) => this.store.find(file) ?? []));
    const before = current();
    const copies = dueForMerging(before).map((segment) => {
      const kept = new Set(before.get(segment));
      const entries = segment.catalog.entries.flatMap((entry, index) => (kept.has(entry) ? [index] : []));
      return { segment: segment.file, entries };
    });
    if (copies.length > 0) {
      // It fails if another process merges them first, and nothing is lost by that.
      const job = { ...this.#destination(scan), files: [], copies };
      await this.#withWorker((worker) => worker.run(job)).catch(() => undefined);
      await this.store.load();
    }
    const needed = copies.length > 0 ? current() : before;
    await this.store.sweep();
    await this.store.remove(older.filter((segment) => !needed.has(segment)));
  }

  #destination({ root, folderId }: Scan) {
    return { root, folderId, directory: this.store.directory };
  }

  async #withWorker<Result>(work: (worker: IndexWorker) => Promise<Result>): Promise<Result> {
    const worker = new IndexWorker(this.signal);
    try {
      return await work(worker);
    } finally {
      await worker.close();
    }
  }
}
