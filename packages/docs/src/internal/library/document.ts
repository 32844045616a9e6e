import type { Section } from "@kumiki/formats";
import type { Language } from "./language.js";

/** Raise this when a file would be read or tokenised differently, so that every index is made again. */
export const INDEX_VERSION = 8;

export const LARGEST_FILE_MB = 100;

export type { Section };

/** A section with its position in the document's text. */
export interface StoredSection extends Section {
  offset: number;
}

/** A section without its text. */
export interface Extent extends Pick<Section, "headings" | "page"> {
  start: number;
  end: number;
}

export interface FileInfo {
  /** Relative to the folder, with `/`. */
  path: string;
  /** In bytes. */
  size?: number | undefined;
  /** On the `Date.now()` clock. */
  modified?: number | undefined;
}

export interface DocumentInfo extends FileInfo {
  title: string;
  language?: Language | undefined;
  categories: string[];
  /** What a reader should know, such as that hidden rows were left out or the encoding was guessed. */
  notes?: string[] | undefined;
  /** How many of its pages are pictures that were not recognised. */
  unreadPages?: number | undefined;
}

export interface SkippedFile extends FileInfo {
  /** Continues a sentence that begins with the path. */
  reason: string;
}

/** A symbolic link, and the path in the folder that it leads to. */
export interface Link {
  path: string;
  target: string;
}

/** How the reason begins for a link that is skipped. */
export const SKIPPED_LINK = "is a symbolic link";

export const isLinkToNothing = ({ reason }: SkippedFile): boolean => reason.startsWith(SKIPPED_LINK);

/** The day in the server's time zone, such as 2024-04-01. */
export function dateOf({ modified }: FileInfo): string | undefined {
  if (modified === undefined) return undefined;
  return new Date(modified - new Date(modified).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const trailOf = (headings: string[]): string => headings.join(" > ");

/** What cannot be searched: whole files, and the scanned pages of others. */
export interface Omissions {
  skipped: SkippedFile[];
  partlyRead: DocumentInfo[];
}

export function describeOmissions({ skipped, partlyRead }: Omissions): string[] {
  const lines = [
    ...skipped.map(({ path, reason }) => `Skipped ${path}: it ${reason}.`).sort(),
    ...partlyRead.map(({ path, notes = [] }) => `Partly read ${path}. ${notes.join(" ")}`).sort(),
  ];
  if (lines.some((line) => line.includes("OCR is off")))
    lines.push("To search scans and pictures, set DOCS_OCR=ja,ko,en.");
  return lines;
}
