import { ToolError } from "@kumiki/core/subprocess";
import type { DuckDBConnection } from "@duckdb/node-api";

// The database itself refuses every file but the caller's tables. These rules refuse what it would still allow:
// telling its settings, and writing to those tables. They search the bare text, and leave it to DuckDB's own parser
// to say whether a match is only part of a string or a comment, so they cannot disagree with it about that.

/** Table functions that only make rows from their arguments. Any other is refused, such as a later DuckDB's. */
const HARMLESS = new Set(
  "range generate_series unnest json_each json_tree repeat histogram summary pg_timezone_names".split(" "),
);

/** Scalar functions that tell of the server, or that take SQL as text. */
const INTROSPECTIVE =
  "current_setting getenv getvariable json_serialize_plan write_log pg_get_viewdef get_block_size".split(" ");

const QUOTE = '["`]';
const SPACE = String.raw`(?:[\s\u200b-\u200d\u2060]|--[^\n\r]*[\n\r])*`;
/** Any run of spaces and comments. Block comments nest, so it goes up to the end of any later one. */
const GAP = String.raw`${SPACE}(?:/\*[^]*\*/${SPACE})?`;

/** DuckDB calls `WITH x AS (COPY … TO 'file') SELECT 1` a SELECT. */
const NESTED_COPY = new RegExp(String.raw`(?=copy)(?<=\(${GAP})copy(?!\w)(?=${GAP}[^\s,.)=<>!+*/:|-])`, "gi");

/** DuckDB turns a PRAGMA into a SELECT from a function that is refused. */
const SYSTEM_STATEMENT = new RegExp(String.raw`(?:^|;)${GAP}(?:pragma|show)(?![\w'])`, "i");
const CATALOG = /(?<!\w)(?:information_schema|pg_catalog)["`]?\s*\./i;

export const ONLY_READS = "query-tables runs one SELECT over your own tables, and changes nothing.";

export const refusal = (message: string): ToolError =>
  new ToolError(message, {
    advice:
      "Without sql, query-tables lists your tables. saveAs keeps a result, discard deletes a table, " +
      "and read-file reads a file.",
  });

let forbiddenCall: RegExp | undefined;

export async function loadGuard(connection: DuckDBConnection): Promise<RegExp> {
  if (forbiddenCall) return forbiddenCall;
  const listed = await connection.runAndReadAll(
    "SELECT DISTINCT function_name FROM duckdb_functions() WHERE function_type IN ('table', 'table_macro')",
  );
  const names = [...listed.getRows().flat().map(String), ...INTROSPECTIVE].filter(
    (name) => !HARMLESS.has(name),
  );
  return (forbiddenCall = new RegExp(String.raw`(?<![a-z_])(${names.join("|")})${QUOTE}?(?=${GAP}\()`, "gi"));
}

/** The first of the pattern's matches, unless all of them are inside strings, comments or quoted names. */
async function findInCode(pattern: RegExp, sql: string, connection: DuckDBConnection) {
  const [first] = sql.matchAll(pattern);
  if (!first) return undefined;
  // Three commas are a syntax error anywhere else.
  const parsed = await connection.extractStatements(sql.replace(pattern, "$& ,,, ")).catch(() => undefined);
  if (parsed) return undefined;
  // If the statement has a syntax error of its own, that is the one to report.
  await connection.extractStatements(sql);
  return first;
}

export async function assertAllowed(sql: string, connection: DuckDBConnection): Promise<void> {
  // This comes first, since parsing a PRAGMA already runs part of it.
  if (CATALOG.test(sql) || SYSTEM_STATEMENT.test(sql))
    throw refusal("The system catalog does not list your tables. DESCRIBE name gives a table's columns.");
  const [, name] = (await findInCode(await loadGuard(connection), sql, connection)) ?? [];
  if (name)
    throw refusal(`${name}() is not allowed. ${ONLY_READS} If that is a name of your own, choose another.`);
  if (await findInCode(NESTED_COPY, sql, connection))
    throw refusal(`COPY is not allowed. ${ONLY_READS} If copy is a column, put it in double quotes.`);
}
