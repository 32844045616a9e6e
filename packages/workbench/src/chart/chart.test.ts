import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { decode } from "fast-png";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startWorkbench } from "../test/start.js";
import { layOutChart } from "./chart.js";
import { COLOR, SERIES_COLORS } from "./picture.js";

let bench;
beforeAll(async () => void (bench = await startWorkbench()));
afterAll(() => bench.close());

async function draw(type, sql, more = {}) {
  const { content, structuredContent } = await bench.client.callTool({
    name: "draw-chart",
    arguments: { type, sql, ...more },
  });
  const png = Buffer.from(content.find((part) => part.type === "image").data, "base64");
  const { data, width } = decode(png);
  const pixels = Buffer.from(data);
  /** The row of each pixel that has this colour. */
  function rowsWith(color) {
    const rows = [];
    for (let at = 0; at < pixels.length; at += 3)
      if (pixels.readUIntBE(at, 3) === color) rows.push(Math.floor(at / 3 / width));
    return rows;
  }
  return { ...structuredContent, png, rowsWith };
}

const column = (name, type, texts) => ({ name, type, texts });
const textsOf = ({ picture }) => picture.labels.map(({ lines }) => lines.join(" "));

test("bars are in proportion, a negative one hangs below the others, and the image is also the file", async () => {
  const { rowsWith, png, path } = await draw("bar", "SELECT '営業', 300, -100", { title: "損益/손익" });
  const [up, down] = SERIES_COLORS.slice(0, 2).map((color) => rowsWith(color).filter((row) => row > 120));
  expect(up.length / down.length).toBeCloseTo(3, 1);
  expect(down[0]).toBeGreaterThan(up.at(-1));
  expect([basename(path), readFileSync(path).equals(png)]).toEqual(["損益_손익.png", true]);
});

test("a small chart's figures come with it, and a large one's do not", async () => {
  const small = await draw("bar", "FROM (VALUES ('東京', 12.50), ('서울', NULL)) t(支店, 売上)");
  expect([small.columns, small.rows]).toEqual([
    ["支店", "売上"],
    [
      ["東京", "12.50"],
      ["서울", null],
    ],
  ]);
  const large = await draw("line", "SELECT range, range FROM range(500)");
  expect([large.rowCount, large.rows]).toEqual([500, undefined]);
});

test("slices are in proportion", async () => {
  const { rowsWith } = await draw("pie", "FROM (VALUES ('東京', 75), ('서울', 25), ('なし', NULL))");
  expect(rowsWith(SERIES_COLORS[0]).length / rowsWith(SERIES_COLORS[1]).length).toBeCloseTo(3, 0);
});

test("one peak among 20,000 points is drawn, and nulls are counted", async () => {
  const sql = "SELECT i, CASE WHEN i = 7777 THEN 100 WHEN i > 4 THEN 0 END AS v FROM range(20000) r(i)";
  const { rowsWith, note } = await draw("line", sql);
  expect(new Set(rowsWith(SERIES_COLORS[0])).size).toBeGreaterThan(470);
  expect(note).toBe("Rows with no number to draw in v: 5.");
});

test("a chart of incomplete data says so in its result and on the picture", async () => {
  await bench.load("part", [{ rows: [{ x: 1, y: 2 }], incomplete: "Page 2 failed." }]);
  const [part, whole] = [await draw("scatter", "FROM part"), await draw("scatter", "SELECT 1 AS x, 2 AS y")];
  expect(part).toMatchObject({ complete: false, note: expect.stringContaining("Page 2 failed.") });
  expect([part, whole].map(({ rowsWith }) => rowsWith(COLOR.warning).length > 100)).toEqual([true, false]);
});

test.each([
  ["bar", "SELECT '寿司🍣', 1", "cannot draw 🍣"],
  ["bar", "SELECT 'n' || i, i FROM range(101) r(i)", "101 categories"],
  ["line", "SELECT i, i FROM range(20001) r(i)", "at most 20000 rows"],
  ["bar", "SELECT 'a', 'b' AS kind, 1", "PIVOT"],
  ["pie", "SELECT 'a', -1", "a is -1"],
  ["pie", "SELECT 'a', 1, 2", "one series"],
  ["bar", "SELECT 1", "two columns"],
  ["bar", "SELECT 'a', 1 WHERE false", "no rows"],
  ["line", "SELECT 'a', NULL", "nothing to draw"],
  ["scatter", "SELECT 'n' || i, 1, 1 FROM range(30) r(i)", "no room"],
])("a %s of %s is refused", async (type, sql, reason) => {
  expect(await bench.callError("draw-chart", { type, sql })).toContain(reason);
});

