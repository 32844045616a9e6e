import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import type { Query } from "../engine.js";
import { RowCollector, type Rows, type Value } from "../rows.js";
import { exactFloat, hex, scalar } from "../values.js";
import { openFile } from "./file.js";
import { withQuotedText } from "./whole-text.js";

export interface Request extends Query {
  path: string;
  /** The placeholders are `$1`, `$2`…, which SQLite binds by name. */
  numbered: boolean;
}

export type Answer = Rows | { failure: string };

type Stored = string | number | bigint | Uint8Array | null;

function toValue(stored: Stored): Value {
  if (typeof stored === "bigint")
    return Number.isSafeInteger(Number(stored)) ? Number(stored) : String(stored);
  if (typeof stored === "number") return exactFloat(stored);
  return stored instanceof Uint8Array ? hex(stored) : stored;
}

const unquote = (stored: Stored): Value =>
  typeof stored === "string" ? (JSON.parse(stored) as string) : toValue(stored);

/** The addon would bind a whole number beyond 32 bits as a float. */
const toParameter = (value: unknown) => (Number.isSafeInteger(value) ? BigInt(Number(value)) : scalar(value));

export function answer(request: Request): Answer {
  try {
    const file = openFile(request.path);
    const statement = file.prepare(request.sql);
    const columns = statement.columns().map(({ name }) => name);
    const quoting = prepareQuoting(file, request.sql, columns.length);
    const whole = quoting && collect(quoting, columns, request, unquote);
    if (whole && !mayBeRounded(request.sql, whole)) return whole;
    return collect(statement, columns, request, toValue);
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

/** Only a query can be selected from, so there is none for EXPLAIN, a pragma or a write. */
function prepareQuoting(file: DatabaseSyncInstance, sql: string, columnCount: number) {
  try {
    return file.prepare(withQuotedText(sql, columnCount));
  } catch {
    return undefined;
  }
}

/** Selecting from a UNION turns its integers into floats, if its first part has a REAL column there. */
const mayBeRounded = (sql: string, { rows }: Rows) =>
  /\b(?:union|values)\b/i.test(sql) &&
  rows.flat().some((value) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER);

function collect(
  statement: StatementSyncInstance,
  columns: string[],
  request: Request,
  decode: (stored: Stored) => Value,
): Rows {
  const collector = new RowCollector(columns, request);
  const values = request.params.map(toParameter);
  const bound = request.numbered
    ? [Object.fromEntries(values.map((value, i) => [`$${i + 1}`, value]))]
    : values;
  for (const row of statement.iterate(...bound) as Iterable<Stored[]>) {
    collector.add(row.map(decode));
    if (collector.full) break;
  }
  return collector.result;
}
