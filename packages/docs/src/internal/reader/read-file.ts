import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { asLabel, briefNotes, type Content, readDocument, Unreadable } from "@kumiki/formats";
import { LARGEST_FILE_MB } from "../library/document.js";
import { languageOfDocument } from "../library/language.js";
import { foldersAbove } from "../library/paths.js";
import { withoutExtension } from "../library/scoring.js";
import { OcrCache } from "../segments/ocr-cache.js";
import type { SegmentWriter } from "../segments/writer.js";
import { whyWithheld } from "./credentials.js";
import type { Job, JobFile } from "./job.js";

const MOST_CATEGORIES = 20;
/** After this, what has been recognised becomes searchable, and the other files get a turn. */
const OCR_TURN_MS = 20_000;

/** A file that has grown by more since it was listed is being copied in. Searches must not wait for it as for a small one. */
const MOST_GROWTH_BYTES = 2 ** 20;

export function readWithin(root: string, path: string, listedSize = Infinity): Buffer {
  // A link could lead outside the folder, or to a file that is excluded.
  const location = join(root, path);
  if (realpathSync.native(location) !== location) throw new Error("it is reached through a symbolic link");
  const descriptor = openSync(location, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error("it is not an ordinary file");
    if (stats.size > LARGEST_FILE_MB * 1e6) throw new Error(`it is larger than ${LARGEST_FILE_MB} MB`);
    if (stats.size > listedSize + MOST_GROWTH_BYTES) throw new Error("it is still being written");
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads a file, with the pages that OCR has done or does now. A string says why it has no content. */
async function read({ root, directory, settings, recognises }: Job, { path, size, failure }: JobFile) {
  const scans = new Set<string>();
  let awaitsOcr = false;
  let turnEnds: number | undefined;
  let skipsPage = failure !== undefined;

  async function ocrCache(key: string, recognise: () => Promise<string>): Promise<string | undefined> {
    const cache = new OcrCache(directory);
    scans.add(OcrCache.scanOf(key));
    let text = cache.get(key);
    if (text === undefined && recognises && Date.now() < (turnEnds ??= Date.now() + OCR_TURN_MS)) {
      // Pages are stored as they are done, so the one that stopped the last reader is the first one missing.
      text = skipsPage ? "" : await recognise().catch(() => "");
      skipsPage = false;
      cache.set(key, text);
    }
    awaitsOcr ||= text === undefined;
    return text;
  }

  const content: Content | string =
    (recognises ? undefined : failure) ??
    (await readDocument(path, readWithin(root, path, size), { ...settings, ocrCache }).catch(
      (error: unknown) => {
        if (error instanceof Unreadable) return error.message;
        throw error;
      },
    ));
  const withheld = typeof content === "string" ? undefined : whyWithheld(path, content);
  return { content: withheld ?? content, ...(scans.size > 0 && { scans: [...scans], awaitsOcr }) };
}

/** Adds a file to a segment, or else the reason that its content is of no use. Throws if it cannot be read. */
export async function addFile(writer: SegmentWriter, job: Job, file: JobFile): Promise<void> {
  const { path, signature, size, modified } = file;
  const version = { path, signature, size, modified };
  const { content, ...ocr } = await read(job, file);
  if (typeof content === "string")
    return writer.add({ ...version, title: "", categories: [], skipped: content, ...ocr }, []);

  const title = asLabel(content.title ?? "") || asLabel(withoutExtension(posix.basename(path)));
  const topFolder = foldersAbove(path).slice(0, 1);
  const named = [...(content.categories ?? []).slice(0, MOST_CATEGORIES), ...topFolder];
  const categories = [...new Set(named.map(asLabel).filter(Boolean))];
  const [notes, unreadPages] = [briefNotes(content.notes), content.unreadPages || undefined];
  const language = languageOfDocument(content.sections);
  writer.add({ ...version, title, language, categories, notes, unreadPages, ...ocr }, content.sections);
}