test.each([
  ["date", ["2026-03-01", "2026-01-01", "2026-02-01"], ["2026-01", "2026-02", "2026-03"]],
  [
    "timestamptz",
    ["2026-04-01 09:00:00+09", "2026-04-01 09:30:00+09"],
    ["2026-04-01 09:00", "2026-04-01 09:30", "x (+09:00)"],
  ],
  ["integer", ["2025", "2026"], ["2025", "2026"]],
  ["integer", ["202611", "202612", "202701"], ["202611", "202612", "202701"]],
  ["text", [null, " ", "a\nb", "한".normalize("NFD")], ["(null)", "(empty)", "a b", "한"]],
])("labels the %s values %j", async (type, texts, expected) => {
  const columns = [
    column("x", type, texts),
    column(
      "y",
      "integer",
      texts.map(() => "1"),
    ),
  ];
  expect(textsOf(await layOutChart({ type: "line", columns }))).toEqual(expect.arrayContaining(expected));
});

test("values that differ only by rounding are a level line", async () => {
  const columns = [column("x", "text", ["a", "b"]), column("y", "float", ["0.3", String(0.1 + 0.2)])];
  expect(textsOf(await layOutChart({ type: "line", columns }))).toEqual(expect.arrayContaining(["0", "0.3"]));
});

test("a bar's number keeps every digit", async () => {
  const columns = [column("x", "text", ["a"]), column("y", "decimal", ["9007199254740993.25"])];
  expect(textsOf(await layOutChart({ type: "bar", columns }))).toContain("9,007,199,254,740,993.25");
});

test("every category is written whole, inside the picture and clear of every other label", async () => {
  const words = ["営業部", "カスタマーサポート", "서울특별시", " ", "Engineering", "2026-04", "（旧）"];
  const name = fc.array(fc.constantFrom(...words), { maxLength: 4 }).map((parts) => `課${parts.join("")}`);
  const rows = fc.array(fc.tuple(name, fc.integer({ min: -999, max: 999 })), {
    minLength: 1,
    maxLength: 30,
    size: "max",
  });
  const byText = (a, b) => a.localeCompare(b);
  const squeezed = (text) => text.replaceAll(" ", "");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("bar", "line", "pie", "scatter"),
      rows,
      fc.integer({ min: -9, max: 20 }),
      async (type, given, power) => {
        const values = given.map(([, value]) => `${type === "pie" ? Math.abs(value) + 1 : value}e${power}`);
        const columns = [
          column(
            "x",
            "text",
            given.map(([text]) => text),
          ),
          column("y", "float", values),
        ];
        const chart = await layOutChart({ type, columns });
        const written = textsOf(chart)
          .filter((text) => text.startsWith("課"))
          .map((text) => squeezed(text).split(":")[0]);
        expect(written.toSorted(byText)).toEqual(given.map(([text]) => squeezed(text)).toSorted(byText));

        const { labels, bottom } = chart.picture;
        const apart = (a, b) => a.x + a.width <= b.x + 0.1 || a.y + a.height <= b.y + 0.1;
        const wrong = labels.filter(
          (a) =>
            !(a.x >= 0 && a.y >= 0 && a.y + a.height <= bottom) ||
            labels.some((b) => a !== b && !apart(a, b) && !apart(b, a)),
        );
        expect(wrong).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  [
    ["1200.50", "7.00"],
    ["1,200.50", "7.00"],
  ],
  [
    ["1250.00", "7.00"],
    ["1,250", "7"],
  ],
])("the amounts %j are written as %j", async (amounts, shown) => {
  const columns = [column("x", "text", ["a", "b"]), column("y", "decimal", amounts)];
  expect(textsOf(await layOutChart({ type: "bar", columns }))).toEqual(expect.arrayContaining(shown));
});
