import { randomBytes } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { extentOf, type Section } from "../library/document.js";
import { termsOf } from "../library/scoring.js";
import { type Catalog, type Entry, PREFIX_BYTES, TABLES, type Tables } from "./layout.js";
import { PostingsBuilder } from "./postings.js";

const encode = (value: unknown) => Buffer.from(JSON.stringify(value));
const bytesOf = (numbers: Uint32Array) =>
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
      const stored = { ...section, offset };
      offset += section.text.length;
      this.#sections.push(encode(stored));
      this.#postings.add(termsOf(file, section));
      return extentOf(stored);
    });
    this.#outlines.push(encode(outline));
    this.#entries.push({ ...file, from, to: this.#sections.length });
  }

  /** The file appears whole or not at all. Names sort by age. */
  save(directory: string, folderId: string): void {
    const records = this.#sections.concat(this.#outlines);
    const { terms, ...index } = this.#postings.finish();
    let end = 0;
    const tables: Tables = {
      ...index,
      recordEnds: Uint32Array.from(records, (record) => (end += record.length)),
      recordChecksums: Uint32Array.from(records, (record) => crc32(record)),
    };
    const tableSizes = TABLES.map((name) => tables[name].length);
    const catalog = encode({ folderId, entries: this.#entries, terms, tableSizes } satisfies Catalog);
    const numbers = tableSizes.reduce((sum, size) => sum + size);
    const prefix = bytesOf(Uint32Array.of(0, numbers, catalog.length));
    const file = Buffer.concat([prefix, ...TABLES.map((name) => bytesOf(tables[name])), catalog, ...records]);
    file.writeUInt32LE(crc32(file.subarray(4, PREFIX_BYTES + 4 * numbers + catalog.length)));

    const name = join(directory, `${Date.now()}-${randomBytes(6).toString("hex")}`);
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    try {
      writeFileSync(`${name}.partial`, file, { mode: 0o600 });
      renameSync(`${name}.partial`, `${name}.segment`);
    } finally {
      rmSync(`${name}.partial`, { force: true });
    }
  }
}
