// Finds a table's header from its cells, since few formats mark it.
import { deeperRows } from "./deep-headers.js";
import { firstFieldOf, startsForm } from "./forms.js";
import { distinct, type GridCell, type GridRow, isFigure } from "./grid.js";
import { labelOf } from "./heading-labels.js";

const MOST_TITLE_ROWS = 10;
const LONGEST_PREAMBLE = 40;
const MOST_HEADER_ROWS = 4;
const LONGEST_LABEL = 100;

const UNIT = /^[(（[][^\d()（）]{1,10}[)）\]]$/;

/** The answers to a survey are headed by its questions, however long they are. */
const QUESTION = /(?:ください|下さい|[すたん]か)。|[?？]/;

const widthOf = ({ cells }: GridRow) => (distinct(cells).length > 1 ? cells.filter(Boolean).length : 0);

/** Days, months and years head columns too, and are told from data by running in order. */
function isSeries(figures: GridCell[]): boolean {
  const isDate = ({ text, value }: GridCell) => typeof value === "object" || /\d[/:-]\d/.test(text);
  const numbers = figures.map(({ text }) => Number(text.normalize("NFKC")));
  const follows = (n: number, at: number) =>
    at === 0 || n === 1 || Math.abs(n - (numbers[at - 1] ?? 0)) === 1;
  const isLaterYear = (n: number, at: number) => n > (numbers[at - 1] ?? 1900) && n < 2100;
  return (
    figures.length > 1 && (figures.every(isDate) || numbers.every(follows) || numbers.every(isLaterYear))
  );
}

function couldBeHeader({ cells, header }: GridRow): boolean {
  const all = distinct(cells);
  const isYearOverColumns = (cell: GridCell) =>
    /^(?:19|20)\d\d(?:[./-] ?\d\d?)?$/.test(cell.text) && cells.indexOf(cell) < cells.lastIndexOf(cell);
  const figures = all.filter((cell) => isFigure(cell) && !isYearOverColumns(cell));
  if (header) return true;
  if (figures.length > 0 && !isSeries(figures) && figures.length * 4 > all.length - 1) return false;
  const isProse = ({ text }: GridCell) =>
    (text.length > LONGEST_LABEL || text.endsWith("。")) && !QUESTION.test(text);
  return !all.some(isProse) && labelOf(all[0]?.text ?? "")?.kind !== "article";
}

/** Under the fields of a form, such as an invoice, whether a row heads a list of items with figures. */
function headsItems(rows: GridRow[], at: number): boolean {
  const [row, first, second] = rows.slice(at, at + 3);
  if (!row || distinct(row.cells).length < 3 || firstFieldOf(row) !== undefined) return false;
  return row.cells.some(
    (cell, column) => !isFigure(cell) && isFigure(first?.cells[column]) && isFigure(second?.cells[column]),
  );
}

/** Figures such as distances head columns too. That matters where one value is merged under two of them. */
const headsMergedFigure = ({ cells }: GridRow, below: GridRow[]) =>
  cells.some(
    (cell, at) =>
      cell !== cells[at + 1] &&
      isFigure(cell) &&
      isFigure(cells[at + 1]) &&
      below.some((row) => isFigure(row.cells[at]) && row.cells[at] === row.cells[at + 1]),
  );

