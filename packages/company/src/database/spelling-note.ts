import { spellingNotesFor } from "../word-search/spelling-note.js";
import type { Query } from "./engine.js";
import { type Syntax, tokenize } from "./statement/tokens.js";

/** No rows, or the one row that a count or a sum of none gives. */
const isNothing = ([first, second]: unknown[][]) =>
  !second && (first ?? []).every((value) => value === null || String(value as number) === "0");

export function spellingNotes({ sql, params }: Query, rows: unknown[][], syntax: Syntax): string[] {
  if (!isNothing(rows)) return [];
  const literals = tokenize(sql, syntax).filter(({ kind }) => kind === "string");
  return spellingNotesFor([...params, ...literals.map(({ text }) => text)]);
}
