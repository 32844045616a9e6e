import { expect, test } from "vitest";
import { connect, many, names, north } from "../test/connect.js";

const tool = "search_shops_by_station";

test("finds nearby shops of other stations, nearest first, and not distant ones that mention the name", async () => {
  const { call } = await connect({
    shops: [
      { name: "隣", station_name: "大門", address: "東京都港区芝大門", ...north(400) },
      { name: "駅前", ...north(0) },
      { name: "浜松町仕込み", near: "横浜" },
    ],
  });
  const result = await call(tool, { station: "浜松町" });
  expect(result.shops).toMatchObject([
    { name: "駅前", distance_m: 0 },
    { name: "隣", distance_m: 400 },
  ]);
  expect(result.notes.join()).toContain("approximate");
});

test.each([
  ["浜松町駅", "浜松町"],
  ["ＪＲ浜松町　駅", "浜松町"],
  ["濱松町", "浜松町"],
  ["JR山手線 浜松町駅", "浜松町"],
  ["浜松町駅周辺", "浜松町"],
  ["都営大江戸線大門駅", "大門"],
  ["東京メトロ銀座駅", "銀座"],
  ["市谷", "市ケ谷"],
  ["市ヶ谷", "市ケ谷"],
  ["市が谷駅", "市ケ谷"],
  ["四ッ谷", "四ツ谷"],
  ["四谷", "四ツ谷"],
  ["お茶の水", "御茶ノ水"],
  ["押上", "押上（スカイツリー前）"],
  ["押上〈スカイツリー前〉駅", "押上（スカイツリー前）"],
])("%s is %s", async (station, name) => {
  expect((await (await connect()).call(tool, { station })).searched.station).toBe(`${name} (東京)`);
});

test.each([
  ["三宮", "三ノ宮"],
  ["三ノ宮", "三宮"],
  ["青山１丁目", "青山一丁目"],
  ["西四丁目", "西４丁目"],
  ["西11丁目", "西１１丁目"],
  ["下北澤", "下北沢"],
  ["四条畷", "四條畷"],
  ["大塚駅前", "大塚駅前"],
  ["地下鉄成増", "地下鉄成増"],
])("%s finds the shops listed under %s", async (station, station_name) => {
  const { call } = await connect({ shops: [{ station_name }] });
  expect((await call(tool, { station })).searched.station).toBe(`${station_name} (東京)`);
});

test("a prefecture in brackets says which station is meant", async () => {
  const { searched } = await (await connect()).call(tool, { station: "府中駅（広島県）" });
  expect(searched.station).toBe("府中 (広島)");
});

test("leaves out a distant shop even if HotPepper returns it", async () => {
  const { call, sandbox } = await connect();
  const shop = [
    { id: "J1", name: "遠い", station_name: "横浜", ...north(20_000) },
    { id: "J2", name: "近い", station_name: "浜松町", ...north(0) },
  ];
  sandbox.inject({ json: { results: { results_available: 2, shop } } });
  expect(names(await call(tool, { station: "浜松町" }))).toEqual(["近い"]);
});

test.each([
  ["府中", "東京", "広島"],
  ["日本橋", "東京", "大阪"],
  ["霞が関", "東京", "埼玉"],
])("asks which %s is meant, and area settles it", async (station, ...prefectures) => {
  const { callError, search } = await connect();
  const question = await callError(tool, { station });
  for (const area of prefectures) {
    expect(question).toContain(`"${area}"`);
    const { shops } = await search({ station, area });
    expect(new Set(shops.map(({ address }) => address.slice(0, 2)))).toEqual(new Set([area]));
  }
});

test("notices a small namesake behind hundreds of shops", async () => {
  const { callError } = await connect({ shops: [...many(900), { near: "梅田", station_name: "浜松町" }] });
  expect(await callError(tool, { station: "浜松町" })).toContain('"東京" and "大阪"');
});

test("tells namesakes in one prefecture apart by district", async () => {
  const shops = [...many(4), ...many(4, () => ({ near: "府中", station_name: "浜松町" }))];
  const { callError, search } = await connect({ shops });
  expect(await callError(tool, { station: "浜松町" })).toContain('"東京 府中"');
  expect((await search({ station: "浜松町", area: "東京 府中" })).shops[0].address).toContain("府中市");
});

test("a misplaced shop neither moves the station nor makes a second one", async () => {
  const { call } = await connect({ shops: [...many(5), north(30_000), { lat: "", lng: "" }] });
  expect((await call(tool, { station: "浜松町" })).shops).toHaveLength(5);
});

test("places a station whose name is in every address", async () => {
  const shops = many(1500, (index) =>
    index === 150 ? { near: "東京", name: "東京駅の店" } : { near: "新宿" },
  );
  expect(names(await (await connect({ shops })).call(tool, { station: "東京" }))).toEqual(["東京駅の店"]);
});

test("says when a station cannot be placed, and searches for its name", async () => {
  const result = await (
    await connect({ shops: [{ name: "見本台の店" }, {}] })
  ).call(tool, { station: "見本台駅" });
  expect(names(result)).toEqual(["見本台の店"]);
  expect(result.notes.join()).toMatch(/could not be placed.*keyword/);
});
