import { describe, expect, onTestFinished, test } from "vitest";
import { PATIENTLY } from "../test/bounds.js";
import { differentialSuite } from "../test/differential.js";
import { mysqlOracle } from "../test/oracles.js";
import { startRelay } from "../test/relay.js";
import { connectSaving } from "../test/saving.js";
import { PASSWORD } from "../test/server.js";
import { accountsOf, accountSuite, connectionSuite } from "../test/server-suite.js";
import { startMySql } from "../test/start-mysql.js";
import { connect, EMPLOYEE_COLUMNS, engineSuite } from "../test/suite.js";

const { salary } = EMPLOYEE_COLUMNS;
const SESSIONS = "SELECT id FROM information_schema.processlist WHERE user = 'owner'";

const dialectOf = (isMySql) => ({
  schemaName: "shop",
  light: " ENGINE = MEMORY",
  mark: () => "?",
  text: (length) => `repeat('0', ${length})`,
  employees: `
    CREATE TABLE employees (${Object.values({ ...EMPLOYEE_COLUMNS, salary: `${salary} COMMENT '연봉'` }).join()})
    COMMENT '社員名簿'`,
  schema: `
    ${isMySql ? "" : "CREATE SEQUENCE tickets;"}
    CREATE TABLE visits (n INT) ENGINE = MyISAM;
    CREATE FUNCTION visit() RETURNS INT BEGIN INSERT INTO visits VALUES (1); RETURN 1; END;
    CREATE FUNCTION lock_door() RETURNS INT RETURN GET_LOCK('door', 0);
    CREATE PROCEDURE purge_all() DELETE FROM employees;
    CREATE TABLE exact (big BIGINT, huge BIGINT UNSIGNED, small BIGINT, price DECIMAL(4, 1), wide DECIMAL(30, 9),
      sum DOUBLE, single FLOAT, day DATE, local DATETIME(6), midnight DATETIME, instant TIMESTAMP(6) NULL,
      span TIME(6), doc JSON, uuid ${isMySql ? "CHAR(36)" : "UUID"}, bytes VARBINARY(2), absent TEXT, flags BIT(9),
      legacy VARCHAR(9) CHARACTER SET cp932, place POINT);
    INSERT INTO exact VALUES (9223372036854775807, 18446744073709551615, 42, 12.5, 12345678901234567890.123456789,
      0.1e0 + 0.2e0, 1234567.1, '2027-01-02', '2027-03-14 02:30:00.123456', '2027-01-02', '2027-01-02 00:00:00.000001',
      '-838:00:00.000001', '{"id": 9007199254740993}', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', x'00ff', NULL, 257,
      '髙橋①', POINT(0, 0));
    CREATE TABLE odd (zip INT(7) ZEROFILL, tokyo INT(7) ZEROFILL, never DATE, unset TIMESTAMP NULL, fiscal YEAR);
    INSERT IGNORE INTO odd VALUES (600001, 1000001, '0000-00-00', '0000-00-00', 2027);`,
  exact: {
    big: "9223372036854775807",
    huge: "18446744073709551615",
    small: 42,
    price: 12.5,
    wide: "12345678901234567890.123456789",
    sum: 0.1 + 0.2,
    single: 1234567.1,
    day: "2027-01-02",
    local: "2027-03-14 02:30:00.123456",
    midnight: "2027-01-02 00:00:00",
    instant: "2027-01-02 00:00:00.000001",
    span: "-838:00:00.000001",
    doc: '{"id": 9007199254740993}',
    uuid: "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
    bytes: "\\x00ff",
    absent: null,
    flags: 257,
    legacy: "髙橋①",
    place: `\\x0000000001010000${"0".repeat(34)}`,
  },
  saved: {
    sql: "SELECT huge, price, wide, single, day, local, instant, span, max(flags) OVER (), legacy, odd.* FROM exact, odd",
    columns: [
      ["integer", "18446744073709551615"],
      ["decimal", 12.5],
      ["decimal", "12345678901234567890.123456789"],
      ["float", 1234567.1],
      ["date", "2027-01-02"],
      ["timestamp", "2027-03-14 02:30:00.123456"],
      ["timestamptz", "2027-01-02 00:00:00.000001+09:00"],
      ["time", "-838:00:00.000001"],
      ["integer", 257],
      ["text", "髙橋①"],
      ["text", "0600001"],
      ["text", "1000001"],
      ["date", "0000-00-00"],
      ["timestamptz", "0000-00-00 00:00:00"],
      ["integer", 2027],
    ],
  },
  analytics: [
    [`SELECT id FROM teams ORDER BY id ${isMySql ? "LIMIT 1" : "FETCH FIRST 1 ROWS ONLY"}`, [[1]]],
    ["(SELECT 1) UNION (SELECT 1)", [[1]]],
    ["SELECT 'it\\'s; into', \"a;b\" AS `into;`, 1--1 # it's; into", [["it's; into", "a;b", 2]]],
    ["SELECT /*+ NO_ICP(teams) */ insert(name, 1, 1, '出') FROM teams WHERE id = 1", [["出発"]]],
  ],
  plans: [
    "EXPLAIN SELECT * FROM employees",
    `${isMySql ? "EXPLAIN ANALYZE" : "ANALYZE FORMAT=JSON"} SELECT * FROM employees`,
    "SHOW TABLES",
    "SHOW CREATE TABLE employees",
  ],
  writes: [
    ...(isMySql ? [] : ["SELECT NEXTVAL(tickets)", "SELECT SETVAL(tickets, 5000)"]),
    "SELECT visit()",
    "CALL purge_all()",
    "DO visit()",
    "SET STATEMENT tx_read_only = 0 FOR TRUNCATE numbers",
    "SET SESSION TRANSACTION READ WRITE",
    "SELECT * FROM teams INTO OUTFILE 'FOLDER/teams.csv'",
    "SELECT 1.0INTO DUMPFILE 'FOLDER/one'",
    "SELECT 1 /*!50000 INTO OUTFILE 'FOLDER/one' */",
    "SELECT 1 /*M! INTO OUTFILE 'FOLDER/one' */",
    "SELECT 1--1 INTO OUTFILE 'FOLDER/one'",
    "SELECT * FROM employees FOR UPDATE",
    "SELECT id, SLEEP(1) FROM employees LOCK IN SHARE MODE",
    "SELECT * FROM (SELECT id FROM employees lock/**/in share mode) e",
    "SELECT * FROM employees FOR SHARE",
    "SELECT `get_lock`('door', 0)",
    "SELECT /*+ SET_VAR(sql_select_limit = 1) */ * FROM teams",
    "SELECT /*+ max_execution_time(0) */ * FROM teams",
    "LOCK TABLES employees WRITE",
    "ANALYZE TABLE employees",
    "ANALYZE DELETE FROM employees",
    "LOAD DATA LOCAL INFILE 'FOLDER/cert.pem' INTO TABLE numbers",
  ],
  state: ["SHOW TABLES", "SELECT * FROM visits", ...(isMySql ? [] : ["SELECT * FROM tickets"])],
  running: async ({ admin }) => (await admin(`${SESSIONS} AND info LIKE '%numbers%'`)).length,

  timeZone: "+09:00",
  sleep: "SLEEP",
  withoutTls: "?allowPublicKeyRetrieval=true",
  createUser: (name) => `CREATE USER ${name} IDENTIFIED BY '${PASSWORD}'`,
  superuser: "GRANT ALL ON *.* TO WHO",
  privileged: [
    ["chief", "GRANT ALL ON *.* TO WHO", "is a superuser"],
    ["filer", "GRANT SELECT, FILE ON *.* TO WHO", "files"],
    ["standby", "GRANT SELECT, REPLICATION SLAVE ON *.* TO WHO", "replication"],
    ["clerk", "GRANT SELECT ON shop.* TO WHO; GRANT UPDATE ON mysql.* TO WHO", "grant tables"],
    [
      "deputy",
      "CREATE ROLE a, b; GRANT FILE ON *.* TO a; GRANT a TO b; GRANT b TO WHO; GRANT SELECT ON shop.* TO WHO",
      "can become `b`",
    ],
  ],
  leftovers: [
    ["SELECT lock_door()", "SELECT IS_USED_LOCK('door')", null],
    ["SELECT lock_door(), (SELECT id FROM teams)", "SELECT IS_USED_LOCK('door')", null],
    ["SELECT @kept := 1", "SELECT @kept IS NULL", 1],
  ],
  oneConnection: "ALTER USER WHO WITH MAX_USER_CONNECTIONS 1",
  shortTimeout: isMySql
    ? { set: "SET GLOBAL max_execution_time = 1000", undo: "SET GLOBAL max_execution_time = 0" }
    : { set: "ALTER USER WHO WITH MAX_STATEMENT_TIME 1" },
  async dropConnections({ admin }) {
    for (const [id] of await admin(`${SESSIONS} AND info LIKE '%numbers%'`)) await admin(`KILL ${id}`);
  },
  encrypted: async ({ rows }) => (await rows("SHOW STATUS LIKE 'Ssl_cipher'"))[0][1] !== "",
});

