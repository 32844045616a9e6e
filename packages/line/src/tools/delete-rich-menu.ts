import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";

export const deleteRichMenu = (open: Open) =>
  defineTool({
    name: "line_delete_rich_menu",
    description: "Delete a LINE rich menu.",
    effect: "destructive",
    input: { rich_menu_id: z.string().trim().describe("Menu to delete") },
    preview: async ({ rich_menu_id }, { signal }) => ({
      action: "Delete this rich menu for good. Anyone who sees it now will lose it.",
      ...(await (await open()).menus.describe(rich_menu_id, signal)),
    }),
    async run({ rich_menu_id }, { signal }) {
      await (await open()).menus.delete(rich_menu_id, signal);
      return { deleted: rich_menu_id };
    },
  });
