// Some APIs send each row as a list of cells, and name the columns once beside the rows.
import { isRecord } from "@kumiki/core/internal";
import { nodeOf } from "../description/nodes.js";
import { plain } from "./paging/signs.js";

const HEADER = /^(columns|cols|column(names|headers)|fields|headers?)$/;

/** The names in `owner` for the cells of `rows`, if every cell has a name of its own. */
export function columnNamesIn(owner: unknown, rows: unknown[]): string[] | undefined {
  const headers = Object.entries(nodeOf(owner)).flatMap(([key, value]) =>
    HEADER.test(plain(key)) && Array.isArray(value)
      ? [value.map((column: unknown) => (isRecord(column) ? column.name : column))]
      : [],
  );
  return headers.find(
    (names): names is string[] =>
      names.every((name) => typeof name === "string" && name !== "") &&
      new Set(names).size === names.length &&
      rows.every((row) => Array.isArray(row) && row.length === names.length),
  );
}

export function asRow(item: unknown, names: string[] = []): unknown {
  if (!Array.isArray(item)) return isRecord(item) ? item : { value: item };
  return Object.fromEntries(item.map((cell, index) => [names[index] ?? `column${index + 1}`, cell]));
}
