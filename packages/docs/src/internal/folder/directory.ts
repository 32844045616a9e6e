import { type FSWatcher, lstat, readdir, type Stats, watch } from "node:fs";
import { basename, join, sep } from "node:path";
import { promisify } from "node:util";
import { isSupported, whyUnsupported } from "@kumiki/formats";
import { LARGEST_FILE_MB, type SkippedFile } from "../library/document.js";
import type { FileVersion } from "../segments/layout.js";
import type { Exclusions } from "./exclusions.js";
import { whyUnreadable } from "./unreadable.js";
import { INDEX_NAME } from "../segments/claim.js";

const STATS_AT_ONCE = 64;
const DIRECTORIES_AT_ONCE = 16;

/** Elsewhere one watcher covers a whole tree, and one for each directory would stop Windows renaming them. */
const WATCH_EACH_DIRECTORY = process.platform === "linux";

// These are quicker than those in fs/promises.
const statOf = promisify(lstat);
const entriesOf = promisify(readdir);

export interface FolderFile extends FileVersion {
  size: number;
}

export interface Listing {
  files: FolderFile[];
  skipped: SkippedFile[];
  /** The paths of symbolic links, which a scan never goes through. */
  links: string[];
}

export const signatureOf = ({ size, mtimeMs, ctimeMs, ino }: Stats): string =>
  [size, mtimeMs, ctimeMs, ino].join(":");

export interface ScanContext {
  root: string;
  /** Left out, in case it is inside the folder. */
  cacheDir: string;
  onChange: () => void;
  onUnwatchable: () => void;
}

/** One directory of the folder. It remembers what it holds until its watcher reports a change. */
export class Directory {
  #own: Listing | undefined;
  #children: Directory[] = [];
  #watcher: FSWatcher | undefined;
  #exclusions: Exclusions;
  #failure: NodeJS.ErrnoException | undefined;
  /** The names that changes were reported for. What it knows of the others still holds. */
  #changed: Set<string> | "all" | undefined;

  constructor(
    private readonly context: ScanContext,
    /** Its path within the folder, ending with `/`. Empty for the folder itself. */
    private readonly prefix: string,
    private readonly inherited: Exclusions,
  ) {
    this.#exclusions = inherited;
  }

