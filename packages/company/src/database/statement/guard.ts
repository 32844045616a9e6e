import { ToolError } from "@kumiki/core/toolset";
import { READ_ONLY_ADVICE } from "../errors.js";
import { codeOf, nameOf, type Syntax, type Token } from "./tokens.js";

const EXPLAINS = ["EXPLAIN", "DESCRIBE", "DESC", "ANALYZE"];
const QUERIES = ["SELECT", "WITH", "VALUES"];
const WRITES = ["INSERT", "UPDATE", "DELETE", "REPLACE", "MERGE", "CREATE", "REFRESH", "EXECUTE", "DECLARE"];

/**
 * Refuses what the engines' own read-only modes let through. It only looks, and never rewrites;
 * a write inside a CTE, a function or a view is left for the engine to refuse.
 */
export function assertReads(tokens: Token[], syntax: Syntax): void {
  const code = codeOf(tokens);
  const reason =
    hiddenText(tokens) ??
    secondStatement(code) ??
    wrongVerb(code, syntax) ??
    selectInto(code) ??
    syntax.objection(tokens);
  if (reason)
    throw new ToolError(`Refused: ${reason}.`, { advice: fullWidthAdvice(code) ?? READ_ONLY_ADVICE });
}

/** SQL typed with an input method on looks right and parses as one long name. */
export const fullWidthAdvice = (tokens: Token[]): string | undefined =>
  tokens.some(({ kind, text }) => kind === "word" && /[\u00a0\u3000\u2018-\u201d\uff01-\uff5e]/.test(text))
    ? "The statement has full-width characters or typographic spaces or quotes outside its strings. Use ASCII."
    : undefined;

/** Finds text that the server would read differently from how it looks. */
export function hiddenText(tokens: Token[]): string | undefined {
  if (tokens.some(({ text }) => text.includes("\0"))) return "the statement holds a NUL character";
  if (tokens.some(({ text }) => !text.isWellFormed())) return "the statement holds half of a surrogate pair";
  const opaque = tokens.find(({ kind }) => kind === "opaque");
  return opaque && `${opaque.text} hides what the server would run, so write it out plainly`;
}

function secondStatement(code: Token[]): string | undefined {
  const end = code.findIndex(({ text }) => text === ";");
  const continues = end >= 0 && code.slice(end).some(({ text }) => text !== ";");
  return continues ? "sql holds more than one statement" : undefined;
}

function wrongVerb(code: Token[], { verbs }: Syntax): string | undefined {
  const words = code.filter(({ text }) => text !== "(" && text !== ";").map(({ upper }) => upper);
  const [verb] = words;
  if (verb === undefined) return "sql holds no statement";
  if (!verbs.includes(verb)) return `${verb.slice(0, 40)} is not a read-only statement`;
  if (!EXPLAINS.includes(verb)) return undefined;

  // With ANALYZE, the explained statement really runs. MariaDB's ANALYZE TABLE rewrites statistics.
  const subject = words.find((word) => QUERIES.includes(word) || WRITES.includes(word));
  const writes = subject !== undefined && WRITES.includes(subject);
  const analyzesTable = verb === "ANALYZE" && !["FORMAT", ...QUERIES].includes(words[1] ?? "");
  return writes || analyzesTable ? `${verb} may only be used on a read-only query` : undefined;
}

/** The place of a keyword in `code`, where it is not being used as a name. */
export const indexOfKeyword = (code: Token[], keyword: string): number =>
  code.findIndex(({ upper }, at) => upper === keyword && !/^(?:\.|AS)$/i.test(code[at - 1]?.text ?? ""));

const selectInto = (code: Token[]) =>
  indexOfKeyword(code, "INTO") >= 0 ? "INTO writes to a table, a file or a variable" : undefined;

/** Finds a call of one of `unsafeFunctions`. */
export function unsafeCall(unsafeFunctions: RegExp, code: Token[]): string | undefined {
  const call = code.find(
    (token, at) => code[at + 1]?.text === "(" && unsafeFunctions.test(nameOf(token) ?? ""),
  );
  return call && `${nameOf(call)}() can act outside a read-only transaction`;
}
