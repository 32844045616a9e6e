import { expect, test } from "vitest";
import { lettersOf } from "./glyphs.js";
import { wrap } from "./wrap.js";

test.each([
  "予約する",
  "お問い合わせは/こちら",
  "髙島屋のクーポン～/お得な情報はこちらから",
  "매장 위치 및/영업시간 안내",
  "Today's/specials",
])("breaks as %s", async (expected) => {
  const [letters] = await lettersOf([expected.replace("/", /[a-z가-힣]/.test(expected) ? " " : "")]);
  const lines = wrap(letters, 6.5).map((line) => line.map(({ character }) => character).join(""));
  expect(lines.join("/")).toBe(expected);
});
