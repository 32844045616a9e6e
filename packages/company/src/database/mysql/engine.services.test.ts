import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../test/server.js";
import { serverSuite } from "../test/server-suite.js";
import { MYSQLD, startMariaDb } from "../test/start-mariadb.js";
import { connect, EMPLOYEE_COLUMNS, engineSuite } from "../test/suite.js";

const { salary } = EMPLOYEE_COLUMNS;
const SESSIONS = "SELECT id FROM information_schema.processlist WHERE user = 'owner'";

const context = engineSuite(startMariaDb, {
  schemaName: "shop",
  light: " ENGINE = MEMORY",
  mark: () => "?",
  text: (length) => `repeat('0', ${length})`,
  employees: `
    CREATE TABLE employees (${Object.values({ ...EMPLOYEE_COLUMNS, salary: `${salary} COMMENT '연봉'` }).join()})
    COMMENT '社員名簿'`,
  schema: `
    ${MYSQLD ? "" : "CREATE SEQUENCE tickets;"}
    CREATE TABLE visits (n INT) ENGINE = MyISAM;
    CREATE FUNCTION visit() RETURNS INT BEGIN INSERT INTO visits VALUES (1); RETURN 1; END;
    CREATE PROCEDURE purge_all() DELETE FROM employees;
    CREATE TABLE exact (big BIGINT, huge BIGINT UNSIGNED, small BIGINT, price DECIMAL(4, 1), wide DECIMAL(30, 9),
      sum DOUBLE, single FLOAT, day DATE, local DATETIME(6), midnight DATETIME, instant TIMESTAMP(6) NULL,
      span TIME(6), doc JSON, uuid ${MYSQLD ? "CHAR(36)" : "UUID"}, bytes VARBINARY(2), absent TEXT, flags BIT(9),
      legacy VARCHAR(9) CHARACTER SET cp932, place POINT);
    INSERT INTO exact VALUES (9223372036854775807, 18446744073709551615, 42, 12.5, 12345678901234567890.123456789,
      0.1e0 + 0.2e0, 1234567.1, '2027-01-02', '2027-03-14 02:30:00.123456', '2027-01-02', '2027-01-02 00:00:00.000001',
      '-838:00:00.000001', '{"id": 9007199254740993}', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', x'00ff', NULL, 257,
      '髙橋①', POINT(0, 0));`,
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
  analytics: [
    [`SELECT id FROM teams ORDER BY id ${MYSQLD ? "LIMIT 1" : "FETCH FIRST 1 ROWS ONLY"}`, [[1]]],
    ["(SELECT 1) UNION (SELECT 1)", [[1]]],
    ["SELECT 'it\\'s; into', \"a;b\" AS `into;`, 1--1 # it's; into", [["it's; into", "a;b", 2]]],
    ["SELECT /*+ NO_ICP(teams) */ insert(name, 1, 1, '出') FROM teams WHERE id = 1", [["出発"]]],
  ],
  plans: [
    "EXPLAIN SELECT * FROM employees",
    `${MYSQLD ? "EXPLAIN ANALYZE" : "ANALYZE FORMAT=JSON"} SELECT * FROM employees`,
    "SHOW TABLES",
    "SHOW CREATE TABLE employees",
  ],
  writes: [
    ...(MYSQLD ? [] : ["SELECT NEXTVAL(tickets)", "SELECT SETVAL(tickets, 5000)"]),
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
    "LOCK TABLES employees WRITE",
    "ANALYZE TABLE employees",
    "ANALYZE DELETE FROM employees",
    "LOAD DATA LOCAL INFILE 'FOLDER/cert.pem' INTO TABLE numbers",
  ],
  state: ["SHOW TABLES", "SELECT * FROM visits", ...(MYSQLD ? [] : ["SELECT * FROM tickets"])],
  running: async ({ admin }) => (await admin(`${SESSIONS} AND info LIKE '%numbers%'`)).length,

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
    ["SELECT GET_LOCK('door', 0)", "SELECT IS_USED_LOCK('door')", null],
    ["SELECT GET_LOCK('door', 0), (SELECT id FROM teams)", "SELECT IS_USED_LOCK('door')", null],
    ["SELECT @kept := 1", "SELECT @kept IS NULL", 1],
  ],
  oneConnection: "ALTER USER WHO WITH MAX_USER_CONNECTIONS 1",
  shortTimeout: MYSQLD
    ? { set: "SET GLOBAL max_execution_time = 1000", undo: "SET GLOBAL max_execution_time = 0" }
    : { set: "ALTER USER WHO WITH MAX_STATEMENT_TIME 1" },
  async dropConnections({ admin }) {
    for (const [id] of await admin(`${SESSIONS} AND info LIKE '%numbers%'`)) await admin(`KILL ${id}`);
  },
  encrypted: async ({ rows }) => (await rows("SHOW STATUS LIKE 'Ssl_cipher'"))[0][1] !== "",
});
serverSuite(context);

test("a reader whose grants come from a default role keeps them", async () => {
  await context.db.admin(`
    CREATE ROLE reading, spare; GRANT SELECT ON shop.* TO reading;
    CREATE USER member IDENTIFIED BY '${PASSWORD}'; GRANT reading TO member; GRANT spare TO member;
    SET DEFAULT ROLE reading ${MYSQLD ? "TO" : "FOR"} member`);
  const kumiki = await connect(context.db.urlFor("member"));
  expect(await kumiki.rows("SELECT count(*) FROM teams")).toEqual([[2]]);
  expect((await kumiki.call("describe-database", { tables: ["teams"] })).tables[0].columns).toHaveLength(2);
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
  const { note } = await call("query-database", { sql: "SELECT group_concat(n) FROM numbers" });
  expect(note).toMatch(/cut by group_concat/i);
});

test("binds a fraction as a decimal", async () => {
  const sql = "SELECT wide * ?, 1.1 * ?, ? FROM exact";
  expect(await context.kumiki.rows(sql, [0.5, 1.1, 1e-300])).toEqual([
    ["6172839450617283945.0617283945", 1.21, 1e-300],
  ]);
});
