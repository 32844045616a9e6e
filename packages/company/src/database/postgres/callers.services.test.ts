import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { PATIENTLY } from "../test/bounds.js";
import { recordingWorkbench } from "../test/saving.js";
import { PASSWORD } from "../test/server.js";
import { serveTeam } from "../test/sharing.js";
import { behindPgBouncer } from "../test/start-pgbouncer.js";
import { POSTGRES_15, startPostgres } from "../test/start-postgres.js";
import { connect, useDatabase } from "../test/suite.js";

const LONG = "x".repeat(63);
const ODD = `O'Brien"; \\ ¥ 山田`;

const SCHEMA = `
  CREATE ROLE gateway LOGIN PASSWORD '${PASSWORD}';
  CREATE ROLE staff; CREATE ROLE stranger;
  ${["alice", "bob", LONG, ODD].map((name) => `CREATE ROLE ${pg.escapeIdentifier(name)} IN ROLE staff ROLE gateway;`).join("")}
  REVOKE EXECUTE ON FUNCTION set_config FROM PUBLIC;
  SET ROLE owner;
  CREATE TABLE tickets AS SELECT n AS id, (ARRAY['alice', 'bob', 'gateway'])[n % 3 + 1] AS person FROM generate_series(1, 3000) n;
  INSERT INTO tickets VALUES (0, ${pg.escapeLiteral(ODD)}), (0, '${LONG}');
  ALTER TABLE tickets ENABLE ROW LEVEL SECURITY;
  CREATE POLICY own ON tickets USING (person = coalesce(nullif(current_setting('app.user', true), ''), current_user));
  CREATE VIEW all_tickets AS TABLE tickets;
  CREATE VIEW own_tickets WITH (security_invoker) AS TABLE tickets;
  CREATE TABLE salaries AS SELECT 1 AS yen;
  GRANT SELECT ON tickets, all_tickets, own_tickets TO staff; GRANT SELECT ON salaries TO alice;
  CREATE SCHEMA alice; CREATE SCHEMA bob; GRANT USAGE ON SCHEMA alice, bob TO staff;
  CREATE TABLE alice.desk (n int); CREATE VIEW bob.desk AS SELECT pg_advisory_lock(1)::text;
  GRANT SELECT ON alice.desk, bob.desk TO staff`;

const BY_ROLE = { INTERNAL_DB_ROLE: "{caller.name}" };
const BY_SETTING = { INTERNAL_DB_SESSION_SETTINGS: '{"app.user": "{caller.name}"}' };
const PEOPLE = "SELECT DISTINCT person FROM tickets";

