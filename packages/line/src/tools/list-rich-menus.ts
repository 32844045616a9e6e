import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";

export const listRichMenus = (open: Open) =>
  defineTool({
    name: "line_list_rich_menus",
    description: "List LINE rich menus and the default one.",
    effect: "read",
    input: { offset: z.int().min(0).max(1e6).optional().describe("A result's next_offset") },
    run: async ({ offset = 0 }, { signal }) => (await open()).menus.list(offset, signal),
  });
