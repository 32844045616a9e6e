import { type QueryResult, ROWS_BUDGET, toResult } from "@kumiki/core/internal";
import { type CallContext, ToolError } from "@kumiki/core/toolset";
import { findTable, labelOf } from "./catalog/names.js";
import { withAdvice } from "./catalog/suggest.js";
import type { Query } from "./engine.js";
import { ConnectionLostError, StatementError } from "./errors.js";
import type { Reader } from "./reader.js";
import { spellingNotes } from "./spelling-note.js";
import { assertReads } from "./statement/guard.js";
import { assertNoListParameter } from "./statement/parameters.js";
import { tablesIn } from "./statement/tables.js";
import { type Syntax, tokenize } from "./statement/tokens.js";

export interface Statement {
  sql: string;
  params: unknown[];
}

/** A saved query with its values. Where its strings end, and so its placeholders, can depend on the session. */
export interface SavedStatement {
  file: string;
  bind: (syntax: Syntax) => Statement;
}

/** What a call asks to read. */
export type Source = Statement | SavedStatement | { table: string };

/** Where the rows of a statement go once the guard has passed it: into one result, or into a stream. */
export interface Output<Result> {
  limit: number;
  /** Is told which tables are asked for, even if the statement is then refused. */
  onTables: (names: string[]) => void;
  run: (reader: Reader, query: Query, notes: string[]) => Promise<Result>;
}

/** Checking a statement takes time in proportion to its length, during which no other call runs. */
const LONGEST_STATEMENT = 100_000;

/** Checks what a call asks for, and runs it. */
export async function readSource<Result>(
  reader: Reader,
  source: Source,
  output: Output<Result>,
): Promise<Result> {
  if ("table" in source) return readTable(reader, source.table, output);
  const statement = "sql" in source ? source : source.bind(reader.syntax);
  try {
    return await readSql(reader, statement, output);
  } catch (error) {
    if (!(error instanceof StatementError)) throw error;
    if ("sql" in source) throw await withAdvice(error, tokenize(source.sql, reader.syntax), reader);
    // The model cannot change this SQL, and may not be allowed to see the catalog that advice would come from.
    throw new ToolError(`${source.file} failed. ${error.message}`, {
      advice:
        "Check the arguments. If they are right, the operator must mend the file or the account's grants.",
    });
  }
}

/** Has the guard and the database check a saved query without running it. Resolves with what is wrong, if anything. */
export async function dryRun(saved: SavedStatement, reader: Reader): Promise<string | undefined> {
  const run = (_: Reader, query: Query) => reader.read({ ...query, budget: 0, prepareOnly: true });
  try {
    await readSql(reader, saved.bind(reader.syntax), { limit: 0, onTables: () => {}, run });
    return undefined;
  } catch (error) {
    if (!(error instanceof ToolError) || error instanceof ConnectionLostError) throw error;
    return `${saved.file} cannot run. ${error.message}`;
  }
}

async function readSql<Result>(reader: Reader, { sql: typed, params }: Statement, output: Output<Result>) {
  const sql = typed.trim();
  if (sql.length > LONGEST_STATEMENT) {
    throw new ToolError(`sql is longer than the limit of ${LONGEST_STATEMENT} characters.`, {
      advice: "Pass long values in params.",
    });
  }
  const tokens = tokenize(sql, reader.syntax);
  output.onTables(tablesIn(tokens));
  assertReads(tokens, reader.syntax);
  assertNoListParameter(tokens, params);
  return output.run(reader, { sql, params, limit: output.limit }, await reader.inspect(tokens));
}

async function readTable<Result>(reader: Reader, name: string, output: Output<Result>) {
  const { engine, catalog } = reader;
  const { limit } = output;
  const quoted = (names: string[], separator: string) => names.map(engine.quote).join(separator);
  async function read(columns: string, path: string[], remarks: string[]) {
    const from = `FROM ${quoted(path, ".")}`;
    const notes = await reader.inspect(tokenize(from, reader.syntax));
    const sql = `SELECT ${columns} ${from} LIMIT ${limit + 1}`;
    return output.run(reader, { sql, params: [], limit }, [...notes, ...remarks]);
  }

  output.onTables([name]);
  // A plain name is usually exact and fully granted, which saves reading the catalog.
  const remarks: string[] = [];
  if (/^[\p{L}\p{N}_]+$/u.test(name)) {
    try {
      return await read("*", [name], []);
    } catch (error) {
      if (!(error instanceof StatementError) || error.fault === "other") throw error;
      if (error.fault === "denied") remarks.push("Only the columns granted to this account are shown.");
    }
  }

  const table = findTable(name, await catalog.tables());
  output.onTables([labelOf(table)]);
  const columns = (await catalog.columns(table)).map((column) => column.name);
  if (columns.length === 0) throw new ToolError(`This account can read no column of ${labelOf(table)}.`);
  return read(quoted(columns, ", "), [table.schema, table.name], remarks);
}

const DEFAULT_LIMIT = 100;
/** No more rows than this can fit, since the shortest is `[0],`. */
const MOST_ROWS = Math.ceil(ROWS_BUDGET / 4);

const SAVE_ADVICE = "With saveAs, the whole result is kept as a table, to query or export.";

/** The usual notes say how to change the SQL, which a saved query's caller cannot do. */
const SAVED_NOTES = {
  limit: "More rows exist. Raise limit, or narrow the arguments.",
  size: "More rows exist than fit in one result. Narrow the arguments.",
};

/** Reads as many rows as fit in one result. */
export const resultOutput = (
  source: Source,
  limit: number | undefined,
  context: CallContext,
): Output<QueryResult> => ({
  limit: Math.min(limit ?? DEFAULT_LIMIT, MOST_ROWS),
  onTables: (tables) => context.audit({ tables }),
  async run(reader, query, notes) {
    const rows = await reader.read({ ...query, budget: ROWS_BUDGET });
    context.audit({ rowCount: rows.rows.length });
    const { stoppedBy, ...whole } = rows;
    const result =
      "file" in source && stoppedBy
        ? { ...toResult(whole, SAVED_NOTES[stoppedBy], ...notes), truncated: true }
        : toResult(
            rows,
            ...notes,
            ...("sql" in source ? spellingNotes(query, rows.rows, reader.syntax) : []),
          );
    // Saving does not bring back what the server itself left out.
    const canSave = context.workbench && result.truncated && !rows.warning?.incomplete;
    return canSave ? { ...result, note: `${result.note} ${SAVE_ADVICE}` } : result;
  },
});
