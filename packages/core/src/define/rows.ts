/** The types that a workbench column can have. */
export type ColumnType =
  | "text"
  | "boolean"
  | "integer"
  | "decimal"
  | "float"
  | "date"
  | "time"
  | "timestamp"
  | "timestamptz"
  | "json";

/** A column of a workbench table. */
export interface Column {
  /** The column's name. */
  name: string;
  /** Without it, the type is inferred from all of the column's values. */
  type?: ColumnType | undefined;
}

/** Some of the rows that a tool offers for `saveAs`. About 1 MB at a time is best. */
export interface RowBatch {
  /** With these, each row is an array. Without them each row is an object, and nested objects become columns. */
  columns?: Column[] | undefined;
  /** JSON data. Give a number that JSON would round as a string or a bigint. */
  rows: unknown[];
  /** How many rows the source says that there are in all. A table with another count is not complete. */
  total?: number | undefined;
  /** JSON data that says where to go on after this batch. It comes back as `resume` if the load is continued. */
  next?: unknown;
  /** Why these are not all the rows, and what to do about it. It ends the load. */
  incomplete?: string | undefined;
  /** Caveats that stay with the table, such as hidden rows that were left out. */
  notes?: string[] | undefined;
}

/** Changes each batch on its way to a table. */
export type RowMapper = (batch: RowBatch) => RowBatch | Promise<RowBatch>;
