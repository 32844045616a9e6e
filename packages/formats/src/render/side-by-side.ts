// Tables that stand side by side share their rows, but a row of one has nothing to do with that of the other.
import { distinct, type GridRow, isFigure } from "./grid.js";
import { findHeader } from "./headers.js";

const FEWEST_PATCHED_COLUMNS = 12;
/** Each run of columns is compared with all before it, so only this many are tried as the start of a table. */
const MOST_BLOCKS = 40;

/** The part of a row in some columns. A title that reaches in from the left stays there. */
function slice(row: GridRow, from: number, to?: number): GridRow {
  const cells = row.cells.slice(from, to);
  return { ...row, cells: cells.map((cell) => (cell === row.cells[from - 1] ? undefined : cell)) };
}

/** The rows of one side that have something in them. */
function* sideOf(rows: Iterable<GridRow>, from: number, to?: number): Generator<GridRow> {
  let afterGap = false;
  let above: GridRow["cells"] = [];
  for (const whole of rows) {
    const row = slice(whole, from, to);
    while (row.cells.length > 0 && !row.cells.at(-1)) row.cells.pop();
    afterGap ||= row.afterGap || row.cells.length === 0;
    if (!row.cells.some((cell, at) => cell && cell !== above[at])) continue;
    yield { ...row, afterGap };
    [afterGap, above] = [false, row.cells];
  }
}

/** The runs of columns that empty ones part. Titles may run across them. */
function blocksOf(rows: GridRow[]): [from: number, to: number][] {
  const used: boolean[] = [];
  for (const { cells } of rows) {
    if (distinct(cells).length > 1) cells.forEach((cell, at) => cell && (used[at] = true));
  }
  const starts = [...used.keys()].filter((at) => used[at] && !used[at - 1]);
  const ends = [...used.keys()].filter((at) => used[at] && !used[at + 1]);
  return starts.map((start, nth) => [start, (ends[nth] ?? start) + 1]);
}

function shapeOf(rows: GridRow[]) {
  const { start, header } = findHeader(rows);
  const body = rows.slice(start + header.length).filter(({ cells }) => distinct(cells).length > 1);
  return {
    title: rows[start - 1]?.cells[0] && rows[start - 1],
    heading: header[0]?.cells.find(Boolean)?.text,
    headerRows: header.map(({ index }) => index),
    body,
    hasFigures: body.some(({ cells }) => distinct(cells).slice(1).some(isFigure)),
    hasLabels: body.every(({ cells: [first] }) => first && !isFigure(first)),
  };
}

/** An empty column may also be a mere space within one table, which then has no sign of a second. */
function areSeparate(leftRows: GridRow[], rightRows: GridRow[]): boolean {
  const [left, right] = [shapeOf(leftRows), shapeOf(rightRows)];
  if (left.heading === undefined || left.body.length === 0 || right.body.length === 0) return false;
  const isLevel = left.headerRows.some((index) => right.headerRows.includes(index));
  if (!isLevel)
    return right.hasLabels && (right.hasFigures || right.heading !== undefined) && left.body.length > 1;
  if (left.heading === right.heading) return true;
  if (left.title && left.title.index === right.title?.index) return true;
  const [leftEnd = 0, rightEnd = 0] = [leftRows, rightRows].map((rows) => rows.at(-1)?.index);
  if (rightEnd > leftEnd + 1) return true;
  if (!right.hasLabels) return false;
  const isUnbroken = right.body.every(({ afterGap }) => !afterGap);
  return (left.hasFigures && right.hasFigures) || (isUnbroken && right.body.length !== left.body.length);
}

/** The column at which a second table starts beside the first, if one does. */
export function columnOfNextTable(rows: GridRow[]): number | undefined {
  const blocks = blocksOf(rows);
  const [[start] = [0]] = blocks;
  return blocks
    .slice(1, MOST_BLOCKS)
    .find(
      ([from, to]) =>
        to - from > 1 && areSeparate([...sideOf(rows, start, from)], [...sideOf(rows, from, to)]),
    )?.[0];
}

/** The rows to the left of a column, and then the rest. Read all of the first before the second. */
export function sidesOf(parts: Iterable<GridRow>[], column: number): Generator<GridRow>[] {
  const right: GridRow[] = [];
  function* rows() {
    for (const part of parts) {
      for (const row of part) {
        if (row.cells.length > column || right.at(-1)?.cells.length) right.push(slice(row, column));
        yield row;
      }
    }
  }
  return [sideOf(rows(), 0, column), sideOf(right, 0)];
}

/**
 * A form such as a municipality's accounts card packs many tables together with nothing between them. It shows in
 * merged cells, and in columns that change from figures to words and back, each at other rows.
 */
export function isPatchwork(rows: GridRow[]): boolean {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const merged = rows.filter(({ cells }) => cells.some((cell, at) => cell && cell === cells[at + 1]));
  if (width < FEWEST_PATCHED_COLUMNS || merged.length * 2 < rows.length) return false;
  const changes = Array.from({ length: width }, (_, at) => {
    const filled = rows.filter(
      ({ cells }) => cells[at] && (isFigure(cells[at]) || cells[at].text.length > 1),
    );
    const isFigureAt = (nth: number) => isFigure(filled[nth]?.cells[at]);
    return filled.filter((_, nth) => isFigureAt(nth - 1) && !isFigureAt(nth)).map(({ index }) => index);
  });
  const changing = changes.filter((indexes) => indexes.length > 0);
  return changing.length * 2 > width && new Set(changing.map(String)).size >= FEWEST_PATCHED_COLUMNS / 2;
}
