import type { Block, CellValue, Row, Table } from "../model.js";
import { distinct, type GridCell, gridOf, type GridRow } from "./grid.js";
import { findHeader, startsMoreColumns, startsTable } from "./headers.js";
import { plainText } from "./inline.js";
import { columnOfNextTable, isPatchwork, sidesOf } from "./side-by-side.js";
import { withTypedHeadings } from "./typed-headings.js";
import type { Visibility } from "./visibility.js";

/** How many rows are looked at to find the header and the columns in use. */
const LOOK_AHEAD = 500;

/** One cell of a table. */
export interface DataCell {
  /** What a person sees, with its marks. */
  text: string;
  /** What a spreadsheet stores. Text has none. */
  value?: CellValue | undefined;
}

/** A table as `readTables` gives it. */
export interface DataTable {
  /** The sheet's name. */
  name?: string | undefined;
  /** The rows above the header, such as a title and a date. */
  above: (DataCell | undefined)[][];
  /** Each column's heading. A header of several rows is joined: `国内 / 日当`. Empty if there is no header. */
  header: string[];
  /** By column, with nothing for a blank cell. A merged cell is the same object in each place. Iterate it once. */
  rows: Iterable<(DataCell | undefined)[]>;
}

/** One table, divided into its titles, its header and its body. Iterate `rows` once. */
export interface ResolvedTable {
  above: GridRow[];
  header: GridRow[];
  rows: Iterable<GridRow>;
  /** It is many tables that could not be told apart, so no row is taken for its header. */
  isMixed: boolean;
}

export const MIXED_TABLES =
  "Some tables are packed together and could not be told apart, so a line may hold parts of several.";

/** Each column's heading, with the levels of a header joined. */
export function namesOf(header: GridRow[], textOf = (cell: GridCell) => cell.text): string[] {
  const width = Math.max(0, ...header.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) =>
    [...new Set(header.flatMap(({ cells }) => (cells[column] && textOf(cells[column])) || []))].join(" / "),
  );
}

/** Drops the columns in which no cell starts, such as the narrow ones that a form is drawn on. */
function withoutUnusedColumns(rows: GridRow[]): GridRow[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, at) => cell && cell !== cells[at - 1] && used.add(at));
  const columns = [...used].sort((a, b) => a - b);
  return rows.map((row) => ({ ...row, cells: columns.map((column) => row.cells[column]) }));
}

/** A sheet may hold several tables, one under another or side by side. */
export const resolveTable = (table: Table, visibility: Visibility): Generator<ResolvedTable> =>
  tablesIn(gridOf(table, visibility));

function* tablesIn(grid: Iterator<GridRow>): Generator<ResolvedTable> {
  const ahead: GridRow[] = [];

  /** The rows of one table. */
  function* take(): Generator<GridRow> {
    /** Its first two rows of several cells. Until then, there are only titles and the like. */
    const wide: GridRow[] = [];
    for (let above: GridRow | undefined; ;) {
      for (let next; ahead.length < 6 && !(next = grid.next()).done;) ahead.push(next.value);
      const [row, top] = [ahead[0], wide[0]];
      if (!row || (top && wide.length > 1 && startsTable(top, ahead))) return;
      if (wide.some((header) => above && startsMoreColumns(header, above, ahead))) return;
      if (wide.length < 2 && distinct(row.cells).length > 1) wide.push(row);
      above = ahead.shift();
      yield row;
    }
  }

  do {
    const rest = take();
    let top: GridRow[] = [];
    for (let next; top.length < LOOK_AHEAD && !(next = rest.next()).done;) top.push(next.value);
    if (top.length === 0) return;
    const parting = columnOfNextTable(top);
    if (parting !== undefined) {
      for (const side of sidesOf([top, rest], parting)) yield* tablesIn(side);
      continue;
    }
    if (top.length < LOOK_AHEAD) top = withoutUnusedColumns(top);
    const isMixed = isPatchwork(top);
    const { start, header } = isMixed ? { start: 0, header: [] } : findHeader(top);
    function* rows() {
      yield* top.slice(start + header.length);
      for (let next; !(next = rest.next()).done;) yield next.value;
    }
    yield { above: top.slice(0, start), header, rows: rows(), isMixed };
    // The caller may not have wanted every row.
    while (!rest.next().done);
  } while (ahead.length > 0);
}