describe.each([
  { name: "the newest PostgreSQL", start: () => startPostgres() },
  { name: "PostgreSQL 15", start: () => startPostgres(POSTGRES_15) },
  { name: "PgBouncer", start: async () => behindPgBouncer(await startPostgres()) },
])("as the caller, on $name", ({ start }) => {
  const context = useDatabase(start, {}, SCHEMA);
  const as = (caller, env) =>
    connect(context.db.urlFor("gateway"), env, typeof caller === "string" ? { name: caller } : caller);
  const team = async (env, others?) => {
    const url = context.db.urlFor("gateway", "?connection_limit=3");
    const { signIn } = await serveTeam(
      context.db,
      ["alice", "bob"],
      { INTERNAL_DB_URL: url, ...env },
      others,
    );
    return { alice: await signIn("alice"), bob: await signIn("bob") };
  };

  test.each([
    ["a role", BY_ROLE],
    ["a setting", BY_SETTING],
    ["one role and a setting", { ...BY_SETTING, INTERNAL_DB_ROLE: "staff" }],
  ])("under %s, interleaved callers each see only their own rows", async (_, env) => {
    writeFileSync(join(context.db.folder, "people.sql"), `-- Who has tickets\n${PEOPLE}`);
    const saved = {};
    const callers = await team({ ...env, INTERNAL_DB_QUERIES: context.db.folder }, [
      recordingWorkbench(saved),
    ]);
    const rounds = Object.entries(callers).flatMap(([name, { call, callError }]) =>
      [0, 1, 2].map(async (lane) => {
        const seen = [];
        for (let round = 0; round < 5; round++) {
          const saveAs = `${name}${lane}`;
          await callError("query-database", { sql: "SELECT 1 / 0" });
          await call("query-database", { sql: "SELECT person FROM tickets", saveAs });
          seen.push(
            ...saved[saveAs].rows.flat(),
            ...(await call("query-database", { sql: PEOPLE })).rows.flat(),
            ...(await call("query-database", { table: "own_tickets" })).rows.map(([, person]) => person),
            ...(await call("people")).rows.flat(),
          );
        }
        expect([seen.length, ...new Set(seen)]).toEqual([5 * 1102, name]);
      }),
    );
    await Promise.all(rounds);
  });

  test("a description names the caller's own time zone", async () => {
    await context.db.admin("CREATE TABLE shifts (starts timestamptz); GRANT SELECT ON shifts TO staff");
    const env = { INTERNAL_DB_SESSION_SETTINGS: '{"TimeZone": "{caller.claims.zone}"}' };
    const { call } = await as({ name: "alice", claims: { zone: "Europe/Paris" } }, env);
    expect((await call("describe-database", { tables: ["shifts"] })).timeZone).toBe("Europe/Paris");
  });

  test("descriptions, suggestions and the guard's look-ups are each caller's own", async () => {
    const { alice, bob } = await team(BY_ROLE);
    expect(JSON.stringify(await alice.call("describe-database"))).toContain("salaries");
    expect(await alice.callError("query-database", { sql: "TABLE salarie" })).toContain("salaries");
    const told = [
      await bob.call("describe-database"),
      await bob.call("describe-database", { search: "yen" }),
      await bob.callError("describe-database", { tables: ["salarie"] }),
      await bob.callError("query-database", { sql: "TABLE salarie" }),
      await bob.callError("query-database", { table: "salarie" }),
    ];
    expect(JSON.stringify(told)).not.toContain("salaries");
    expect((await alice.call("query-database", { sql: "TABLE desk" })).rows).toEqual([]);
    expect(await bob.callError("query-database", { sql: "TABLE desk" })).toMatch(/^Refused in desk/);
  });

  test.each([BY_ROLE, BY_SETTING])(
    "a name with quotes and a backslash stays a name under %j",
    async (env) => {
      expect(await (await as(ODD, env)).rows(PEOPLE)).toEqual([[ODD]]);
    },
  );

  test("a caller's value stays one value inside a JSON setting", async () => {
    const name = 'alice", "admin": "true';
    for (const claims of [{ sub: "{caller.name}" }, '{"sub": "{caller.name}"}']) {
      const { rows } = await as(name, {
        INTERNAL_DB_SESSION_SETTINGS: JSON.stringify({ "request.jwt.claims": claims }),
      });
      expect(JSON.parse((await rows("SELECT current_setting('request.jwt.claims')"))[0][0])).toEqual({
        sub: name,
      });
    }
  });

  test.each([
    ["none", BY_ROLE, '"none"'],
    ["NONE", BY_ROLE, "does not exist"],
    ["Alice", BY_ROLE, "does not exist"],
    ["gateway", BY_ROLE, "own account"],
    ["stranger", BY_ROLE, "GRANT stranger TO gateway;"],
    [`${LONG}y`, BY_ROLE, "63 bytes"],
    ["alice\0", BY_ROLE, "character"],
    ["alice\0", BY_SETTING, "character"],
    ["alice", { INTERNAL_DB_ROLE: "{caller.claims.role}" }, "no usable claim"],
    ["alice", { INTERNAL_DB_SESSION_SETTINGS: '{"app.user": "{caller.email}"}' }, "no verified email"],
  ])("%j under %j is refused, and does not run as the account", async (name, env, reason) => {
    const kumiki = await as(name, env);
    expect(await kumiki.refusal(PEOPLE)).toContain(reason);
    expect(await kumiki.callError("query-database", { table: "tickets" })).toContain(reason);
    expect(await kumiki.callError("describe-database")).toContain(reason);
  });

  test.each([
    "SELECT set_config('role', 'bob', true)",
    "SET ROLE bob",
    "SELECT query FROM pg_stat_activity",
    "SELECT * FROM pg_catalog.pg_stat_get_activity(NULL)",
  ])("refuses %s", async (sql) => {
    expect(await (await as("alice", BY_SETTING)).refusal(sql)).toMatch(/^Refused/);
  });

  const routine = (body) => [`CREATE FUNCTION become(who text) RETURNS text ${body}`, "DROP FUNCTION become"];
  test.each([
    ["GRANT EXECUTE ON FUNCTION set_config TO PUBLIC"],
    ["GRANT EXECUTE ON FUNCTION set_config TO staff"],
    ["ALTER ROLE alice BYPASSRLS"],
    ["CREATE TABLE mine (); ALTER TABLE mine OWNER TO staff, ENABLE ROW LEVEL SECURITY", "DROP TABLE mine"],
    [
      "CREATE FUNCTION alias(text, text, bool) RETURNS text LANGUAGE internal AS 'set_config_by_name'",
      "DROP FUNCTION alias",
    ],
    routine("LANGUAGE sql SECURITY DEFINER RETURN set_config('app.user', who, true)"),
    routine("LANGUAGE plpgsql AS $$BEGIN RESET ROLE; RETURN who; END$$"),
    routine("LANGUAGE plpgsql AS $$BEGIN EXECUTE format('SET LOCAL app.user = %L', who); RETURN who; END$$"),
    routine("LANGUAGE plpgsql AS $$BEGIN EXECUTE who; RETURN who; END$$"),
  ])("after %s, nothing runs until the printed statements have", async (change, undo = "") => {
    await context.db.admin(change);
    onTestFinished(() => context.db.admin(undo));
    const kumiki = await as("alice", BY_ROLE);
    const statements = (await kumiki.refusal("SELECT 1")).match(/^[A-Z]+ .*;$/gm);
    expect(await kumiki.doctor()).toContainEqual({
      level: "fail",
      message: expect.stringContaining(statements[0]),
    });
    await context.db.admin(statements.join(""));
    expect(await kumiki.rows(PEOPLE)).toEqual([["alice"]]);
  });

  test.each([
    routine("LANGUAGE plpgsql AS $$BEGIN UPDATE people SET role = who; RETURN who; END$$"),
    routine("LANGUAGE plpgsql AS $$BEGIN SET LOCAL work_mem = 64; RETURN who; END$$"),
    routine("LANGUAGE sql RETURN set_config('app.user', who, true)"),
  ])("%s does not stand in the way", async (change, undo) => {
    await context.db.admin(change);
    onTestFinished(() => context.db.admin(undo));
    expect(await (await as("alice", BY_ROLE)).rows(PEOPLE)).toEqual([["alice"]]);
  });

  test("notices a right that is granted later", async () => {
    const kumiki = await as("bob", BY_ROLE);
    expect(await kumiki.rows(PEOPLE)).toEqual([["bob"]]);
    await context.db.admin("ALTER ROLE bob BYPASSRLS");
    onTestFinished(() => context.db.admin("ALTER ROLE bob NOBYPASSRLS"));
    await expect.poll(() => kumiki.refusal("SELECT 1"), PATIENTLY).toContain("bypasses row security");
  });

  test("doctor needs no caller, and names the view that shows every row", async () => {
    const findings = await (
      await as(undefined, { ...BY_ROLE, INTERNAL_DB_SESSION_SETTINGS: '{"app.user": "{caller.email}"}' })
    ).doctor();
    expect(findings.filter(({ level }) => level === "fail")).toEqual([]);
    expect(findings[0].message).toMatch(/run as .*alice, bob.*with app.user set/);
    expect(findings[1]).toEqual({
      level: "warn",
      message: expect.stringContaining("row security: all_tickets."),
    });
    expect(await (await as(undefined, { INTERNAL_DB_ROLE: "no_{caller.name}" })).doctor()).toEqual([
      { level: "fail", message: expect.stringContaining("No role") },
    ]);
  });

  test("the model is told that queries run as the person", async () => {
    expect((await as("alice", BY_ROLE)).client.getInstructions()).toContain("run as the person");
    expect(context.kumiki.client.getInstructions()).not.toContain("run as the person");
  });
});
