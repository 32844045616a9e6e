import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { startSqlite } from "../test/start-sqlite.js";
import { connect, EMPLOYEE_COLUMNS, engineSuite } from "../test/suite.js";

const { id, name, team, salary, key } = EMPLOYEE_COLUMNS;

/** A running query holds a shared lock, which keeps an exclusive one out. */
const running = ({ admin }) =>
  admin("BEGIN EXCLUSIVE; COMMIT").then(
    () => 0,
    () => 1,
  );

const context = engineSuite(startSqlite, {
  schemaName: "main",
  mark: () => "?",
  text: (length) => `hex(zeroblob(${length / 2}))`,
  employees: `
    CREATE TABLE employees ( -- 社員名簿
      ${id}, ${name}, ${team},
      ${salary}, -- 연봉
      ${key})`,
  schema: `
    CREATE VIRTUAL TABLE notes USING fts5(body); INSERT INTO notes VALUES ('quarterly report');
    CREATE VIRTUAL TABLE areas USING rtree(id, low, high); INSERT INTO areas VALUES (7, 0, 1);
    CREATE VIEW broken AS SELECT * FROM dropped;
    CREATE TABLE exact (big INTEGER, small INTEGER, wide TEXT, sum REAL, low REAL, local DATETIME, doc JSON,
      bytes BLOB, absent TEXT);
    INSERT INTO exact VALUES (9223372036854775807, 42, '12345678901234567890.123456789', 0.1 + 0.2, -9e999,
      '2027-03-14 02:30:00.123456', '{"id": 9007199254740993}', x'00ff', NULL);`,
  exact: {
    big: "9223372036854775807",
    small: 42,
    wide: "12345678901234567890.123456789",
    sum: 0.1 + 0.2,
    low: "-Infinity",
    local: "2027-03-14 02:30:00.123456",
    doc: '{"id": 9007199254740993}',
    bytes: "\\x00ff",
    absent: null,
  },
  analytics: [
    ["SELECT body FROM notes WHERE notes MATCH 'report'", [["quarterly report"]]],
    ["SELECT id FROM areas WHERE low < 1", [[7]]],
    ["SELECT value AS [into;] FROM json_each('[1]')", [[1]]],
    [
      "PRAGMA index_info(by_team)",
      [
        [0, 2, "team_id"],
        [1, 1, "name"],
      ],
    ],
  ],
  plans: ["EXPLAIN QUERY PLAN SELECT * FROM employees"],
  writes: [
    "VACUUM INTO 'FOLDER/copy.db'",
    "VACUUM",
    "ATTACH 'FOLDER/other.db' AS other",
    "PRAGMA user_version = 7",
    "PRAGMA user_version(7)",
    "PRAGMA journal_mode = WAL",
    "PRAGMA query_only = off",
    "EXPLAIN PRAGMA writable_schema = on",
    "SELECT * FROM pragma_optimize",
    "SELECT load_extension('FOLDER/extension')",
    "REPLACE INTO teams VALUES (1, 'x')",
    "REINDEX",
  ],
  state: ["SELECT * FROM sqlite_schema", "SELECT * FROM pragma_user_version, pragma_journal_mode"],
  running,
});

function create(fileName, sql) {
  const path = join(context.db.folder, fileName);
  const file = new DatabaseSync(path);
  file.exec(sql);
  onTestFinished(() => file[Symbol.dispose]());
  return { path, file };
}

test("reads a file that another program is writing, and leaves no lock on it", async () => {
  const { path, file } = create("live.db", "PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT 1 AS n");
  const kumiki = await connect(path);
  file.exec("BEGIN IMMEDIATE; INSERT INTO t VALUES (2)");
  expect(await kumiki.rows("SELECT n FROM t")).toEqual([[1]]);
  file.exec("COMMIT");
  expect(await kumiki.rows("SELECT n FROM t")).toEqual([[1], [2]]);
  expect(file.prepare("PRAGMA wal_checkpoint(TRUNCATE)").get().busy).toBe(0);
  // Leaving WAL mode needs every other handle closed.
  const leaveWal = () => file.prepare("PRAGMA journal_mode = DELETE").get().journal_mode;
  await expect.poll(leaveWal, { timeout: 20_000 }).toBe("delete");
});

