import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startWorkbench } from "../test/start.js";

let bench;
beforeAll(async () => void (bench = await startWorkbench()));
afterAll(() => bench.close());

const EXPENSES = [
  { item: "タクシー代（深夜）", person: "髙橋 太郎", shop: "ABC" },
  { item: "ﾀｸｼｰ代", person: "佐藤 花子", shop: "ＡＢＣ" },
  { item: "バス代", person: "佐藤 花子", shop: null },
];

test("a load names the columns that have other widths, and its advice finds every row", async () => {
  const { note } = await bench.save("t", EXPENSES);
  expect(note).toContain("are in item, shop, so");
  const [folded] = /fold_width\(.*?\)/.exec(note);
  expect(await bench.rowsOf(`SELECT count(*) FROM t WHERE ${folded} LIKE '%タクシー%'`)).toEqual([[2]]);
  expect(await bench.rowsOf("SELECT fold_width(shop), count(*) FROM t GROUP BY 1 ORDER BY 1")).toEqual([
    ["ABC", 2],
    [null, 1],
  ]);
});

test("full-width brackets, which are usual in Japanese, get no note", async () => {
  expect((await bench.save("t", EXPENSES.slice(0, 1))).note).toBeUndefined();
});

test("fold_width agrees with NFKC on the forms of either width", async () => {
  const wide = fc.integer({ min: 0xff01, max: 0xff9f }).map((code) => String.fromCharCode(code));
  const unit = fc.oneof(wide, fc.constantFrom("\u3000", "ｶ", "ﾊ", "ﾞ", "ﾟ", "a", "漢", "한", "'"));
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 100 });
  await bench.load("t", [{ columns: [{ name: "v", type: "text" }], rows: texts.map((text) => [text]) }]);
  expect((await bench.rowsOf("SELECT fold_width(v) FROM t")).flat()).toEqual(
    texts.map((text) => text.normalize("NFKC")),
  );
});

test("a search for Japanese text that finds nothing says what other spellings there are", async () => {
  await bench.save("t", EXPENSES);
  const noteFor = async (sql) => (await bench.call("query-tables", { sql })).note;
  expect(await noteFor("SELECT count(*) FROM t WHERE person = '高橋 太郎'")).toContain("髙");
  expect(await noteFor("SELECT count(*) FROM t WHERE person = '佐藤 花子'")).toBeUndefined();
  expect(await noteFor(`SELECT count(*) AS "件数" FROM t WHERE shop = 'XYZ'`)).toBeUndefined();
  const sql = "SELECT * FROM t WHERE person = '高橋 太郎'";
  expect((await bench.call("query-tables", { sql, saveAs: "none" })).note).toContain("髙");
});
