import { transcode } from "node:buffer";
import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@kumiki/core/internal";
import type { Column } from "@kumiki/core/toolset";
import { unwrapKintoneRecord } from "./kintone.js";
import { newProfile, observeRows, type Profile } from "./profile.js";
import { misshapenRow } from "./scan.js";

/** Objects inside more objects than this stay JSON. */
const MAX_DEPTH = 4;
/** An object that is keyed by id would make columns without end. Further fields share one JSON column. */
export const MAX_COLUMNS = 1000;
export const OVERFLOW = "other_fields";
/** DuckDB reads files side by side, but takes memory for 2,048 rows of each, so small batches share a file. */
const FULL_FILE = { rows: 2048, bytes: 32 * 2 ** 20 };

/**
 * The rows of a load so far. No type is known until the last row has come, so they wait in a folder of numbered files.
 * A file is a JSON array of rows, and a row is an array of values in the order of `profiles`.
 */
export interface Staged {
  profiles: Profile[];
  rowCount: number;
  fileCount: number;
  lastFile: { rows: number; bytes: number };
  bytes: number;
  largestBatch: number;
  overflows: boolean;
  /** Some text was not valid Unicode. */
  isMended: boolean;
}

export const NOTHING_STAGED: Staged = {
  profiles: [],
  rowCount: 0,
  fileCount: 0,
  lastFile: { rows: 0, bytes: 0 },
  bytes: 0,
  largestBatch: 0,
  overflows: false,
  isMended: false,
};

export const stagedFile = (folder: string, index: number): string => join(folder, `${index}.json`);

export const stagedFiles = (folder: string, { fileCount }: Staged): string[] =>
  Array.from({ length: fileCount }, (_, index) => stagedFile(folder, index));

interface Field {
  index: number;
  members: Map<string, Field>;
}

/** `a.b` and `a_b` have one name once they are flat, and neither may replace the other. */
function withDistinctKeys(fields: [string, unknown][]): object {
  const values = new Map<string, unknown>();
  for (const [name, value] of fields) {
    let key = name;
    for (let number = 2; values.has(key); number++) key = `${name}_${number}`;
    values.set(key, value);
  }
  return Object.fromEntries(values);
}

/** Finds each field's column, and adds one for a field that has not been seen. */
class Columns {
  readonly #staged: Staged;
  readonly #root: Field = { index: -1, members: new Map() };