test("a missing file is an error and is not created, and is read once it is there", async () => {
  const path = join(context.db.folder, "later.db");
  const kumiki = await connect(path);
  expect(await kumiki.callError("query-database", { table: "t" })).toContain("does not exist");
  expect(existsSync(path)).toBe(false);
  for (const n of [1, 2]) {
    const next = create("next.db", `CREATE TABLE t AS SELECT ${n} AS n`);
    next.file.close();
    renameSync(next.path, path);
    expect(await kumiki.rows("SELECT n FROM t")).toEqual([[n]]);
  }
});

test("a file that is no database is an error", async () => {
  const path = join(context.db.folder, "sheet.csv");
  writeFileSync(path, "id,name\n".repeat(100));
  const kumiki = await connect(path);
  expect(await kumiki.callError("describe-database")).toContain("not a database");
});

test("reads a UTF-16 file", async () => {
  const { path } = create("wide.db", "PRAGMA encoding = 'UTF-16le'; CREATE TABLE t AS SELECT '山田 김' AS n");
  expect(await (await connect(path)).rows("SELECT n FROM t")).toEqual([["山田 김"]]);
});

test("binds numbered placeholders, and explains named ones", async () => {
  expect(await context.kumiki.rows("SELECT $2, $1, typeof($1)", [2 ** 40, "b"])).toEqual([
    ["b", 2 ** 40, "integer"],
  ]);
  expect(await context.kumiki.rows("SELECT ?2, ?1", ["a", true])).toEqual([[1, "a"]]);
  expect(await context.kumiki.refusal("SELECT :id")).toContain("Named placeholders");
});

test.each(["UTF-8", "UTF-16le"])("keeps the text after a NUL character in a %s file", async (encoding) => {
  const { path } = create(
    `nul-${encoding}.db`,
    `PRAGMA encoding = '${encoding}'; CREATE TABLE t AS SELECT '山' || char(0) || '"田' AS n`,
  );
  const kumiki = await connect(path);
  expect((await kumiki.call("query-database", { table: "t" })).rows).toEqual([['山\0"田']]);
  for (const ending of ["", ";", " -- ;", "; /* unclosed"]) {
    expect(await kumiki.rows(`SELECT n, n FROM t${ending}`)).toEqual([['山\0"田', '山\0"田']]);
  }
});

test.each([
  ["SELECT json('[1]'), json_quote('a'), '1', x'00'", [["[1]", '"a"', "1", "\\x00"]]],
  ["SELECT name FROM teams UNION ALL SELECT 5 ORDER BY 1 DESC", [["영업"], ["開発"], [5]]],
  ["SELECT id FROM teams UNION ALL SELECT '05'", [[1], [2], ["05"]]],
  ["SELECT sum FROM exact UNION ALL SELECT 9007199254740993", [[0.1 + 0.2], ["9007199254740993"]]],
  ["SELECT char(0), 1e18", [["\0", 1e18]]],
  ["SELECT id FROM employees ORDER BY salary DESC", [[2], [3], [1]]],
  ["SELECT 1 a, 2 a, 3 a, 4 a, 5 a, 6 a, 7 a, 8 c0", [[1, 2, 3, 4, 5, 6, 7, 8]]],
])("keeps the types and the order of %s", async (sql, rows) => {
  expect(await context.kumiki.rows(sql)).toEqual(rows);
});

test("works out each value once", async () => {
  const rows = await context.kumiki.rows("SELECT iif(random() > 0, 'text', 1) FROM numbers");
  expect(new Set(rows.flat())).toEqual(new Set(["text", 1]));
});
