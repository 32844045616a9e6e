// In .docx, .doc and RTF, a merged cell is stored as several, of which the later ones say that they join the first.
import type { Block, Cell } from "../model.js";

export interface StoredCell {
  column: number;
  columnSpan: number;
  joinsAbove?: boolean | undefined;
  joinsLeft?: boolean | undefined;
  /** It is not called for a cell that joins another, whose content Word does not show. */
  read: () => Block[];
}

/** Returns what turns each row of one table, from the top, into cells with spans. */
export function createCellMerger(): (row: StoredCell[]) => Cell[] {
  let above = new Map<number, Cell>();
  return (row) => {
    const cells: Cell[] = [];
    const byColumn = new Map<number, Cell>();
    for (const { column, columnSpan, joinsAbove, joinsLeft, read } of row) {
      const [upper, left] = [above.get(column), cells.at(-1)];
      if (joinsAbove && upper) {
        upper.rowSpan = (upper.rowSpan ?? 1) + 1;
        byColumn.set(column, upper);
      } else if (joinsLeft && left) {
        left.columnSpan = column + columnSpan - (left.column ?? 0);
      } else {
        const cell = { blocks: read(), column, columnSpan };
        cells.push(cell);
        byColumn.set(column, cell);
      }
    }
    above = byColumn;
    return cells;
  };
}
