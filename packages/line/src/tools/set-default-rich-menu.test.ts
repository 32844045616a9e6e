import { expect, test } from "vitest";
import { withMenus } from "../test/menus.js";

const SET = "line_set_default_rich_menu";

test("sets and clears the default, each after confirmation", async () => {
  const { kumiki, account } = await withMenus(1);
  for (const [args, after] of [
    [{ rich_menu_id: "richmenu-0" }, "richmenu-0"],
    [{ clear: true }, undefined],
  ]) {
    const { preview, confirmation } = await kumiki.call(SET, args);
    expect(preview.action).toContain("every friend");
    expect(account.defaultRichMenu).not.toBe(after);
    await kumiki.call(SET, { ...args, confirmation });
    expect(account.defaultRichMenu).toBe(after);
  }
});

test.each([{}, { rich_menu_id: " " }, { rich_menu_id: "richmenu-0", clear: true }])(
  "%j is refused",
  async (args) => {
    const { kumiki } = await withMenus(1);
    expect(await kumiki.callError(SET, args)).toContain("either rich_menu_id or clear");
  },
);
