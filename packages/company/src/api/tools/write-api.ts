import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../client.js";
import { callArguments, select, WHEN_CUT } from "./arguments.js";

/** While it is not known what the allowed writes can do, the worst is assumed. */
export const writeApi = (open: Open, { deletes, overwrites } = { deletes: true, overwrites: true }) =>
  defineTool({
    name: "write-api",
    description: "Run an allowed internal API operation that changes data. Some ask for confirmation.",
    effect: deletes ? "destructive" : "write",
    ...(overwrites && { annotations: { destructiveHint: true } }),
    input: {
      ...callArguments,
      select: select.describe("JMESPath that trims the reply"),
      table: z
        .string()
        .min(1)
        .optional()
        .describe(
          'Run it for every row of this saved table, after one preview. Give a row\'s value as {"column": "name"}',
        ),
    },
    workbenchArguments: ["table"],
    whenCut: WHEN_CUT,
    preview: async ({ operation, ...call }, context) =>
      (await open(context.signal)).preview(operation, call, context),
    run: async ({ operation, ...call }, context) =>
      (await open(context.signal)).call(operation, "write", call, context),
  });