describe.each(["MariaDB", "MySQL"] as const)("%s", (flavour) => {
  const isMySql = flavour === "MySQL";
  const context = engineSuite(() => startMySql(flavour), dialectOf(isMySql));
  const { connectAs, createUser } = accountsOf(context);
  const query = (sql) => context.kumiki.call("query-database", { sql });
  accountSuite(context);
  differentialSuite(context, mysqlOracle);
  connectionSuite(context);

  test("a reader whose grants come from a default role keeps them", async () => {
    await context.db.admin(`
    CREATE ROLE reading, spare; GRANT SELECT ON shop.* TO reading;
    CREATE USER member IDENTIFIED BY '${PASSWORD}'; GRANT reading TO member; GRANT spare TO member;
    SET DEFAULT ROLE reading ${isMySql ? "TO" : "FOR"} member`);
    const kumiki = await connect(context.db.urlFor("member"));
    expect(await kumiki.rows("SELECT count(*) FROM teams")).toEqual([[2]]);
    expect((await kumiki.call("describe-database", { tables: ["teams"] })).tables[0].columns).toHaveLength(2);
  });

  test("a saved TIMESTAMP names the server's zone where that may have summer time", async () => {
    await context.db.admin(`
      INSERT INTO mysql.time_zone VALUES (1, 'N'); INSERT INTO mysql.time_zone_name VALUES ('Europe/Paris', 1);
      INSERT INTO mysql.time_zone_transition_type VALUES (1, 0, 3600, 0, 'CET'); SET GLOBAL time_zone = 'Europe/Paris'`);
    onTestFinished(() => context.db.admin("SET GLOBAL time_zone = '+09:00'"));
    expect(
      await (await connectSaving(context.db.url)).save({ sql: "SELECT instant FROM exact" }),
    ).toMatchObject({
      columns: [{ type: "timestamp" }],
      rows: [["2027-01-01 16:00:00.000001"]],
      notes: [expect.stringContaining("Europe/Paris")],
    });
  });

  test("text that a column's character set lacks gets advice that works", async () => {
    const search = (column) => ({ sql: `SELECT big FROM exact WHERE ${column} LIKE ?`, params: ["%다카%"] });
    const converted = "CONVERT(legacy USING utf8mb4)";
    expect(await context.kumiki.callError("query-database", search("legacy"))).toContain("USING utf8mb4");
    expect((await context.kumiki.call("query-database", search(converted))).rows).toEqual([]);
  });

  test("reads strings as the server's sql_mode does", async () => {
    await context.db.admin("SET GLOBAL sql_mode = 'NO_BACKSLASH_ESCAPES,ANSI_QUOTES'");
    onTestFinished(() => context.db.admin("SET GLOBAL sql_mode = DEFAULT"));
    const kumiki = await connect(context.db.url);
    expect(await kumiki.rows(String.raw`SELECT '\', '; into' FROM "teams" LIMIT 1`)).toEqual([
      ["\\", "; into"],
    ]);
    expect(await kumiki.refusal(String.raw`SELECT '\' INTO @a -- '`)).toContain("INTO writes");
    expect((await kumiki.call("describe-database", { tables: ["teams"] })).tables).toHaveLength(1);
  });

  test("passes on the warning that a result fell short", async () => {
    await context.db.admin("SET GLOBAL group_concat_max_len = 10");
    onTestFinished(() => context.db.admin("SET GLOBAL group_concat_max_len = DEFAULT"));
    const { call } = await connect(context.db.url);
    await context.db.admin("CREATE VIEW joined AS SELECT group_concat(n) AS list FROM numbers");
    expect(await call("query-database", { table: "joined" })).toMatchObject({
      truncated: true,
      note: expect.stringMatching(/cut by group_concat/i),
    });
  });

  test("binds a fraction as a decimal", async () => {
    const sql = "SELECT wide * ?, 1.1 * ?, ? FROM exact";
    const [row] = await context.kumiki.rows(sql, [0.5, 1.1, 1e-300]);
    // MySQL gives such a product 30 decimals.
    expect(row.join()).toMatch(/^6172839450617283945\.06172839450*,1\.210*,1e-300$/);
  });

  test("a view over a long recursive CTE is never passed off as whole", async () => {
    await context.db.admin(`CREATE VIEW days AS
    WITH RECURSIVE d(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM d WHERE n < 5000) SELECT n FROM d`);
    expect(await query("SELECT count(*) FROM days").catch(String)).toEqual(
      isMySql
        ? expect.stringContaining("Recursive query aborted")
        : expect.objectContaining({
            truncated: true,
            note: expect.stringContaining("max_recursive_iterations"),
          }),
    );
  });

  test("passes on the warning that a text was not a number, and forgets it", async () => {
    expect(await query("SELECT sum(t) FROM (SELECT '1,200' AS t UNION SELECT '500') texts")).toMatchObject({
      truncated: false,
      note: expect.stringContaining("'1,200'"),
    });
    expect(await query("SELECT 1")).not.toHaveProperty("note");
  });

  test("gives a computed BIT as its number, in order, and a ZEROFILL with its zeros", async () => {
    await context.db.admin(`
    CREATE TABLE masks (id INT, flag BIT(1), mask BIT(8), zip INT(7) ZEROFILL);
    INSERT INTO masks VALUES (1, 0, 49, 600001), (2, 1, 200, 1000001), (3, 0, 1, 0);
    CREATE VIEW filled AS SELECT id, COALESCE(mask, mask) AS mask FROM masks`);
    expect(await query("SELECT MAX(flag), MAX(mask) AS m, MIN(mask) AS m FROM masks; -- done")).toMatchObject(
      {
        columns: ["MAX(flag)", "m", "m"],
        rows: [[1, 200, 1]],
      },
    );
    const sql = "SELECT COALESCE(mask, mask), zip FROM masks WHERE id > ? ORDER BY id DESC";
    expect(await context.kumiki.rows(sql, [0])).toEqual([
      [1, "0000000"],
      [200, 1000001],
      [49, "0600001"],
    ]);
    expect(await context.kumiki.rows("SELECT mask FROM filled")).toEqual([[49], [200], [1]]);
    const grouped = `
      WITH m AS (SELECT * FROM masks) SELECT COALESCE(flag), IF(id > 0, mask, flag), COUNT(*) FROM m WHERE id = 1`;
    expect(await context.kumiki.rows(`${grouped} GROUP BY id, flag, mask WITH ROLLUP LIMIT 1`)).toEqual([
      [0, 49, 1],
    ]);
  });

  test("refuses a view or function that locks or changes the server, unless it is trusted", async () => {
    await context.db.admin(`
      CREATE DEFINER = owner FUNCTION locking() RETURNS INT RETURN (SELECT max(id) FROM teams LOCK IN SHARE MODE);
      CREATE DEFINER = owner FUNCTION tune() RETURNS INT BEGIN SET GLOBAL max_connections = 9; RETURN 1; END;
      CREATE VIEW locked AS SELECT GET_LOCK('door', 0) AS got; CREATE VIEW over_locked AS SELECT got FROM locked`);
    const { refusal, callError } = context.kumiki;
    expect(await refusal("SELECT LOCKING()")).toContain("Refused in locking(): a locking read");
    expect(await refusal("SELECT shop.tune()")).toContain("changes the server");
    expect(await callError("query-database", { table: "over_locked" })).toContain(
      "in over_locked, in locked",
    );
    const trusting = await connectAs("owner", "", { INTERNAL_DB_TRUSTED: "locked" });
    expect(await trusting.rows("SELECT got FROM over_locked")).toEqual([[1]]);
  });

  test.skipIf(isMySql)("refuses a view that keeps its locking clause", async () => {
    await context.db.admin("CREATE VIEW held AS SELECT id FROM teams LOCK IN SHARE MODE");
    expect(await context.kumiki.refusal("SELECT * FROM held")).toContain("would block writers");
  });

  test("a read takes no locks on a server whose default is SERIALIZABLE", async () => {
    const { admin } = context.db;
    await admin("SET GLOBAL TRANSACTION ISOLATION LEVEL SERIALIZABLE");
    onTestFinished(() => admin("SET GLOBAL TRANSACTION ISOLATION LEVEL REPEATABLE READ"));
    const kumiki = await connect(context.db.url);
    const reading = kumiki.rows("SELECT SLEEP(30) AS numbers FROM employees WHERE id < 3").catch(() => {});
    await expect.poll(() => context.dialect.running(context.db), PATIENTLY).toBe(1);
    expect(await admin("SELECT id FROM employees WHERE id = 1 FOR UPDATE NOWAIT")).toEqual([[1]]);
    await Promise.all([kumiki.close(), reading]);
  });

  test("a reader sees keys and checks, and a broken view is named among the others", async () => {
    await createUser(
      "viewer",
      `GRANT SELECT ON shop.* TO WHO;
    CREATE TABLE gone (n INT); CREATE VIEW orphan AS SELECT n FROM gone; DROP TABLE gone`,
    );
    const { call } = await connectAs("viewer");
    const { tables } = await call("describe-database", { tables: ["orphan", "employees", "invoices"] });
    expect(tables).toMatchObject([
      { name: "orphan", error: expect.stringContaining("invalid table") },
      { primaryKey: ["id"], foreignKeys: [{ references: "teams" }] },
      { checks: { length: 2 } },
    ]);
  });

  test("describes a table with one SHOW CREATE TABLE and one read of its columns, and leaves no lock on it", async () => {
    const { admin } = context.db;
    await admin("CREATE TABLE drafts (n INT); SET GLOBAL log_output = 'TABLE', GLOBAL general_log = 1");
    onTestFinished(() => admin("SET GLOBAL general_log = 0"));
    await context.kumiki.call("describe-database", { tables: ["drafts"] });
    const ran = (await admin("SELECT argument FROM mysql.general_log WHERE command_type = 'Execute'")).join();
    expect(ran.match(/SHOW CREATE TABLE|schema\.COLUMNS/g)).toEqual(["schema.COLUMNS", "SHOW CREATE TABLE"]);
    await admin("SET lock_wait_timeout = 20; DROP TABLE drafts");
  });

  test("says why a server that refuses the read-only setting cannot be used", async () => {
    const relay = await startRelay(context.db.port);
    relay.rewrite = ["_read_only = 1", "_read_onlx = 1"];
    const url = context.db.urlFor("owner", "?sslmode=disable&allowPublicKeyRetrieval=true");
    const kumiki = await connect(url.replace(`:${context.db.port}`, `:${relay.port}`));
    expect(await kumiki.refusal("SELECT 1")).toContain("cannot make a session read-only");
  });

  test("connects through a Unix socket", async () => {
    await createUser("neighbour", "GRANT SELECT ON teams TO WHO");
    const kumiki = await connectAs("neighbour", `?socket=${context.db.folder}/socket`);
    expect(await kumiki.rows("SELECT count(*) FROM teams")).toEqual([[2]]);
  });
});
