import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startWorkbench } from "../test/start.js";

let bench;
beforeAll(async () => void (bench = await startWorkbench()));
afterAll(() => bench.close());

/** Each value comes in a batch of its own, so that none decides the type before the last has been seen. */
async function roundTrip(values, type?, name = "v") {
  const { types } = await bench.load(
    "t",
    values.map((value) => ({ columns: [{ name, type }], rows: [[value]] })),
  );
  return [types[name], (await bench.rowsOf(`SELECT ${name} FROM t`)).flat()];
}

test.each([
  ["BIGINT", [1, -2, null, "9223372036854775807"]],
  ["DECIMAL(38,0)", ["1", "9223372036854775808", "99999999999999999999999999999999999999"]],
  ["VARCHAR", ["1", "999999999999999999999999999999999999999"]],
  ["DECIMAL(18,2)", ["12.50", "0.25", "-1200.00"]],
  ["DECIMAL(38,4)", ["12345678901234567890.1234", "0.0001"]],
  ["DOUBLE", [0.1 + 0.2, 1e-30, 1e300]],
  ["VARCHAR", ["1000001", "0600001"]],
  ["VARCHAR", ["+819012345678", "1e5", "-0", "1.", " 1"]],
  ["VARCHAR", ["", null, 'a,"b"', "c\r\nd\n", "\0", "\\N", "𠮷", "NULL"]],
  ["BOOLEAN", [true, false, null]],
  ["DATE", ["2024-02-29", "0001-01-01"]],
  ["VARCHAR", ["2024-02-29", "2023-02-29"]],
  ["VARCHAR", ["2024-01-01T00:00:00", "2024-01-01T00:00:00Z"]],
  ["TIME", ["09:30:00", "24:00:00"]],
  ["TIMESTAMP", ["2024-01-01T09:00:00.123456"]],
  ["TIMESTAMPTZ", ["2024-04-01T00:30:00+09:00", "1900-01-01T00:00:00.5+09:00"]],
  ["TIMESTAMPTZ", ["2024-04-01T00:10:00+05:45"]],
  ["TIMESTAMPTZ", ["2024-04-01T23:50:00-03:30"]],
  ["TIMESTAMPTZ", ["2024-04-01T23:50:00Z"]],
])("a column of %s reads back as it came: %j", async (type, values) => {
  expect(await roundTrip(values)).toEqual([type, values]);
});

