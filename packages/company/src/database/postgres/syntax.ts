import { indexOfKeyword } from "../statement/guard.js";
import { codeOf, enclosed, escaped, type Syntax, type Token, tokenPattern } from "../statement/tokens.js";

/** A database in EUC_JP turns ¥ into a backslash and ‾ into ~, and gives some other characters one code. */
const CHANGED_BY_ENCODING = /^(?:[^'"$].*)?[¥‾]|^\$[^$]*[\u0080-\uffff]/s;

/** Functions are judged by what the catalog says of them, in inspect.ts. */
function objection(tokens: Token[]): string | undefined {
  const code = codeOf(tokens);
  if (code.some(({ text }) => CHANGED_BY_ENCODING.test(text))) {
    return "¥ and ‾ must be in a plain string or a quoted name, and a dollar quote's tag must be ASCII";
  }
  if (code.some(({ upper }, at) => upper === "TREAT" && code[at + 1]?.text === "(")) {
    return "TREAT(x AS f) calls f(x), so write that";
  }
  // A read-only transaction runs `WITH … UPDATE pg_settings`, which calls set_config.
  const updates = indexOfKeyword(code, "UPDATE") >= 0 && indexOfKeyword(code, "SET") >= 0;
  return updates ? "UPDATE is not a read-only statement" : undefined;
}

export const syntax: Syntax = {
  pattern: tokenPattern({
    opaque: '[uU]&"',
    comment: [String.raw`--[^\n\r]*`],
    string: [
      // The strings that continue an E'' string on later lines take escapes too.
      String.raw`[eE]${escaped("'")}(?:(?:[ \t-\r]|--[^\n\r]*[\n\r])+${escaped("'")})*`,
      enclosed("'"),
      String.raw`(?<tag>\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$).*?(?:\k<tag>|$)`,
    ],
    quoted: [enclosed('"')],
  }),
  nestedComments: true,
  hasDollarPlaceholders: true,
  verbs: ["SELECT", "WITH", "VALUES", "TABLE", "EXPLAIN", "SHOW"],
  objection,
};
