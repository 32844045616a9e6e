import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { Extent, Section } from "../library/document.js";
import { searchableText } from "../library/scoring.js";
import { type Catalog, type Entry, PREFIX_BYTES, TABLE_NAMES, type Tables } from "./layout.js";
import { PostingsBuilder } from "./postings.js";

const encode = (value: unknown) => Buffer.from(JSON.stringify(value));
const bytesOf = (numbers: ArrayBufferView) =>
  new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);

export class SegmentWriter {
  readonly #entries: Entry[] = [];
  readonly #sections: Buffer[] = [];
  readonly #outlines: Buffer[] = [];
  readonly #postings = new PostingsBuilder();

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  add(file: Omit<Entry, "from" | "to">, sections: Section[]): void {
    const from = this.#sections.length;
    let offset = 0;
    const outline = sections.map((section) => {
      const { headings, page, frontMatter, text } = section;
      const start = offset;
      this.#sections.push(Buffer.from(`${JSON.stringify({ headings, page, frontMatter, offset })}\n${text}`));
      this.#postings.add(searchableText(file, section));
      return { headings, page, start, end: (offset += text.length) } satisfies Extent;
    });
    this.#outlines.push(encode(outline));
    this.#entries.push({ ...file, from, to: this.#sections.length });
  }

  /** The file appears whole or not at all. Names sort by age. */
  save(directory: string, folderId: string): void {
    const records = this.#sections.concat(this.#outlines);
    let end = 0;
    const tables: Tables = {
      ...this.#postings.finish(),
      recordEnds: Uint32Array.from(records, (record) => (end += record.length)),
      recordChecksums: Uint32Array.from(records, (record) => crc32(record)),
    };
    const tableSizes = TABLE_NAMES.map((name) => tables[name].length);
    const catalog = encode({ folderId, entries: this.#entries, tableSizes } satisfies Catalog);
    const numbers = TABLE_NAMES.map((name) => bytesOf(tables[name]));
    const tableBytes = numbers.reduce((sum, { length }) => sum + length, 0);
    const file = Buffer.concat([
      bytesOf(Uint32Array.of(0, tableBytes, catalog.length)),
      ...numbers,
      catalog,
      ...records,
    ]);
    file.writeUInt32LE(crc32(file.subarray(4, PREFIX_BYTES + tableBytes + catalog.length)));

    const name = join(directory, `${Date.now()}-${Math.random().toString(36).slice(2)}`);
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    try {
      writeFileSync(`${name}.partial`, file, { mode: 0o600 });
      renameSync(`${name}.partial`, `${name}.segment`);
    } finally {
      rmSync(`${name}.partial`, { force: true });
    }
  }
}
