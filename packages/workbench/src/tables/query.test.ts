import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { filesUnder, startWorkbench } from "../test/start.js";

let bench;
beforeAll(async () => {
  bench = await startWorkbench();
  await bench.save("売上", [
    { 店: "渋谷", 月: "4月", 金額: "1200.50", staff: "1846203957712345602" },
    { 店: "渋谷", 月: "5月", 金額: "0.25", staff: "1846203957712345603" },
  ]);
  await bench.save("Staff", [{ id: "1846203957712345602", name: "이서연", copy: 1, summary: "x" }]);
});
afterAll(() => bench.close());

test.each([
  ["SELECT name, 金額 FROM 売上 JOIN staff ON id = staff", [["이서연", "1200.50"]]],
  ["PIVOT 売上 ON 月 USING sum(金額) GROUP BY 店; -- 月別;", [["渋谷", "1200.50", 0.25]]],
  ["/* a */ with x as (from STAFF) select count(copy), max(summary), ';' from x;;", [[1, "x", ";"]]],
  ["SELECT\u3000count(*)\u3000FROM 売上", [[2]]],
  ["SELECT 1e3 \"4月\", 1_000 a1b, '4月' 第1期 -- 5月", [[1000, 1000, "4月"]]],
  ["SELECT column_name FROM (DESCRIBE staff) LIMIT 1", [["id"]]],
  [
    "SELECT 0.1::float, 'nan'::double, 'ab'::blob, [1.50], {a: date '2024-01-01'}, interval 90 minute",
    [[0.1, "NaN", "\\x6162", '["1.50"]', '{"a":"2024-01-01"}', "01:30:00"]],
  ],
  ["SELECT sum(x) FROM range(4) r(x), unnest([1]), json_each('[1]')", [[6]]],
])("%s", async (sql, rows) => {
  expect(await bench.query(sql)).toMatchObject({ rows, truncated: false });
});

test("params are values, and long ids keep their digits", async () => {
  expect(await bench.rowsOf("SELECT 月 FROM 売上 WHERE staff = ?", ["1846203957712345603"])).toEqual([
    ["5月"],
  ]);
  expect(await bench.rowsOf("SELECT count(*) FROM 売上 WHERE 月 IN $1", [["4月", "6月"]])).toEqual([[1]]);
  expect(await bench.rowsOf("SELECT 金額 * ? FROM 売上 WHERE 金額 < 1", [1.1])).toEqual([[0.275]]);
  expect(await bench.rowsOf("SELECT date '2024-01-31' + $1, round(0.25, $1)", [1])).toEqual([
    ["2024-02-01", 0.3],
  ]);
  const values = ["'; DROP", 3_000_000_000, 0.5, null, true];
  expect(await bench.rowsOf("SELECT $1, $2, $3, $4, $5", values)).toEqual([values]);
  expect(await bench.queryError("SELECT $1, $2", { params: [1] })).toContain("2 placeholders");
});

test.each([
  ["staff IN $1", ["1846203957712345603", 1], "BIGINT"],
  ["staff = ANY($1)", ["1846203957712345603"], "BIGINT"],
  ["金額 IN $1", ["1200.50"], "DECIMAL(18,2)"],
  ["月 = '4月' AND date '2026-04-01' IN $1", ["2026-04-01"], "DATE"],
])("the cast that is advised for %s works", async (condition, values, type) => {
  const sql = `SELECT count(*) FROM 売上 WHERE ${condition}`;
  expect(await bench.queryError(sql, { params: [values] })).toContain(`$1::${type}[]`);
  expect(await bench.rowsOf(sql.replace("$1", `$1::${type}[]`), [values])).toEqual([[1]]);
});

test("names that need quotes are pointed out, and so is a table with no rows", async () => {
  const { note } = await bench.query('SELECT 1 部署, 2 "4月", 3 "2026-04", 4 "$id"', { saveAs: "budget" });
  expect(note).toBe('In SQL, write "4月", "2026-04", "$id" in double quotes.');
  await bench.save("nothing", []);
  expect(await bench.queryError("SELECT sum(hours) FROM nothing")).toContain("no rows in nothing");
  await bench.call("query-tables", { discard: ["budget", "nothing"] });
});

