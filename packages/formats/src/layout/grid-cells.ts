import { groupBy } from "@kumiki/core/internal";
import { boundsOf, type Box, centreOf, type Glyph, hasCentreOf, middleOf, shareOf } from "./geometry.js";
import { type Grid, type GridCell, slotOf } from "./grids.js";
import { isQuantity, linesOf, runsOf } from "./runs.js";

/** In points. */
const HEADER_REACH = 32;
const WIDEST_PADDING = 6;

/** The column that holds the whole of a run, or -1. */
const columnOf = (xs: number[], { left, right }: Box) =>
  slotOf(xs, left + 1) === slotOf(xs, right - 1) ? slotOf(xs, left + 1) : -1;

/** A spreadsheet lets text run on past its cell's border. */
function runsOn(before: Glyph, glyph: Glyph, cell: GridCell | undefined): boolean {
  const gap = (glyph.left - before.right) / glyph.size;
  if (glyph.aside || Math.abs(glyph.y - before.y) > 0.2 * glyph.size || Math.abs(gap) > 0.4) return false;
  const startsCell = cell && glyph.left > cell.left - 0.5 && glyph.left < cell.left + WIDEST_PADDING;
  return !startsCell || (glyph.group === before.group && gap < 0.1);
}

function sortIntoCells(grid: Grid, glyphs: Glyph[]): Map<GridCell, Glyph[]> {
  const contents = new Map<GridCell, Glyph[]>();
  let [before, current]: [Glyph?, GridCell?] = [];
  for (const glyph of glyphs) {
    const cell = hasCentreOf(grid, glyph)
      ? grid.cells[slotOf(grid.ys, middleOf(glyph))]?.[slotOf(grid.xs, centreOf(glyph))]
      : undefined;
    if (!before || !current || !runsOn(before, glyph, cell)) current = cell;
    if (current && !contents.get(current)?.push(glyph)) contents.set(current, [glyph]);
    before = glyph;
  }
  return contents;
}

/** A cell only looks merged if its texts keep to the columns that other rows have borders for. */
function isSeveralColumns({ xs }: Grid, glyphs: Glyph[]): boolean {
  const runs = runsOf(glyphs);
  const columns = new Set(runs.map((run) => columnOf(xs, run)));
  // One word may be spread over its cell.
  return columns.size > 1 && !columns.has(-1) && !runs.every(({ text }) => /^\p{L}$/u.test(text));
}

/** The same for rows, whose lines must also be values, or have been written with other cells between them. */
function isSeveralRows({ ys }: Grid, glyphs: Glyph[], others: Glyph[]): boolean {
  const lines = linesOf(runsOf(glyphs));
  const rows = groupBy(lines, ({ top, bottom }) =>
    slotOf(ys, top + 1) === slotOf(ys, bottom - 1) ? slotOf(ys, top + 1) : -1,
  );
  if (rows.size < 2 || rows.has(-1)) return false;
  const [first, last] = [glyphs[0]?.order ?? 0, glyphs.at(-1)?.order ?? 0];
  const written = others.filter(({ order }) => order >= first && order <= last);
  return written.length > glyphs.length || (lines.length > 2 && shareOf(lines, isQuantity) > 0.7);
}

/** The glyphs of each cell that has any. Cells that merely lack a border between them are first parted. */
export function contentsOf(grid: Grid, glyphs: Glyph[]): Map<GridCell, Glyph[]> {
  const { xs, ys, cells } = grid;
  const contents = sortIntoCells(grid, glyphs);
  const all = [...contents.values()].flat();
  for (const [cell, inside] of contents) {
    const columnSpan = cell.columnSpan > 1 && isSeveralColumns(grid, inside) ? 1 : cell.columnSpan;
    const rowSpan = cell.rowSpan > 1 && isSeveralRows(grid, inside, all) ? 1 : cell.rowSpan;
    for (let row = cell.row; row < cell.row + cell.rowSpan; row += rowSpan) {
      for (let column = cell.column; column < cell.column + cell.columnSpan; column += columnSpan) {
        const [left = 0, right = 0, top = 0, bottom = 0] = [
          xs[column],
          xs[column + columnSpan],
          ys[row],
          ys[row + rowSpan],
        ];
        const part = { row, column, rowSpan, columnSpan, left, right, top, bottom };
        for (const places of cells.slice(row, row + rowSpan)) places.fill(part, column, column + columnSpan);
      }
    }
  }
  return sortIntoCells(grid, glyphs);
}

/** Some table styles draw no lines around the header. The grid then gets a row for the line just above it. */
export function withHeaderAbove(grid: Grid, glyphs: Glyph[]): Grid {
  const { xs, ys, cells } = grid;
  const strip = { ...boundsOf([grid]), top: grid.top - HEADER_REACH, bottom: grid.top };
  const line = linesOf(runsOf(glyphs.filter((glyph) => hasCentreOf(strip, glyph)))).at(-1);
  const slots = line?.runs.map((run) => columnOf(xs, run)) ?? [];
  const namesEach =
    slots.length >= Math.max(2, xs.length - 2) && slots.every((slot, at) => slot > (slots[at - 1] ?? -1));
  if (!line || !namesEach || grid.top - line.bottom > 1.3 * line.size) return grid;
  const header = xs.slice(1).map((right, column): GridCell => {
    return {
      row: -1,
      column,
      rowSpan: 1,
      columnSpan: 1,
      left: xs[column] ?? 0,
      right,
      top: line.top,
      bottom: grid.top,
    };
  });
  const rows = [header, ...cells];
  for (const cell of new Set(rows.flat())) cell.row++;
  return { ...grid, top: line.top, ys: [line.top, ...ys], cells: rows };
}
