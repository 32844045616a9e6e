import { nameOf, tokenize } from "../statement/tokens.js";
import { syntax } from "./syntax.js";

export interface Comments {
  table: string | null;
  columns: Map<string, string>;
}

/**
 * SQLite has no COMMENT, but keeps the comments written inside a CREATE statement. One on the line of
 * the opening bracket is the table's, and one beside or above a column is that column's.
 */
export function commentsOf(definition: string): Comments {
  const comments: Comments = { table: null, columns: new Map() };
  const add = (column: string | undefined, text: string) => {
    const joined = (earlier: string | null | undefined) => (earlier ? `${earlier} ${text}` : text);
    if (column === undefined) comments.table = joined(comments.table);
    else comments.columns.set(column, joined(comments.columns.get(column)));
  };

  let depth = 0;
  let column: string | undefined;
  let expectsColumn = false;
  let above: string[] = [];
  let previousEnd = 0;
  for (const token of /--|\/\*/.test(definition) ? tokenize(definition, syntax) : []) {
    const { kind, text, start } = token;
    if (kind === "comment") {
      const words = text.replace(/^--|^\/\*|\*\/$/g, "").trim();
      if (expectsColumn && definition.slice(previousEnd, start).includes("\n")) above.push(words);
      else add(column, words);
    } else if (expectsColumn) {
      column = nameOf(token) ?? text;
      for (const words of above) add(column, words);
      [expectsColumn, above] = [false, []];
    } else if (depth === 0 && token.upper === "AS") break;
    else if (text === ")") depth--;
    else expectsColumn = text === "(" ? ++depth === 1 : text === "," && depth === 1;
    previousEnd = start + text.length;
  }
  return comments;
}
