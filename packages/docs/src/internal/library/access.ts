import { resolve } from "node:path";
import { getOrInsert, keepRecent } from "@kumiki/core/internal";
import type { CallContext } from "@kumiki/core/toolset";
import type { Contents } from "./catalog.js";
import { isLinkToNothing } from "./document.js";
import { LocatedError } from "./located-error.js";
import { cleanPath, foldPath, isWithin, throughLinks } from "./paths.js";

/** The folders that are closed to a caller, as folded paths. */
export type ClosedFolders = readonly string[];

export interface Rule {
  written: string;
  /** Folded, and relative to the documents folder. */
  folder: string;
  groups: string[];
}

/** The operator may begin a folder with the documents folder's own path, and end it with a star. */
export function rulesOf(folderGroups: Record<string, string[]> = {}, dir?: string): Rule[] {
  const root = dir && `${foldPath(resolve(dir))}/`;
  return Object.entries(folderGroups).map(([written, groups]) => {
    const folded = foldPath(written.trim()).replace(/\/\*{1,2}$/, "/");
    return {
      written,
      folder: cleanPath(root && folded.startsWith(root) ? folded.slice(root.length) : folded),
      groups,
    };
  });
}

/** A caller needs a group of every rule above a file. The local user may read everything, as with all access rules. */
export const closedTo = ({ caller, isLocal }: CallContext, rules: Rule[]): ClosedFolders =>
  isLocal ? [] : closedToGroups(caller.groups, rules);

export function closedToGroups(held: readonly string[], rules: Rule[]): ClosedFolders {
  const admits = (group: string) => group === "*" || held.includes(group);
  return rules.filter(({ groups }) => !groups.some(admits)).map(({ folder }) => folder);
}

/** A rule that names a place inside an archive covers the archive, which is indexed as one document. */
const covers = (folders: string[], folded: string) =>
  folders.some((folder) => isWithin(folded, folder) || isWithin(folder, folded));

const foldedPathOf = (path: string) => foldPath(path).replace(/\/$/, "");

/** Those of the rules' folders that have no file. A link that has lost its target is no file. */
export function withoutFiles(
  folders: ClosedFolders,
  { documents, pending, skipped, links }: Contents,
): string[] {
  let left = folders.map((folder) => ({ folder, meanings: throughLinks(folder, links) }));
  for (const { path } of [...documents, ...pending, ...skipped.filter((file) => !isLinkToNothing(file))]) {
    if (left.length === 0) break;
    const folded = foldedPathOf(path);
    left = left.filter(({ meanings }) => !covers(meanings, folded));
  }
  return left.map(({ folder }) => folder);
}

export const describeIdleRule = (folder: string): string =>
  `DOCS_FOLDER_GROUPS names "${folder}", which has no files. It may be misspelt, renamed or moved, so callers outside its groups are refused every document until the rule is corrected or removed.`;

/**
 * Returns the test of whether a file's real path is in a closed folder. A rule that names a link closes what it leads
 * to. If a closed folder is gone, any file could be one of its own under a new name, so the caller is refused.
 */
export function closedPaths(closed: ClosedFolders, contents: Contents): (path: string) => boolean {
  if (closed.length === 0) return () => false;
  const gone = withoutFiles(closed, contents);
  if (gone.length > 0) {
    throw new LocatedError(
      gone.map(describeIdleRule).join(" "),
      "The documents are unavailable until the server's settings are corrected.",
      "The operator should see the server's log, or run the doctor command.",
    );
  }
  const folders = closed.flatMap((folder) => throughLinks(folder, contents.links));
  return (path) => covers(folders, foldedPathOf(path));
}

/** Few servers have more kinds of caller at once. */
const KINDS_KEPT = 8;

/** Keeps what is made from a state of the index for each kind of caller, for as long as that state is in use. */
export class PerCaller<State extends object, Value> {
  readonly #values = new WeakMap<State, Map<string, Value>>();

  constructor(private readonly create: (state: State, closed: ClosedFolders) => Value) {}

  get(state: State, closed: ClosedFolders): Value {
    const kept = getOrInsert(this.#values, state, () => new Map());
    const key = JSON.stringify(closed);
    return keepRecent(kept, key, kept.get(key) ?? this.create(state, closed), KINDS_KEPT);
  }
}
