import type { Value } from "@kumiki/core/internal";
import { messageOf, ToolError } from "@kumiki/core/subprocess";
import type { ColumnType } from "@kumiki/core/toolset";
import {
  type DuckDBConnection,
  type DuckDBResult,
  DuckDBTypeId,
  type DuckDBValue,
  StatementType,
} from "@duckdb/node-api";
import { findTable } from "../storage/entries.js";
import { type Caveats, caveatsOf } from "./caveats.js";
import { sqlPath, storedRows, withDatabase } from "./database.js";
import { explainSqlError, missingTableIn } from "./errors.js";
import { FOLD_WIDTH } from "./fold-width.js";
import { assertAllowed, ONLY_READS, refusal } from "./guard.js";
import { quoteName, quoteText } from "./names.js";
import { bindParams } from "./params.js";
import type { Query, QueryTable } from "./query.js";
import { columnTypeOf } from "./types.js";
import { converterFor, sqlTypeOf } from "./values.js";
import { chooseZone, zoneForDuckDb } from "./zones.js";

export interface ResultColumn {
  name: string;
  type: ColumnType;
  /** As DuckDB writes it. */
  sqlType: string;
  /** A decimal's digits after the point. */
  scale?: number | undefined;
}

export interface Selection {
  columns: ResultColumn[];
  /** Up to 2,048 rows at a time, as `converterFor` writes them. They end when the session runs something else. */
  batches: AsyncIterable<Value[][]>;
}

/** A caller's statement, checked, in a database that can reach nothing but their tables. */
export interface Session {
  /** The statement in a form that can stand in parentheses. */
  sql: string;
  /** Runs the statement, or SQL of our own around it such as `SELECT count(*) FROM (${sql})`, with its params. */
  select: (sql?: string) => Promise<Selection>;
  /** These two are known once something has been selected. */
  caveats: () => Caveats;
  zone: () => string;
  connection: DuckDBConnection;
}

/** The file in the scratch folder that a session's `COPY … TO` may write. */
export const outputOf = ({ scratch }: Pick<Query, "scratch">): string => `${scratch}/table.parquet`;

/** DuckDB has views of its own with such names, so it would not report a caller's table as missing. */
const SYSTEM_NAME = /^(?:pg|duckdb|sqlite|pragma)_/i;
const CIRCULAR_NAME = /Binder Error: Circular reference to CTE "(.+?)", use/;

async function lockDown(connection: DuckDBConnection, query: Query): Promise<void> {
  const paths = [...query.tables.flatMap(({ path }) => path ?? []), outputOf(query)];
  if (/fold_width/i.test(query.sql)) await connection.run(FOLD_WIDTH);
  await connection.run(`
    -- System views such as pg_settings call this, and it would tell the server's paths.
    CREATE TEMP MACRO duckdb_settings() AS TABLE SELECT 1 WHERE false;
    SET TimeZone = ${quoteText(zoneForDuckDb(chooseZone([])))};
    SET allowed_paths = [${paths.map(sqlPath).join()}];
    SET enable_external_access = false;
    SET allowed_configs = ['TimeZone'];
    SET lock_configuration = true`);
}

/** DuckDB reads `SELECT 4月` as the number 4 under the name 月, and would answer with that in place of the column. */
async function assertNamesQuoted(connection: DuckDBConnection, sql: string): Promise<void> {
  if (!/\d[\p{L}_]/u.test(sql)) return;
  const tokens = (await connection.runAndReadAll("FROM sql_tokenize($1)", [sql])).getRows();
  for (const [index, [start, kind, text]] of tokens.entries()) {
    const [next, , word] = tokens[index + 1] ?? [];
    const isJoined = Number(next) === Number(start) + String(text).length;
    // The tokenizer also takes the dot of `s.name` for a number.
    const digits = kind === "NUMBER_LITERAL" ? String(text).replace(/^\./, "") : "";
    if (!digits || !isJoined || !/^[\p{L}_]/u.test(String(word))) continue;
    const name = `${digits}${String(word)}`;
    throw new ToolError(`${name} begins with a digit, so it is not read as a name.`, {
      advice: `Write ${quoteName(name)} in double quotes, or put a space after a number.`,
    });
  }
}

