import { ellipsize } from "@kumiki/core/internal";
import { listNames } from "./names.js";
import type { QueryTable } from "./query.js";
import { chooseZone } from "./zones.js";

/** What must be said with anything that was computed from some tables. */
export interface Caveats {
  /** The tables that were read. */
  tables: string[];
  /** Which of them lack rows, and why. It is absent if all are complete. */
  incomplete?: string | undefined;
  /** Their other caveats, in whole sentences. */
  notes: string[];
}

const LONGEST_REASON = 300;
/** What is left for the tables' caveats in a result that is full of rows. */
const NOTES_SIZE = 2500;

/** The note of a result. */
export const noteOf = ({ incomplete, notes }: Caveats): string =>
  ellipsize([incomplete ?? [], notes].flat().join(" "), NOTES_SIZE);

export function caveatsOf(used: QueryTable[], all: QueryTable[]): Caveats {
  const partial = used.filter(({ incomplete }) => incomplete !== undefined);
  const reasons = partial.map(
    ({ name, rowCount, incomplete = "" }) =>
      `${name} has ${rowCount} rows. ${ellipsize(incomplete, LONGEST_REASON / partial.length)}`,
  );
  const names = listNames(
    partial.map(({ name }) => name),
    200,
  );
  const notes = used.flatMap(({ name, notes: own }) => [
    ...all
      .filter(({ replaces }) => replaces === name)
      .map((later) => `${name} is from an earlier load. A later one is incomplete, and is in ${later.name}.`),
    // Without the name, "totals were left out" would seem to be about the result.
    ...(own.length > 0 ? [`About ${name}: ${own.join(" ")}`] : []),
  ]);
  if (new Set(used.flatMap(({ zone }) => zone ?? [])).size > 1)
    notes.push(`The tables have different time zones. Times are read in ${chooseZone(used)}.`);
  return {
    tables: used.map(({ name }) => name),
    incomplete:
      partial.length > 0
        ? `This is computed from incomplete data (${names}), so it may be wrong. ${reasons.join(" ")}`
        : undefined,
    notes,
  };
}
