import { unsafeCall } from "../statement/guard.js";
import { codeOf, enclosed, type Syntax, tokenPattern } from "../statement/tokens.js";

export const syntax: Syntax = {
  pattern: tokenPattern({
    comment: [String.raw`--[^\n]*`],
    string: [enclosed("'")],
    quoted: [enclosed('"'), enclosed("`"), String.raw`\[[^\]]*\]?`],
  }),
  nestedComments: false,
  // The authorizer lets only the pragmas that describe the schema through.
  verbs: ["SELECT", "WITH", "VALUES", "EXPLAIN", "PRAGMA"],
  objection: (tokens) => unsafeCall(/^(?:load_extension|fts3_tokenizer)$/i, codeOf(tokens)),
};
