// What runs in a SQLite child process.
import { exactFloat, hex, RowCollector, type Rows, textLength, type Value } from "@kumiki/core/internal";
import type { Column } from "@kumiki/core/toolset";
import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import type { BoundedQuery, Query } from "../engine.js";
import { type Batch, BATCH_BYTES, BATCH_MS, REPLY_LIMIT, type StreamEnd } from "../rows.js";
import { closeFile, openFile, sharedFile } from "./file.js";
import { withEscapedText } from "./escape-text.js";

export interface Request extends Query {
  path: string;
  params: Value[];
  /** The placeholders are `$1`, `$2`…, which SQLite binds by name. */
  numbered: boolean;
}

/** SQLite's own words for a value beyond its limit. */
const TOO_BIG = "string or blob too big";

const NOT_UNICODE =
  "Text with \ufffd was probably stored in another encoding, such as Shift_JIS. CAST(value AS BLOB) gives its bytes.";

type Stored = string | number | bigint | Uint8Array | null;

function toValue(stored: Stored): Value {
  if (typeof stored === "bigint")
    return Number.isSafeInteger(Number(stored)) ? Number(stored) : String(stored);
  if (typeof stored === "number") return exactFloat(stored);
  return stored instanceof Uint8Array ? hex(stored) : stored;
}

function fromEscaped(stored: Stored): Value {
  if (typeof stored !== "string") return toValue(stored);
  return stored.includes("\\") ? (JSON.parse(stored) as string) : stored.slice(1, -1);
}

/** The addon would bind a whole number beyond 32 bits as a float. */
const toParameter = (value: Value) => (Number.isSafeInteger(value) ? BigInt(Number(value)) : value);

/** Starts a statement, and gives its columns and its rows as they are read. */
function start(file: DatabaseSyncInstance, { sql, params, numbered }: Request) {
  const statement = file.prepare(sql);
  const columns = statement.columns();
  const escaping = prepareEscaping(file, sql, columns.length);
  const decode = escaping ? fromEscaped : toValue;
  const values = params.map(toParameter);
  const bound = numbered ? [Object.fromEntries(values.map((value, i) => [`$${i + 1}`, value]))] : values;
  function* rows(): Generator<Value[], void> {
    for (const row of (escaping ?? statement).iterate(...bound) as Iterable<Stored[]>) yield row.map(decode);
  }
  return { columns, rows: rows() };
}

const encodingWarning = (rows: Value[][]) =>
  rows.some((row) => row.some((value) => typeof value === "string" && value.includes("\ufffd")))
    ? { warning: { text: NOT_UNICODE, incomplete: false } }
    : {};

export function read(request: Request & BoundedQuery): Rows {
  const { columns, rows } = start(sharedFile(request.path), request);
  const collector = new RowCollector(
    columns.map(({ name }) => name),
    request,
  );
  const { result } = collector;
  for (const row of request.prepareOnly ? [] : rows) {
    if (textLength(row) <= REPLY_LIMIT) collector.add(row);
    else if (result.rows.length > 0) result.stoppedBy = "size";
    else throw new Error(TOO_BIG);
    if (collector.full) break;
  }
  return { ...result, ...encodingWarning(result.rows) };
}

/** Gives at least one batch. The statement stays open between batches, so it has a handle of its own. */
export function* stream(request: Request): Generator<Batch & StreamEnd> {
  const file = openFile(request.path);
  try {
    const started = start(file, request);
    const columns = started.columns.map(({ name, type }) => columnOf(name, type ?? ""));
    const batchOf = (rows: Value[][]) => ({ columns, rows, ...encodingWarning(rows) });
    let rows: Value[][] = [];
    let [count, bytes, due] = [0, 0, Date.now() + BATCH_MS];
    for (const row of started.rows) {
      if (count++ === request.limit) return yield { ...batchOf(rows), stoppedBy: "limit" };
      const length = textLength(row);
      if (length > REPLY_LIMIT) throw new Error(TOO_BIG);
      rows.push(row);
      bytes += length + 8 * row.length;
      if (bytes < BATCH_BYTES && Date.now() < due) continue;
      yield batchOf(rows);
      [rows, bytes, due] = [[], 0, Date.now() + BATCH_MS];
    }
    yield batchOf(rows);
  } finally {
    closeFile(file);
  }
}

/** SQLite does not enforce a declared type. Where none of these matches it, the column's values decide. */
const TYPES: [RegExp, Column["type"]][] = [
  [/INT/i, "integer"],
  [/CHAR|CLOB|TEXT|BLOB/i, "text"],
  [/REAL|FLOA|DOUB/i, "float"],
  [/DEC|NUMERIC|MONEY/i, "decimal"],
];

function columnOf(name: string, declared: string): Column {
  const type = TYPES.find(([pattern]) => pattern.test(declared))?.[1];
  return { name, ...(type && { type }) };
}

/** Gives nothing for EXPLAIN, a pragma or a write, which cannot be a subquery. Those run as they are. */
function prepareEscaping(file: DatabaseSyncInstance, sql: string, columnCount: number) {
  try {
    return file.prepare(withEscapedText(sql, columnCount));
  } catch {
    return undefined;
  }
}