test.each([
  "SELECT q4_sales.n FROM (SELECT 1 n) q4_sales",
  "SELECT s.金額 FROM (SELECT 1 金額) s WHERE '2026年4月' <> ''",
  'SELECT s."4月" * s._n FROM (SELECT 1 "4月", 1 _n) s',
  "SELECT t1.e1 AS h1_total FROM (SELECT 1 e1) t1 -- 4月",
  "SELECT ([{'n': 1}])[1].n AS q1_n",
  "SELECT (1e3 / 1_000 * .5 * 2.)::INT AS h1_total",
])("%s is not taken for a name that begins with a digit", async (sql) => {
  expect(await bench.rowsOf(sql)).toEqual([[1]]);
});

test.each([
  "-- Main query (joins both)\nSELECT 1",
  "WITH a AS -- base query\n(SELECT 1) FROM a",
  'SELECT 1 AS "Query (件数)" /* checkpoint (copy of last month) */',
  "SELECT count(*) FROM staff WHERE name NOT IN ('glob (pattern)', 'Report (Copy of A)', 'read_csv(')",
  "WITH summary(n) AS (SELECT 1) FROM summary",
  "WITH staff AS (SELECT count(*) FROM staff) FROM staff",
])("the ordinary statement %j is run", async (sql) => {
  expect(await bench.rowsOf(sql)).toEqual([[1]]);
});

test("a part of the rows is never passed off as all", async () => {
  expect(await bench.query("FROM range(1000000000000)", { limit: 2 })).toMatchObject({
    rows: [[0], [1]],
    truncated: true,
  });
  const { rows, note } = await bench.query("SELECT repeat('語', 1000000)");
  expect([rows[0][0], note]).toEqual([
    expect.stringContaining("1000000 characters"),
    expect.stringContaining("[cut]"),
  ]);
});

