import { expect, test } from "vitest";
import { connect, many, names } from "../test/connect.js";

const tool = "search_shops_by_keyword";
const sized = (name, address) =>
  many(100, () => ({ name: "名".repeat(name), address: "町".repeat(address) }));

test("requires every word, whichever space separates them", async () => {
  const { call } = await connect({ shops: [{ name: "赤 青" }, { name: "赤" }, { name: "青" }] });
  expect(names(await call(tool, { keyword: "赤　 青" }))).toEqual(["赤 青"]);
});

test("says so when nothing matches", async () => {
  const result = await (await connect()).call(tool, { keyword: "存在しない料理" });
  expect(result).toMatchObject({ shops: [], total: 0 });
  expect(result.notes.join()).toContain("No shop matches");
});

test.each([1, 10, 30, 50, 75, 100])("honours a count of %i within the size limit", async (count) => {
  const result = await (await connect()).call(tool, { keyword: "東京", count });
  expect(result.shops).toHaveLength(count);
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(20_000);
  for (const shop of result.shops) {
    expect(Object.keys(shop).slice(0, 5)).toEqual(["id", "name", "address", "station", "url"]);
  }
});

test("100 shops fit with names of 40 characters and addresses of 45", async () => {
  const { shops } = await (await connect({ shops: sized(40, 45) })).call(tool, { keyword: "名", count: 100 });
  expect(shops).toHaveLength(100);
  expect(shops[99]).toEqual({
    id: "J999000100",
    name: "名".repeat(40),
    address: "町".repeat(45),
    station: "浜松町",
    url: "https://www.hotpepper.jp/strJ999000100/",
  });
});

test("longer ones are left out whole, counted, and next in line", async () => {
  const [first, rest] = await (
    await connect({ shops: sized(56, 60) })
  ).pages({ keyword: "名", count: 100 }, tool);
  expect(first.shops.length).toBeGreaterThan(80);
  expect(first.notes.join()).toContain(`The last ${rest.shops.length} of the 100 shops found did not fit`);
  expect(new Set([...first.shops, ...rest.shops].map(({ id }) => id)).size).toBe(100);
});
