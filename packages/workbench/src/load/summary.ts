import { ellipsize, type Value } from "@kumiki/core/internal";
import { sizeOf, takeFitting } from "@kumiki/core/subprocess";
import type { DuckDBConnection } from "@duckdb/node-api";
import { storedRows } from "../sql/database.js";
import { evenDecimals, rowsOf, sqlTypeOf } from "../sql/values.js";
import type { TableColumn } from "../storage/entries.js";

const SAMPLE_ROWS = 3;
const SAMPLE_SIZE = 900;

/** A group of rows is held in memory while it is written. */
const ROW_GROUP_BYTES = 4_000_000;

/** Trying a large dictionary on every column would be two thirds of the time of writing. */
export const parquetOptions = (bytesPerRow: number): string =>
  `FORMAT parquet, DICTIONARY_SIZE_LIMIT 2000, WRITE_BLOOM_FILTER false, USE_TMP_FILE false,
  ROW_GROUP_SIZE ${Math.ceil(ROW_GROUP_BYTES / Math.max(40, bytesPerRow))}`;

/** A table that is written, and waits in a scratch folder to be added to a catalog. */
export interface Written {
  path: string;
  rowCount: number;
  columns: TableColumn[];
  sample: Value[][];
  zone: string | undefined;
  /** Said once, when it is saved. */
  remarks: string[];
}

/** Reads a new table back, so that what is reported is what was stored. */
export async function summarize(
  connection: DuckDBConnection,
  path: string,
  columns: TableColumn[],
  zone: string,
) {
  const from = `FROM (${storedRows(path, columns)})`;
  const counted = await connection.runAndReadAll(`SELECT count(*) ${from}`);
  const start = await connection.runAndReadAll(`${from} LIMIT ${SAMPLE_ROWS}`);
  const types = start.columnTypes();
  // Numbers and times are never cut. In a wide table, little of each text is shown.
  const longest = types.length > 30 ? 14 : 62;
  const shorten = (value: Value, index: number) =>
    typeof value === "string" && !/^(?:DECIMAL|TIME|DATE|BIGINT)/.test(String(types[index]))
      ? ellipsize(value, longest)
      : value;
  const rows = rowsOf(start, zone).map((row) => row.map(shorten));
  return {
    path,
    rowCount: Number(counted.value(0, 0)),
    columns: types.map((type, index) => ({ name: start.columnName(index), type: sqlTypeOf(type) })),
    sample: takeFitting(
      evenDecimals(
        rows,
        types.map((type) => String(type).startsWith("DECIMAL")),
      ),
      Math.max(SAMPLE_SIZE, sizeOf(rows.slice(0, 1))),
    ),
  };
}