test.each([
  ["FROM staf", /no table named staf\. Yours are: Staff, 売上/],
  ["SELECT nmae FROM staff", /Staff\(name VARCHAR, id BIGINT/],
  ["SELECT sum(name) FROM staff", /sum\(VARCHAR\)[^]*name VARCHAR/],
  ["SELECT 店, 4月 FROM 売上", /Write "4月" in double quotes/],
  ["SELECT s.4月 FROM 売上 s", /Write "4月" in/],
  ["SELECT sum(1분기) FROM 売上", /Write "1분기" in/],
  ["SELECT 2026_total FROM 売上", /Write "2026_total" in/],
  ["FROM 2026年4月", /Write "2026年4月" in/],
  ["SELECT $id FROM staff", /"\$id" in double quotes/],
  ["SELECT unnest('[1]'::JSON)", /::JSON\[\]/],
  ["SELECT FROM WHERE", /syntax error/],
  ["SELECT FROM WHERE -- Main query (draft)", /syntax error/],
  ["WITH n AS (SELECT 1 UNION FROM n) FROM n", /WITH RECURSIVE/],
  ["SELECT name::int FROM staff", /try_cast/],
  ["SELECT if(x < 3000000, x, error('late')) FROM range(4000000) r(x) WHERE x % 100000 = 0", /late/],
])("%s says what is wrong", async (sql, expected) => {
  expect(await bench.queryError(sql)).toMatch(expected);
});

test("nothing but reading one's own tables is possible", async () => {
  const secret = join(bench.folder, "secret.csv");
  writeFileSync(secret, "word\nhush");
  const before = filesUnder(bench.folder).map((path) => [path, readFileSync(path, "hex")]);
  const own = before.map(([path]) => path).filter((path) => path.endsWith(".data"));
  const statements = [
    `FROM '${secret}'`,
    `FROM read_csv('${secret}')`,
    `FROM "READ_TEXT"/* /* */ */\u3000('${own[0]}'), staff`,
    "FROM glob('*')",
    "FROM query('FROM duck' || 'db_settings()')",
    "FROM system.main.duckdb_settings -- x\n()",
    "SELECT 'allowed_paths'.current_setting()",
    "SELECT `current_setting`('allowed_paths')",
    "FROM `system`.main.`duckdb_settings`()",
    "FROM pg_settings",
    "FROM information_schema.tables",
    "FROM enable_logging()",
    "SELECT 'query (a)' FROM query('SELECT 1') -- query (b)",
    "FROM /* query /* */ */ query /* */ ('SELECT 1')",
    "SELECT E'\\'', current_setting('allowed_paths') -- '",
    "SELECT $a$'$a$, current_setting('allowed_paths') -- '",
    "SELECT 1 -- query\r, current_setting('allowed_paths')",
    `FROM summary('${secret}')`,
    ...own.map((path) => `WITH x AS (/* (copy 2) */ COPY (FROM staff) TO '${path}') SELECT 1`),
    ...own.map((path) => `WITH x AS (/**/COPY(FROM staff, 売上) TO '${path}' (USE_TMP_FILE false)) SELECT 1`),
    `COPY staff TO '${join(bench.folder, "out.csv")}'`,
    "WITH x AS (DELETE FROM staff RETURNING *) FROM x",
    "CREATE TABLE x AS PIVOT 売上 ON 月",
    "DROP VIEW staff",
    "SELECT 1; SELECT 2",
    "SELECT 1) UNION (SELECT 2",
    "SET TimeZone = 'UTC'",
    `ATTACH '${join(bench.folder, "new.db")}'`,
    "LOAD httpfs",
    "PRAGMA database_list",
    "CALL range(1)",
    "EXPLAIN ANALYZE FROM staff",
    "-- nothing",
  ];
  for (const sql of statements) {
    for (const args of [{}, { saveAs: "x" }]) {
      const error = await bench.queryError(sql, args);
      expect([sql, error.replace(secret, "")]).toEqual([
        sql,
        expect.not.stringMatching(/hush|kumiki-workbench|bug/),
      ]);
    }
  }
  expect(JSON.stringify(await bench.query("FROM duckdb_views, duckdb_databases, staff"))).not.toContain(
    "kumiki-workbench",
  );
  expect(filesUnder(bench.folder).map((path) => [path, readFileSync(path, "hex")])).toEqual(before);
});

test("a query that takes too much memory fails alone", async () => {
  expect(await bench.queryError("SELECT length(repeat('x', 2000000000 + x)) FROM range(9) r(x)")).toMatch(
    /memory/i,
  );
  expect(await bench.rowsOf("SELECT count(*) FROM staff")).toEqual([[1]]);
});

test("values that Parquet cannot hold are saved all the same", async () => {
  const sql = `SELECT -interval '1.000001 seconds' AS i, [interval '-1 day'] AS l, '12:00:00+09'::timetz AS t,
    'b'::enum('b', 'a') AS e, {"a b": 10::hugeint ** 0, h: 9007199254740993::hugeint} AS s, [NULL] AS n, map {1: 'x'} AS m`;
  await bench.query(sql, { saveAs: "odd" });
  expect(await bench.rowsOf("FROM odd")).toEqual(await bench.rowsOf(sql));
  expect(await bench.rowsOf("SELECT epoch(i) FROM odd")).toEqual([[-1.000001]]);
  await bench.call("query-tables", { discard: ["odd"] });
});

test("saveAs keeps every row of a result, in order and with every digit", async () => {
  const sql =
    "SELECT x, x, sum(staff) AS total, NULL AS nothing FROM range($1) r(x), 売上 GROUP BY x ORDER BY x DESC;";
  expect(await bench.query(sql, { params: [5000], saveAs: "order" })).toMatchObject({
    rowCount: 5000,
    complete: true,
    columns: ["x", "x_1", "total", "nothing"],
  });
  expect(await bench.rowsOf('FROM "order" LIMIT 1')).toEqual([[4999, 4999, "3692407915424691205", null]]);
  expect(await bench.query('FROM "order" WHERE x < 2', { saveAs: "order" })).toMatchObject({ rowCount: 2 });
  expect(
    (await bench.query("PIVOT 売上 ON 月 USING sum(金額) GROUP BY 店", { saveAs: "pg_class" })).columns,
  ).toEqual(["店", "4月", "5月"]);
  expect(await bench.rowsOf("SELECT 店 FROM pg_class")).toEqual([["渋谷"]]);

  const { tables } = await bench.call("query-tables", { discard: ["ORDER", "pg_class"] });
  expect(tables).toMatchObject([
    { table: "Staff", rowCount: 1, complete: true, columns: "id, name, copy, summary" },
    { table: "売上" },
  ]);
});

test.each([";", "-- 月別"])("%j is refused as no statement", async (sql) => {
  expect(await bench.queryError(sql)).toContain("Give one statement");
});
