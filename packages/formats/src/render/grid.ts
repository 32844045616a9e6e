import { type Block, type Cell, type CellValue, MOST_COLUMNS, type Table } from "../model.js";
import { Unreadable } from "../unreadable.js";
import { renderAside, renderText } from "./inline.js";
import type { Visibility } from "./visibility.js";

/** A few bytes can say that a cell spans a whole sheet, and each place that it covers takes time. */
const MOST_MERGED = 3_000_000;
/** A long table may have this many in every row. */
const MERGED_IN_A_ROW = 50;

/** A cell with something in it. The same object stands in every place that it spans. */
export interface GridCell {
  text: string;
  value: CellValue | undefined;
  /** As the reader gave it. */
  source: Cell;
  /** The last row that it spans. */
  bottom: number;
  /** It is in a row that has been given. */
  isShown: boolean;
}

export interface GridRow {
  /** From 0. Empty and hidden rows count. */
  index: number;
  /** An empty row is above it. */
  afterGap: boolean;
  header: boolean;
  /** By column, with holes for blank cells. */
  cells: (GridCell | undefined)[];
}

export const distinct = (cells: GridRow["cells"]): GridCell[] => [...new Set(cells)].filter((cell) => !!cell);

/** An amount, a date or a time, with a short unit. Months such as 4月 head columns, so they are not included. */
const FIGURE = /^[-−▲△(¥￥$₩€£]{0,2} ?[0-9０-９][0-9０-９,，.．:/-]* ?(?:[千万]?円|[천만]?원|[%％)])?$/;

export const isFigure = (cell: GridCell | undefined): boolean =>
  !!cell && (cell.value !== undefined || FIGURE.test(cell.text));

/** Blocks on one line, as they read within a cell. */
function flatten(blocks: Block[], visibility: Visibility): string {
  const parts = blocks.map((block) => {
    switch (block.type) {
      case "heading":
      case "paragraph": {
        const text = renderText(block.text, visibility).trim();
        return block.number && (text || block.number !== "-") ? `${block.number} ${text}` : text;
      }
      case "lines":
        return block.text;
      case "aside":
        return renderAside(block, visibility);
      case "hidden":
        return visibility.omits(block.kind) ? "" : flatten(block.blocks, visibility);
      case "table": {
        const rows = [...gridOf(block, visibility)].map(({ cells }) =>
          Array.from(cells, (cell, at) => (cell === cells[at - 1] ? "" : cell?.text)),
        );
        return rows.map((cells) => `(${cells.join(" | ")})`).join(" ");
      }
      default:
        return "";
    }
  });
  return parts.filter(Boolean).join(" ");
}

function textOf({ text = "", blocks }: Cell, visibility: Visibility): string {
  const rendered = (blocks ? flatten(blocks, visibility) : renderText(text, visibility)).trim();
  return /[\t\r\n]/.test(rendered) ? rendered.replace(/[\t\r\n]+/g, " ") : rendered;
}

/** Puts each cell in the places that it spans. Hidden rows and columns, and empty rows, are left out. */
export function* gridOf({ rows, hiddenColumns }: Table, visibility: Visibility): Generator<GridRow> {
  /** By column, the cells that reach down from rows above. */
  const hanging = new Map<number, GridCell>();
  const omittedColumns = new Set<number>();
  let index = -1;
  /** The last row that anything above reaches. */
  let reach = Infinity;
  let merged = 0;

  for (const row of rows) {
    index = row.index ?? index + 1;
    merged += hanging.size - MERGED_IN_A_ROW;
    if (merged > MOST_MERGED)
      throw new Unreadable(`has a table with more than ${MOST_MERGED / 1e6} million merged cells`);
    const cells: GridRow["cells"] = [];
    for (const [column, cell] of hanging) {
      if (cell.bottom < index) hanging.delete(column);
      else if (cell.text) cells[column] = cell;
    }
    let column = 0;
    let hasOwnText = false;
    for (const given of row.cells) {
      if (given.column === undefined) while (hanging.has(column)) column++;
      else if (given.column < column || hanging.has(given.column)) continue;
      else column = given.column;
      const text = textOf(given, visibility);
      const bottom = index + (given.rowSpan ?? 1) - 1;
      const cell = { text, value: given.value, source: given, bottom, isShown: false };
      const end = Math.min(column + Math.max(1, given.columnSpan ?? 1), MOST_COLUMNS);
      if (end > column) merged += end - column - 1;
      for (; column < end; column++) {
        if (text) cells[column] = cell;
        if (cell.bottom > index) hanging.set(column, cell);
      }
      hasOwnText ||= text !== "";
    }

    if (row.hidden && !visibility.includesHidden) {
      if (hasOwnText) visibility.omits("row");
      // A row that is left out is no gap in the table.
      if (reach === index - 1) reach = index;
      continue;
    }
    let shown = cells;
    if (hiddenColumns?.size && !visibility.includesHidden) {
      for (let at = 0; at < cells.length; at++) {
        if (cells[at] && hiddenColumns.has(at) && !omittedColumns.has(at) && visibility.omits("column"))
          omittedColumns.add(at);
      }
      shown = Array.from(cells).filter((_, at) => !hiddenColumns.has(at));
    }
    if (!shown.some((cell) => cell && !cell.isShown)) continue;
    const afterGap = index > reach + 1;
    reach = index;
    for (const cell of shown) {
      if (!cell) continue;
      cell.isShown = true;
      reach = Math.max(reach, cell.bottom);
    }
    yield { index, afterGap, header: row.header ?? false, cells: shown };
  }
}
