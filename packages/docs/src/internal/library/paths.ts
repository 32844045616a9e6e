import { foldText } from "@kumiki/core/text";
import type { Link } from "./document.js";

const MOST_LINKS_FOLLOWED = 16;

/** A path as it is compared: whatever its case, width, composition and kind of slash. Windows shows a backslash as ¥ or ₩. */
export const foldPath = (path: string): string => foldText(path).replace(/[\\¥₩]/g, "/");

/** Whether `path` is `folder` or is in it. The top folder is the empty path. */
export const isWithin = (path: string, folder: string): boolean =>
  path.startsWith(folder) && (folder === "" || path.length === folder.length || path[folder.length] === "/");

/** The folders that a path is in, outermost first: `a` and `a/b` for `a/b/c`. */
export const foldersAbove = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Without empty and `.` parts, and with `..` applied. One that would leave the folder stays at the start. */
export function cleanPath(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}

/** A folded path, and then what it becomes as each symbolic link on the way is followed. */
export function throughLinks(folded: string, links: Link[]): string[] {
  const paths = [folded];
  for (const path of paths) {
    for (const link of links) {
      const from = foldPath(link.path);
      if (!isWithin(path, from) || paths.length > MOST_LINKS_FOLLOWED) continue;
      paths.push(cleanPath(foldPath(link.target) + path.slice(from.length)));
    }
  }
  return paths;
}

/** The start of a real path that has the same folded form as `folded`, if it is that or is in it. */
export function startMatching(path: string, folded: string): string | undefined {
  if (!isWithin(foldPath(path), folded)) return undefined;
  if (folded === "") return "";
  return [...foldersAbove(path), path].find((start) => foldPath(start) === folded);
}
