import { ToolError } from "@kumiki/core/toolset";
import { findTable, labelOf } from "./catalog/names.js";
import { withAdvice } from "./catalog/suggest.js";
import { StatementError } from "./errors.js";
import type { Reader } from "./reader.js";
import { type QueryResult, ROWS_BUDGET, toResult } from "./result.js";
import { assertReads } from "./statement/guard.js";
import { assertNoListParameter } from "./statement/parameters.js";
import { tokenize } from "./statement/tokens.js";

export interface Statement {
  sql: string;
  params: unknown[];
  limit: number;
}

/** No more rows than this can fit, since the shortest is `[0],`. */
const MOST_ROWS = Math.ceil(ROWS_BUDGET / 4);

const bounds = (limit: number) => ({ limit: Math.min(limit, MOST_ROWS), budget: ROWS_BUDGET });

export async function readSql(
  reader: Reader,
  { sql: typed, params, limit }: Statement,
): Promise<QueryResult> {
  const sql = typed.trim();
  const tokens = tokenize(sql, reader.syntax);
  assertReads(tokens, reader.syntax);
  assertNoListParameter(tokens, params);
  try {
    return toResult(await reader.read({ sql, params, ...bounds(limit) }));
  } catch (error) {
    throw error instanceof StatementError ? await withAdvice(error, tokens, reader) : error;
  }
}

export async function readTable(reader: Reader, name: string, wanted: number): Promise<QueryResult> {
  const { engine, catalog } = reader;
  const { limit, budget } = bounds(wanted);
  const quoted = (names: string[], separator: string) => names.map(engine.quote).join(separator);
  const read = (columns: string, path: string[]) => {
    const sql = `SELECT ${columns} FROM ${quoted(path, ".")} LIMIT ${limit + 1}`;
    return reader.read({ sql, params: [], limit, budget });
  };

  // A plain name is usually exact and fully granted, which saves reading the catalog.
  let denied = false;
  if (/^[\p{L}\p{N}_]+$/u.test(name)) {
    try {
      return toResult(await read("*", [name]));
    } catch (error) {
      if (!(error instanceof StatementError) || error.fault === "other") throw error;
      denied = error.fault === "denied";
    }
  }

  const table = findTable(name, await catalog.tables());
  const columns = (await catalog.columns(table)).map((column) => column.name);
  if (columns.length === 0) throw new ToolError(`This account can read no column of ${labelOf(table)}.`);
  const rows = await read(quoted(columns, ", "), [table.schema, table.name]);
  return toResult(rows, denied ? "Only the columns granted to this account are shown." : undefined);
}
