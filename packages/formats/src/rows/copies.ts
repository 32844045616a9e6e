// A column stays as the file has it. Where SQL could not use it so, a copy that it can use goes after the others.
import { type Column, type ColumnType, quoted } from "./column.js";
import type { Dittos } from "./dittos.js";

interface Source extends Column {
  at: number;
  note?: string | undefined;
  numbers?: ColumnType | undefined;
  isFilled: boolean;
}

const IN_PIECES =
  "seems to have each label written in pieces down several rows, so do not group by it or fill it down. Read the sheet to see which rows belong together";

/** The columns of a table, and then their copies. */
export function withCopies<Own extends Source>(own: Own[], dittos: Dittos): Own[] {
  const { toFill, inPieces } = dittos.choose(own);
  const filled = own
    .filter(({ at }) => toFill.includes(at))
    .map((column) => ({
      ...column,
      name: `${column.name}_filled`,
      note: `is ${quoted(column.name)} with the value above in place of each gap or ditto mark. Group and filter by it, if that is what they mean`,
      isFilled: true,
    }));
  // A ditto mark may stand for an amount, which a null would hide.
  const numbers = own
    .filter(({ at, numbers }) => numbers && !toFill.includes(at))
    .map((column) => ({
      ...column,
      name: `${column.name}_number`,
      type: column.numbers,
      note: "has that column's numbers, and null for its other cells. Use it, since a cast would lose or round some",
    }));
  const noted = own.map((column) => (column.at === inPieces ? { ...column, note: IN_PIECES } : column));
  return [...noted, ...filled, ...numbers];
}