/** The one statement, without the semicolon after it. The line end closes a comment. */
async function soleStatement(connection: DuckDBConnection, sql: string): Promise<string> {
  const statements = await connection.extractStatements(sql).catch((error: unknown) => {
    // SQL with no statement at all, such as a lone comment, fails with no explanation from DuckDB.
    if (/\w Error: /.test(messageOf(error))) throw error;
  });
  if (statements?.count !== 1) throw refusal(`Give one statement. ${ONLY_READS}`);
  if (!sql.includes(";")) return `${sql}\n`;
  const tokens = (await connection.runAndReadAll("FROM sql_tokenize($1)", [sql])).getRows();
  const isEnding = ([, kind, text]: DuckDBValue[]) => kind === "COMMENT" || /^[;\s]*$/.test(String(text));
  const [end] = tokens[tokens.findLastIndex((token) => !isEnding(token)) + 1] ?? [];
  const statement = Buffer.from(sql).subarray(0, end === undefined ? undefined : Number(end));
  return `${statement.toString().replace(/^[;\s]+/, "")}\n`;
}

/** Only a query parses as a subquery, so this refuses a write before it is so much as planned. */
async function assertQuery(connection: DuckDBConnection, sql: string): Promise<void> {
  const wrapped = await connection.extractStatements(`SELECT * FROM (${sql})`).catch(() => undefined);
  if (wrapped?.count !== 1) throw refusal(`This statement is not a SELECT. ${ONLY_READS}`);
}

export function withSession<Result>(
  query: Query,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const used: QueryTable[] = [];

  return withDatabase(query, async (connection) => {
    const spellings = new Set<string>();
    let open: DuckDBResult | undefined;

    async function addView(name: string, table: QueryTable): Promise<void> {
      const zone = chooseZone(used);
      spellings.add(name);
      if (!used.includes(table)) used.push(table);
      await connection.run(
        `CREATE VIEW ${quoteName(name)} AS ${storedRows(table.path ?? "", table.columns)}`,
      );
      if (chooseZone(used) !== zone)
        await connection.run(`SET TimeZone = ${quoteText(zoneForDuckDb(chooseZone(used)))}`);
    }

    async function start(sql: string): Promise<DuckDBResult> {
      const statement = await connection.prepare(sql);
      // A PIVOT is several statements, and COPY is only ever ours.
      if (![StatementType.SELECT, StatementType.MULTI, StatementType.COPY].includes(statement.statementType))
        throw refusal(`This statement is not a SELECT. ${ONLY_READS}`);
      bindParams(statement, query.params);
      return statement.stream();
    }

    /** A table is added when DuckDB asks for it, which tells exactly which tables a statement reads. */
    async function startWithTables(sql: string): Promise<DuckDBResult> {
      try {
        return await start(sql);
      } catch (error) {
        // In `WITH sales AS (FROM sales …)`, the inner name is the table once there is one.
        const name = missingTableIn(error) ?? CIRCULAR_NAME.exec(messageOf(error))?.[1] ?? "";
        const table = query.tables.find(({ path, ...entry }) => path && findTable([entry], name));
        if (!table || spellings.has(name)) throw error;
        await addView(name, table);
        return startWithTables(sql);
      }
    }

    async function select(sql: string): Promise<Selection> {
      open?.closeSync();
      const result = (open = await startWithTables(sql));
      const types = result.columnTypes();
      const converters = types.map((type) => converterFor(type, chooseZone(used)));
      async function* batches() {
        for await (const chunk of result) {
          const columns = converters.map((convert, index) => chunk.getColumnValues(index).map(convert));
          yield Array.from({ length: chunk.rowCount }, (_, row) =>
            columns.map((values) => values[row] ?? null),
          );
        }
      }
      const columns = types.map((type, index) => ({
        name: result.columnName(index),
        type: columnTypeOf(sqlTypeOf(type)),
        sqlType: sqlTypeOf(type),
        scale: type.typeId === DuckDBTypeId.DECIMAL ? type.scale : undefined,
      }));
      return { columns, batches: batches() };
    }

    try {
      await lockDown(connection, query);
      await assertAllowed(query.sql, connection);
      await assertNamesQuoted(connection, query.sql);
      const sql = await soleStatement(connection, query.sql);
      await assertQuery(connection, sql);
      for (const table of query.tables)
        if (table.path && SYSTEM_NAME.test(table.name)) await addView(table.name, table);
      return await work({
        sql,
        select: (own = sql) => select(own),
        caveats: () => caveatsOf(used, query.tables),
        zone: () => chooseZone(used),
        connection,
      });
    } catch (error) {
      throw explainSqlError(error, query, used);
    } finally {
      open?.closeSync();
    }
  });
}