test.each([
  [undefined, [1, "", "2"], "BIGINT", [1, null, 2]],
  [undefined, [1, 2.5], "DECIMAL(18,1)", ["1.0", "2.5"]],
  [undefined, [1e21, 1e-7], "DECIMAL(38,7)", ["1000000000000000000000.0000000", "0.0000001"]],
  [undefined, [12, "12.50", true, [1], "N/A"], "VARCHAR", ["12", "12.50", "true", "[1]", "N/A"]],
  [undefined, [[1, "a"], []], "JSON", ['[1,"a"]', "[]"]],
  [undefined, [0.25, 1.75], "DECIMAL(18,2)", [0.25, 1.75]],
  [undefined, ["1,200", "950", "-1,000,000"], "BIGINT", [1200, 950, -1_000_000]],
  [undefined, ["1,200", "3,5"], "VARCHAR", ["1,200", "3,5"]],
  [undefined, ["2026/04/01", "2026/4/2"], "DATE", ["2026-04-01", "2026-04-02"]],
  [undefined, ["2026/04/01 9:05", "2026/04/02"], "TIMESTAMP", ["2026-04-01T09:05:00", "2026-04-02T00:00:00"]],
  [undefined, ["2026/04/01", "2026/02/30"], "VARCHAR", ["2026/04/01", "2026/02/30"]],
  [undefined, ["a\ud83c", "\\ud83c"], "VARCHAR", ["a\ufffd", "\\ud83c"]],
  [undefined, ["1.5e+20", "2.5E-3"], "DECIMAL(38,4)", ["150000000000000000000.0000", "0.0025"]],
  [undefined, ["1e+300", 0.5], "DOUBLE", [1e300, 0.5]],
  [undefined, ["1.0000000000000001e-05"], "DECIMAL(38,21)", ["0.000010000000000000001"]],
  [undefined, ["1.5e400", 1], "VARCHAR", ["1.5e400", "1"]],
  [undefined, ["1.8195066114601120599e-19"], "VARCHAR", ["1.8195066114601120599e-19"]],
  [undefined, ["1E-05"], "VARCHAR", ["1E-05"]],
  [undefined, ["2026-04-01T10:00:00+0918:59"], "VARCHAR", ["2026-04-01T10:00:00+0918:59"]],
  ["json", ['"\\ud83c"', "1"], "VARCHAR", ['"\\ud83c"', "1"]],
  ["json", ['"\\ud83c\\udf63"', '"\\\\ud83c"'], "JSON", ['"\\ud83c\\udf63"', '"\\\\ud83c"']],
  ["text", ["1", "2"], "VARCHAR", ["1", "2"]],
  ["integer", [1, "abc"], "VARCHAR", ["1", "abc"]],
  ["integer", [1, 1.5], "DECIMAL(18,1)", ["1.0", "1.5"]],
  ["decimal", [null], "DECIMAL(18,0)", [null]],
  ["float", [1.5, "NaN", "-Infinity", "1e+100"], "DOUBLE", [1.5, "NaN", "-Infinity", 1e100]],
  ["date", ["2024-01-01", "infinity"], "DATE", ["2024-01-01", "infinity"]],
  ["date", ["2024-01-01", "0000-00-00"], "VARCHAR", ["2024-01-01", "0000-00-00"]],
  [
    "timestamptz",
    ["2024-01-01 09:00:00+09", "infinity"],
    "TIMESTAMPTZ",
    ["2024-01-01T09:00:00+09:00", "infinity"],
  ],
  ["json", ['{"a": 1}', { b: 2 }], "JSON", ['{"a": 1}', '{"b":2}']],
])("declared %s, %j is %s", async (declared, values, type, expected) => {
  expect(await roundTrip(values, declared)).toEqual([type, expected]);
});

test("strings of digits stay text under a name that says they are codes", async () => {
  expect(await roundTrip(["1.10", "1.1"], undefined, "appVersion")).toEqual(["VARCHAR", ["1.10", "1.1"]]);
  expect(await roundTrip(["1000001"], undefined, "郵便番号")).toEqual(["VARCHAR", ["1000001"]]);
});

test("an amount in a string sums exactly, however many places it has", async () => {
  await bench.save("t", [{ eth: "0.1000000000" }, { eth: "0.2000000000" }]);
  expect(await bench.rowsOf("SELECT sum(eth)::text FROM t")).toEqual([["0.3000000000"]]);
});

test("1.10 and 1.1 can still be told apart, and amounts get no second column", async () => {
  const { columns, note } = await bench.save("t", [
    { release: "1.10", release_text: "a", padded: "12.50", bare: "12.0" },
    { release: "1.1", release_text: "b", padded: "0", bare: "0.25" },
  ]);
  expect(columns).toEqual(["release", "release_text", "padded", "bare", "release_text_2"]);
  expect(note).toMatch(/^Strings such as 1.10 .* release_text_2/);
  expect(await bench.rowsOf("SELECT release_text_2 FROM t")).toEqual([["1.10"], ["1.1"]]);
});

test("half of a character is not replaced in silence", async () => {
  expect((await bench.load("t", [{ rows: ["a\ud83c"] }, { rows: ["b"] }])).note).toContain("\ufffd");
  expect((await bench.save("t", ["🍣", "\\ud83c"])).note).toBeUndefined();
});

test("fields past the last column keep their values when their names clash", async () => {
  const wide = Object.fromEntries(Array.from({ length: 999 }, (_, index) => [`c${index}`, index]));
  await bench.save("t", [{ ...wide, a: { b: 1 }, a_b: 2 }]);
  expect(await bench.rowsOf("SELECT other_fields FROM t")).toEqual([['{"a_b":1,"a_b_2":2}']]);
});

test("what was read into a value, or could not be, is pointed out", async () => {
  const { note, sample } = await bench.save("t", [
    { price: "1,200", tag_ids: "101,102", fee: "¥500", tags: [{ name: "a" }] },
  ]);
  expect(sample).toEqual([[1200, "101,102", "¥500", '[{"name":"a"}]', "1,200"]]);
  expect(note).toMatch(/price_text.*fee \("¥500"\)/);
  const [advised] = /SELECT .*?u\(item\)/.exec(note);
  expect(await bench.rowsOf(advised.replace("field", "name"))).toEqual([["a"]]);
});

