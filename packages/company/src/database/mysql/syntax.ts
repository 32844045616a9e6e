import { unsafeCall } from "../statement/guard.js";
import {
  codeOf,
  enclosed,
  escaped,
  quoteWith,
  type Syntax,
  type Token,
  tokenPattern,
} from "../statement/tokens.js";

export const quote = quoteWith("`");

const UNSAFE_FUNCTIONS =
  /^(?:get_lock|load_file|sys_(?:exec|eval)|spider_\w*direct_sql|(?:service_get|version_tokens|group_replication|keyring_key|asynchronous_connection)_\w+)$/i;
/** A read-only transaction may still take shared locks. */
const LOCKING = /(?:^| )(?:LOCK IN SHARE MODE|FOR SHARE|FOR UPDATE)(?: |$)/i;
const LIMIT_HINT = /\b(?:SET_VAR|MAX_(?:EXECUTION|STATEMENT)_TIME|RESOURCE_GROUP)\b/i;

function objection(tokens: Token[]): string | undefined {
  if (tokens.some(({ text }) => text.startsWith("/*+") && LIMIT_HINT.test(text))) {
    return "a hint may not change the session's settings or limits";
  }
  const code = codeOf(tokens);
  const words = code.map(({ kind, text }) => (kind === "word" ? text : "-")).join(" ");
  return LOCKING.test(words) ? "a locking read would block writers" : unsafeCall(UNSAFE_FUNCTIONS, code);
}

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
    objection,
  };
}
