import type { Value } from "@kumiki/core/internal";
import { type Folders, storedRows, withDatabase } from "./database.js";
import { rowsOf } from "./values.js";
import { UTC } from "./zones.js";
import type { TableColumn } from "../storage/entries.js";

interface Range extends Folders {
  path: string;
  columns: TableColumn[];
  zone: string | undefined;
  offset: number;
  count: number;
}

/** Some of a table's rows, for another toolset. */
export const readRange = ({
  path,
  columns,
  zone = UTC,
  offset,
  count,
  ...folders
}: Range): Promise<Value[][]> =>
  withDatabase(folders, async (connection) => {
    const read = await connection.runAndReadAll(
      `${storedRows(path, columns)} LIMIT ${count} OFFSET ${offset}`,
    );
    return rowsOf(read, zone);
  });
