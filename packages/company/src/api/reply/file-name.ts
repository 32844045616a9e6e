import { isUtf8 } from "node:buffer";
import { parse } from "content-disposition";
import { withoutQuery } from "../../service/urls.js";
import { percentDecoded } from "../description/nodes.js";

const EXTENSIONS: Record<string, string | undefined> = {
  "application/pdf": "pdf",
  "application/zip": "zip",
  "application/json": "json",
  "application/xml": "xml",
  "application/msword": "doc",
  "application/vnd.ms-excel": "xls",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
  "application/vnd.openxmlformats-officedocument.presentationml.presentation": "pptx",
  "image/png": "png",
  "image/jpeg": "jpg",
  "image/gif": "gif",
  "image/webp": "webp",
  "text/csv": "csv",
  "text/tab-separated-values": "tsv",
  "text/plain": "txt",
  "text/xml": "xml",
};

function statedName(disposition: string): string | undefined {
  try {
    return parse(disposition).parameters.filename;
  } catch {
    // Many servers leave out the quotes that a space or a Japanese name needs.
    return /filename\s*=\s*"?([^";]+)/i.exec(disposition)?.[1];
  }
}

/** What a reply's file is called: by its Content-Disposition, or else by the end of its path. */
export function fileNameOf(disposition: string | undefined, target: string, mediaType: string): string {
  const written = statedName(disposition ?? "") ?? withoutQuery(target).replace(/\/$/, "");
  // A plain `filename` is Latin-1 by the standard, but servers write raw or percent-encoded UTF-8 there.
  const bytes = Buffer.from(written, "latin1");
  const isRaw = bytes.toString("latin1") === written && isUtf8(bytes);
  const decoded = isRaw ? bytes.toString() : written;
  const name =
    (/%[89a-f][\da-f]|%20/i.test(decoded) ? percentDecoded(decoded) : decoded)
      .replace(/^.*[/\\]/s, "")
      .trim() || "reply";
  const extension = EXTENSIONS[mediaType];
  return extension && !/\.[a-z]\w{0,4}$/i.test(name) ? `${name}.${extension}` : name;
}
