import type { SkippedFile } from "../library/document.js";
import type { FileVersion } from "../segments/layout.js";

export interface JobFile extends FileVersion {
  /** Set once the file has stopped a worker. It is then recorded without being read. */
  skipped?: string;
}

/** What a worker puts into one new segment. */
export interface Job {
  root: string;
  folderId: string;
  directory: string;
  files: JobFile[];
  /** Entries to take from other segments, by their position in each. */
  copies: { segment: string; entries: number[] }[];
}

/** Files that the system would not give us are not recorded, so that they are tried again. */
export type Outcome = { unreadable: SkippedFile[] } | Error;
