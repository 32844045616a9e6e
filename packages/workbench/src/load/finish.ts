import { join } from "node:path";
import { type Folders, sqlPath, withDatabase } from "../sql/database.js";
import { quoteName, quoteText } from "../sql/names.js";
import { UTC, zoneForDuckDb } from "../sql/zones.js";
import { planColumns } from "./columns.js";
import type { PlannedColumn } from "./profile.js";
import { MAX_COLUMNS, OVERFLOW, type Staged, stagedFiles } from "./stage.js";
import { parquetOptions, summarize, type Written } from "./summary.js";

const SMALLEST_READ = 2 ** 20;

/** The staged rows for a FROM clause, each as a list of texts named `cells`. */
function readStaged(folder: string, staged: Staged): string {
  if (staged.fileCount === 0) return "(SELECT NULL::VARCHAR[] AS cells LIMIT 0)";
  return `read_json([${stagedFiles(folder, staged).map(sqlPath).join()}], format = 'array', records = false,
    columns = {cells: 'VARCHAR[]'}, maximum_object_size = ${Math.max(SMALLEST_READ, staged.largestBatch)})`;
}

function valueOf({ index, type, profile }: PlannedColumn): string {
  const text = `cells[${index + 1}]`;
  if (type === "VARCHAR") return text;
  return `CAST(nullif(${profile.isGrouped ? `replace(${text}, ',', '')` : text}, '') AS ${type})`;
}

/** Turns the rows that are staged in the scratch folder into a Parquet file with their types. */
export function finishTable({ staged, ...folders }: Folders & { staged: Staged }) {
  return withDatabase(folders, async (connection): Promise<Written> => {
    const { columns, zone, remarks } = planColumns(staged.profiles);
    if (staged.overflows)
      remarks.push(
        `There were more than ${MAX_COLUMNS} fields. The rest are JSON in the column ${OVERFLOW}.`,
      );
    if (staged.isMended) remarks.push("Some text had half of a character, which is stored as \ufffd.");
    if (columns.length === 0) remarks.push("There was no field from which to learn the columns.");
    const list = columns.map((column) => `${valueOf(column)} AS ${quoteName(column.name)}`);
    const output = join(folders.scratch, "table.parquet");
    await connection.run(`
      SET TimeZone = ${quoteText(zoneForDuckDb(zone ?? UTC))};
      COPY (SELECT ${list.join() || "NULL::VARCHAR AS value"} FROM ${readStaged(folders.scratch, staged)})
      TO ${sqlPath(output)} (${parquetOptions(staged.bytes / (staged.rowCount || 1))})`);
    const summary = await summarize(connection, output, columns, zone ?? UTC);
    if (summary.rowCount !== staged.rowCount)
      throw new Error(`${staged.rowCount} rows were fetched, but ${summary.rowCount} were stored.`);
    return { ...summary, zone, remarks };
  });
}