/** The first row of labels that is about as wide as the table, under any titles. Otherwise -1. */
function startOfHeader(rows: GridRow[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const widths = top.map(widthOf);
  const widest = Math.max(...widths);
  let widestAbove = 0;
  let isInForm = false;
  for (const [at, row] of top.entries()) {
    const width = widths[at] ?? 0;
    const below = rows.slice(at + 1, at + 5);
    const items = below.findIndex((_, n) => headsItems(rows, at + 1 + n));
    const isField = startsForm(row, items < 0 ? below : below.slice(0, items));
    // A narrow row that a gap parts from the table is a line such as "作成者: 佐藤".
    const isApart = width < widest && top[at + 1]?.afterGap;
    const isWide = width > widestAbove && width > widest / 2 && !isApart;
    const standsOut = isInForm
      ? (isWide && below.length > 1) || headsItems(rows, at)
      : isWide || (row.header && width > 0);
    if (standsOut && !isField && (couldBeHeader(row) || headsMergedFigure(row, below))) return at;
    isInForm ||= isField;
    widestAbove = Math.max(widestAbove, width);
  }
  return -1;
}

/** Whether a row has a label where figures follow under it. */
const headsFigures = ({ cells }: GridRow, below: GridRow[]) =>
  cells.some(
    (cell, at) =>
      cell && !isFigure(cell) && cell.text.length > 1 && below.some((row) => isFigure(row.cells[at])),
  );

/** Whether `next` tells apart columns that `row` gives the same heading, or none. */
function divides(row: GridRow, next: GridRow, below: GridRow[]): boolean {
  const isSame = (at: number, other: number) => row.cells[at]?.text === row.cells[other]?.text;
  const isSplit = (cell: GridCell | undefined, at: number) =>
    cell && next.cells[at + 1] && cell !== next.cells[at + 1] && isSame(at, at + 1);
  if (next.afterGap || !next.cells.some(isSplit)) return false;
  const others = row.cells.flatMap((cell, at) =>
    cell && !isSame(at, at + 1) && !isSame(at, at - 1) ? at : [],
  );
  // The other headings reach down beside the new ones, or the first has a blank under it, or figures follow.
  if (others.length > 0 && others.every((at) => next.cells[at] === row.cells[at])) return true;
  const [first] = others;
  if (!couldBeHeader(next)) return false;
  if (first === undefined) return headsFigures(next, below);
  if (!next.cells[first]) return true;
  if (next.cells[first].text === row.cells[first]?.text) return headsFigures(next, below);
  // With a label of its own in each row, this is more likely a form, unless every new column has figures.
  const hasFigures = (at: number) => below.some(({ cells }) => isFigure(cells[at]));
  return (
    firstFieldOf(row) === undefined &&
    next.cells.every((cell, at) => !isSplit(cell, at) || (hasFigures(at) && hasFigures(at + 1)))
  );
}

/** Whether a row only gives the units of the headings above it, such as (千円). */
const givesUnits = (row: GridRow, next: GridRow) =>
  !next.afterGap &&
  next.cells.every((cell, at) => !cell || cell === row.cells[at] || (at > 0 && UNIT.test(cell.text)));

/** CSV cannot merge cells, so a heading over several columns is followed by blanks. This spreads it over them. */
function spreadOver(row: GridRow, next: GridRow): GridRow {
  if (row.cells[0] && next.cells[0]) return row;
  const cells = [...row.cells];
  next.cells.forEach((cell, at) => (cells[at] ??= cell && next.cells[at - 1] && cells[at - 1]));
  return { ...row, cells };
}

/** Where the header starts among the first rows of a table, and its rows. There may be none. */
export function findHeader(rows: GridRow[]): { start: number; header: GridRow[] } {
  // A preamble of single lines may be longer than titles are.
  const preamble = rows.slice(0, LONGEST_PREAMBLE).findIndex((row) => widthOf(row) > 0);
  const skipped = preamble >= MOST_TITLE_ROWS ? preamble : 0;
  let start = startOfHeader(rows.slice(skipped));
  if (start < 0) return { start: 0, header: [] };
  start += skipped;
  const joins = (row: GridRow, at: number) => {
    const next = rows[at];
    return next && widthOf(row) > 0 && divides(spreadOver(row, next), next, rows.slice(at + 1, at + 6));
  };
  const above = rows[start - 1];
  // Unlike a line about the table, the upper row of a header has a heading that spans columns.
  const spans = (row: GridRow) => distinct(row.cells).length < row.cells.filter(Boolean).length;
  const first = rows[start];
  if (above && first && couldBeHeader(above) && spans(spreadOver(above, first)) && joins(above, start))
    start--;

  const header = rows.slice(start, start + 1);
  for (const next of rows.slice(start + 1, Math.min(start + MOST_HEADER_ROWS, rows.length - 1))) {
    const row = header.at(-1);
    if (
      !row ||
      !((next.header && widthOf(next) > 0) || givesUnits(row, next) || joins(row, start + header.length))
    )
      break;
    header.splice(-1, 1, spreadOver(row, next), next);
  }
  const below = rows.slice(start + header.length);
  return { start, header: [...header, ...below.slice(0, deeperRows(header, below))] };
}

/** A table that is too wide for its page goes on below itself, with the same first heading and other columns. */
export const startsMoreColumns = (top: GridRow, above: GridRow, [row, ...below]: GridRow[]): boolean =>
  !!row?.cells[0] &&
  row.cells[0].text === top.cells[0]?.text &&
  row.cells[0].text !== above.cells[0]?.text &&
  above.cells.some(isFigure) &&
  !row.cells.some(isFigure) &&
  row.cells.some((cell, at) => cell && cell.text !== top.cells[at]?.text) &&
  couldBeHeader(top) &&
  headsFigures(row, below);

/** On a sheet with several tables, whether `rows` start another than the one whose first wide row is `top`. */
export function startsTable(top: GridRow, rows: GridRow[]): boolean {
  const afterGap = rows[0]?.afterGap;
  if (!afterGap && (!top.cells[0] || rows[1]?.cells[0]?.text !== top.cells[0].text)) return false;
  const at = rows.findIndex((row) => widthOf(row) > 0);
  const first = rows[at];
  if (!first || !couldBeHeader(first)) return false;
  const shared = first.cells.filter((cell, column) => cell && cell.text === top.cells[column]?.text);
  if (at > 0 && distinct(shared).length > 1) return true;
  if (!afterGap) return false;
  return (at > 0 && first.cells.length !== top.cells.length) || headsFigures(first, rows.slice(at + 1));
}
