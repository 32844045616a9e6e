import { spellingNotesFor } from "@kumiki/core/internal";
import type { Contract } from "./contract/types.js";
import type { Arguments } from "./request/build.js";

/** The reasons why a read may find nothing although the rows that were meant exist. */
export function notesIfEmpty({ isOpen, parameters }: Contract, { query, body }: Arguments): string[] {
  const repeated = Object.entries((isOpen && query) || {}).flatMap(([name, value]) =>
    Array.isArray(value) && value.length > 1 && !parameters.some((one) => one.name === name)
      ? `Some APIs give only the rows that match every value of query.${name}. If any one is enough, ask for each before you say that there is none.`
      : [],
  );
  return [...repeated, ...spellingNotesFor([query, body])];
}
