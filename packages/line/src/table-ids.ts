// Reads user IDs from a saved table, so that a long list never passes through the model.
import { type CallContext, type OpenedTable, ToolError, z } from "@kumiki/core/toolset";
import { tidyId, USER_ID } from "./ids.js";

export const tableInput = {
  table: z.string().optional().describe("Or a saved table"),
  column: z.string().optional().describe("Its column of user IDs"),
};

const NOT_SENT = "Nothing was sent to LINE.";

const asText = (value: unknown) =>
  typeof value === "string" ? value : JSON.stringify(value ?? "").replace('""', "");

function assertFew(count: number, most: number): void {
  if (count <= most) return;
  throw new ToolError(`This takes up to ${most} IDs, and these are ${count}.`, {
    advice: `${NOT_SENT} Split them.`,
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
    advice: NOT_SENT,
  });
}

async function readTable(table: OpenedTable, typedColumn: string | undefined, most: number) {
  if (!table.complete) {
    throw new ToolError(
      `The table ${table.table} is not complete, so people would be left out. ${table.incomplete ?? ""}`,
      {
        advice: `${NOT_SENT} Finish loading it first.`,
      },
    );
  }
  assertFew(table.rowCount, most);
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

/** The IDs as they were typed, in the arguments or in the table that these name. */
export async function idsOf(
  { user_ids, table, column }: z.output<z.ZodObject<typeof tableInput>> & { user_ids?: string[] | undefined },
  most: number,
  { workbench, audit }: CallContext,
) {
  if (user_ids && table === undefined) {
    assertFew(user_ids.length, most);
    return { ids: user_ids, source: undefined };
  }
  if (user_ids || table === undefined)
    throw new ToolError("Pass either user_ids or table.", { advice: NOT_SENT });
  if (!workbench)
    throw new ToolError("This server has no workbench, and so no saved tables.", {
      advice: "Pass user_ids.",
    });
  const opened = await workbench.openTable(table);
  audit({ tables: [opened.table] });
  return readTable(opened, column, most);
}
