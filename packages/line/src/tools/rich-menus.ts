import { defineTool, rich, ToolError, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";
import { menuInput } from "../menus/input.js";
import { offset } from "./inputs.js";

const menuChoice = {
  rich_menu_id: z.string().optional().describe("Menu to show"),
  clear: z.boolean().optional().describe("Or remove it"),
};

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

export const listRichMenus = (open: Open) =>
  defineTool({
    name: "line_list_rich_menus",
    description: "List LINE rich menus.",
    effect: "read",
    input: { offset },
    run: async (page, { signal }) => (await open()).menus.list(page.offset ?? 0, signal),
  });

export const createRichMenu = (open: Open) =>
  defineTool({
    name: "line_create_rich_menu",
    description: "Create a LINE rich menu, drawing its image from the labels.",
    effect: "write",
    input: menuInput,
    async preview(input, { signal }) {
      if (!input.set_default) return undefined;
      const { chatBarText, tiles } = await (await open()).menus.prepare(input, signal);
      return {
        action: "Create this rich menu and show it to every friend, in place of the current default.",
        chat_bar_text: chatBarText,
        tiles: tiles.map(({ label, action }) => ({ ...action, label })),
      };
    },
    async run(input, { signal }) {
      const { png, ...menu } = await (await open()).menus.create(input, signal);
      return rich(menu, { images: [{ mimeType: "image/png", base64: Buffer.from(png).toString("base64") }] });
    },
  });

export const setDefaultRichMenu = (open: Open) =>
  defineTool({
    name: "line_set_default_rich_menu",
    description: "Set or clear the LINE rich menu that every friend sees.",
    effect: "write",
    input: menuChoice,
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

export const linkRichMenu = (open: Open) =>
  defineTool({
    name: "line_link_rich_menu",
    description: "Set or clear chosen LINE users' own rich menu.",
    effect: "write",
    input: { user_ids: z.array(z.string()).min(1).max(20_000).describe("Users"), ...menuChoice },
    async preview(args, { signal }) {
      const id = chosenMenu(args);
      const { recipients, menus } = await open();
      const users = [...new Set(recipients.many(args.user_ids))];
      return {
        action: id
          ? "Show this rich menu to these users, in place of the one that they see."
          : "Return these users to the default rich menu.",
        users: users.length,
        first_users: users.slice(0, 5),
        ...(id && (await menus.describe(id, signal))),
      };
    },
    async run(args, { signal, audit }) {
      const { recipients, menus } = await open();
      const users = [...new Set(recipients.many(args.user_ids))];
      audit({ rowCount: users.length });
      return menus.link(chosenMenu(args), users, signal);
    },
  });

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
