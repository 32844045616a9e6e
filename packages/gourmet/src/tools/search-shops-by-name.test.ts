import { expect, test } from "vitest";
import { connect, many, names } from "../test/connect.js";

test("gives each shop's id, name, address, station, page and menu, with Recruit's credits", async () => {
  const { call } = await connect({ shops: [{ name: "鮨 みほん", address: "東京都港区浜松町1-1" }, {}] });
  expect(await call("search_shops_by_name", { name: "みほん" })).toMatchObject({
    shops: [
      {
        id: "J999000001",
        name: "鮨 みほん",
        address: "東京都港区浜松町1-1",
        station: "浜松町",
        url: "https://www.hotpepper.jp/strJ999000001/?vos=nhppalsa000016",
        menu_url: "https://www.hotpepper.jp/strJ999000001/food/?vos=nhppalsa000016",
      },
    ],
    total: 1,
    notes: [expect.stringContaining("free tables")],
    credit: "Powered by ホットペッパーグルメ Webサービス",
    photo_credit: "【画像提供：ホットペッパー グルメ】",
  });
});

test("matches the reading, and continues through search_shops", async () => {
  const { pages } = await connect({ shops: many(35, () => ({ name_kana: "みほん" })) });
  const results = await pages({ name: "みほん" }, "search_shops_by_name");
  expect(results.map(({ shops }) => shops.length)).toEqual([10, 10, 10, 5]);
});

test.each([
  ["ＢＡＲ", "BAR 一"],
  ["ﾗｰﾒﾝ", "ラーメン 二"],
  ["ＣＡＦＥ（三）", "ＣＡＦＥ（三）"],
  ["BAR 109", "ＢＡＲ　１０９"],
  ["BAR 109", "ＢＡＲ １０９"],
  ["Cafe 見本店", "Cafe　見本店"],
  ["A&B=#+%", "A&B=#+% 四"],
])("%s finds %s", async (name, found) => {
  const { call } = await connect({ shops: [{ name: found }, {}] });
  expect(names(await call("search_shops_by_name", { name }))).toEqual([found]);
});

test.each([{ name: "　" }, { name: "鮨", count: 0 }, { name: "鮨", count: 101 }])(
  "refuses %j",
  async (args) => {
    const { callError, sandbox } = await connect();
    expect(await callError("search_shops_by_name", args)).toMatch("count" in args ? /count/ : /blank/);
    expect(sandbox.requests).toEqual([]);
  },
);
