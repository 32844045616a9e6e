import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonBatch } from "@kumiki/core/toolset";
import type { Pool } from "../child/subprocess.js";
import type { Staged, WaitingBatch } from "../load/stage.js";

/** The source may be this many batches ahead of the child. */
const MOST_WAITING = 32;

/**
 * Takes batches to the child, which stages them while the source fetches more. They go through files, because a long
 * message would move only while the main thread is idle, and the two processes would then take turns.
 */
export class Spool {
  #waiting: WaitingBatch[] = [];
  #waitingBytes = 0;
  #written = 0;
  #buffer = Buffer.alloc(0);
  #working: Promise<void>;

  /** `staged` is what `folder` holds already. */
  constructor(
    private readonly folder: string,
    private staged: Staged,
    private readonly pool: Pool,
    private readonly signal: AbortSignal,
  ) {
    this.#working = pool.run("openSpare", { forQuery: false }, signal);
    this.#working.catch(() => {});
  }

  /** About how large the staged rows will be. The text of a batch is about as long as they are. */
  get bytes(): number {
    return this.staged.bytes + this.#waitingBytes;
  }

  /** Resolves once the child is not too far behind. */
  async hasRoom(): Promise<void> {
    if (this.#waiting.length >= MOST_WAITING) await this.#working;
  }

  /** Adds the first `count` rows of a batch. */
  add({ columns, json, count: all }: JsonBatch, count: number): void {
    const file = join(this.folder, `${this.#written++}.waiting`);
    // UTF-16 is a plain copy of the string. UTF-8 would cost the main thread four times as much.
    if (this.#buffer.length < 2 * json.length) this.#buffer = Buffer.allocUnsafe(3 * json.length);
    writeFileSync(file, this.#buffer.subarray(0, this.#buffer.write(json, "utf16le")), { mode: 0o600 });
    this.#waitingBytes += json.length;
    if (this.#waiting.push({ file, columns, count, isWhole: count === all, length: json.length }) > 1) return;
    this.#working = this.#working.then(() => this.#stageWaiting());
    this.#working.catch(() => {});
  }

  async finish(): Promise<Staged> {
    await this.#working;
    return this.staged;
  }

  async #stageWaiting(): Promise<void> {
    const batches = this.#waiting.splice(0);
    this.staged = await this.pool.run(
      "stageBatches",
      { folder: this.folder, staged: this.staged, batches },
      this.signal,
    );
    for (const { length } of batches) this.#waitingBytes -= length;
  }
}