/** A frame around some text, or a page that is laid out with a table, reads as its content. */
export function withoutLayoutTables(blocks: Block[]): Block[] {
  const isPage = (content: Block[] = []) =>
    content.length > 3 && content.some(({ type }) => type === "heading" || type === "table");
  if (!blocks.some(({ type }) => type === "table")) return blocks;
  return blocks.flatMap((block) => {
    if (block.type !== "table" || block.name || !Array.isArray(block.rows)) return block;
    const rows: Row[] = block.rows;
    if (rows.some(({ hidden }) => hidden) || block.hiddenColumns?.size) return block;
    const cells = rows.flatMap((row) => row.cells);
    const isFrame = cells.length === 1 && cells[0]?.blocks;
    if (!isFrame && !(rows.length <= 3 && cells.some((cell) => isPage(cell.blocks)))) return block;
    return withoutLayoutTables(
      cells.flatMap(({ blocks, text = "" }) => blocks ?? { type: "paragraph", text }),
    );
  });
}

/** A table, and where it stands in its file. */
export interface PlacedTable {
  table: Table;
  /** The attachments that it is in, and the nearest heading above it. */
  headings: string[];
  page: number | undefined;
  /** Nothing stands between it and the table before but page numbers, and titles that stood above that one too. */
  isAdjacent: boolean;
}

const PAGE_NUMBER =
  /(?:page|p\.) ?\d+|(?<!\d)\d+ ?(?:\/ ?\d+ ?)?(?:ページ|頁|페이지|쪽)|^[-\s]*\d{1,3}[-\s]*$|[(（]?(?<!\d)\d+ ?\/ ?\d+[)）]?$|[(（](?:続き|つづき|계속|continued)[)）]/gi;

/** What stays the same in a title from one page of a table to the next. */
export const withoutPageNumber = (line: string): string => line.replace(PAGE_NUMBER, "").trim();

export function* placedTables(blocks: Block[], visibility: Visibility): Generator<PlacedTable> {
  let headings: string[] = [];
  let page: number | undefined;
  const within = (outer: string[], inner: Block[]) =>
    [...placedTables(inner, visibility)].map((found) => ({
      ...found,
      headings: [...outer, ...found.headings],
    }));
  /** The lines above the last table that began, and those since the last table. */
  let titles = new Set<string>();
  let between: string[] = [];
  for (const block of withTypedHeadings(withoutLayoutTables(blocks))) {
    if (block.type === "paragraph" || block.type === "heading")
      between.push(withoutPageNumber(`${block.number ?? ""}${plainText(block.text)}`.trim()));
    else if (block.type === "typed") between.push(block.name);
    else if (block.type === "lines") between.push(block.text.trim());
    if (block.type === "table") {
      const isAdjacent = block.continues ?? between.every((line) => !line || titles.has(line));
      yield { table: block, headings, page, isAdjacent };
      if (!isAdjacent) titles = new Set(between);
      between = [];
    } else if (block.type === "page") page = block.number;
    else if (block.type === "typed") headings = [block.name];
    else if (block.type === "heading") headings = [`${block.number ?? ""} ${plainText(block.text)}`.trim()];
    else if (block.type === "hidden" && !visibility.omits(block.kind)) yield* within([], block.blocks);
    else if (block.type === "attachment" && typeof block.content !== "string")
      yield* within([block.name], block.content.blocks);
  }
}

function* cellsOf(rows: Iterable<GridRow>) {
  for (const { cells } of rows) yield cells;
}

export function* tablesOf(blocks: Block[], visibility: Visibility): Generator<DataTable> {
  for (const { table } of placedTables(blocks, visibility)) {
    for (const { above, header, rows } of resolveTable(table, visibility))
      yield { name: table.name, above: [...cellsOf(above)], header: namesOf(header), rows: cellsOf(rows) };
  }
}
