import { expect, test } from "vitest";
import { withMenus } from "../test/menus.js";

test.each([
  [undefined, "none"],
  ["richmenu-0", "richmenu-0"],
  ["console", "one set in LINE's web console"],
])("the default %s is reported as %s", async (current, expected) => {
  const { kumiki, account } = await withMenus(1);
  account.defaultRichMenu = current;
  expect(await kumiki.call("line_list_rich_menus", {})).toMatchObject({
    default: expected,
    rich_menus: [{ rich_menu_id: "richmenu-0", actions: [{ label: "予約" }] }],
  });
});

test("pages through the most menus that an account can have", async () => {
  const { kumiki, account } = await withMenus(1000);
  const ids = [];
  for (let offset = 0; offset !== undefined;) {
    const page = await kumiki.call("line_list_rich_menus", { offset });
    ids.push(...page.rich_menus.map(({ rich_menu_id }) => rich_menu_id));
    offset = page.next_offset;
  }
  expect(ids).toEqual([...account.richMenus.keys()]);
});
