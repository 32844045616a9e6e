import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { getOrInsert } from "@kumiki/core/internal";
import type { Entry, FileVersion } from "./layout.js";
import { DamagedSegment, Segment } from "./segment.js";

const ABANDONED_AFTER_MS = 10 * 60_000;

export interface Stored {
  segment: Segment;
  entry: Entry;
}

export function groupBySegment(files: Stored[]): Map<Segment, Entry[]> {
  const groups = new Map<Segment, Entry[]>();
  for (const { segment, entry } of files) getOrInsert(groups, segment, () => []).push(entry);
  return groups;
}

export const keyOf = ({ path, signature }: FileVersion): string => `${signature}/${path}`;

/**
 * A directory of segments that any number of processes share without a lock. A segment states only facts
 * about versions of files, so whichever of them exist, a process can use those that match its folder and read
 * the other files again. Where two segments have the same version, every process prefers the newer.
 */
export class SegmentStore {
  readonly #segments = new Map<string, Segment>();
  readonly #damaged = new Set<string>();
  /** By path, with the newest segment first. */
  readonly #versions = new Map<string, Stored[]>();

  constructor(
    readonly directory: string,
    private readonly onChange: () => void,
  ) {}

  get segments(): Segment[] {
    return [...this.#segments.values()];
  }

  find(file: FileVersion): Stored | undefined {
    return this.#versions.get(file.path)?.find(({ entry }) => entry.signature === file.signature);
  }

  /** The last version of each file that any process indexed. */
  get latest(): Stored[] {
    return Array.from(this.#versions.values(), (versions) => versions[0] as Stored);
  }

  /** Opens the segments that have appeared, and returns the files that exist. */
  async load(): Promise<string[]> {
    const files = await this.#list(".segment");
    for (const file of files) {
      if (this.#segments.has(file) || this.#damaged.has(file)) continue;
      this.#open(file);
      await setImmediate();
    }
    return files;
  }

  /** Lets go of segments that others have deleted. */
  forget(segments: Segment[]): void {
    for (const segment of segments) {
      if (!this.#segments.delete(segment.file)) continue;
      segment.close();
      for (const { path } of segment.manifest.entries) {
        const others = this.#versions.get(path)?.filter((stored) => stored.segment !== segment) ?? [];
        if (others.length > 0) this.#versions.set(path, others);
        else this.#versions.delete(path);
      }
      this.onChange();
    }
  }

  /** Clears away what a killed process left. */
  async sweep(): Promise<void> {
    for (const file of await this.#list(".partial")) {
      const left = await stat(file).catch(() => undefined);
      if (left && Date.now() - left.mtimeMs > ABANDONED_AFTER_MS) await this.#delete(file);
    }
  }

  async remove(segments: Segment[]): Promise<void> {
    this.forget(segments);
    await Promise.all(segments.map(({ file }) => this.#delete(file)));
  }

  discard({ file }: DamagedSegment): Promise<void> {
    this.#damaged.add(file);
    this.forget(this.segments.filter((segment) => segment.file === file));
    return this.#delete(file);
  }

  close(): void {
    this.forget(this.segments);
  }

  async #list(extension: string): Promise<string[]> {
    // The cache may be deleted at any time.
    const names = await readdir(this.directory).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
      return [];
    });
    return names.filter((name) => name.endsWith(extension)).map((name) => join(this.directory, name));
  }

  #open(file: string): void {
    try {
      const segment = new Segment(file);
      this.#segments.set(file, segment);
      this.#learn(segment);
      this.onChange();
    } catch (error) {
      if (error instanceof DamagedSegment) void this.discard(error);
      else if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }

  #learn(segment: Segment): void {
    for (const entry of segment.manifest.entries) {
      const versions = this.#versions.get(entry.path) ?? [];
      const all = versions.concat({ segment, entry });
      this.#versions.set(
        entry.path,
        all.sort((a, b) => (a.segment.file < b.segment.file ? 1 : -1)),
      );
    }
  }

  /** What cannot be deleted now only takes up room. */
  #delete(file: string): Promise<void> {
    return rm(file, { force: true }).catch(() => undefined);
  }
}
