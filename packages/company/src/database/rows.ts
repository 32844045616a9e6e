// The SQLite process loads this file, so it imports nothing.

/** The most bytes that are taken from a database to answer one query. */
export const REPLY_LIMIT = 32 * 2 ** 20;

export type Value = string | number | boolean | null;

export interface Rows {
  columns: string[];
  rows: Value[][];
  /** Why reading ended before the last row. */
  stoppedBy?: "limit" | "size";
  warning?: string;
}

/** Gathers streamed rows up to a limit and a size. The first row is kept whatever its size. */
export class RowCollector {
  readonly result: Rows;
  readonly #limit: number;
  #room: number;

  constructor(columns: string[], { limit, budget }: { limit: number; budget: number }) {
    this.result = { columns, rows: [] };
    this.#limit = limit;
    this.#room = budget - JSON.stringify(columns).length;
  }

  get full(): boolean {
    return this.result.stoppedBy !== undefined;
  }

  add(row: Value[]): void {
    const { result } = this;
    if (this.full) return;
    this.#room -= JSON.stringify(row).length + 1;
    if (result.rows.length >= this.#limit) result.stoppedBy = "limit";
    else if (this.#room < 0 && result.rows.length > 0) result.stoppedBy = "size";
    else result.rows.push(row);
  }
}
