import { tokenize } from "../statement/tokens.js";
import { syntax } from "./syntax.js";

/**
 * The addon drops whatever follows a NUL character in a text. This selects a query's own rows with
 * each text as a JSON string, in which a NUL is escaped.
 */
export function withQuotedText(sql: string, columnCount: number): string {
  const names = Array.from({ length: columnCount }, (_, index) => `c${index}`);
  // `|| ''` makes plain text of a JSON function's result, which json_quote would leave unquoted.
  const cells = names.map(
    (name) => `CASE typeof(${name}) WHEN 'text' THEN json_quote(${name} || '') ELSE ${name} END`,
  );
  // OFFSET keeps SQLite from merging the two queries, which would work out each value more than once.
  const rows = `SELECT * FROM (${withoutEnding(sql)}) LIMIT -1 OFFSET 0`;
  return `WITH "kumiki rows" (${names.join()}) AS (${rows}) SELECT ${cells.join()} FROM "kumiki rows"`;
}

/** A final semicolon or comment cannot stand inside brackets. */
function withoutEnding(sql: string): string {
  if (!/;|--|\/\*/.test(sql)) return sql;
  const last = tokenize(sql, syntax).findLast(({ kind, text }) => kind !== "comment" && text !== ";");
  return last ? sql.slice(0, last.start + last.text.length) : sql;
}
