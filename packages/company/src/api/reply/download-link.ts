import { isRecord } from "@kumiki/core/internal";
import { plain } from "./paging/signs.js";

/** Fields that the server fills. Anyone can write a URL into a title or a comment, so those are never followed. */
const DOWNLOAD_FIELD =
  /download(ur[il]|link|href|path)$|^(content|file|attachment)ur[il]$|^urlprivate(download)?$|^download$/;
const MAX_DEPTH = 4;

export const isDownloadField = (path: string): boolean =>
  DOWNLOAD_FIELD.test(plain(path.replace(/\.(href|url)$/, "").replace(/^.*[.\]]/s, "")));

/** The path of the first link to a file in a body, such as `assets[0].browser_download_url`. */
export function findDownloadField(value: unknown, path = "", depth = 0): string | undefined {
  if (typeof value === "string")
    return /^(https?:\/)?\//.test(value) && isDownloadField(path) ? path : undefined;
  if (depth === MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return findDownloadField(value[0], `${path}[0]`, depth + 1);
  for (const [key, member] of Object.entries(isRecord(value) ? value : {})) {
    const found = findDownloadField(member, path ? `${path}.${key}` : key, depth + 1);
    if (found) return found;
  }
  return undefined;
}
