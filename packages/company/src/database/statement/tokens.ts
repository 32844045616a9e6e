/** In the order of their groups in a syntax's pattern. */
const KINDS = ["opaque", "comment", "quoted", "string"] as const;

export interface Token {
  /** `opaque` opens text that the engine decodes before it runs it. */
  kind: (typeof KINDS)[number] | "word" | "other";
  text: string;
  /** A word in upper case, to compare with keywords. For any other token, it is the same as `text`. */
  upper: string;
  start: number;
}

/** How one engine divides a statement, and what a statement that reads may hold. */
export interface Syntax {
  pattern: RegExp;
  nestedComments: boolean;
  /** As on PostgreSQL: placeholders are `$1`, `$2`… and take a type with `::`, and `?` is an operator. */
  hasDollarPlaceholders?: boolean;
  /** The words, in upper case, that a statement may begin with. */
  verbs: string[];
  /** Why a statement must not run, for what this engine's read-only mode neither refuses nor undoes. */
  objection: (tokens: Token[]) => string | undefined;
}

type Forms = Record<"comment" | "string" | "quoted", string[]> & { opaque?: string };

const LETTER = String.raw`A-Za-z_\u0080-\uffff`;

// Each form also ends at the end of the text, so that an unclosed one is read only once.

/** Between two `mark`s, where a doubled one stands for itself. */
export const enclosed = (mark: string) => `${mark}[^${mark}]*(?:${mark}${mark}[^${mark}]*)*(?:${mark}|$)`;

/** Between two `mark`s, where a backslash escapes too. */
export const escaped = (mark: string) =>
  String.raw`${mark}[^${mark}\\]*(?:(?:\\.?|${mark}${mark})[^${mark}\\]*)*(?:${mark}|$)`;

export const tokenPattern = ({ opaque = "(?!)", comment, string, quoted }: Forms) =>
  new RegExp(
    [
      `(${opaque})`,
      String.raw`(/\*|${comment.join("|")})`,
      `(${quoted.join("|")})`,
      `(${string.join("|")})`,
      String.raw`([${LETTER}][${LETTER}\d$]*)`,
      String.raw`\d+\.?\d*(?:[eE][+-]?\d+)?|[?$]\d+|\\N|[^ \t-\r]`,
    ].join("|"),
    "gs",
  );

/** Splits a statement as its engine would, dropping white space. */
export function tokenize(sql: string, { pattern, nestedComments }: Syntax): Token[] {
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(sql));) {
    if (match[0] === "/*") pattern.lastIndex = endOfComment(sql, pattern.lastIndex, nestedComments);
    const [kind, text] = [kindOf(match), sql.slice(match.index, pattern.lastIndex)];
    tokens.push({ kind, text, upper: kind === "word" ? text.toUpperCase() : text, start: match.index });
  }
  return tokens;
}

/** A word's group is the last, since a string may have groups of its own. Named groups would take twice as long. */
function kindOf(match: RegExpExecArray): Token["kind"] {
  return match[match.length - 1] ? "word" : (KINDS.find((_, at) => match[at + 1]) ?? "other");
}

function endOfComment(sql: string, from: number, nested: boolean): number {
  const marks = nested ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = from;
  for (let depth = 1, mark; (mark = marks.exec(sql));) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return sql.length;
}

/** The tokens that are not comments. */
export const codeOf = (tokens: Token[]) => tokens.filter(({ kind }) => kind !== "comment");

/** The tokens that are in no bracket, and the outermost brackets themselves. */
export function topLevel(code: Token[]): Token[] {
  let depth = 0;
  return code.filter(({ text }) => (text === "(" ? depth++ : text === ")" ? --depth : depth) === 0);
}

/** A statement without a final semicolon or comment, so that it can stand inside brackets. */
export function withoutEnding(sql: string, tokens: Token[]): string {
  const last = tokens.findLast(({ kind, text }) => kind !== "comment" && text !== ";");
  return last ? sql.slice(0, last.start + last.text.length) : sql;
}

/** The name that a word or a quoted identifier stands for. */
export function nameOf({ kind, text }: Token): string | undefined {
  if (kind === "word") return text;
  const mark = text.slice(-1);
  return kind === "quoted" ? text.slice(1, -1).replaceAll(mark + mark, mark) : undefined;
}

export const quoteWith = (mark: string) => (identifier: string) =>
  mark + identifier.replaceAll(mark, mark + mark) + mark;
