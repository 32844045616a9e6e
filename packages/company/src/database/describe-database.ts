import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { Database } from "./database.js";

export const describeDatabase = (open: () => Promise<Database>) =>
  defineTool({
    name: "describe-database",
    description:
      "List or search the database's schemas, tables and views. " +
      "With tables, get their columns, types, keys, checks and indexes. Use it before writing SQL.",
    effect: "read",
    input: {
      search: boundedText(200)
        .optional()
        .describe("Any of these words, in table or column names or comments"),
      schema: boundedText(500).optional().describe("Only this schema"),
      tables: z
        .array(boundedText(500).describe("Name"))
        .max(50)
        .optional()
        .describe("Tables to describe in full"),
      offset: z.number().int().min(0).default(0).describe("A result's nextOffset"),
    },
    whenCut: "Ask for fewer tables.",
    async run({ tables = [], ...filter }, context) {
      const database = await open();
      if (tables.length === 0) return database.list(filter, context);
      const described = await database.describe(tables, filter, context);
      context.audit({ tables: described.tables.map(({ name }) => name) });
      return described;
    },
  });
