import { groupBy } from "@kumiki/core/internal";
import type { Block } from "../model.js";
import { boundsOf, type Box, type Glyph, middleOf, overlapDown, shareOf } from "./geometry.js";
import type { Grid, GridCell } from "./grids.js";
import type { PageCell, PageTable } from "./page-table.js";
import { isNumeric, isQuantity, type Line, linesOf, runsOf } from "./runs.js";

/** A cell with more characters than this, and most of its grid's, is a frame around the page's text. */
const LARGEST_CELL = 300;

type ReadCell = (glyphs: Glyph[], cell: Box) => Block[];

/** Where the rules divide only columns, one band holds many rows. Gives each row's first line, or nothing. */
function rowsWithin(cells: Line[][], isTopBand: boolean): Line[] | undefined {
  const stacks = cells.filter((lines) => lines.length > (isTopBand ? 2 : 1));
  const isLevel = (line: Line, other: Line[]) =>
    other.some((beside) => overlapDown(line, beside) > 0.7 * line.size);
  const isFlanked = (lines: Line[]) =>
    stacks.some((other) => other !== lines && shareOf(lines, (line) => isLevel(line, other)) > 0.9);
  const areValues = (lines: Line[]) =>
    lines.length > 2 ? shareOf(lines, isQuantity) > 0.7 : lines.every(({ runs }) => runs.every(isNumeric));
  const [values] = stacks
    .filter((lines) => areValues(lines) && isFlanked(lines))
    .sort((a, b) => b.length - a.length);

  // A wrapped cell is written whole, so a writer that keeps returning to each cell is writing rows.
  const written = stacks.flatMap((lines, cell) =>
    lines.map(({ runs }) => ({ cell, order: runs[0]?.order ?? 0 })),
  );
  const visits = written
    .sort((a, b) => a.order - b.order)
    .filter(({ cell }, at) => cell !== written[at - 1]?.cell);
  const first = cells.find((lines) => lines.length > 0) ?? [];
  const labels =
    first.length > 2 && isFlanked(first) && visits.length >= 3 * stacks.length ? first : undefined;
  return values && labels ? [values, labels].sort((a, b) => b.length - a.length)[0] : (values ?? labels);
}

/** A cell's lines, shared out among the rows of its band. */
function divide(cells: Line[][], starts: Line[]): Glyph[][][] {
  const rowOf = (line: Line) =>
    Math.max(
      0,
      starts.findLastIndex(({ top }) => top < middleOf(line)),
    );
  const divided = cells.map((lines) => groupBy(lines, rowOf));
  const glyphsIn = (lines: Line[] = []) => lines.flatMap(({ runs }) => runs.flatMap(({ glyphs }) => glyphs));
  // A single label for the whole band belongs to every row.
  return starts.map((_, row) =>
    cells.map((lines, at) => glyphsIn(at === 0 && lines.length === 1 ? lines : divided[at]?.get(row))),
  );
}

/** Rules that leave out some columns' borders are no guide: numbers then stand side by side in one cell. */
function hidesColumns(contents: Glyph[][], rowCount: number): boolean {
  const lines = contents.flatMap((glyphs) => linesOf(runsOf(glyphs)));
  const crowded = lines.filter(
    ({ runs }) => runs.filter((run) => run.text.length > 1 && isNumeric(run)).length > 1,
  );
  return crowded.length > Math.max(1, rowCount / 3);
}

/** The table that a grid makes of the glyphs inside it, unless the grid is a chart or a frame. */
export function ruledTable(
  grid: Grid,
  contents: Map<GridCell, Glyph[]>,
  readCell: ReadCell,
): PageTable | undefined {
  const { xs, cells } = grid;
  const glyphs = [...contents.values()].flat();
  const largest = Math.max(...Array.from(contents.values(), ({ length }) => length));
  const isFrame = largest > LARGEST_CELL && largest > 0.7 * glyphs.length && contents.size < 6;
  if (new Set([...contents.keys()].map((cell) => cell.column)).size < 2 || isFrame) return undefined;
  if (hidesColumns([...contents.values()], cells.length)) return undefined;

  const cellOf = (cell: GridCell, inside: Glyph[]): PageCell => ({
    column: cell.column,
    rowSpan: cell.rowSpan,
    columnSpan: cell.columnSpan,
    blocks: readCell(inside, cell),
    plain: inside.map(({ text, aside }) => (aside ? "…" : text)).join(""),
  });
  const rows = cells.flatMap((places, row) => {
    const all = [...new Set(places)];
    const own = all.filter((cell) => cell.row === row);
    const inside = own.map((cell) => contents.get(cell) ?? []);
    const lines = inside.map((some) => linesOf(runsOf(some)));
    const isPlain =
      all.every(({ rowSpan }) => rowSpan === 1) && inside.flat().every(({ turns }) => turns === 0);
    const starts = isPlain ? rowsWithin(lines, row === 0) : undefined;
    return (starts ? divide(lines, starts) : [inside]).map((parts) => ({
      cells: own.map((cell, at) => cellOf(cell, parts[at] ?? [])),
    }));
  });
  const columns = xs.slice(1).map((right, at) => ({ ...boundsOf([grid]), left: xs[at] ?? 0, right }));
  return { type: "table", ...boundsOf([grid]), rows, columns, ruled: true, order: glyphs[0]?.order ?? 0 };
}
