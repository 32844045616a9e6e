import type { DocumentInfo } from "../library/document.js";

/*
 * A segment is one immutable file that says what some versions of some files contain:
 *
 *   prefix   checksum of the rest of the head, count of numbers, size of the catalog
 *   numbers  the tables below, as 32-bit integers
 *   catalog  JSON
 *   records  JSON: each section, then each file's outline. They are read and checked one at a time.
 */
export const PREFIX_BYTES = 12;

export const TABLES = [
  "recordEnds",
  "recordChecksums",
  /** In terms. */
  "sectionLengths",
  /** Positions in the catalog's `terms`. */
  "termEnds",
  "postingEnds",
  /** For each term in turn, its sections: a section's number, and then the term's count in the low bits. */
  "postings",
] as const;

export type Tables = Record<(typeof TABLES)[number], Uint32Array>;

export const COUNT_BITS = 8;
export const MOST_COUNTED = 2 ** COUNT_BITS - 1;

export interface FileVersion {
  path: string;
  /** Changes whenever the file does. */
  signature: string;
}

export interface Entry extends FileVersion, DocumentInfo {
  /** Why the file has no sections. */
  skipped?: string | undefined;
  /** The number of its first section, and of the one after its last. */
  from: number;
  to: number;
}

export interface Catalog {
  /** Identifies the directory that the files were in. */
  folderId: string;
  entries: Entry[];
  /** Sorted, and joined with nothing between. */
  terms: string;
  tableSizes: number[];
}
