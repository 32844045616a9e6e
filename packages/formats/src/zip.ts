import { buffer } from "node:stream/consumers";
import { abridge } from "@kumiki/core/internal";
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from "yauzl";
import { whyUnsupported } from "./identify.js";
import type { Attachment, Document } from "./model.js";
import { asUnreadable, type Reading } from "./reading.js";
import { Unreadable } from "./unreadable.js";

const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;
const MOST_NAMED = 10;
/** Folders, hidden files, and what macOS, Windows and Office leave beside documents. */
const NOT_DOCUMENT = /\/$|(?:^|\/)(?:\.[^./]|__MACOSX\/|~\$|Thumbs\.db$|desktop\.ini$)/i;

/** Japanese and Korean Windows write names in their own encoding, which the archive does not state. */
async function namesOf(entries: Entry[], reading: Reading): Promise<string[]> {
  const isStated = ({ generalPurposeBitFlag, extraFields }: Entry) =>
    generalPurposeBitFlag & UTF8_FLAG || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
  // One name is too short to guess from, so they are decoded together.
  const unstated = entries.filter((entry) => !isStated(entry));
  const joined = unstated.map(({ fileNameRaw }) => fileNameRaw.toString("latin1").replace(/[\0\r\n]/g, " "));
  const decoded = (await reading.decode(Buffer.from(joined.join("\n"), "latin1"))).split("\n").values();
  return entries.map((entry) => {
    const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
    const name = isStated(entry)
      ? getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true)
      : (decoded.next().value ?? "");
    // macOS stores Hangul and voiced kana taken apart.
    return name.replaceAll("\\", "/").normalize();
  });
}

async function readEntry(zip: ZipFile, entry: Entry, name: string, reading: Reading): Promise<Attachment> {
  try {
    if (entry.isEncrypted()) throw new Unreadable("is encrypted");
    if (!entry.canDecodeFileData()) throw new Unreadable("is compressed by an unsupported method");
    // The library stops an entry that turns out larger than it says.
    reading.willExpand(entry.uncompressedSize);
    return await reading.attachment(name, await buffer(await zip.openReadStreamPromise(entry)));
  } catch (error) {
    return { type: "attachment", name, content: asUnreadable(error).message };
  }
}

const listed = (items: string[], separator: string) => abridge(items, MOST_NAMED).join(separator);

export async function readZip(bytes: Buffer, reading: Reading): Promise<Document> {
  const zip = await fromBufferPromise(bytes, { decodeStrings: false });
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const names = await namesOf(entries, reading);

  const files: Attachment[] = [];
  const unsupported: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const name = names[index] ?? "";
    if (NOT_DOCUMENT.test(name)) continue;
    if (reading.readers.has(name)) files.push(await readEntry(zip, entry, name, reading));
    else unsupported.push(name);
  }

  const failures = files.flatMap(({ name, content }) =>
    typeof content === "string" ? `${name} ${content}` : [],
  );
  if (failures.length === files.length) {
    const reasons = [...failures, ...unsupported.map((name) => `${name} ${whyUnsupported(name)}`)];
    throw new Unreadable(
      reasons.length > 0 ? `has no file that can be read: ${listed(reasons, "; ")}` : "has no files",
    );
  }
  if (unsupported.length === 0) return { blocks: files };
  reading.note(`Files of unsupported formats were not read: ${listed(unsupported, ", ")}.`);
  const rest = { type: "lines", text: `${unsupported.join("\n")}\n`, neverHeading: true } as const;
  return { blocks: [...files, { type: "heading", level: 1, text: "Files that were not read" }, rest] };
}
