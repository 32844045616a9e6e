import { isRecord } from "@kumiki/core/internal";
import { plain } from "./paging/signs.js";

/** Fields that the server fills. Anyone can write a URL into a title or a comment, so those are never followed. */
const DOWNLOAD_FIELD =
  /download(ur[il]|link|href|path)$|^(content|file|attachment)ur[il]$|^urlprivate(download)?$|^download$/;
/** Many frameworks give an uploaded file's link under the field's own name, such as `receipt` or `contract_file`. */
const FILE_FIELD =
  /(^|_)(file|attachment|document|receipt|invoice|pdf|scan)s?(_ur[il])?$|(添付|ファイル|領収書|첨부|파일|영수증)$/;
/** Under such a name, only a link to a document or a picture counts, and no link to a page or an endpoint. */
const LINK_TO_FILE =
  /^(https?:\/)?\/[^?#]*\.(pdf|docx?|xls[xm]?|pptx?|od[tsp]|hwpx?|csv|txt|zip|eml|msg|png|jpe?g|gif|webp|tiff?|heic)([?#]|$)/i;
const MAX_DEPTH = 4;

export function isDownloadField(path: string, link: string): boolean {
  const field = path.replace(/\.(href|url)$/, "");
  if (DOWNLOAD_FIELD.test(plain(field.replace(/^.*[.\]]/s, "")))) return true;
  const name = field.replace(/\[\d+\]$/, "").replace(/^.*[.\]]/s, "");
  return FILE_FIELD.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase()) && LINK_TO_FILE.test(link);
}

/** The path of the first link to a file in a body, such as `assets[0].browser_download_url`. */
export function findDownloadField(value: unknown, path = "", depth = 0): string | undefined {
  if (typeof value === "string")
    return /^(https?:\/)?\//.test(value) && isDownloadField(path, value) ? path : undefined;
  if (depth === MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return findDownloadField(value[0], `${path}[0]`, depth + 1);
  for (const [key, member] of Object.entries(isRecord(value) ? value : {})) {
    const found = findDownloadField(member, path ? `${path}.${key}` : key, depth + 1);
    if (found) return found;
  }
  return undefined;
}
