import { codeOf, tokenize, topLevel, withoutEnding } from "../statement/tokens.js";
import { syntax } from "./syntax.js";

/**
 * The addon drops whatever follows a NUL character in a text. This selects a query's own rows with
 * each text as a JSON string, in which a NUL is escaped.
 */
export function withEscapedText(sql: string, columnCount: number): string {
  const names = Array.from({ length: columnCount }, (_, index) => `c${index}`);
  // `|| ''` makes plain text of a JSON function's result, which json_quote would leave unquoted.
  const cells = names.map(
    (name) => `CASE typeof(${name}) WHEN 'text' THEN json_quote(${name} || '') ELSE ${name} END`,
  );
  // OFFSET keeps SQLite from merging the two queries, which would work out each value more than once.
  const rows = `SELECT * FROM (${asSubquery(sql, columnCount)}) LIMIT -1 OFFSET 0`;
  return `WITH "kumiki rows" (${names.join()}) AS (${rows}) SELECT ${cells.join()} FROM "kumiki rows"`;
}

/**
 * The query as it can stand inside brackets. Selecting from a UNION gives each column the affinity that it has in
 * the first part, which would turn later integers into floats. So an empty part that converts nothing goes first.
 */
function asSubquery(sql: string, columnCount: number): string {
  if (!/;|--|\/\*|\b(?:union|values)\b/i.test(sql)) return sql;
  const tokens = tokenize(sql, syntax);
  const query = withoutEnding(sql, tokens);
  const outer = topLevel(codeOf(tokens));
  const at = outer.findIndex(({ text }) => /^(?:SELECT|VALUES)$/i.test(text));
  const first = outer[at];
  if (!first || !outer.some(({ text }) => /^(?:UNION|VALUES)$/i.test(text))) return query;

  const empty = `SELECT ${Array.from({ length: columnCount }, () => "CAST(NULL AS BLOB)").join()} WHERE 0`;
  const parts = [`${query.slice(0, first.start)} ${empty} UNION ALL `];
  let from = first.start;
  // After UNION, a list of rows is a subquery of its own, and takes an affinity from any SELECT in it.
  if (/^VALUES.*\bSELECT\b/is.test(query.slice(from))) {
    for (let next = at + 3, comma; (comma = outer[next]) && comma.text === ","; next += 3) {
      parts.push(query.slice(from, comma.start), " UNION ALL VALUES ");
      from = comma.start + 1;
    }
  }
  return parts.join("") + query.slice(from);
}
