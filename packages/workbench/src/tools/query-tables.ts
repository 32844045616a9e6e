import { defineTool, ToolError, z } from "@kumiki/core/toolset";
import type { OpenBackend } from "../backend.js";

export const queryTables = (open: OpenBackend) =>
  defineTool({
    name: "query-tables",
    description: "Run one DuckDB SELECT or PIVOT over the tables that you kept with saveAs, from any system.",
    effect: "read",
    annotations: { openWorldHint: false },
    input: {
      sql: z.string().trim().optional().describe("Leave out to list tables and files"),
      params: z.array(z.unknown()).optional().describe("Values for $1, $2… in sql"),
      limit: z.number().int().min(1).default(100).describe("Most rows to return"),
      saveAs: z.string().min(1).optional().describe("Keep ALL rows as this table"),
      discard: z.array(z.string()).optional().describe("Tables or kept files to delete, instead of sql"),
    },
    whenCut: "Select fewer columns or rows.",
    async run({ sql, params, limit, saveAs, discard = [] }, context) {
      if (sql ? discard.length > 0 : saveAs !== undefined)
        throw new ToolError(sql ? "Give either sql or discard." : "saveAs needs sql.");
      const [backend, tables] = await Promise.all([open(context), import("../tables/query.js")]);
      if (sql && saveAs !== undefined) return tables.derive({ sql, params }, saveAs, backend, context);
      if (sql) return tables.answer({ sql, params }, limit, backend, context);
      if (discard.length > 0) await tables.discard(discard, backend, context);
      const { listOwnFiles } = await import("../files/own.js");
      return tables.list(await listOwnFiles(backend.settings, context), backend, context);
    },
  });
