import { ellipsize } from "@kumiki/core/internal";
import { takeFitting } from "@kumiki/core/toolset";
import type { Written } from "../load/summary.js";
import { isWord, listNames, quoteName } from "../sql/names.js";
import type { NewTable } from "../storage/entries.js";

const NAMES_SIZE = 2500;
const NOTE_SIZE = 1500;

type Outline = Pick<NewTable, "name" | "rowCount" | "incomplete" | "replaces" | "notes">;

function resultOf(
  table: Outline,
  advice: (string | undefined)[],
  shape: object,
  remarks: (string | false)[],
) {
  const note = [
    table.incomplete && `Incomplete. ${table.incomplete}`,
    ...advice,
    table.replaces &&
      `So that the complete table ${table.replaces} is not lost, these rows are in ${table.name}.`,
    ...table.notes,
  ];
  // A source's long notes must not crowd out what is said of the columns.
  const parts = [note, remarks]
    .map((part) => ellipsize(part.filter(Boolean).join(" "), NOTE_SIZE))
    .filter(Boolean);
  return {
    table: table.name,
    rowCount: table.rowCount,
    complete: table.incomplete === undefined,
    ...shape,
    ...(parts.length > 0 && { note: parts.join(" ") }),
  };
}

/** What `saveAs` returns if its time runs out after the rows have been fetched. */
export const describeStoring = (table: Outline, advice: string | undefined): object =>
  resultOf(table, [advice], {}, [
    "The rows are still being stored, and your next call will wait for that. DESCRIBE then lists the columns.",
  ]);

/** What `saveAs` returns: the shape of a table and a few of its rows, however large it is. */
export function describeSaved(
  table: NewTable,
  { sample, remarks }: Written,
  ...advice: (string | undefined)[]
) {
  const columns = takeFitting(
    table.columns.map(({ name }) => name),
    NAMES_SIZE,
  );
  const shown = table.columns.slice(0, columns.length);
  const unlisted = table.columns.length - columns.length;
  // Without quotes, a column named 2026 or 2026-04 would be taken for arithmetic.
  const quoted = [table.name, ...columns].filter((name) => !isWord(name));
  // Text is most columns' type, so a wide table saves the characters.
  const typed = shown.length > 30 ? shown.filter(({ type }) => type !== "VARCHAR") : shown;
  const types = Object.fromEntries(
    typed.map(({ name, type }) => [name, type.replace("TIMESTAMP WITH TIME ZONE", "TIMESTAMPTZ")]),
  );
  return resultOf(
    table,
    advice,
    { columns, types, sample: sample.map((row) => row.slice(0, columns.length)) },
    [
      unlisted > 0 && `It has ${unlisted} more columns, which DESCRIBE lists.`,
      quoted.length > 0 && `In SQL, write ${listNames(quoted.map(quoteName), 120)} in double quotes.`,
      ...remarks,
    ],
  );
}
