import { defineTool, ToolError, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";

/** Clearing must be asked for, so that a forgotten ID cannot take the menu away from everyone. */
function chosenMenu({
  rich_menu_id,
  clear,
}: {
  rich_menu_id?: string | undefined;
  clear?: boolean | undefined;
}) {
  const id = rich_menu_id?.trim() || undefined;
  if (Boolean(id) !== Boolean(clear)) return id;
  throw new ToolError("Pass either rich_menu_id or clear: true.", {
    advice: "line_list_rich_menus gives the IDs.",
  });
}

export const setDefaultRichMenu = (open: Open) =>
  defineTool({
    name: "line_set_default_rich_menu",
    description: "Set or clear the LINE rich menu that every friend sees.",
    effect: "write",
    input: {
      rich_menu_id: z.string().optional().describe("Menu to show"),
      clear: z.boolean().optional().describe("Show none instead"),
    },
    async preview(args, { signal }) {
      const id = chosenMenu(args);
      if (!id) return { action: "Stop showing the default rich menu to every friend." };
      const menu = await (await open()).menus.describe(id, signal);
      return { action: "Show this rich menu to every friend, in place of the current default.", ...menu };
    },
    async run(args, { signal }) {
      const id = chosenMenu(args);
      const { menus } = await open();
      await (id ? menus.setDefault(id, signal) : menus.clearDefault(signal));
      return id
        ? { default: id }
        : { default: "none", note: "A menu set in LINE's web console still shows." };
    },
  });
