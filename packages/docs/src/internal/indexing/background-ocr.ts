import type { FolderFile } from "../folder/directory.js";
import type { Progress } from "../library/catalog.js";
import type { Destination } from "../reader/job.js";
import { keyOf, type SegmentStore } from "../segments/store.js";
import { IndexWorker } from "./worker.js";

/** Recognises scans in a process of its own, which no search waits for. Each turn writes the file's entry anew. */
export class BackgroundOcr {
  readonly progress: Progress = { indexed: 0, total: 0 };
  /** Resolves when no scan is left. */
  working: Promise<void> | undefined;
  readonly #worker: IndexWorker;
  #queue: FolderFile[] = [];
  #destination: Destination | undefined;

  constructor(
    private readonly store: SegmentStore,
    private readonly signal: AbortSignal,
  ) {
    this.#worker = new IndexWorker(signal);
  }

  /** Takes the folder's present files in place of those that it had. */
  follow(files: FolderFile[], destination: Destination): void {
    const current = new Map(files.filter((file) => this.#awaits(file)).map((file) => [keyOf(file), file]));
    const kept = this.#queue.filter((file) => current.delete(keyOf(file)));
    // Starting at a random file shares the work among processes.
    const added = [...current.values()];
    this.#queue = [...added.splice(Math.floor(Math.random() * added.length)), ...added, ...kept];
    this.#destination = destination;
    this.progress.total = this.progress.indexed + this.#queue.length;
    if (this.#queue.length > 0) this.working ??= this.#work().finally(() => (this.working = undefined));
  }

  #awaits(file: FolderFile): boolean {
    return this.store.find(file)?.entry.awaitsOcr ?? false;
  }

  async #work(): Promise<void> {
    for (let file; !this.signal.aborted && this.#destination && (file = this.#queue[0]);) {
      // A file that cannot be done now is tried again after the next scan.
      const isDone = await this.#takeTurn(file, this.#destination).catch(() => true);
      const wasQueued = this.#queue.includes(file);
      this.#queue = this.#queue.filter((other) => other !== file);
      if (isDone) this.progress.indexed++;
      else if (wasQueued) this.#queue.push(file);
      // Files may be queued while it closes, and the loop then goes on with them.
      if (this.#queue.length === 0) await this.#worker.close();
    }
    await this.#worker.close();
  }

  async #takeTurn(file: FolderFile, destination: Destination): Promise<boolean> {
    if (!this.#awaits(file)) return true;
    const unreadable = await this.#worker.run({ ...destination, files: [file], recognises: true });
    await this.store.load();
    return unreadable.length > 0 || !this.#awaits(file);
  }
}
