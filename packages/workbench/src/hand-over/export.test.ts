import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { filesUnder, startWorkbench } from "../test/start.js";
import { partsOf } from "../test/workbook.js";
import { inlineString } from "../export/cells.js";
import { safeStem } from "./file-name.js";

const SHEET = "xl/worksheets/sheet1.xml";

let bench, files;
beforeAll(async () => {
  bench = await startWorkbench();
  files = join(bench.folder, "files");
});
afterAll(() => bench.close());

const exported = (sql, filename, more = {}) => bench.call("export-table", { sql, filename, ...more });
const refused = (sql, filename) => bench.callError("export-table", { sql, filename });

test("a workbook has a frozen header, a filter, and widths that fit its longest value", async () => {
  const sql =
    "SELECT i AS id, if(i = 4999, '株式会社組木製作所', 'a') AS name, i * 1e9::BIGINT AS n FROM range(5000) r(i); -- all";
  const result = await exported(sql, "顧客");
  expect(result).toEqual({
    file: expect.stringMatching(/^file_/),
    rowCount: 5000,
    path: join(files, "顧客.xlsx"),
  });
  const sheet = partsOf(result.path)[SHEET];
  expect(sheet).toMatch(/<pane ySplit="1"[^>]*state="frozen"/);
  expect(sheet).toContain('<autoFilter ref="A1:C5001"/>');
  const [id, name, n] = Array.from(sheet.matchAll(/ width="(\d+)"/g), ([, width]) => Number(width));
  expect([id < 10, name > 18 && name < 25, n > 13]).toEqual([true, true, true]);
});