test("any JSON value leaves the columns after it in their places", async () => {
  const awkward = fc.string({ unit: fc.constantFrom('"', "\\", ",", "[", "]", "{", "}", "語") });
  const value = fc.oneof(fc.jsonValue(), awkward, fc.array(fc.dictionary(awkward, awkward)));
  const rows = fc.sample(value, { seed: 1, numRuns: 500 }).map((any, n) => [any, n]);
  const { types } = await bench.load("t", [{ columns: [{ name: "a" }, { name: "n" }], rows: [...rows, []] }]);
  expect([types.n, await bench.rowsOf("SELECT count(*), sum(n) FROM t")]).toEqual([
    "BIGINT",
    [[501, 124_750]],
  ]);
});

test("any text reads back as it came", async () => {
  const awkward = fc.string({ unit: fc.constantFrom('"', ",", "\n", "\r", "\\", " ", "0", "語", "🍣") });
  const rows = fc.sample(fc.tuple(awkward, fc.option(fc.string({ unit: "grapheme" }))), {
    seed: 1,
    numRuns: 400,
  });
  await bench.load("t", [{ columns: [{ name: "a" }, { name: "b" }], rows }]);
  expect((await bench.query("FROM t", { limit: 400 })).rows).toEqual(rows.slice(0, 400));
});

