import { type CallContext, type OpenedTable, ToolError } from "@kumiki/core/toolset";
import { tidyId, USER_ID } from "../ids.js";
import type { AudienceInput } from "./input.js";

/** That is 30 requests, and LINE takes 60 a minute. */
export const MAX_MEMBERS = 300_000;
const NOT_MADE = "No audience was made.";

const asText = (value: unknown) =>
  typeof value === "string" ? value : JSON.stringify(value ?? "").replace('""', "");

function assertFew(count: number): void {
  if (count <= MAX_MEMBERS) return;
  throw new ToolError(`An audience takes up to ${MAX_MEMBERS} IDs here, and these are ${count}.`, {
    advice: `${NOT_MADE} Split them.`,
  });
}

/** The column that was named, or else the only one, or else the only one that holds user IDs. */
function chooseColumn(
  { table, columns }: OpenedTable,
  typed: string | undefined,
  rows: Record<string, unknown>[],
) {
  const names = columns.map(({ name }) => name);
  const fold = (name: string) => name.normalize("NFKC").trim().toLowerCase();
  const isMeant = (name: string) =>
    typed === undefined
      ? names.length === 1 || rows.some((row) => USER_ID.test(tidyId(asText(row[name]))))
      : fold(name) === fold(typed);
  const [column, another] = typed !== undefined && names.includes(typed) ? [typed] : names.filter(isMeant);
  if (column !== undefined && another === undefined) return column;
  throw new ToolError(`Pass the column of ${table} that holds the user IDs: one of ${names.join(", ")}.`, {
    advice: NOT_MADE,
  });
}

async function readTable(table: OpenedTable, typedColumn: string | undefined) {
  if (!table.complete) {
    throw new ToolError(
      `The table ${table.table} is not complete, so people would be left out. ${table.incomplete ?? ""}`,
      {
        advice: `${NOT_MADE} Finish loading it first.`,
      },
    );
  }
  assertFew(table.rowCount);
  const ids: string[] = [];
  let column: string | undefined;
  for await (const rows of table.read()) {
    column ??= chooseColumn(table, typedColumn, rows);
    for (const row of rows) {
      const id = asText(row[column]).trim();
      if (id) ids.push(id);
    }
  }
  return {
    ids,
    source: { table: table.table, column, rows_without_id: table.rowCount - ids.length || undefined },
  };
}

/** The IDs as they were typed. */
export async function membersOf(
  { user_ids, table, column }: AudienceInput,
  { workbench, audit }: CallContext,
) {
  if (user_ids && table === undefined) {
    assertFew(user_ids.length);
    return { ids: user_ids };
  }
  if (user_ids || table === undefined)
    throw new ToolError("Pass either user_ids or table.", { advice: NOT_MADE });
  if (!workbench)
    throw new ToolError("This server has no workbench, and so no saved tables.", {
      advice: "Pass user_ids.",
    });
  const opened = await workbench.openTable(table);
  audit({ tables: [opened.table] });
  return readTable(opened, column);
}
