import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Extent, StoredSection } from "../library/document.js";
import { type Catalog, type Entry, PREFIX_BYTES, TABLES, type Tables } from "./layout.js";

export class DamagedSegment extends Error {
  override name = "DamagedSegment";

  constructor(readonly file: string) {
    super(`The index file ${file} is damaged.`);
  }
}

/** Where item `index` lies, given where each item ends. */
const startOf = (ends: Uint32Array, index: number) => (index === 0 ? 0 : (ends[index - 1] ?? 0));

/** An open segment. Its terms are in memory; its text stays on disk, and is readable even once deleted. */
export class Segment {
  readonly catalog: Catalog;
  readonly tables: Tables;
  readonly #descriptor: number;
  readonly #recordsStart: number;

  constructor(readonly file: string) {
    this.#descriptor = openSync(file, "r");
    try {
      const prefix = this.#bytes(0, PREFIX_BYTES);
      const catalogStart = PREFIX_BYTES + 4 * prefix.readUInt32LE(4);
      this.#recordsStart = catalogStart + prefix.readUInt32LE(8);
      const { size } = fstatSync(this.#descriptor);
      if (this.#recordsStart > size) throw new DamagedSegment(file);
      const numbers = this.#bytes(0, catalogStart);
      const catalog = this.#bytes(catalogStart, this.#recordsStart);
      if (crc32(catalog, crc32(numbers.subarray(4))) !== prefix.readUInt32LE(0))
        throw new DamagedSegment(file);

      this.catalog = JSON.parse(catalog.toString()) as Catalog;
      let start = PREFIX_BYTES;
      const tables = TABLES.map((name, index) => {
        const table = new Uint32Array(numbers.buffer, start, this.catalog.tableSizes[index]);
        start += table.byteLength;
        return [name, table];
      });
      this.tables = Object.fromEntries(tables) as Tables;
      if (this.#recordsStart + (this.tables.recordEnds.at(-1) ?? 0) !== size) throw new DamagedSegment(file);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  postingsOf(term: string): Uint32Array | undefined {
    const { termEnds, postingEnds, postings } = this.tables;
    for (let low = 0, high = termEnds.length; low < high;) {
      const middle = (low + high) >>> 1;
      const found = this.catalog.terms.slice(startOf(termEnds, middle), termEnds[middle]);
      if (found === term) return postings.subarray(startOf(postingEnds, middle), postingEnds[middle]);
      if (found < term) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  section(number: number): StoredSection {
    return this.#record(number) as StoredSection;
  }

  sections(from: number, to: number): StoredSection[] {
    return Array.from({ length: to - from }, (_, index) => this.section(from + index));
  }

  outline(entry: Entry): Extent[] {
    return this.#record(this.#outlineRecord(entry)) as Extent[];
  }

  verify(entry: Entry): void {
    for (let section = entry.from; section < entry.to; section++) this.#checked(section);
    this.#checked(this.#outlineRecord(entry));
  }

  /** The stored size of a file's text, with something for its entry. */
  bytesOf({ from, to }: Entry): number {
    return 200 + startOf(this.tables.recordEnds, to) - startOf(this.tables.recordEnds, from);
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #outlineRecord(entry: Entry): number {
    return this.tables.sectionLengths.length + this.catalog.entries.indexOf(entry);
  }

  #record(index: number): unknown {
    return JSON.parse(this.#checked(index).toString());
  }

  #checked(index: number): Buffer {
    const { recordEnds, recordChecksums } = this.tables;
    const base = this.#recordsStart;
    const bytes = this.#bytes(
      base + startOf(recordEnds, index),
      base + (recordEnds[index] ?? 0),
      Buffer.allocUnsafe,
    );
    if (crc32(bytes) !== recordChecksums[index]) throw new DamagedSegment(this.file);
    return bytes;
  }

  #bytes(start: number, end: number, allocate = Buffer.allocUnsafeSlow): Buffer {
    const bytes = allocate(end - start);
    if (readSync(this.#descriptor, bytes, 0, bytes.length, start) < bytes.length)
      throw new DamagedSegment(this.file);
    return bytes;
  }
}
