import { setTimeout as delay } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { locate } from "../location.js";
import { ENDLESS, PATIENTLY } from "../test/bounds.js";
import { differentialSuite } from "../test/differential.js";
import { postgresOracle } from "../test/oracles.js";
import { PASSWORD } from "../test/server.js";
import { accountsOf, accountSuite, connectionSuite } from "../test/server-suite.js";
import { behindPgBouncer } from "../test/start-pgbouncer.js";
import { POSTGRES_15, startPostgres } from "../test/start-postgres.js";
import { connect, EMPLOYEE_COLUMNS, engineSuite } from "../test/suite.js";
import { containmentSuite } from "../test/postgres-containment.js";
import { postgres } from "./engine.js";

const OWN_LOCKS = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'";

const dialect = {
  schemaName: "public",
  asOwner: "SET ROLE owner;",
  mark: (n) => `$${n}`,
  text: (length) => `repeat('0', ${length})`,
  employees: `
    CREATE TABLE employees (${Object.values(EMPLOYEE_COLUMNS).join()});
    COMMENT ON TABLE employees IS '社員名簿'; COMMENT ON COLUMN employees.salary IS '연봉'`,
  schema: String.raw`
    CREATE FUNCTION purge() RETURNS int LANGUAGE sql AS 'DELETE FROM employees; SELECT 1';
    CREATE FUNCTION trusted_lock(int) RETURNS int LANGUAGE sql AS 'SELECT pg_advisory_lock($1); SELECT 1';
    CREATE FUNCTION trusted_zone() RETURNS text LANGUAGE sql AS $$SELECT set_config('TimeZone', 'UTC', false)$$;
    CREATE PROCEDURE purge_all() LANGUAGE sql AS 'DELETE FROM employees';
    CREATE SCHEMA "Sales"; COMMENT ON SCHEMA "Sales" IS '営業部';
    CREATE TABLE "Sales"."Deals" AS SELECT 1 AS "Id";
    ALTER ROLE owner SET DateStyle = 'German'; ALTER ROLE owner SET extra_float_digits = -3;
    ALTER ROLE owner SET bytea_output = 'escape';
    CREATE TABLE exact AS SELECT 9223372036854775807 AS big, 42::int8 AS small, 12.5 AS price,
      12345678901234567890.123456789 AS wide, 0.1::float8 + 0.2 AS sum, 'NaN'::float8 AS nan,
      '-Infinity'::float4 AS low, date '2027-01-02' AS day, timestamp '2027-03-14 02:30:00.123456' AS local,
      timestamptz '2027-01-01 15:00:00.000001Z' AS instant, '{"id": 9007199254740993}'::jsonb AS doc,
      'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid AS uuid, '\x00ff'::bytea AS bytes, NULL::text AS absent,
      true AS flag, ARRAY[9007199254740993, NULL] AS list;
    RESET ROLE; CREATE SEQUENCE tickets;`,
  exact: {
    big: "9223372036854775807",
    small: 42,
    price: 12.5,
    wide: "12345678901234567890.123456789",
    sum: 0.1 + 0.2,
    nan: "NaN",
    low: "-Infinity",
    day: "2027-01-02",
    local: "2027-03-14 02:30:00.123456",
    instant: "2027-01-02 00:00:00.000001+09",
    doc: '{"id": 9007199254740993}',
    uuid: "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
    bytes: "\\x00ff",
    absent: null,
    flag: true,
    list: "{9007199254740993,NULL}",
  },
  saved: {
    sql: `SELECT big, small, price, wide, 'NaN'::numeric, (-1234.5)::money, 0.05::money, sum, low, day,
      date 'infinity', time '02:30', local, instant, doc, flag, absent, '0600001', list,
      ' 01\u3000'::char(8) FROM exact`,
    columns: [
      ["integer", "9223372036854775807"],
      ["integer", 42],
      ["decimal", "12.5"],
      ["decimal", "12345678901234567890.123456789"],
      ["decimal", "NaN"],
      ["decimal", "-1234.50"],
      ["decimal", "0.05"],
      ["float", 0.1 + 0.2],
      ["float", "-Infinity"],
      ["date", "2027-01-02"],
      ["date", "infinity"],
      ["time", "02:30:00"],
      ["timestamp", "2027-03-14 02:30:00.123456"],
      ["timestamptz", "2027-01-02 00:00:00.000001+09"],
      ["json", '{"id": 9007199254740993}'],
      ["boolean", true],
      ["text", null],
      ["text", "0600001"],
      ["text", "{9007199254740993,NULL}"],
      ["text", " 01\u3000"],
    ],
  },
  analytics: [
    ["SELECT id FROM teams ORDER BY id FETCH FIRST 1 ROWS ONLY", [[1]]],
    ["(SELECT 1) UNION (SELECT 1)", [[1]]],
    [
      String.raw`SELECT $a$; into $$ $a$, E'\'; into', '\' /* a /* b */ ; */ AS into`,
      [["; into $$ ", "'; into", "\\"]],
    ],
    [`SELECT '{"a": 1}'::jsonb ? 'a'`, [[true]]],
    ["SHOW transaction_read_only", [["on"]]],
  ],
  plans: ["EXPLAIN SELECT * FROM employees", "EXPLAIN (ANALYZE, FORMAT JSON) TABLE employees"],
  writes: [
    "SELECT nextval('tickets')",
    "SELECT setval('tickets', 9)",
    "SELECT purge()",
    "CALL purge_all()",
    "DO $$ BEGIN COMMIT; DELETE FROM employees; END $$",
    "SET default_transaction_read_only = off",
    "SELECT set_config('transaction_read_only', 'off', true), purge()",
    "SELECT * FROM employees FOR UPDATE",
    "LOCK employees",
    "COPY teams TO 'FOLDER/teams.csv'",
    "EXPLAIN ANALYZE SELECT * INTO copy FROM teams",
    "SELECT set_config('transaction_read_only', NULL, true), setval('tickets', 9)",
    "WITH x AS (SELECT 1) UPDATE pg_settings SET setting = NULL WHERE name = 'transaction_read_only'",
    "SELECT pg_advisory_lock(1)",
    "SELECT lo_create(0)",
    "SELECT pg_logical_emit_message(false, 'a', 'b')",
    'SELECT pg_catalog."pg_terminate_backend"(0)',
    "SELECT pg_create_physical_replication_slot('slot')",
  ],
  state: [
    "SELECT relname FROM pg_class ORDER BY 1",
    "SELECT * FROM tickets",
    "SELECT oid FROM pg_largeobject_metadata",
  ],
  running: async ({ admin }) =>
    (
      await admin(
        "SELECT 1 FROM pg_stat_activity WHERE usename = 'owner' AND state = 'active' AND leader_pid IS NULL AND query LIKE '%numbers%'",
      )
    ).length,

  timeZone: "Asia/Seoul",
  sleep: "pg_sleep",
  createUser: (name) => `CREATE ROLE ${name} LOGIN NOINHERIT PASSWORD '${PASSWORD}'`,
  superuser: "ALTER ROLE WHO SUPERUSER",
  privileged: [
    ["chief", "ALTER ROLE WHO SUPERUSER", "is a superuser"],
    ["deputy", "CREATE ROLE between_ IN ROLE admin; GRANT between_ TO WHO", "can become admin"],
    ["standby", "ALTER ROLE WHO REPLICATION", "is a replication role"],
    ["filer", "GRANT pg_read_server_files TO WHO", "files"],
    ["runner", "GRANT pg_execute_server_program TO WHO", "programs"],
    ["signaller", "GRANT pg_signal_backend TO WHO", "other accounts' sessions"],
    ["exporter", "GRANT EXECUTE ON FUNCTION lo_export TO WHO", "lo_export()"],
    [
      "heir",
      "CREATE ROLE lister ROLE WHO; GRANT EXECUTE ON FUNCTION pg_ls_dir(text) TO lister",
      "lister, which may call pg_ls_dir()",
    ],
  ],
  trusted: "trusted_lock, trusted_zone",
  leftovers: [
    ["SELECT trusted_lock(1)", OWN_LOCKS, 0],
    ["SELECT trusted_lock(n), 1 / (2 - n) FROM numbers", OWN_LOCKS, 0],
    ["SELECT trusted_zone()", "SHOW TimeZone", "Asia/Seoul"],
  ],
  oneConnection: "ALTER ROLE WHO CONNECTION LIMIT 1",
  shortTimeout: { set: "ALTER ROLE WHO SET statement_timeout = '1s'" },
  dropConnections: ({ admin }) =>
    admin("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'owner'"),
  encrypted: async ({ rows }) =>
    (await rows("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0],
};

describe.each([
  { name: "the newest PostgreSQL", start: () => startPostgres() },
  { name: "PostgreSQL 15", start: () => startPostgres(POSTGRES_15), before16: true },
  { name: "PgBouncer", start: async () => behindPgBouncer(await startPostgres()), pooled: true },
])("$name", ({ start, before16 = false, pooled = false }) => {
  const context = engineSuite(start, dialect);
  const { connectAs, createUser } = accountsOf(context);
  accountSuite(context);
  containmentSuite(context);
  differentialSuite(context, postgresOracle);
  if (!pooled) connectionSuite(context);

  test("an account that can change a sequence is refused only where the engine cannot stop it", async () => {
    await createUser("clerk", "GRANT USAGE ON tickets TO WHO");
    const outcome = await (await connectAs("clerk")).rows("SELECT 1").catch(({ message }) => message);
    expect(outcome).toEqual(before16 ? expect.stringContaining("can change a sequence") : [[1]]);
  });

  test.each([
    ["LATIN1", "café"],
    ["EUC_JP", "髙橋"],
    ["EUC_KR", "김민준"],
  ])("reads and matches text in a %s database", async (encoding, text) => {
    await context.db.admin(
      `CREATE DATABASE "${encoding}" OWNER owner ENCODING '${encoding}' TEMPLATE template0`,
    );
    context.db.print(`\\c ${encoding} owner\nCREATE TABLE words AS SELECT '${text}' AS "${text}"`);
    const kumiki = await connect(context.db.url.replace("/shop", `/${encoding}`));
    const sql = `SELECT "${text}" FROM words WHERE "${text}" = '${text}' AND "${text}" = $1`;
    for (let round = 0; round < 3; round++) {
      expect(await kumiki.call("query-database", { sql, params: [text] })).toMatchObject({
        columns: [text],
        rows: [[text]],
      });
      expect(await kumiki.refusal(`SELECT '${text}'::int`)).toContain(text);
    }
  });

  test.each(["?schema=Sales", '?currentSchema=missing,"Sales"', "?options=-c%20search_path%3D%22Sales%22"])(
    "applies %s",
    async (query) => {
      const kumiki = await connectAs("owner", query);
      expect(await kumiki.rows('SELECT * FROM "Deals"')).toEqual([[1]]);
      expect((await kumiki.call("describe-database", { search: "deals" })).tables[0].name).toBe("Deals");
    },
  );

  test.runIf(pooled)("neither uses nor clears what another client left in a session", async () => {
    await createUser("sharer", "GRANT SELECT ON teams TO WHO");
    const other = new pg.Client(context.db.urlFor("sharer"));
    await other.connect();
    onTestFinished(() => other.end());
    await other.query("SET search_path = nowhere; SET IntervalStyle = iso_8601");
    const kumiki = await connectAs("sharer");
    expect(await kumiki.rows("SELECT count(*), interval '1 day' FROM teams")).toEqual([[2, "1 day"]]);
    expect((await other.query("SHOW search_path")).rows).toEqual([{ search_path: "nowhere" }]);
  });

  test("channel_binding=require connects only where the sign-in is bound to TLS", async () => {
    const outcome = async (query) =>
      (await connectAs("owner", query)).rows("SELECT 1").catch(({ message }) => message);
    const refused = expect.stringContaining("did not sign in with SCRAM bound to TLS");
    expect(await outcome("?channel_binding=require")).toEqual(pooled ? refused : [[1]]);
    expect(await outcome("?channel_binding=require&sslmode=disable")).toEqual(refused);
  });

  test("passes on the server's notices", async () => {
    const { note } = await context.kumiki.call("query-database", {
      sql: "SELECT to_tsquery('english', 'the')",
    });
    expect(note).toContain("only stop words");
  });

  test("describes partitions' keys once, partial indexes, identities, and the enums and domains behind a type", async () => {
    await context.db.admin(`SET ROLE owner;
      CREATE TYPE size AS ENUM ('S', '大'); CREATE DOMAIN big_size AS size NOT NULL CHECK (VALUE <> 'S');
      CREATE TABLE years (year int PRIMARY KEY) PARTITION BY LIST (year);
      CREATE TABLE years_26 PARTITION OF years FOR VALUES IN (2026);
      CREATE TABLE years_27 PARTITION OF years FOR VALUES IN (2027);
      CREATE TABLE shirts (id int GENERATED ALWAYS AS IDENTITY, year int REFERENCES years, sizes size[],
        big big_size, bigs big_size[]);
      CREATE UNIQUE INDEX latest ON shirts (year) WHERE id > 9;
      RESET ROLE; ALTER TABLE shirts OWNER TO admin; GRANT SELECT ON shirts TO owner`);
    const [shirts] = (await context.kumiki.call("describe-database", { tables: ["shirts"] })).tables;
    expect(shirts).toMatchObject({
      columns: [
        { generated: "identity" },
        { type: "integer" },
        { type: "size[] enum('S','大')" },
        { type: "big_size domain over size CHECK (VALUE <> 'S'::size) enum('S','大')", nullable: false },
        { type: expect.stringContaining("enum('S','大')"), nullable: true },
      ],
      foreignKeys: [{ columns: ["year"], references: "years", referencedColumns: ["year"] }],
      indexes: [{ name: "latest", unique: true, where: "id > 9" }],
    });
  });

  test("finds a table in another schema", async () => {
    const { call } = context.kumiki;
    expect(await call("query-database", { table: "deals" })).toMatchObject({ columns: ["Id"], rows: [[1]] });
    expect(await call("describe-database", { search: "営業部" })).toMatchObject({
      schemas: [{ name: "Sales", tables: 1, comment: "営業部" }],
      tables: [{ name: "Sales.Deals" }],
    });
    expect(await context.kumiki.refusal("SELECT * FROM sales.deals")).toContain('"Sales"."Deals"');
    expect(await context.kumiki.refusal('SELECT Id FROM "Sales"."Deals"')).toContain('in quotes: "Id"');
  });

  test("explains another engine's placeholders", async () => {
    const args = { sql: "SELECT * FROM teams WHERE id = ?", params: [1] };
    expect(await context.kumiki.callError("query-database", args)).toContain("as $1, $2");
  });

  test("stops a series in FROM, and shows the form that streams", async () => {
    const kumiki = await connect(context.db.url, { KUMIKI_TIMEOUT_MS: "5000" });
    const refusal = await kumiki.refusal("SELECT * FROM generate_series(1, 1e9) numbers");
    await expect.poll(() => context.dialect.running(context.db), PATIENTLY).toBe(0);
    const streaming = /FROM \(.*\) s/.exec(refusal)?.[0].replace("…", "1, 1e9");
    expect(await kumiki.rows(`SELECT * ${streaming}`)).toHaveLength(100);
  });

  test("a query that is stopped as it starts does not run on", async () => {
    const engine = postgres(locate(context.db.url), []);
    for (let waitMs = 0; waitMs < 8; waitMs++) {
      const session = await engine.connect();
      const reading = session.read({ sql: ENDLESS, params: [], limit: 1, budget: 99 }, Date.now() + 60_000);
      await Promise.allSettled([reading, delay(waitMs).then(() => session.close())]);
    }
    await expect.poll(() => dialect.running(context.db), PATIENTLY).toBe(0);
  });

  test("binds an array", async () => {
    const values = ['a"b', "c\\", "NULL", null, "{,}"];
    expect((await context.kumiki.rows("SELECT unnest($1::text[])", [values])).flat()).toEqual(values);
  });

  test.skipIf(pooled)("connects through a Unix socket", async () => {
    const kumiki = await connect(
      `postgresql://owner@/shop?host=${context.db.folder}&port=${context.db.port}`,
    );
    expect(await kumiki.rows("SELECT inet_client_addr()")).toEqual([[null]]);
  });
});
