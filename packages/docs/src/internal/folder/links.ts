import { realpath } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { SkippedFile } from "../library/document.js";
import type { Listing } from "./directory.js";

function pathWithin(folder: string, location: string): string | undefined {
  const path = relative(folder, location);
  return isAbsolute(path) || path.split(sep)[0] === ".." ? undefined : path.replaceAll(sep, "/");
}

/** Where a path in the folder leads through its links, if that exists and is in the folder too. */
const follow = (root: string, path: string): Promise<string | undefined> =>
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
 * The path under which a file would be indexed, from its URL, its absolute path or a path through links.
 * `location` is the folder as it was configured. The disk is not asked about a path outside the folder.
 */
export async function indexedPath(
  root: string,
  location: string,
  spelling: string,
): Promise<string | undefined> {
  const absolute = resolve(root, withoutScheme(spelling));
  const path = pathWithin(root, absolute) ?? pathWithin(location, absolute);
  return path && ((await follow(root, path)) ?? path);
}

/** A link to what is listed under its own path loses nothing. Every other link is skipped. */
export async function skippedLinks(root: string, { files, skipped, links }: Listing): Promise<SkippedFile[]> {
  if (links.length === 0) return [];
  const listed = new Set([""]);
  for (const { path } of [...files, ...skipped]) {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) listed.add(path.slice(0, end));
  }
  const targets = await Promise.all(links.map((path) => follow(root, path)));
  return links.flatMap((path, index) => {
    const target = targets[index];
    if (target === undefined)
      return { path, reason: "is a symbolic link that is broken or leads outside the folder" };
    return listed.has(target)
      ? []
      : { path, reason: "is a symbolic link to something hidden, excluded or empty" };
  });
}
