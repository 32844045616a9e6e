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
  scheme: "file:",
  saved: {
    sql: "SELECT big, wide, low, local, bytes, small + 1, 'a' || char(0) || 'b' FROM exact",
    columns: [
      ["integer", "9223372036854775807"],
      ["text", "12345678901234567890.123456789"],
      ["float", "-Infinity"],
      [undefined, "2027-03-14 02:30:00.123456"],
      ["text", "\\x00ff"],
      [undefined, 43],
      [undefined, "a\0b"],
    ],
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
  [
    "SELECT sum, 'a' || char(0) || 'b' FROM exact UNION ALL SELECT 9007199254740993, 5",
    [
      [0.1 + 0.2, "a\0b"],
      ["9007199254740993", 5],
    ],
  ],
  [
    "WITH e AS (SELECT sum FROM exact) SELECT sum FROM e UNION SELECT 9007199254740993 ORDER BY sum DESC",
    [["9007199254740993"], [0.1 + 0.2]],
  ],
  [
    "VALUES (CAST(0.5 AS REAL), char(0)), (9007199254740993, 1)",
    [
      [0.5, "\0"],
      ["9007199254740993", 1],
    ],
  ],
  ["VALUES ((SELECT sum FROM exact)), (9007199254740993)", [[0.1 + 0.2], ["9007199254740993"]]],
  ["SELECT 'a' COLLATE NOCASE UNION SELECT 'A' EXCEPT SELECT 'A'", []],
  ["SELECT char(0), 1e18", [["\0", 1e18]]],
  ["SELECT id FROM employees ORDER BY salary DESC", [[2], [3], [1]]],
  ["SELECT 1 a, 2 a, 3 a, 4 a, 5 a, 6 a, 7 a, 8 c0", [[1, 2, 3, 4, 5, 6, 7, 8]]],
])("keeps the types and the order of %s", async (sql, rows) => {
  expect(await context.kumiki.rows(sql)).toEqual(rows);
});

test("says when a text is not Unicode", async () => {
  const { note } = await context.kumiki.call("query-database", { sql: "SELECT CAST(x'8e529363' AS TEXT)" });
  expect(note).toContain("another encoding");
});

test.each([
  [2, "32 MB"],
  [100, "MB of memory"],
])("refuses a row of %i values of 20 MB", async (count, explanation) => {
  const sql = `SELECT ${Array(count).fill("hex(zeroblob(1e7 + id))").join()} FROM teams`;
  expect(await context.kumiki.refusal(sql)).toContain(explanation);
  expect(await context.kumiki.rows("SELECT 1")).toEqual([[1]]);
});

test("names a table whose module is missing, and describes the others", async () => {
  const { path, file } = create(
    "modules.db",
    "CREATE TABLE t (qty); CREATE UNIQUE INDEX live ON t (qty) WHERE qty > (0)",
  );
  file.enableDefensive(false);
  file.exec(`PRAGMA writable_schema = on;
    INSERT INTO sqlite_schema VALUES ('table', 'vectors', 'vectors', 0, 'CREATE VIRTUAL TABLE vectors USING vec0(v)')`);
  const { call } = await connect(path);
  expect((await call("describe-database", { tables: ["vectors", "t"] })).tables).toMatchObject([
    { name: "vectors", error: expect.stringContaining("no such module: vec0") },
    { columns: [{ name: "qty" }], indexes: [{ name: "live", unique: true, where: "qty > (0)" }] },
  ]);
  expect((await call("describe-database", { search: "qty" })).tables).toMatchObject([{ name: "t" }]);
});

test("searches only the tables of a catalog with too many columns, and says so", async () => {
  const columns = Array.from({ length: 100 }, (_, n) => `${"measure".repeat(300)}_${n}`).join();
  const tables = Array.from({ length: 100 }, (_, n) => `CREATE TABLE ledger_${n} (${columns});`);
  const { path } = create("huge.db", `BEGIN; ${tables.join("")} COMMIT`);
  expect(await (await connect(path)).call("describe-database", { search: "ledger_99" })).toMatchObject({
    tables: [{ name: "ledger_99" }],
    note: expect.stringContaining("only tables were searched"),
  });
});

test("works out each value once", async () => {
  const rows = await context.kumiki.rows("SELECT iif(random() > 0, 'text', 1) FROM numbers");
  expect(new Set(rows.flat())).toEqual(new Set(["text", 1]));
});

test.each([
  ["SELECT 1 WHERE 'x' LIKE ?", ["%タカシマ%"], true],
  ["SELECT count(*), sum(1) WHERE 'x' = '高島'", [], true],
  ["SELECT count(*) WHERE '高島' = '高島'", [], false],
  ["SELECT 'a' AS 氏名 WHERE 'x' = 'y'", [], false],
])(
  "%s says how else Japanese may be spelled only if a search for it found nothing",
  async (sql, params, says) => {
    const { note = "" } = await context.kumiki.call("query-database", { sql, params });
    expect(note.includes("half-width kana")).toBe(says);
  },
);
