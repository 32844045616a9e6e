import { enclosed, escaped, quoteWith, type Syntax, tokenPattern } from "../statement/tokens.js";

export const quote = quoteWith("`");

/** Where a string ends depends on the server's `sql_mode`. */
export function syntaxFor(sqlMode: string): Syntax {
  const string = sqlMode.includes("NO_BACKSLASH_ESCAPES") ? enclosed : escaped;
  const ansiQuotes = sqlMode.includes("ANSI_QUOTES");
  return {
    pattern: tokenPattern({
      opaque: String.raw`/\*M?!`,
      comment: [String.raw`(?:#|--(?=[\0- \x7f]|$))[^\n]*`],
      string: ansiQuotes ? [string("'")] : [string("'"), string('"')],
      quoted: ansiQuotes ? [enclosed("`"), enclosed('"')] : [enclosed("`")],
    }),
    nestedComments: false,
    verbs: ["SELECT", "WITH", "VALUES", "TABLE", "EXPLAIN", "DESCRIBE", "DESC", "ANALYZE", "SHOW"],
    unsafeFunctions:
      /^(?:load_file|sys_(?:exec|eval)|spider_\w*direct_sql|(?:group_replication|keyring_key|asynchronous_connection)_\w+)$/i,
  };
}
