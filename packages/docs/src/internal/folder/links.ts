import { realpath } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type Link, SKIPPED_LINK, type SkippedFile } from "../library/document.js";
import { foldersAbove } from "../library/paths.js";
import type { Listing } from "./directory.js";

function pathWithin(folder: string, location: string): string | undefined {
  const path = relative(folder, location);
  return isAbsolute(path) || path.split(sep)[0] === ".." ? undefined : path.replaceAll(sep, "/");
}

/** Where a path in the folder leads through its links, if that exists and is in the folder too. */
export const follow = (root: string, path: string): Promise<string | undefined> =>
  realpath(resolve(root, path)).then(
    (real) => pathWithin(root, real),
    () => undefined,
  );

function withoutScheme(spelling: string): string {
  try {
    return fileURLToPath(spelling);
  } catch {
    return spelling.replaceAll("\\", "/");
  }
}

/**
 * A path within the folder as it was spelt, from a file's URL or absolute path. `location` is the folder as it was
 * configured. The disk is not asked.
 */
export function relativePath(root: string, location: string, spelling: string): string | undefined {
  const absolute = resolve(root, withoutScheme(spelling));
  return pathWithin(root, absolute) ?? pathWithin(location, absolute);
}

/** A link to what is listed under its own path loses nothing. Every other link is skipped. */
export async function followLinks(
  root: string,
  listing: Listing,
): Promise<{ links: Link[]; skipped: SkippedFile[] }> {
  const [links, skipped]: [Link[], SkippedFile[]] = [[], []];
  if (listing.links.length === 0) return { links, skipped };
  const paths = [...listing.files, ...listing.skipped].map(({ path }) => path);
  const listed = new Set(["", ...paths, ...paths.flatMap(foldersAbove)]);
  const targets = await Promise.all(listing.links.map((path) => follow(root, path)));
  for (const [index, path] of listing.links.entries()) {
    const target = targets[index];
    if (target === undefined)
      skipped.push({ path, reason: `${SKIPPED_LINK} that is broken or leads outside the folder` });
    else if (listed.has(target)) links.push({ path, target });
    else skipped.push({ path, reason: `${SKIPPED_LINK} to something hidden, excluded or empty` });
  }
  return { links, skipped };
}
