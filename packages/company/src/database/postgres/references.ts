import { nameOf, type Token } from "../statement/tokens.js";

/** A name or an operator in some SQL, with what it could stand for there. Any name could be a type. */
export interface Reference {
  name: string;
  kind: "function" | "relation" | "function or relation" | "operator" | "type";
  /** The name before the dot. */
  qualifier: string | undefined;
  /** The tokens that it is among, and its place in them. */
  code: Token[];
  at: number;
}

const BEFORE_RELATION = new Set(["FROM", "JOIN", "ONLY", "TABLE", ",", "(", "."]);
const OPERATOR = /^[-+*/<>=~!@#%^&|`?]$/;

/** PostgreSQL lowers only the ASCII letters of a name without quotes. */
function identifier(token: Token | undefined): string | undefined {
  if (token?.kind !== "word") return token && nameOf(token);
  const { text } = token;
  return /^\w+$/.test(text)
    ? text.toLowerCase()
    : text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** Everything in `code` that could make the server run a function. It errs towards too much. */
export function referencesIn(code: Token[]): Reference[] {
  const references: Reference[] = [];
  for (const [at, token] of code.entries()) {
    const previous = code[at - 1];
    const before = previous?.upper ?? "";
    const name = identifier(token);
    if (name !== undefined) {
      const qualifier = before === "." ? identifier(code[at - 2]) : undefined;
      // PostgreSQL also calls f(x) when it is written x.f.
      const called = code[at + 1]?.text === "(";
      const read = BEFORE_RELATION.has(before) ? "relation" : "type";
      const kind = called ? "function" : before === "." ? "function or relation" : read;
      references.push({ name, kind, qualifier, code, at });
    } else if (OPERATOR.test(token.text)) {
      const last = references.at(-1);
      if (last && OPERATOR.test(before) && previous?.start === token.start - 1) last.name += token.text;
      else references.push({ name: token.text, kind: "operator", qualifier: undefined, code, at });
    }
  }
  return references;
}

/** The texts that a call is given, if each of its arguments is a plain string or a number. */
export function literalArguments({ code, at }: Reference): string[] | undefined {
  if (code[at + 1]?.text !== "(") return undefined;
  const texts: string[] = [];
  for (let next = at + 2; ; next++) {
    const { kind, text = "" } = code[next++] ?? {};
    const tag = text.slice(0, text.indexOf("$", 1) + 1);
    if (kind === "string" && text.startsWith("'")) texts.push(text.slice(1, -1).replaceAll("''", "'"));
    else if (kind === "string" && text.startsWith("$")) texts.push(text.slice(tag.length, -tag.length));
    else if (!/^\d+$/.test(text)) return undefined;

    // A view's definition writes each string with a cast.
    if (code[next]?.text === ":" && code[next + 2]?.text.toLowerCase() === "text") next += 3;
    if (code[next]?.text !== ",") return code[next]?.text === ")" ? texts : undefined;
  }
}
