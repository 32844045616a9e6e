import fc from "fast-check";
import { expect, test } from "vitest";
import { bareName, foldName, spellings } from "./spelling.js";

const PIECES = "谷 宮 浜 濱 條 龍 ケ ヶ が ツ ッ ノ の 一丁目 2丁目 ３丁目".split(" ");

test("a name has few spellings: its own first, and all folding to the same", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 40, size: "max" }),
      (pieces) => {
        const name = `山${pieces.join("川")}田`;
        const all = spellings(name);
        expect(all[0]).toBe(bareName(name));
        expect(all.length).toBeLessThanOrEqual(8);
        expect(new Set(all.map(foldName))).toEqual(new Set([foldName(name)]));
      },
    ),
    { seed: 1 },
  );
});

test.each(["駅", "駅前", "西線6条", "都営三田線", "常磐線沿線"])("%s is not stripped away", (name) => {
  expect(bareName(name)).toContain(name.replace("都営", ""));
});
