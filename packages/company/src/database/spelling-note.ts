import type { Query } from "./engine.js";
import { type Syntax, tokenize } from "./statement/tokens.js";

const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const NOTE =
  "Nothing matched. Japanese text may be stored in another form: half-width kana, old kanji such as 髙 and 﨑, ㈱, or a full-width space. Look at some stored values before you say that there is none.";

/** No rows, or the one row that a count or a sum of none gives. */
const isNothing = ([first, second]: unknown[][]) =>
  !second && (first ?? []).every((value) => value === null || String(value as number) === "0");

/** Older business systems spell names in ways that nobody types, so a search for one finds nothing and looks right. */
export function spellingNotes({ sql, params }: Query, rows: unknown[][], syntax: Syntax): string[] {
  if (!isNothing(rows)) return [];
  const literals = tokenize(sql, syntax).filter(({ kind }) => kind === "string");
  const texts = [...params, ...literals.map(({ text }) => text)];
  return texts.some((text) => typeof text === "string" && JAPANESE.test(text)) ? [NOTE] : [];
}
