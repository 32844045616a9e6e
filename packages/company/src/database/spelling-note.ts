import { isNothing, spellingNotesFor } from "@kumiki/core/internal";
import type { Query } from "./engine.js";
import { type Syntax, tokenize } from "./statement/tokens.js";

export function spellingNotes({ sql, params }: Query, rows: unknown[][], syntax: Syntax): string[] {
  if (!isNothing(rows)) return [];
  const literals = tokenize(sql, syntax).filter(({ kind }) => kind === "string");
  return spellingNotesFor([...params, ...literals.map(({ text }) => text)]);
}
