// How errors and notes name paths.
import { nearest } from "@kumiki/core/internal";
import { takeFitting } from "@kumiki/core/toolset";
import { UnknownScope } from "../source.js";
import type { Catalog } from "./catalog.js";
import { foldersAbove } from "./paths.js";

const LONGEST = 1500;
/** How many paths a note names as examples. */
export const PATHS_NAMED = 3;
/** Comparing a mistyped path with more than these would hold up other calls. */
const MOST_COMPARED = 5000;

/** Names to choose from, as many as suit an error message. */
export function quotedList(names: string[]): string {
  const shown = takeFitting(names, LONGEST);
  const rest = shown.length < names.length ? ` and ${names.length - shown.length} more` : "";
  return shown.map((name) => `"${name}"`).join(", ") + rest;
}

export function describeUnfinished({ progress, pending }: Catalog): string | undefined {
  if (!progress) return undefined;
  const examples = quotedList(pending.slice(0, PATHS_NAMED).map(({ path }) => path));
  return `Indexing is still under way: ${progress.indexed} of ${progress.total} files are done. Try again shortly for the rest, such as ${examples}.`;
}

/** A sentence that offers the paths most like one that does not exist. */
export function suggestPaths(catalog: Catalog, spelling: string): string {
  const paths = new Set<string>();
  for (const { path } of catalog.files) {
    if (paths.size >= MOST_COMPARED) break;
    for (const start of [path, ...foldersAbove(path)]) paths.add(start);
  }
  const likely = nearest(spelling, [...paths].sort());
  return likely.length > 0 ? ` Did you mean ${quotedList(likely)}?` : "";
}

/** The real paths of a file or folder that a caller names. It is an error if there is none. */
export function pathsAt(catalog: Catalog, spelling: string): string[] {
  const paths = catalog.pathsAt(spelling);
  if (paths.length > 0) return paths;
  throw new UnknownScope(`No folder or file has the path "${spelling}".${suggestPaths(catalog, spelling)}`, {
    advice: "Use a path from list-internal-docs, or leave path out.",
  });
}
