import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { ToolError } from "@kumiki/core/toolset";
import type { Link } from "../library/document.js";
import { LocatedError } from "../library/located-error.js";
import { Directory, type Listing } from "./directory.js";
import { Exclusions } from "./exclusions.js";
import { followLinks } from "./links.js";
import { whyUnreadable } from "./unreadable.js";

export interface FolderOptions {
  dir: string;
  exclude?: string[] | undefined;
  cacheDir: string;
}

export interface Scan extends Omit<Listing, "links"> {
  links: Link[];
  /** The folder's real path. */
  root: string;
  /** Changes when another directory takes the folder's place, as when a share is unmounted. */
  folderId: string;
}

export const unreachable = (location: string, what: string): ToolError =>
  new LocatedError(
    `The documents folder ${location} ${what}.`,
    `The documents folder ${what}.`,
    "The operator should check DOCS_DIR, and that its drive or share is connected. The index is kept.",
  );

/** The watched folder of documents. */
export class Folder {
  readonly location: string;
  #top: { directory: Directory; root: string; folderId: string } | undefined;
  #forgotten = false;
  #watched = true;

  constructor(
    private readonly options: FolderOptions,
    private readonly onChange: () => void,
  ) {
    this.location = resolve(options.dir);
  }

  async scan(signal: AbortSignal): Promise<Scan> {
    try {
      const folderId = await this.#identify();
      if (this.#forgotten || this.#top?.folderId !== folderId) {
        // The old one stays until now, or a search in between would take the folder for unwatched and wait.
        const top = await this.#open(folderId);
        this.close();
        this.#top = top;
      }
      const { directory, root } = this.#top;
      const listing = await directory.list(signal);
      const { links, skipped } = await followLinks(root, listing);
      return { root, folderId, files: listing.files, skipped: listing.skipped.concat(skipped), links };
    } catch (error) {
      this.close();
      if (error instanceof ToolError || signal.aborted) throw error;
      throw unreachable(this.location, whyUnreadable(error as NodeJS.ErrnoException));
    }
  }

  /** Whether the folder is still there, and every change in it would have been reported. */
  async isWatched(): Promise<boolean> {
    return this.#watched && (await this.#identify().catch(() => "")) === this.#top?.folderId;
  }

  /** Makes the next scan look at every file. */
  forget(): void {
    this.#forgotten = true;
  }

  close(): void {
    this.#top?.directory.close();
    [this.#top, this.#forgotten] = [undefined, false];
  }

  async #identify(): Promise<string> {
    const stats = await stat(this.location);
    if (!stats.isDirectory()) throw unreachable(this.location, "is a file, not a folder");
    return `${stats.dev}:${stats.ino}`;
  }

  async #open(folderId: string) {
    const root = await realpath(this.location);
    const exclusions = await Exclusions.of([root, this.location], this.options.exclude ?? []);
    const cacheDir = await realpath(this.options.cacheDir);
    this.#watched = true;
    const context = {
      root,
      cacheDir,
      onChange: this.onChange,
      onUnwatchable: () => void (this.#watched = false),
    };
    return { directory: new Directory(context, "", exclusions), root, folderId };
  }
}
