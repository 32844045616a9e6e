// Words what a reader must know about the rows and columns of a table.
import { groupBy } from "@kumiki/core/internal";
import { distinct, type GridRow } from "../render/grid.js";
import { quoted } from "./column.js";

const MOST_EXAMPLES = 5;
const MOST_COLUMN_NOTES = 20;
const LONGEST_EXAMPLE = 120;

/** What is said of the rows of each kind, before some of them are quoted. */
const REMARKS = {
  total: "Totals were left out, so that sums do not count them twice",
  doubtful: "These rows may be totals, but were kept. If they are, leave them out of sums",
  sum: "These rows equal the sum of rows above them, so they may be totals, but were kept. If they are, leave them out of sums",
  footnote: "Lines of text in or under the table were left out",
  header: "Repeats of the header were left out",
  struckRow: "Rows that are struck out were left out",
  struck: "Struck text was left out of these rows",
  remark: "Comments and footnotes were left out of these rows",
  wide: "These rows have cells beyond the header, so their values may be under the wrong heading",
};

type Kind = keyof typeof REMARKS;

export const lineOf = ({ cells }: GridRow): string =>
  distinct(cells)
    .map(({ text }) => text)
    .join(" ");

export const quotedRow = (row: GridRow): string => quoted(lineOf(row), LONGEST_EXAMPLE);

/** Counts the rows of each kind, and keeps the first few to quote. */
export class Remarks {
  readonly #kinds = new Map<Kind, { count: number; examples: string[] }>();

  add(kind: Kind, row: GridRow): void {
    const remark = this.#kinds.get(kind) ?? { count: 0, examples: [] };
    if (remark.count++ < MOST_EXAMPLES) remark.examples.push(`row ${row.index + 1} ${quotedRow(row)}`);
    this.#kinds.set(kind, remark);
  }

  has(kind: Kind): boolean {
    return this.#kinds.has(kind);
  }

  delete(kind: Kind): void {
    this.#kinds.delete(kind);
  }

  notes(): string[] {
    return [...this.#kinds].map(([kind, { count, examples }]) => {
      const more = count > examples.length ? ` and ${count - examples.length} more` : "";
      return `${REMARKS[kind]}: ${examples.join(", ")}${more}.`;
    });
  }
}

/** One note for the columns of which the same is said. */
export function notesOn(columns: { name: string; note?: string | undefined }[]): string[] {
  const groups = [...groupBy(columns, ({ note }) => note)].filter(([note]) => note);
  const namesIn = (some: typeof columns) => some.map(({ name }) => quoted(name)).join(", ");
  const notes = groups
    .slice(0, MOST_COLUMN_NOTES)
    .map(([note, some]) => `${some.length > 1 ? "Each of " : ""}${namesIn(some)} ${note}.`);
  const rest = groups.slice(MOST_COLUMN_NOTES).flatMap(([, some]) => some);
  return rest.length > 0
    ? [
        ...notes,
        `${rest.length} more columns have such notes, starting with ${namesIn(rest.slice(0, MOST_EXAMPLES))}.`,
      ]
    : notes;
}
