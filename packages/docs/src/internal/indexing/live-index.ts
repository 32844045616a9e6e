import { createHash } from "node:crypto";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf, ToolError } from "@kumiki/core/toolset";
import type { FolderFile } from "../folder/directory.js";
import { Folder, type FolderOptions, type Scan, unreachable } from "../folder/folder.js";
import { INDEX_VERSION } from "../library/document.js";
import type { Progress } from "../library/catalog.js";
import { LocatedError } from "../library/located-error.js";
import type { ReadSettings } from "../reader/job.js";
import { Claim } from "../segments/claim.js";
import { OcrCache } from "../segments/ocr-cache.js";
import type { DamagedSegment, Segment } from "../segments/segment.js";
import { SegmentStore } from "../segments/store.js";
import { BackgroundOcr } from "./background-ocr.js";
import { Backlog } from "./backlog.js";
import { Indexer } from "./indexer.js";
import { type Inventory, inventoryOf } from "./inventory.js";

/** Lets a save or a checkout finish before its files are read. A search does not wait for this. */
const SETTLE_MS = 200;
/** For this long after a look at the folder, its watchers are taken to be still working. */
const TRUST_MS = 1000;
const RESCAN_MS = 15_000;
/** A folder that is slow to scan is scanned less often. */
const REST_PER_SCAN = 30;
/** How long closing waits for a merge, which saves reading those files again. */
const MERGE_GRACE_MS = 2000;

/** Once there is an index to answer from, searches wait this long at most for changed files to be read. */
const READING_GRACE_MS = 3000;

export type IndexOptions = FolderOptions & ReadSettings;

/** An index that follows its folder. */
export class LiveIndex {
  readonly folder: Folder;
  readonly store: SegmentStore;
  readonly ocr: BackgroundOcr;
  readonly backlog: Backlog;
  /** This is a server that stays up, so what a call does not wait for will still get done. */
  isServing = false;
  readonly #unreadable = new Map<string, string>();
  readonly #indexer: Indexer;
  readonly #claim: Claim;
  readonly #closing = new AbortController();
  #scan: Scan | undefined;
  #inventory: Inventory | undefined;
  #loading: Promise<Segment[]> | undefined;
  #graceEnds = Infinity;
  #hasFailed = false;
  /** Counts of the changes that were reported, and of those that the index has taken in. */
  #reported = 1;
  #applied = 0;
  #stuckAt: { progress: Progress; indexed: number } | undefined;
  #verifiedAt = 0;
  #verifying: Promise<void> | undefined;
  #updating: Promise<void> | undefined;
  #tidying: Promise<unknown> | undefined;
  #settleTimer: NodeJS.Timeout | undefined;
  #rescanTimer: NodeJS.Timeout | undefined;