  constructor(staged: Staged) {
    this.#staged = staged;
    for (const [index, { path, occurrence }] of staged.profiles.entries()) {
      if (occurrence > 0) continue;
      const parent = path.slice(0, -1).reduce((field, name) => field.members.get(name) ?? field, this.#root);
      parent.members.set(path.at(-1) ?? "", { index, members: new Map() });
    }
  }

  /** The places of columns that the source names. */
  placesOf(columns: Column[]): number[] {
    const { profiles } = this.#staged;
    const known = new Map(
      profiles.map(({ path, occurrence }, index) => [`${occurrence} ${path.join()}`, index]),
    );
    const counts = new Map<string, number>();
    return columns.map(({ name, type }) => {
      const occurrence = counts.get(name) ?? 0;
      counts.set(name, occurrence + 1);
      return known.get(`${occurrence} ${name}`) ?? profiles.push(newProfile([name], occurrence, type)) - 1;
    });
  }

  /** An object's values by the place of their columns. Any other row is the one column `value`. */
  flatten(row: unknown): unknown[] {
    const values: unknown[] = [];
    const rest: [string, unknown][] = [];
    this.#spread(isRecord(row) ? unwrapKintoneRecord(row) : { value: row }, this.#root, [], values, rest);
    if (rest.length > 0) {
      this.#staged.overflows = true;
      const field = this.#root.members.get(OVERFLOW) ?? this.#add(this.#root, [OVERFLOW]);
      if (values[field.index] !== undefined) rest.push([OVERFLOW, values[field.index]]);
      values[field.index] = withDistinctKeys(rest);
    }
    return values;
  }

  #add(parent: Field, path: string[]): Field {
    const field = { index: this.#staged.profiles.push(newProfile(path)) - 1, members: new Map() };
    parent.members.set(path.at(-1) ?? "", field);
    return field;
  }

  #spread(
    object: Record<string, unknown>,
    parent: Field,
    path: string[],
    values: unknown[],
    rest: unknown[],
  ) {
    const { profiles } = this.#staged;
    for (const name of Object.keys(object)) {
      const value = object[name];
      const field =
        parent.members.get(name) ??
        (profiles.length < MAX_COLUMNS ? this.#add(parent, [...path, name]) : undefined);
      const profile = field && profiles[field.index];
      if (!profile) rest.push([[...path, name].join("_"), value]);
      else if (!isRecord(value) || path.length >= MAX_DEPTH) values[field.index] = value;
      else {
        profile.isParent = true;
        this.#spread(value, field, profile.path, values, rest);
      }
    }
  }
}

/** A batch as the source gave it, in a file of `length` UTF-16 characters. Only its first `count` rows are taken. */
export interface WaitingBatch {
  file: string;
  length: number;
  columns: Column[] | undefined;
  count: number;
  /** Those are all of its rows. */
  isWhole: boolean;
}

/** Adds batches to the staged rows. Their state comes and goes with the job, so any child can take the next. */
export const stageBatches = ({
  folder,
  staged,
  batches,
}: {
  folder: string;
  staged: Staged;
  batches: WaitingBatch[];
}): Staged => batches.reduce((before, batch) => stageBatch(folder, before, batch), staged);

/** JSON escapes half of a surrogate pair, which DuckDB would refuse. */
function wellFormed(json: Buffer): Buffer {
  if (!json.includes("\\ud")) return json;
  return Buffer.from(
    json.toString().replace(/\\(?:\\|ud[89a-f]..)/g, (escape) => (escape === "\\\\" ? escape : "\ufffd")),
  );
}

function rearrange(row: unknown, places: number[]): unknown[] {
  if (!Array.isArray(row) || row.length > places.length) throw misshapenRow();
  const values: unknown[] = [];
  for (const [index, place] of places.entries()) values[place] = row[index];
  return values;
}

/** A batch's rows with each value in the place of its column, as JSON in UTF-8. */
function inColumnOrder({ file, columns, count, isWhole }: WaitingBatch, known: Columns): Buffer {
  const source = readFileSync(file);
  const places = columns && known.placesOf(columns);
  // A database's rows are in that form already.
  if (isWhole && places?.every((place, index) => place === index))
    return transcode(source, "utf16le", "utf8");
  const rows = (JSON.parse(source.toString("utf16le")) as unknown[]).slice(0, count);
  return Buffer.from(
    JSON.stringify(rows.map((row) => (places ? rearrange(row, places) : known.flatten(row)))),
  );
}

/** Adds rows to the last file, or starts a new one if that is full. */
function writeRows(folder: string, { fileCount, lastFile }: Staged, json: Buffer, rows: number) {
  if (fileCount === 0 || lastFile.rows >= FULL_FILE.rows || lastFile.bytes >= FULL_FILE.bytes) {
    writeFileSync(stagedFile(folder, fileCount), json, { mode: 0o600 });
    return { fileCount: fileCount + 1, lastFile: { rows, bytes: json.length } };
  }
  // A comma takes the place of the brackets between the two arrays.
  const path = stagedFile(folder, fileCount - 1);
  truncateSync(path, lastFile.bytes - 1);
  appendFileSync(path, json.fill(",", 0, 1));
  return { fileCount, lastFile: { rows: lastFile.rows + rows, bytes: lastFile.bytes - 1 + json.length } };
}

function stageBatch(folder: string, staged: Staged, batch: WaitingBatch): Staged {
  const given = inColumnOrder(batch, new Columns(staged));
  const json = wellFormed(given);
  rmSync(batch.file);
  if (batch.count === 0) return staged;
  observeRows(staged.profiles, json);
  return {
    ...staged,
    ...writeRows(folder, staged, json, batch.count),
    rowCount: staged.rowCount + batch.count,
    bytes: staged.bytes + json.length,
    largestBatch: Math.max(staged.largestBatch, json.length),
    isMended: staged.isMended || json.length !== given.length,
  };
}