test("a sum of decimals is exact, whatever their size", async () => {
  const cents = fc.array(fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n }), { minLength: 1 });
  const asMoney = (value) =>
    String(value)
      .replace(/\d+/, (digits) => digits.padStart(3, "0"))
      .replace(/(..)$/, ".$1");
  await fc.assert(
    fc.asyncProperty(cents, async (values) => {
      await bench.save(
        "t",
        values.map((value) => ({ price: asMoney(value) })),
      );
      const sum = values.reduce((a, b) => a + b);
      expect(await bench.rowsOf("SELECT sum(price)::text FROM t")).toEqual([[asMoney(sum)]]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("timestamps group into the day on which they were written, in a table derived from them too", async () => {
  await bench.save("t", [{ at: "2024-03-31T23:59:00+09:00" }, { at: "2024-04-01T00:30:00+09:00" }]);
  await bench.query("FROM t", { saveAs: "copied" });
  for (const table of ["t", "copied"]) {
    const sql = `SELECT "at"::date, strftime("at", '%Y-%m'), "at" >= '2024-04-01' FROM ${table}`;
    expect(await bench.rowsOf(sql)).toEqual([
      ["2024-03-31", "2024-03", false],
      ["2024-04-01", "2024-04", true],
    ]);
  }
  await bench.save("utc", [{ seen: "2024-03-31T15:30:00Z" }]);
  expect(await bench.query(`SELECT seen FROM utc JOIN t ON seen = "at"`)).toMatchObject({
    rows: [["2024-04-01T00:30:00+09:00"]],
    note: expect.stringContaining("read in +09:00"),
  });
});

test.each([
  ["America/New_York", ["2024-01-01T23:30:00-05:00", "2024-07-01T00:30:00-04:00"]],
  ["JST-9", ["2024-01-01T23:30:00+09:00"]],
])("on a server in %s, local times read back as they came", async (zone, written) => {
  vi.stubEnv("TZ", zone);
  const local = await startWorkbench();
  onTestFinished(() => local.close().then(() => void vi.unstubAllEnvs()));
  expect((await local.save("t", written)).columns).toEqual(["value"]);
  expect(await local.rowsOf("SELECT value, value::date FROM t")).toEqual(
    written.map((time) => [time, time.slice(0, 10)]),
  );
});

test("what a timestamp cannot hold is kept beside it", async () => {
  const written = [
    "2024-01-01T00:00:00.123456789+09:00",
    "2024-01-01T00:00:00+09:00",
    "2024-01-01T00:00:00-05:00",
  ];
  const { note } = await bench.save(
    "t",
    written.map((seen) => ({ seen })),
  );
  expect(note).toContain("seen_text");
  expect((await bench.rowsOf("SELECT seen_text FROM t")).flat()).toEqual(written);
});

test("nested objects become columns, whichever page first has them", async () => {
  const pages = Array.from({ length: 40 }, (_, id) => ({
    rows: [{ id, assignee: null, project: { id: 7 } }],
  }));
  const last = {
    id: 40,
    assignee: { 氏名: "佐藤" },
    project_id: "P",
    ID: "x",
    tags: ["a"],
    "": 1,
    empty: {},
  };
  const saved = await bench.load("t", [...pages, { rows: [last] }]);
  expect(saved).toMatchObject({
    rowCount: 41,
    complete: true,
    columns: ["id", "project_id_2", "assignee_氏名", "project_id", "ID_2", "tags", "column_5", "empty"],
    note: expect.stringContaining("project.id is project_id_2"),
  });
  expect(await bench.rowsOf("FROM t WHERE id >= 39")).toEqual([
    [39, 7, null, null, null, null, null, null],
    [40, null, "佐藤", "P", "x", '["a"]', 1, null],
  ]);
});

test("a kintone record gives its plain values, and a type that tells something stays", async () => {
  const line = { id: "7", value: { 品: { type: "SINGLE_LINE_TEXT", value: "机" } } };
  const record = { 金額: { type: "NUMBER", value: "5" }, 明細: { type: "SUBTABLE", value: [line] } };
  expect(await bench.save("t", [record])).toMatchObject({
    columns: ["金額", "明細"],
    sample: [[5, '[{"id":"7","品":"机"}]']],
  });
  expect((await bench.save("t", [{ to: { type: "email", value: "a" } }])).columns).toEqual([
    "to_type",
    "to_value",
  ]);
});

test("odd rows and names are kept", async () => {
  expect(await bench.save("t", [1, null, 3])).toMatchObject({
    columns: ["value"],
    sample: [[1], [null], [3]],
  });
  expect(await bench.save("t", [])).toMatchObject({ rowCount: 0, complete: true });
  expect(await bench.save("t", [{}, {}])).toMatchObject({ rowCount: 2 });
  const odd = JSON.parse(`{"__proto__": 1, "a\\"b'c": 2, "constructor": {"x": 3}}`);
  expect(await bench.save("t", [odd])).toMatchObject({ columns: ["__proto__", `a"b'c`, "constructor_x"] });
  const twice = { columns: [{ name: "id" }, { name: "id" }], rows: [[1, 2]] };
  expect(await bench.load("t", [twice, twice])).toMatchObject({
    columns: ["id", "id_2"],
    sample: [
      [1, 2],
      [1, 2],
    ],
  });
});

test("an object keyed by id loses nothing, and the result stays small", async () => {
  const saved = await bench.save(
    "t",
    Array.from({ length: 1200 }, (_, id) => ({ by: { [`user${id}`]: "x".repeat(500) } })),
  );
  expect(JSON.stringify(saved).length).toBeLessThan(6000);
  expect(await bench.rowsOf("SELECT length(other_fields->>'by_user1199') FROM t OFFSET 1199")).toEqual([
    [500],
  ]);
});

test("a wide table that comes in small pages keeps its rows in order", async () => {
  const columns = Array.from({ length: 600 }, (_, index) => ({ name: `c${index}` }));
  const pages = Array.from({ length: 150 }, (_, page) => ({
    columns,
    rows: page % 3 ? [columns.map(() => `p${page}`)] : [],
  }));
  await bench.load("t", pages);
  expect((await bench.rowsOf("SELECT c599 FROM t")).flat()).toEqual(
    pages.flatMap(({ rows }) => rows[0]?.[0] ?? []),
  );
});

test("a masked value stays marked", async () => {
  const { sample } = await bench.save("t", [{ id: 1, password: 1234 }]);
  expect(sample[0][1]).toMatch(/masked/);
  expect(await bench.rowsOf("FROM t")).toEqual(sample);
});

test("the SQL that a result suggests for a list runs, even if the list's name is a keyword", async () => {
  const { note } = await bench.load("t", [{ rows: [{ To: [{ field: "a" }, { field: "b" }] }] }]);
  expect(await bench.rowsOf(`${/SELECT .* u\(item\)/.exec(note)[0]} ORDER BY 1`)).toEqual([["a"], ["b"]]);
});
