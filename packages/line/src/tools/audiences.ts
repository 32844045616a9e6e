import { defineTool, z } from "@kumiki/core/toolset";
import { audienceInput } from "../audiences/input.js";
import type { Open } from "../channel.js";

export const createAudience = (open: Open) =>
  defineTool({
    name: "line_create_audience",
    description: "Make a LINE audience to broadcast to.",
    effect: "write",
    input: audienceInput,
    workbenchArguments: ["table", "column"],
    // Nobody has seen the IDs in a table, as they have those in the arguments.
    preview: async (input, context) =>
      input.table === undefined ? undefined : (await open()).audiences.preview(input, context),
    run: async (input, context) => (await open()).audiences.create(input, context),
  });

export const listAudiences = (open: Open) =>
  defineTool({
    name: "line_list_audiences",
    description: "List LINE audiences.",
    effect: "read",
    input: { page: z.int().min(1).max(1000).optional().describe("From 1") },
    run: async ({ page = 1 }, { signal }) => (await open()).audiences.list(page, signal),
  });
