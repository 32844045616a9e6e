import { ToolError, z } from "@kumiki/core/toolset";

export const recipient = z.string().optional().describe("User or group, if not the default");

export const offset = z.int().min(0).max(1e6).optional().describe("From next_offset");

export const menuChoice = {
  rich_menu_id: z.string().optional().describe("Menu to show"),
  clear: z.boolean().optional().describe("Or remove it"),
};

/** Clearing must be asked for, so that a forgotten ID cannot take the menu away from everyone. */
export function chosenMenu({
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
