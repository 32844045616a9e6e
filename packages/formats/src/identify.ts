import { extname } from "node:path";
import { Unreadable } from "./unreadable.js";

export const extensionOf = (name: string): string => extname(name.normalize("NFKC")).toLowerCase();

/** Why a file of this name cannot be read, in words that continue a sentence which begins with the name. */
export const whyUnsupported = (name: string): string =>
  `has an unsupported format (${extensionOf(name) || "no extension"})`;

const OFFICE_FILE = /^\.(?:do[ct][xm]?|xl[st][xm]?|p(?:pt|ps|ot)[xm]?|hw[pt]x?|rtf|msg)$/;

/** The extensions that programs give to plain text, so that Word or Excel opens it. */
const AS_PLAIN_TEXT: Record<string, string> = { ".doc": ".txt", ".rtf": ".txt", ".xls": ".csv" };

export const OLD_WORD = "is in the format of Word 95 or older; save it as .docx";

/** What Korean companies' DRM products write at the start of a file: Fasoo, SoftCamp, MarkAny and NASCA. */
const DRM = /^(?:. DRMONE|SCDS[AK]\d|<DOCUMENT SAFER|<## NASCA DRM)/s;

const BY_STREAM = {
  WordDocument: ".doc",
  Workbook: ".xls",
  Book: ".xls",
  "PowerPoint Document": ".ppt",
  FileHeader: ".hwp",
  "__properties_version1.0": ".msg",
};

const BY_PART: [RegExp, string][] = [
  [/^word\//, ".docx"],
  [/^xl\/workbook\.bin$/, ".xlsb"],
  [/^xl\/workbook\.xml$/, ".xlsx"],
  [/^ppt\//, ".pptx"],
  [/^Contents\/section\d+\.xml$/, ".hwpx"],
  [/^content\.xml$/, ".odt"],
];

const BY_TEXT: [RegExp, string][] = [
  [/^\s*\{\\rtf/, ".rtf"],
  [/^%PDF-/, ".pdf"],
  [/^HWP Document File V/, ".hwp"],
  // "Single file web page", which is also how Confluence exports to Word.
  [/^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*(?:MIME-Version|Received|Message-ID):/i, ".eml"],
  [/<HWPML\b/, ".hml"],
  [/<(?:ss:)?Workbook\b/, ".xls"],
  [/^\s*</, ".html"],
];

async function formatOfCompoundFile(bytes: Buffer): Promise<string> {
  const { CompoundFile } = await import("./binary/compound-file.js");
  const file = new CompoundFile(bytes);
  if (file.has("\tDRMContent") || file.has("\x06DataSpaces/DataSpaceInfo/DRMEncryptedDataSpace"))
    throw new Unreadable("is protected by DRM");
  if (file.has("EncryptedPackage")) throw new Unreadable("is encrypted");
  const [, extension] = Object.entries(BY_STREAM).find(([stream]) => file.has(stream)) ?? [];
  if (!extension) throw new Unreadable("is not what its name says, and its format is unsupported");
  return extension;
}

async function formatOfZip(bytes: Buffer): Promise<string> {
  const names: string[] = [];
  (await import("fflate")).unzipSync(bytes, {
    filter: ({ name }) => names.push(name.replaceAll("\\", "/")) < 0,
  });
  return BY_PART.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1] ?? ".zip";
}

/**
 * The extension that a file's content calls for. The names of office files often lie: business systems
 * export HTML as `.xls` and RTF as `.doc`, and people rename files to "convert" them.
 */
export async function identify(extension: string, bytes: Buffer): Promise<string> {
  const start = bytes.toString("latin1", 0, 4096);
  if (DRM.test(start)) throw new Unreadable("is protected by DRM");
  if (!OFFICE_FILE.test(extension)) return extension;
  if (start.startsWith("\xd0\xcf\x11\xe0"))
    return extension === ".msg" ? extension : formatOfCompoundFile(bytes);
  if (start.startsWith("PK\x03\x04")) return formatOfZip(bytes);
  // Excel's records with no container around them, and the signatures of Word 1, Word 2 and Write.
  if (/^090[0248]..00/.test(bytes.toString("hex", 0, 4))) return ".xls";
  if (/^(?:9ba5|dba5|31be)/.test(bytes.toString("hex", 0, 2))) throw new Unreadable(OLD_WORD);

  const text = start.startsWith("\xff\xfe")
    ? bytes.toString("utf16le", 2, 4096)
    : start.replace(/^\xef\xbb\xbf/, "");
  if (/<(?:w:wordDocument|pkg:package)\b/.test(text))
    throw new Unreadable("is a Word XML document; save it as .docx");
  const known = BY_TEXT.find(([pattern]) => pattern.test(text))?.[1];
  if (known) return known;
  const plain = AS_PLAIN_TEXT[extension];
  if (plain && !text.split("").some((character) => character < "\t")) return plain;
  throw new Unreadable("is damaged, or is not what its name says");
}
