// A shard holds some of a collection's items, as lines of text:
//   a header of fixed width: the earliest `at`, and the length in bytes of the next three lines
//   the ranks, the texts and the keys of the listed items, each as a JSON array
//   one line for each item: its key as JSON, a tab, and the item as JSON
// So a page reads little more than the ranks, and a change parses only the item that it changes.
import type { Item } from "../define/collection.js";
import { ToolError } from "../errors.js";

export const HEADER_BYTES = 80;
const NEWLINE = 10;

export type Header = [earliest: number | null, ranksBytes: number, textsBytes: number, keysBytes: number];

export interface Shard {
  /** No item is earlier, though the one that had this time may be gone. */
  earliest: number;
  ranks: number[];
  texts: string[];
  keys: string[];
  /** Each line has a newline in front of it. */
  lines: Buffer;
}

export const emptyShard = (): Shard => ({
  earliest: Infinity,
  ranks: [],
  texts: [],
  keys: [],
  lines: Buffer.alloc(0),
});

const damaged = () =>
  new ToolError("A file of stored records is damaged.", {
    advice: "The operator should restore the folder collections in KUMIKI_DATA_DIR from a backup.",
  });

export function parse<Value>(json: Buffer | string): Value {
  try {
    return JSON.parse(json.toString()) as Value;
  } catch {
    throw damaged();
  }
}

/** Memory is set aside by the lengths that it states, so they must fit in the file. */
export function parseHeader(bytes: Buffer, fileSize: number): Header {
  const header = parse<Header>(bytes);
  const lengths = Array.isArray(header) ? header.slice(1) : [];
  const fits = (length: number | null) =>
    Number.isInteger(length) && Number(length) > 0 && Number(length) < fileSize;
  if (lengths.length !== 3 || !lengths.every(fits)) throw damaged();
  return header;
}

export function decode(bytes: Buffer): Shard {
  let position = HEADER_BYTES;
  const next = <Value>(length: number) => parse<Value>(bytes.subarray(position, (position += length)));
  const [earliest, ranksBytes, textsBytes, keysBytes] = parseHeader(
    bytes.subarray(0, HEADER_BYTES),
    bytes.length,
  );
  return {
    earliest: earliest ?? Infinity,
    ranks: next(ranksBytes),
    texts: next(textsBytes),
    keys: next(keysBytes),
    lines: bytes.subarray(position),
  };
}

export function encode({ earliest, ranks, texts, keys, lines }: Shard): Buffer {
  const columns = [ranks, texts, keys].map((column) => Buffer.from(`\n${JSON.stringify(column)}`));
  const header = JSON.stringify([earliest, ...columns.map(({ length }) => length)]).padEnd(HEADER_BYTES);
  return Buffer.concat([Buffer.from(header), ...columns, lines]);
}

const startOfLine = (key: string) => `\n${JSON.stringify(key)}\t`;

function locate(lines: Buffer, key: string) {
  const start = lines.indexOf(startOfLine(key));
  if (start < 0) return undefined;
  const end = lines.indexOf(NEWLINE, start + 1);
  return { start, end: end < 0 ? lines.length : end };
}

/** The JSON of a key's item, from a shard's lines or from its whole file. */
export function findItem(lines: Buffer, key: string): string | undefined {
  const found = locate(lines, key);
  return found && lines.toString("utf8", found.start + Buffer.byteLength(startOfLine(key)), found.end);
}

export type Changes = Map<string, Item<unknown> | undefined>;

export function withChanges(shard: Shard, changes: Changes): Shard {
  const next = { ...shard, ranks: [...shard.ranks], texts: [...shard.texts], keys: [...shard.keys] };
  let added = "";
  for (const [key, item] of changes) {
    if (item) added += startOfLine(key) + JSON.stringify(item);
    next.earliest = Math.min(next.earliest, item?.at ?? Infinity);
    const listed = next.keys.indexOf(key);
    if (item?.rank !== undefined) {
      const index = listed < 0 ? next.keys.length : listed;
      [next.ranks[index], next.texts[index], next.keys[index]] = [item.rank, item.text ?? "", key];
    } else if (listed >= 0) {
      for (const column of [next.ranks, next.texts, next.keys]) column.splice(listed, 1);
    }
  }
  const replaced = [...changes.keys()].flatMap((key) => locate(shard.lines, key) ?? []);
  replaced.sort((a, b) => a.start - b.start);
  const kept = [0, ...replaced.map(({ end }) => end)].map((from, index) =>
    shard.lines.subarray(from, replaced[index]?.start),
  );
  return { ...next, lines: Buffer.concat([...kept, Buffer.from(added)]) };
}

export function withoutItemsBefore(shard: Shard, time: number): Shard {
  const changes: Changes = new Map();
  let earliest = Infinity;
  for (const line of shard.lines.toString().split("\n").slice(1)) {
    const [key, { at = Infinity }] = parse<[string, Item<unknown>]>(`[${line.replace("\t", ",")}]`);
    if (at < time) changes.set(key, undefined);
    else earliest = Math.min(earliest, at);
  }
  return { ...withChanges(shard, changes), earliest };
}
