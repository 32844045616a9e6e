// Turns headings into names that SQL can use.
import { SPACED_OUT } from "./column.js";

/** A heading on one line. One that is spaced out to fill its cell, as in 氏 名, is closed up. */
export const asName = (heading: string): string =>
  heading.replace(/\s+/g, SPACED_OUT.test(heading) ? "" : " ");

/** Two headings may be the same, or differ only in case, which SQL ignores. */
export function uniqueNames(names: string[]): string[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    let [unique, number] = [name, lastNumbers.get(name) ?? 1];
    while (taken.has(unique.toLowerCase())) unique = `${name}_${++number}`;
    lastNumbers.set(name, number);
    taken.add(unique.toLowerCase());
    return unique;
  });
}
