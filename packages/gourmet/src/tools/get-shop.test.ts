import { expect, test } from "vitest";
import { connect } from "../test/connect.js";

const id = "J999000001";

test.each([
  ["card", "利用可", true],
  ["card", "利用不可", false],
  ["private_room", "なし ：半個室あり", false],
  ["charter", "貸切不可 ：貸切可の姉妹店あり", false],
  ["child", "お子様連れOK ：注意：夜は不可", true],
  ["child", "お子様連れ不可", false],
  ["pet", "不可", false],
  ["non_smoking", "一部禁煙", true],
  ["non_smoking", "禁煙席なし", false],
  ["midnight", "営業していない", false],
  ["wifi", "未確認", "unknown"],
])("%s: %s is %s", async (name, text, available) => {
  const { call } = await connect({ shops: [{ [name]: text }] });
  expect((await call("get_shop", { id })).amenities[name]).toEqual({ available, text });
});

test("gives the full record, with numbers as numbers and the coupon flag the right way up", async () => {
  const seed = { lat: "35.5", capacity: "28", party_capacity: "", ktai_coupon: "0", wedding: "応相談" };
  const { call } = await connect({ shops: [seed] });
  expect(await call("get_shop", { id: " ｊ９９９０００００１ " })).toMatchObject({
    id,
    lat: 35.5,
    seats: 28,
    party_capacity: "unknown",
    has_coupon: true,
    hours: expect.stringContaining("17:00～23:30"),
    remarks: { wedding: "応相談", budget_memo: "お通し代400円" },
    credit: expect.stringContaining("ホットペッパーグルメ"),
  });
});

test("an unknown or malformed id is an error", async () => {
  const { callError } = await connect();
  expect(await callError("get_shop", { id: "J000000000" })).toContain("has no shop J000000000");
  expect(await callError("get_shop", { id: `${id},J999000002` })).toContain("not a HotPepper shop id");
});
