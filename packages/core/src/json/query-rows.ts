// The rows of a SQL query, as every engine gives them.

/** One value in a row of a query's result. A number that JSON would round is a string. */
export type Value = string | number | boolean | null;

export interface Rows {
  columns: string[];
  rows: Value[][];
  /** Why reading ended before the last row. */
  stoppedBy?: "limit" | "size";
  /** The whole length of each text in the first row that was cut to the budget, by its column's index. */
  lengths?: Record<number, number>;
  warning?: Warning;
}

export interface Warning {
  text: string;
  /** The server left part of the answer out. */
  incomplete: boolean;
}

export const textLength = (row: Value[]) =>
  row.reduce((sum: number, value) => sum + (typeof value === "string" ? value.length : 0), 0);

/** Gathers streamed rows up to a limit and a size. The first row is always kept, if need be in part. */
export class RowCollector {
  readonly result: Rows;
  readonly #limit: number;
  readonly #budget: number;
  #room: number;

  constructor(columns: string[], { limit, budget }: { limit: number; budget: number }) {
    this.result = { columns, rows: [] };
    this.#limit = limit;
    this.#budget = budget;
    this.#room = budget - JSON.stringify(columns).length;
  }

  get full(): boolean {
    return this.result.stoppedBy !== undefined;
  }

  add(row: Value[]): void {
    const { result } = this;
    if (this.full) return;
    // Serialising megabytes only to learn that they do not fit would hold up every other call.
    const isHuge = textLength(row) > this.#budget;
    this.#room -= isHuge ? Infinity : JSON.stringify(row).length + 1;
    if (result.rows.length >= this.#limit) result.stoppedBy = "limit";
    else if (this.#room < 0 && result.rows.length > 0) result.stoppedBy = "size";
    else result.rows.push(isHuge ? this.#cut(row) : row);
  }

  #cut(row: Value[]): Value[] {
    return row.map((value, index) => {
      if (typeof value !== "string" || value.length <= this.#budget) return value;
      (this.result.lengths ??= {})[index] = value.length;
      return value.slice(0, this.#budget);
    });
  }
}

/** An integer or decimal as a number if JSON would print the same digits, and otherwise as those digits. */
export function exactNumber(digits: string): number | string {
  const number = Number(digits);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === digits ? number : digits;
}

/** JSON has no NaN or infinities. */
export const exactFloat = (number: number): number | string =>
  Number.isFinite(number) ? number : String(number);

/** Binary in PostgreSQL's notation, on every engine. */
export const hex = (bytes: Uint8Array): string =>
  `\\x${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("hex")}`;
