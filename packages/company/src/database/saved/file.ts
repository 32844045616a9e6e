import { isPortableName } from "@kumiki/core/internal";
import { namesCaller } from "@kumiki/core/toolset";
import { assertReads } from "../statement/guard.js";
import { placeholdersIn } from "../statement/parameters.js";
import { codeOf, type Syntax, tokenize } from "../statement/tokens.js";
import { declared, isDeclaration, type Parameter, undeclared } from "./parameter.js";
import { namedPlaceholders } from "./placeholders.js";

export interface SavedQuery {
  description: string;
  /** Without the opening comment. */
  sql: string;
  parameters: Parameter[];
}

/** It is read here rather than by the engine's rules, under which MySQL would need a space after the dashes. */
const OPENING_COMMENT = /\s*(?:(?:--|#)(?<line>[^\n]*)|\/\*(?<block>.*?)\*\/)/gsy;
/** A line of dashes or stars, or the stars down the side of a comment. */
const DECORATION = /^[\s*=#-]+$|^\s*[*#-]+(?=\s)/;

/** Reads the text of a .sql file. It throws an error whose message says what to change. */
export function parseQuery(content: string, syntax: Syntax): SavedQuery {
  const text = content.replace(/\r\n?/g, "\n");
  const comments = [...text.matchAll(OPENING_COMMENT)];
  const lines = comments
    .flatMap(({ groups }) => (groups?.line ?? groups?.block ?? "").split("\n"))
    .map((line) => line.replace(DECORATION, "").trim())
    .filter(Boolean);
  const sql = text.slice(comments.reduce((length, [comment]) => length + comment.length, 0)).trim();

  const tokens = tokenize(sql, syntax);
  assertReads(tokens, syntax);
  const code = codeOf(tokens);
  const isPositional = placeholdersIn(code).some(
    ({ at }) => code[at]?.text !== "?" || !syntax.hasDollarPlaceholders,
  );
  if (isPositional) throw new Error("write each parameter as :name, rather than ? or $1.");
  if (namesCaller(code.map((token) => token.text).join(" ")) || /:caller\.\w/i.test(sql)) {
    throw new Error(
      `to use the caller's identity, write :me in the SQL, and "-- :me = {caller.email}" above it.`,
    );
  }

  const used = new Set(namedPlaceholders(tokens).map(({ name }) => name));
  const stated = lines.filter(isDeclaration).map(declared);
  for (const [at, { name }] of stated.entries()) {
    if (!used.has(name)) throw new Error(`the comment describes :${name}, which the SQL does not use.`);
    if (stated.findIndex((other) => other.name === name) < at)
      throw new Error(`:${name} is described twice.`);
  }
  const others = [...used].filter((name) => !stated.some((each) => each.name === name));
  const parameters = [...stated, ...others.map(undeclared)];
  for (const { name } of parameters.filter(({ fromCaller }) => !fromCaller)) checkArgumentName(name);
  // A declaration that is not in the opening comment would be ignored, and the model would fill its parameter.
  const misplaced = tokens.some(({ kind, text: comment }) => kind === "comment" && namesCaller(comment));
  const description = lines.filter((line) => !isDeclaration(line)).join(" ");
  if (misplaced || namesCaller(description)) {
    throw new Error(
      `a caller's value needs a line of its own in the opening comment, as in "-- :me = {caller.email}".`,
    );
  }
  return { description, sql, parameters };
}

function checkArgumentName(name: string): void {
  if (!isPortableName(name)) {
    throw new Error(
      `clients refuse an argument named ${name}. Use ASCII letters, digits and _, and put a space after it.`,
    );
  }
  if (name === "saveAs" || name === "__proto__")
    throw new Error(`the name :${name} is taken. Choose another.`);
  if (/^caller(?:$|_|[A-Z])/.test(name)) {
    throw new Error(
      `the model would choose :${name}. Add "-- :${name} = {caller.email}" or the like, or rename it.`,
    );
  }
}
