// What the readers of every kind of workbook share.
import { hiddenIf } from "./blocks.js";
import type { Block, Cell, Row, Table } from "./model.js";
import type { Reading } from "./reading.js";

/** From 0, and both ends included. */
export interface CellRange {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A workbook that is pasted into a document shows one range of one sheet. Its author may not mean to show more. */
export function cropped(table: Table, { top, bottom, left, right }: CellRange): Table {
  const rows: Row[] = [];
  for (const row of table.rows) {
    const { index = 0 } = row;
    if (index > bottom) break;
    const inside = row.cells.filter(({ column = 0 }) => column >= left && column <= right);
    if (index >= top) rows.push({ ...row, cells: inside });
  }
  return { ...table, rows };
}

/** A shape on a sheet, and the cells that it lies over if it is tied to them. */
export interface SheetShape {
  blocks: Block[];
  over: CellRange | undefined;
}

/** A shape is hidden with its cells, if all of its rows or all of its columns are. */
export function shapesOn({ rows, hiddenColumns }: Table, shapes: SheetShape[]): Block[] {
  const last = shapes.reduce((row, { blocks, over }) => Math.max(row, (blocks[0] && over?.bottom) ?? -1), -1);
  const hiddenRows = new Set<number>();
  for (const { index = 0, hidden } of last < 0 ? [] : rows) {
    if (index > last) break;
    if (hidden) hiddenRows.add(index);
  }
  function hasAll(hidden: ReadonlySet<number> | undefined, from: number, to: number): boolean {
    while (from < to && hidden?.has(from)) from++;
    return hidden?.has(from) ?? false;
  }
  return shapes.flatMap(({ blocks, over }) =>
    hiddenIf(
      over && (hasAll(hiddenRows, over.top, over.bottom) || hasAll(hiddenColumns, over.left, over.right)),
      blocks,
    ),
  );
}

export const CONDITIONAL_STRIKE = "Conditional formats may strike out some cells, which are not marked.";

/** The cell for a formula that was saved without its result, as programs that do not calculate save them. */
export function uncalculated(formula: string, reading: Reading): Cell {
  reading.note("Some formulas were saved without their results, so they are shown as written.");
  return { text: formula, value: { error: "not calculated" } };
}

export const booleanCell = (value: boolean): Cell => ({ text: value ? "TRUE" : "FALSE", value });

/** Takes the codes for fonts, places and page numbers out of a printed header or footer. */
export const marginText = (codes: string): string =>
  codes.replace(
    /&(?:(&)|([LCR])|"[^"]*"|K[\w+-]{6}|\d+|[A-Z])/g,
    (_, sign?: string, place?: string) => sign ?? (place ? " " : ""),
  );
