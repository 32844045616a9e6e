import { boundedText, defineTool, ToolError, z } from "@kumiki/core/toolset";
import type { Database } from "./database.js";
import type { Location } from "./location.js";
import type { Source } from "./read.js";

/** It has no default in the schema, because the default of a result must not cut a saved table. */
export const rowLimit = z.number().int().min(1).optional().describe("Most rows. A result has 100 by default");

function sourceOf({
  table,
  sql,
  params = [],
}: {
  table?: string | undefined;
  sql?: string | undefined;
  params?: unknown[] | undefined;
}): Source {
  if (sql !== undefined && table === undefined) return { sql, params };
  if (table !== undefined && sql === undefined && params.length === 0) return { table };
  throw new ToolError("Give either table, or sql with its params.", {
    advice: "describe-database lists the tables.",
  });
}

export const queryDatabase = (open: () => Promise<Database>, engine: Location["engine"]) =>
  defineTool({
    name: "query-database",
    description:
      `Read the company's ${engine} database: give a table, or one read-only SQL statement. ` +
      "Numbers that JSON would round come as strings, and binary as \\x and hex.",
    effect: "read",
    input: {
      table: boundedText(500).min(1).optional().describe("Table or view to read, instead of sql"),
      sql: z.string().min(1).optional().describe("One SELECT, WITH or EXPLAIN statement"),
      params: z
        .array(z.unknown())
        .optional()
        .describe(`Values for ${engine === "PostgreSQL" ? "$1, $2…" : "each ?"} in sql; long ids as strings`),
      limit: rowLimit,
    },
    whenCut: "Select fewer columns or rows.",
    run: async (args, context) => (await open()).read(sourceOf(args), args.limit, context),
    async *rows(args, context) {
      yield* (await open()).stream(sourceOf(args), args.limit, context);
    },
  });