test("a row is as tall as its lines, up to eight", async () => {
  const { path } = await exported(
    "SELECT repeat('行' || chr(10), n) || '行' FROM (VALUES (0), (1), (99)) t(n)",
    "lines",
  );
  expect(partsOf(path)[SHEET].match(/(?<= ht=")\d+/g)).toEqual(["32", "128"]);
});

test("control characters stay in their cell", async () => {
  const { path } = await exported(
    "SELECT 'a' || chr(0) || chr(13) || chr(31) AS a, chr(30) AS b, '' AS c",
    "controls",
  );
  expect(
    partsOf(path)
      [SHEET].match(/(?<=<t[^>]*>)[^<]*/g)
      .slice(3),
  ).toEqual(["a_x0000__x000D__x001F_", "_x001E_", ""]);
});

test("one long id makes its whole column text, and the result says so", async () => {
  const { path, note } = await exported("FROM (VALUES (1, 1), (9007199254740993, 2)) t(id, n)", "ids");
  expect(partsOf(path)[SHEET]).toMatch(/r="A2"[^>]*inlineStr.*r="B2" s="\d+"><v>1<.*<t>9007199254740993</);
  expect(note).toMatch(/^In id: .*stored as text/);
});

test("a CSV has a BOM, keeps the order and every digit, and names what a spreadsheet would change", async () => {
  const sql = `FROM (VALUES (1, '0600001', 12.50, [1]), (2, '-1+1', NULL, NULL), (3, ?, -0.10, [])) t(id, code, price, tags) ORDER BY id DESC`;
  const { path, note } = await exported(sql, "a.ＣＳＶ", { params: ['x;"y"\n'] });
  expect(readFileSync(path, "utf8")).toBe(
    `\ufeffid,code,price,tags\r\n3,"x;""y""\n",-0.10,[]\r\n2,'-1+1,,\r\n1,0600001,12.50,[1]\r\n`,
  );
  expect(note).toMatch(/In code: text that would run as a formula.*In code: Excel drops leading zeros/);
});

test("takes a PIVOT, repeated names and no rows", async () => {
  const csv = async (sql) => readFileSync((await exported(sql, "shape.csv")).path, "utf8").slice(1);
  expect(await csv("PIVOT (FROM (VALUES ('a', 1), ('b', 2)) t(k, v)) ON k USING sum(v)")).toBe(
    "a,b\r\n1,2\r\n",
  );
  expect(await csv("SELECT 1 AS a, 2 AS a")).toBe("a,a_1\r\n1,2\r\n");
  const empty = await exported("SELECT 1 AS a WHERE false", "empty");
  expect([empty.rowCount, partsOf(empty.path)[SHEET]]).toEqual([
    0,
    expect.stringContaining('<autoFilter ref="A1:A1"/>'),
  ]);
});

test("rows past the end of a sheet go on in the next", async () => {
  const { path, rowCount, note } = await exported("FROM range(1, 1048578) t(n)", "long");
  const { [SHEET]: first, "xl/worksheets/sheet2.xml": second } = partsOf(path);
  expect([rowCount, note]).toEqual([1_048_577, expect.stringContaining("2 sheets")]);
  expect(first.slice(-500)).toMatch(/r="A1048576"[^>]*><v>1048575<\/v><\/c><\/row><\/sheetData>/);
  expect(second).toMatch(/<t>n<.*r="A2"[^>]*><v>1048576<.*r="A3"[^>]*><v>1048577</);
});

test.each([
  ["SELECT repeat('あ', 32768) AS body", "a.xlsx", /body has a value of 32768 characters in row 1.*\.csv/s],
  ["SELECT if(i < 300000, i, error('late')) FROM range(400000) r(i)", "a.csv", /late/],
  ["SELECT 1", "a.xls", /\.xlsx or \.csv/],
  ["DROP TABLE a", "a.csv", /not a SELECT/],
])("%s as %s is refused, and leaves no file", async (sql, filename, reason) => {
  mkdirSync(files, { recursive: true });
  const before = readdirSync(files);
  expect(await refused(sql, filename)).toMatch(reason);
  expect(readdirSync(files)).toEqual(before);
});

test("never replaces a file or follows a link, even in a race", async () => {
  mkdirSync(files, { recursive: true });
  writeFileSync(join(files, "매출.csv"), "mine");
  symlinkSync(join(bench.folder, "elsewhere"), join(files, "매출 (2).csv"));
  const results = await Promise.all(
    [1, 2].map((n) => exported(`SELECT ${n} AS n`, "매출.csv".normalize("NFD"))),
  );
  expect(results.map(({ path }) => basename(path)).sort((a, b) => a.localeCompare(b))).toEqual([
    "매출 (3).csv",
    "매출 (4).csv",
  ]);
  expect(results.map(({ path }) => readFileSync(path, "utf8").at(-3))).toEqual(["1", "2"]);
  expect(readFileSync(join(files, "매출.csv"), "utf8")).toBe("mine");
});

test.each([
  ["../../up.csv", "up.csv"],
  ["C:\\x\\2026/04 売上.xlsx", "C__x_2026_04 売上.xlsx"],
  ["nul.csv", "_nul.csv"],
  [".csv", "table.csv"],
  ["報告 v1.2", "報告 v1.2.xlsx"],
  [`${"長".repeat(300)}.csv`, `${"長".repeat(66)}.csv`],
])("the name %s stays in the folder", async (filename, name) => {
  expect((await exported("SELECT 1", filename)).path).toBe(join(files, name));
});

test("an export of incomplete data says so in its result and in the file", async () => {
  await bench.load("part", [{ rows: [{ id: 1 }], incomplete: "Page 2 failed." }]);
  const [xlsx, csv] = [await exported("FROM part", "part"), await exported("FROM part", "part.csv")];
  for (const result of [xlsx, csv])
    expect(result).toMatchObject({ complete: false, note: expect.stringContaining("Page 2 failed.") });
  expect(partsOf(xlsx.path)["xl/workbook.xml"]).toContain("Sheet1 (incomplete)");
  expect(basename(csv.path)).toBe("part (incomplete).csv");
  for (const file of [xlsx.file, basename(csv.path)])
    expect(await bench.call("read-file", { file, saveAs: "again" })).toMatchObject({
      rowCount: 1,
      complete: false,
    });
});

test("a column with no name of its own gets a heading that a person can read", async () => {
  const { path } = await exported('SELECT count(*), sum("4月") FROM (SELECT 5 AS "4月")', "headings.csv");
  expect(readFileSync(path, "utf8")).toBe("\ufeffcount,sum(4月)\r\n1,5\r\n");
});

test("is served read-only, and audited with its row count", async () => {
  const log = join(bench.folder, "audit.jsonl");
  const own = await startWorkbench({ env: { KUMIKI_READ_ONLY: "1", KUMIKI_AUDIT_LOG: log } });
  onTestFinished(() => own.close());
  await own.save("people", [{ id: 1 }, { id: 2 }]);
  await own.call("export-table", { sql: "FROM people", filename: "a" });
  const line = JSON.parse(readFileSync(log, "utf8").trim().split("\n").at(-1));
  expect(line).toMatchObject({ tool: "export-table", rowCount: 2, tables: ["people"] });
});

test("an export with no end stops at the quota", async () => {
  const own = await startWorkbench({ env: { KUMIKI_WORKBENCH_MAX_MB: "1" } });
  onTestFinished(() => own.close());
  const sql = "SELECT md5(i::VARCHAR) FROM range(1e12::BIGINT) r(i)";
  expect(await own.callError("export-table", { sql, filename: "a.csv" })).toMatch(/quota.*1 MB/);
  expect(filesUnder(own.folder)).toEqual([]);
});

test("a folder that cannot be written to is an error, and keeps nothing", async () => {
  writeFileSync(join(bench.folder, "a-file"), "");
  const own = await startWorkbench({ env: { KUMIKI_FILES_DIR: join(bench.folder, "a-file") } });
  onTestFinished(() => own.close());
  expect(await own.callError("export-table", { sql: "SELECT 1", filename: "a" })).toContain(
    "KUMIKI_FILES_DIR",
  );
  expect(JSON.stringify(await own.call("query-tables", {}))).not.toContain("file_");
});

const awkward = fc.string({
  unit: fc.oneof(
    fc.constantFrom(..."_x0041 _ x D \0 \r \n \t \uffff < & ]]> . .. / \\".split(" "), " "),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
});

test("any text is valid XML, and reads back by the standard's rule", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const xml = inlineString(text);
      expect(xml).toMatch(/^[\t\n -\ufffd]*$/);
      const stored = DomUtils.textContent(parseDocument(xml, { xmlMode: true }));
      expect(
        stored.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
      ).toBe(text);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("any text makes the name of a visible file in the folder", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const path = join("/files", `${safeStem(text, "table")}.csv`);
      expect([dirname(path), basename(path)]).toEqual([
        "/files",
        expect.stringMatching(/^[^.\s\\][^\\\p{Cc}]*$/u),
      ]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
