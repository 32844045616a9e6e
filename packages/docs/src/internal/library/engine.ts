import { foldText } from "@kumiki/core/text";
import type { CallContext } from "@kumiki/core/toolset";
import type { ClosedFolders } from "./access.js";
import type { Catalog } from "./catalog.js";
import type { DocumentInfo, Extent, FileInfo, StoredSection } from "./document.js";
import { foldersAbove, isWithin } from "./paths.js";

/** Where to search. */
export interface SearchScope {
  /** Real paths of files and folders. */
  paths?: string[] | undefined;
  /** Folded. */
  category?: string | undefined;
}

export function isInScope(file: FileInfo & Partial<DocumentInfo>, { paths, category }: SearchScope): boolean {
  if (paths && !paths.some((folder) => isWithin(file.path, folder))) return false;
  const categories = file.categories ?? foldersAbove(file.path).slice(0, 1);
  return category === undefined || categories.some((name) => foldText(name) === category);
}

export interface Lookup {
  /** A section needs all the parts of a term. Only a synonym has several. */
  terms: { parts: string[]; weight: number }[];
  scope: SearchScope;
  /** The most sections to find, in all and in one document. */
  limit: number;
  perDocument: number;
}

export interface SectionId {
  document: DocumentInfo;
  /** Counted from 0 within the document. */
  number: number;
}

export interface Hit extends SectionId {
  /** BM25, as `scoring.ts` defines it. */
  score: number;
}

/** The index as one caller may see it. Nothing that it returns depends on a folder that is closed to them. */
export interface View {
  catalog: Catalog;
  /** The real path of the folder, if this server has it. */
  root: string | undefined;
  /** It is what an earlier run left, and the folder has yet to be compared with it. */
  isProvisional: boolean;
  /** What to beware of in the whole index. */
  note?: string | undefined;
  /** How many sections there are, and how many have all the parts of each term. */
  count(terms: string[][]): Promise<{ sections: number; having: number[] }>;
  find(lookup: Lookup): Promise<Hit[]>;
  /** A section is missing if its file has changed meanwhile. */
  sections(wanted: SectionId[]): Promise<(StoredSection | undefined)[]>;
  outline(document: DocumentInfo): Promise<Extent[]>;
}

/**
 * How long a call waits: `provisional` not even for the first look at a large folder, `current` for every change
 * but large files, and `complete` for those too. None waits past its deadline.
 */
export type Freshness = "provisional" | "current" | "complete";

export type WaitContext = Pick<CallContext, "signal" | "deadline" | "progress">;

/** Where the index is kept. Ranking, summaries, listing and paging are the same for every engine. */
export interface Engine {
  /** `work` may be started again, if the index changes under it. */
  withView<Result>(
    closed: ClosedFolders,
    freshness: Freshness,
    context: WaitContext,
    work: (view: View) => Promise<Result>,
  ): Promise<Result>;
  /** For `doctor`. */
  describe(documents: number): string;
  warm?(): Promise<void>;
  close(): Promise<void>;
}
