import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../client.js";
import { operation } from "./arguments.js";

export const describeApi = (open: Open) =>
  defineTool({
    name: "describe-api",
    description: "Show an internal API operation's parameters, body and response. Read it before a call.",
    effect: "read",
    unmasked: true,
    input: {
      operation,
      schema: z
        .string()
        .optional()
        .describe("Show one part in full: a type's name, a path such as body.address, or description"),
      offset: z.int().min(0).optional().describe("To go on with a long answer"),
    },
    run: async ({ operation, ...focus }, { signal }) =>
      (await open(signal)).describe(operation, focus, signal),
  });
