import { defineTool, z } from "@kumiki/core/toolset";
import type { OpenBackend } from "../backend.js";

export const exportTable = (open: OpenBackend) =>
  defineTool({
    name: "export-table",
    description: "Write ALL rows of a query-tables SELECT to a spreadsheet. Give the person its path or url.",
    // It changes no company system and replaces no file, so it is served under --read-only too.
    effect: "read",
    annotations: { openWorldHint: false },
    input: {
      sql: z.string().trim().min(1).describe("One SELECT"),
      filename: z.string().trim().min(1).describe("Ends in .xlsx (best for people) or .csv"),
      params: z.array(z.unknown()).optional().describe("For $1, $2…"),
    },
    run: async (args, context) =>
      (await import("../hand-over/export.js")).exportTable(args, await open(context), context),
  });