  /** Everything in and below the directory. */
  async list(signal: AbortSignal): Promise<Listing> {
    await this.#refresh();
    for (let level = this.#children; level.length > 0; level = level.flatMap((one) => one.#children)) {
      const stale = level.filter((one) => one.#isStale);
      async function work(): Promise<void> {
        for (let one; !signal.aborted && (one = stale.pop());) await one.#refreshOrNote();
      }
      await Promise.all(Array.from({ length: DIRECTORIES_AT_ONCE }, work));
      signal.throwIfAborted();
    }
    return this.#addTo({ files: [], skipped: [], links: [] });
  }

  close(): void {
    this.#watcher?.close();
    for (const child of this.#children) child.close();
    [this.#own, this.#children, this.#changed] = [undefined, [], undefined];
  }

  get #isStale(): boolean {
    return this.#changed !== undefined || !this.#own;
  }

  #addTo(listing: Listing): Listing {
    if (this.#failure) listing.skipped.push({ path: this.prefix, reason: whyUnreadable(this.#failure) });
    for (const file of this.#own?.files ?? []) listing.files.push(file);
    for (const file of this.#own?.skipped ?? []) listing.skipped.push(file);
    for (const link of this.#own?.links ?? []) listing.links.push(link);
    for (const child of this.#children) child.#addTo(listing);
    return listing;
  }

  async #refreshOrNote(): Promise<void> {
    this.#failure = undefined;
    await this.#refresh().catch((error: NodeJS.ErrnoException) => {
      this.close();
      this.#failure = error;
    });
  }

  async #refresh(): Promise<void> {
    if (!this.#isStale) return;
    const changed = this.#changed;
    this.#changed = undefined;
    const location = join(this.context.root, this.prefix);
    let exclusions = this.inherited;
    if (!(changed instanceof Set) || !this.#own) {
      this.close();
      // Watching comes first, so that no change falls between the two.
      this.#exclusions = exclusions;
      this.#watch(location);
    }
    const isKept = (name: string) => changed instanceof Set && !changed.has(name.normalize());
    const entries = await entriesOf(location, { withFileTypes: true });
    if (entries.some(({ name }) => name === ".gitignore"))
      exclusions = await exclusions.within(location, this.prefix);
    this.#exclusions = exclusions;

    const formerFiles = new Map(this.#own?.files.map((file) => [file.path, file]));
    const formerChildren = new Map(this.#children.map((child) => [child.prefix, child]));
    const own: Listing = { files: [], skipped: [], links: [] };
    const [children, paths]: [Directory[], string[]] = [[], []];
    for (const entry of entries) {
      const path = this.prefix + entry.name + (entry.isDirectory() ? "/" : "");
      if (exclusions.excludes(path) || (entry.isDirectory() && this.#isCache(location, entry.name))) continue;
      const former = isKept(entry.name) ? (formerChildren.get(path) ?? formerFiles.get(path)) : undefined;
      if (former instanceof Directory) {
        children.push(former);
        formerChildren.delete(path);
      } else if (former) own.files.push(former);
      else if (entry.isDirectory()) children.push(new Directory(this.context, path, exclusions));
      else if (entry.isSymbolicLink()) own.links.push(path);
      else paths.push(path);
    }
    for (const child of formerChildren.values()) child.close();
    this.#children = children;
    for (let start = 0; start < paths.length; start += STATS_AT_ONCE) {
      const batch = paths.slice(start, start + STATS_AT_ONCE);
      for (const file of await Promise.all(batch.map((path) => this.#inspect(path)))) {
        if ("reason" in file) own.skipped.push(file);
        else own.files.push(file);
      }
    }
    this.#own = own;
  }

  /** An index that watched its own files would never settle. The folder may hold the cache, or be the indexes' parent. */
  #isCache(parent: string, name: string): boolean {
    const { cacheDir } = this.context;
    return (
      join(parent, name) === cacheDir || (parent === join(cacheDir, "documents") && INDEX_NAME.test(name))
    );
  }

  async #inspect(path: string): Promise<FolderFile | SkippedFile> {
    try {
      const stats = await statOf(`${this.context.root}/${path}`);
      const [size, modified] = [stats.size, Math.round(stats.mtimeMs)];
      if (!stats.isFile()) return { path, reason: "is not an ordinary file" };
      if (!isSupported(path)) return { path, size, modified, reason: whyUnsupported(path) };
      if (size > LARGEST_FILE_MB * 1e6)
        return { path, size, modified, reason: `is larger than ${LARGEST_FILE_MB} MB` };
      return { path, size, modified, signature: signatureOf(stats) };
    } catch (error) {
      return { path, reason: whyUnreadable(error as NodeJS.ErrnoException) };
    }
  }

  #watch(location: string): void {
    if (this.prefix && !WATCH_EACH_DIRECTORY) return;
    const { onChange, onUnwatchable } = this.context;
    const note = (name?: string | null) => {
      // The directory's own name stands for its being moved or deleted.
      if (!name || name === basename(location) || basename(name) === ".gitignore") this.#changed = "all";
      else if (this.#exclusions.excludes(this.prefix + name.replaceAll(sep, "/"))) return;
      else if (this.#changed !== "all")
        this.#changed = (this.#changed ?? new Set<string>()).add((name.split(sep)[0] ?? "").normalize());
      onChange();
    };
    try {
      const options = { persistent: false, recursive: !WATCH_EACH_DIRECTORY };
      this.#watcher = watch(location, options, (_event, name) => note(name));
      this.#watcher.on("error", () => note());
    } catch (error) {
      if (!["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) onUnwatchable();
    }
  }
}
