import { expect, test } from "vitest";
import { agreeing, on } from "../test/connect.js";
import { withMenus } from "../test/menus.js";

const DELETE = "line_delete_rich_menu";
const args = { rich_menu_id: "richmenu-1" };

test("shows which menu it is before deleting it", async () => {
  const { kumiki, account } = await withMenus(2);
  const { preview, confirmation } = await kumiki.call(DELETE, args);
  expect([preview.name, account.richMenus.size]).toEqual(["Menu 1", 2]);
  await kumiki.call(DELETE, { ...args, confirmation });
  expect([...account.richMenus.keys()]).toEqual(["richmenu-0"]);
});

test("a lost reply is still a success, and a menu that never existed is not", async () => {
  const { kumiki, sandbox } = await withMenus(2, agreeing);
  sandbox.inject(on(/^DELETE/, "act-then-reset"), 1);
  expect(await kumiki.call(DELETE, args)).toEqual({ deleted: "richmenu-1" });
  expect(await kumiki.callError(DELETE, args)).toMatch(/Not found.*line_list_rich_menus/s);
});
