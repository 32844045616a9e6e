import { crc32 } from "node:zlib";
import { readers } from "../formats.js";
import { caveatsOf } from "../read.js";
import { asUnreadable, Reading, type ReadOptions } from "../reading.js";
import { placedTables } from "../render/tables.js";
import { Visibility } from "../render/visibility.js";
import { Unreadable } from "../unreadable.js";
import { type Choice, chooseTable } from "./choose.js";
import { type Column, quoted } from "./column.js";

/** The options of `readRows`. */
export interface RowOptions extends ReadOptions, Choice {
  /** The `next` of an earlier batch, to go on after it. */
  resume?: unknown;
}

/** Some of the rows of a table. */
export interface RowBatch {
  /** The table's columns, in the order of each row's values. */
  columns: Column[];
  /** JSON data. A decimal is text, and so is an integer that JSON would round. Dates are in ISO 8601. */
  rows: unknown[][];
  /** How many rows the table has. */
  total: number;
  /** Pass this as `resume` to go on after this batch. */
  next?: { row: number; checksum: number };
  /** What was left out, guessed or kept as text. Only the first batch has them. */
  notes?: string[];
  /** Why the file itself lacks rows. Only the last batch has it. */
  incomplete?: string;
}

/** The workbench marks an export of an incomplete table so, in a CSV's name or a sheet's. */
const MARKED_INCOMPLETE = /\(incomplete\)/i;

async function load(name: string, bytes: Uint8Array, options: RowOptions) {
  const reading = new Reading(name, options, readers);
  const { blocks } = await reading.parse(bytes);
  const visibility = new Visibility(options.includeHidden);
  try {
    const chosen = chooseTable([...placedTables(blocks, visibility)], options, visibility.includesHidden);
    const { notes, ...table } = chosen.records.finish();
    Object.assign(visibility.leftOut, chosen.visibility.leftOut);
    const allNotes = [...chosen.notes, ...caveatsOf(reading, visibility).notes, ...notes].filter(Boolean);
    const marked = [chosen.sheet, name.split(/[\\/]/).at(-1)].find((label) =>
      MARKED_INCOMPLETE.test(label ?? ""),
    );
    const incomplete = marked && `The name ${quoted(marked)} says that it was made from incomplete data.`;
    return { ...table, incomplete, notes: allNotes, total: chosen.records.count };
  } catch (error) {
    // A sheet's rows are parsed as they are gathered.
    throw asUnreadable(error);
  }
}

/**
 * Reads one table of a file as typed columns and rows, in at least one batch of up to about 1 MB.
 * Throws `Unreadable` if there is no such table, with a list of those that there are.
 */
export async function* readRows(
  name: string,
  bytes: Uint8Array,
  options: RowOptions = {},
): AsyncGenerator<RowBatch> {
  const checksum = crc32(bytes);
  const resume = options.resume as RowBatch["next"];
  if (resume && resume.checksum !== checksum)
    throw new Unreadable("has changed since its first rows were loaded");
  const { columns, batches, notes, total, incomplete } = await load(name, bytes, options);
  const from = resume?.row ?? 0;
  let row = 0;
  for (const batch of batches) {
    const rows = batch.slice(Math.max(0, from - row));
    const isFirst = row <= from;
    row += batch.length;
    if (row > from || row === total)
      yield {
        columns,
        rows,
        total,
        ...(row < total && { next: { row, checksum } }),
        ...(isFirst && { notes }),
        ...(row === total && incomplete && { incomplete }),
      };
  }
}