  constructor(options: IndexOptions) {
    this.folder = new Folder(options, () => this.#onChange());
    const { exclude = [], encoding, includeHidden = false, ocr = [] } = options;
    const settings = { encoding, includeHidden, ocr };
    const identity = JSON.stringify([INDEX_VERSION, this.folder.location, exclude, settings]);
    const name = createHash("sha256").update(identity).digest("hex").slice(0, 16);
    this.store = new SegmentStore(
      join(options.cacheDir, "documents", name),
      () => (this.#inventory = undefined),
    );
    this.#claim = new Claim(this.store.directory);
    const createIndexer = () => new Indexer(this.store, settings, this.#unreadable, this.#closing.signal);
    this.#indexer = createIndexer();
    this.backlog = new Backlog(createIndexer(), () => this.#onChange());
    this.ocr = new BackgroundOcr(this.store, this.#closing.signal);
  }

  get isCurrent(): boolean {
    return this.#applied === this.#reported && this.#isTrusted;
  }

  get #isTrusted(): boolean {
    return !this.#verifying && Date.now() - this.#verifiedAt < TRUST_MS;
  }

  get isFrozen(): boolean {
    return this.#closing.signal.aborted;
  }

  get progress(): Progress {
    return { ...this.#indexer.progress };
  }

  /** Whether waiting is in vain: a change is slow to read, or a call has timed out and no file was read since. */
  get isStuck(): boolean {
    if (Date.now() > this.#graceEnds) return true;
    const { progress } = this.#indexer;
    return (
      this.#stuckAt?.progress === progress &&
      this.#stuckAt.indexed === progress.indexed &&
      progress.indexed < progress.total
    );
  }

  noteTimeout(): void {
    const { progress } = this.#indexer;
    this.#stuckAt = { progress, indexed: progress.indexed };
  }

  get filesRead(): number {
    return this.#indexer.filesRead;
  }

  /** What has been indexed so far. There is none while the folder has not been listed. */
  get inventory(): Inventory | undefined {
    if (!this.#scan || this.#verifying) return undefined;
    return (this.#inventory ??= inventoryOf(this.#scan, this.store, this.#unreadable));
  }

  /** The first listing of the folder has neither ended nor failed. */
  get isStarting(): boolean {
    return !this.#scan && !this.#hasFailed;
  }

  /** Starts to catch up, and resolves once the segments on disk are open. */
  async open(): Promise<void> {
    // A failure shows when a call waits for the index.
    this.catchUp().catch(() => undefined);
    await this.#loading?.catch(() => undefined);
  }

  /** Resolves once every change so far is in the index. Later ones do not hold it up. */
  async catchUp(): Promise<void> {
    if (this.#scan && !this.#isTrusted) await (this.#verifying ??= this.#verify());
    for (const wanted = this.#reported; this.#applied < wanted;) await this.#update();
  }

  /** Resolves once no work is left, and outdated segments are gone too. */
  async settle(): Promise<void> {
    do {
      await this.catchUp();
      await this.#updating;
      await this.#tidying;
      await this.backlog.working;
    } while (this.#updating || this.#applied < this.#reported);
  }

  /** Resolves once OCR has done what it can too, and the segments that it left are merged. */
  async settleOcr(): Promise<void> {
    await this.settle();
    if (!this.ocr.working) return;
    await this.ocr.working;
    this.#reported++;
    await this.settle();
  }

  async heal(damage: DamagedSegment): Promise<void> {
    this.#reported++;
    await this.store.discard(damage);
  }

  /** Stops following the folder, so that the present inventory stays readable. */
  freeze(): void {
    this.#closing.abort();
  }

  async close(): Promise<void> {
    await Promise.race([this.#tidying, delay(MERGE_GRACE_MS, undefined, { ref: false })]);
    this.freeze();
    await Promise.allSettled([this.#updating, this.#tidying]);
    await Promise.all([this.ocr.working, this.#indexer.close(), this.backlog.close()]);
    clearTimeout(this.#settleTimer);
    clearTimeout(this.#rescanTimer);
    this.folder.close();
    this.store.close();
    await this.#claim.release();
  }

  #onChange(): void {
    this.#reported++;
    this.#settleTimer ??= setTimeout(() => {
      this.#settleTimer = undefined;
      // A failure shows when the next search tries again.
      this.catchUp().catch(() => undefined);
    }, SETTLE_MS).unref();
  }

  async #verify(): Promise<void> {
    if (!(await this.folder.isWatched())) {
      this.folder.forget();
      this.#reported++;
    }
    [this.#verifiedAt, this.#verifying] = [Date.now(), undefined];
  }

  /** Network shares report no changes. */
  #scheduleRescan(scanMs: number): void {
    const rescan = (): void => {
      this.#rescanTimer = undefined;
      if (this.#updating) return this.#scheduleRescan(scanMs);
      this.folder.forget();
      this.#unreadable.clear();
      this.#update().catch(() => undefined);
    };
    this.#rescanTimer ??= setTimeout(rescan, Math.max(RESCAN_MS, REST_PER_SCAN * scanMs)).unref();
  }

  #update(): Promise<void> {
    return (this.#updating ??= this.#applyChanges()
      .catch(async (error: unknown) => {
        this.#indexer.rest();
        this.#reported++;
        [this.#scan, this.#hasFailed] = [undefined, true];
        if (error instanceof ToolError) throw error;
        throw new LocatedError(
          `The index in ${this.store.directory} could not be updated: ${messageOf(error)}`,
          "The documents' index could not be updated.",
          "The operator should check that KUMIKI_CACHE_DIR is writable and has room.",
        );
      })
      .finally(() => ([this.#updating, this.#graceEnds] = [undefined, Infinity])));
  }

  async #load(): Promise<Segment[]> {
    await this.#tidying;
    this.#closing.signal.throwIfAborted();
    await this.#claim.renew();
    const known = this.store.segments;
    const listed = new Set(await this.store.load());
    return known.filter(({ file }) => !listed.has(file));
  }

  async #applyChanges(): Promise<void> {
    const { signal } = this.#closing;
    const deleted = await (this.#loading = this.#load());
    const reported = this.#reported;
    const older = this.store.segments;
    if (older.length === 0 && !this.#scan) this.#indexer.wake();
    const started = Date.now();
    const scan = await this.folder.scan(signal);
    this.#scheduleRescan(Date.now() - started);
    const isEmpty = scan.files.length + scan.skipped.length === 0;
    if (isEmpty && older.length > 0 && older.every(({ manifest }) => manifest.folderId !== scan.folderId)) {
      throw unreachable(this.folder.location, "is empty, and is not the directory that was indexed");
    }
    [this.#scan, this.#inventory, this.#verifiedAt] = [scan, undefined, Date.now()];
    this.store.forget(deleted);
    const hasIndex = this.#applied > 0 || (this.isServing && older.length > 0);
    const missing = this.#indexer.missing(scan.files);
    const awaited = hasIndex ? this.backlog.take(scan, missing) : missing;
    // A rescan may find what nobody reported, and searches must then wait for it.
    if (this.#applied === reported && awaited.length > 0) this.#reported++;
    if (hasIndex) this.#graceEnds = Date.now() + READING_GRACE_MS;
    await this.#indexer.complete(scan, awaited);
    this.#indexer.rest();
    [this.#applied, this.#inventory] = [reported, undefined];
    this.#tidying = this.#tidy(scan, older).catch(() => undefined);
  }

  async #tidy(scan: Scan, older: Segment[]): Promise<void> {
    await this.#indexer.tidy(scan, older);
    const isLost = (file: FolderFile) => !this.backlog.has(file);
    if (this.#indexer.missing(scan.files).some(isLost)) this.#reported++;
    await this.#claim.supersedeOthers(scan.root).catch(() => undefined);
    const scans = scan.files.flatMap((file) => this.store.find(file)?.entry.scans ?? []);
    await new OcrCache(this.store.directory).keepOnly(new Set(scans));
    this.ocr.follow(scan.files, this.#indexer.destination(scan));
  }
}
