import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ENDLESS, PATIENTLY } from "./bounds.js";
import { startRelay } from "./relay.js";
import { PASSWORD } from "./server.js";

export const accountsOf = (context) => ({
  connectAs: (user, query?, env?) => context.connect(context.db.urlFor(user, query), env),
  createUser: (name, grants) =>
    context.db.admin(`${context.dialect.createUser(name)}; ${grants.replaceAll("WHO", name)}`),
});

/** What only a database with accounts can be asked. */
export function accountSuite(context) {
  const { dialect } = context;
  const { connectAs, createUser } = accountsOf(context);

  describe("accounts", () => {
    test.each(dialect.privileged)("refuses the account %s", async (name, grants, reason) => {
      await createUser(name, grants);
      const kumiki = await connectAs(name);
      expect(await kumiki.refusal("SELECT 1")).toContain(reason);
      expect(await kumiki.callError("describe-database")).toContain("kumiki_reader");
      expect(await kumiki.doctor()).toContainEqual(expect.objectContaining({ level: "fail" }));
    });

    test("the printed statements create a reader that is accepted", async () => {
      await createUser("boss", dialect.superuser);
      const refusal = await (await connectAs("boss")).refusal("SELECT 1");
      await context.db.admin(
        refusal
          .match(/^(CREATE|GRANT) .*;$/gm)
          .join("")
          .replace("choose-one", PASSWORD),
      );
      expect(await (await connectAs("kumiki_reader")).rows("SELECT count(*) FROM teams")).toEqual([[2]]);
    });

    test("the explicit setting accepts a superuser, who still cannot write", async () => {
      await createUser("developer", dialect.superuser);
      const kumiki = await connectAs("developer", "", { INTERNAL_DB_ALLOW_PRIVILEGED: "true" });
      for (const sql of dialect.writes) {
        expect(await kumiki.refusal(sql.replace("FOLDER", context.db.folder))).toMatch(/only reads|syntax/);
      }
      expect(await kumiki.rows("SELECT count(*) FROM employees")).toEqual([[3]]);
      expect(JSON.stringify(await kumiki.doctor())).toContain("is a superuser");
    });

    test("notices a power granted after connecting", async () => {
      await createUser("promoted", "GRANT SELECT ON teams TO WHO");
      const kumiki = await connectAs("promoted");
      expect(await kumiki.rows("SELECT 1")).toEqual([[1]]);
      await context.db.admin(dialect.superuser.replace("WHO", "promoted"));
      await expect.poll(() => kumiki.refusal("SELECT 1"), PATIENTLY).toContain("is a superuser");
    });

    test("works under column-level grants", async () => {
      await createUser("analyst", "GRANT SELECT (id, team_id) ON employees TO WHO");
      const kumiki = await connectAs("analyst");
      expect(await kumiki.call("query-database", { table: "employees" })).toMatchObject({
        columns: ["id", "team_id"],
        rows: expect.arrayContaining([[3, 2]]),
      });
      expect((await kumiki.call("describe-database")).tables).toMatchObject([{ name: "employees" }]);
      const [{ columns, primaryKey, indexes }] = (
        await kumiki.call("describe-database", { tables: ["employees"] })
      ).tables;
      expect([columns.map(({ name }) => name), primaryKey]).toEqual([["id", "team_id"], ["id"]]);
      expect(indexes.flatMap((index) => index.columns)).not.toContain("name");
      expect(await kumiki.refusal("SELECT salary FROM employees")).toContain("denied");
      expect(await kumiki.refusal("SELECT id FROM employes")).toContain("Nearest names: employees");
      expect(JSON.stringify(await kumiki.doctor())).not.toContain("personal");
    });
  });

  describe("sessions", () => {
    test.each(dialect.leftovers)("nothing outlives %j", async (sql, probe, clean) => {
      const kumiki = await connectAs("owner", "", { INTERNAL_DB_TRUSTED: dialect.trusted });
      expect(String(await kumiki.rows(sql).catch(String))).not.toContain("Refused");
      expect(await kumiki.rows(probe)).toEqual([[clean]]);
    });

    // The table `exact` has the instant 2027-01-01 15:00 UTC, and the database is nine hours ahead of that.
    test.each([
      ["Asia/Tokyo", undefined],
      ["UTC", undefined],
      ["Asia/Kolkata", "2027-01-01 20:30"],
      ["HST10", "2027-01-01 05:00"],
    ])(
      "names its time zone to a server in %s, with the SQL for local time if that differs",
      async (zone, local) => {
        vi.stubEnv("TZ", zone);
        onTestFinished(() => void vi.unstubAllEnvs());
        const describeTable = (name) => context.kumiki.call("describe-database", { tables: [name] });
        const { timeZone, note, truncated } = await describeTable("exact");
        const sql =
          note && `SELECT ${/write: (.*)\.$/.exec(note)[1].replace("column", "instant")} FROM exact`;
        const converted = sql && (await context.kumiki.rows(sql))[0][0].slice(0, 16);
        expect([timeZone, converted, truncated]).toEqual([dialect.timeZone, local, false]);
        expect(await describeTable("teams")).not.toHaveProperty("timeZone");
      },
    );

    test("keeps the account's own shorter timeout", async () => {
      await createUser("hurried", `GRANT SELECT ON numbers TO WHO; ${dialect.shortTimeout.set}`);
      if (dialect.shortTimeout.undo) onTestFinished(() => context.db.admin(dialect.shortTimeout.undo));
      expect(await (await connectAs("hurried")).refusal(ENDLESS)).toMatch(/statement timeout|time exceeded/);
    });

    test("a password that is also a name changes no row and no name", async () => {
      const url = new URL(context.db.urlFor("namesake"));
      url.password = "sales_reports";
      await context.db.admin(`
        ${dialect.createUser("namesake").replace(PASSWORD, url.password)};
        CREATE TABLE sales_reports AS SELECT 'all sales_reports' AS sales_reports;
        GRANT SELECT ON sales_reports TO namesake`);
      const { call } = await context.connect(url.href);
      expect(await call("query-database", { table: "sales_reports" })).toMatchObject({
        columns: ["sales_reports"],
        rows: [["all sales_reports"]],
      });
      expect((await call("describe-database")).tables).toMatchObject([{ name: "sales_reports" }]);
    });

    test("runs eight queries at once, and no more", async () => {
      const kumiki = await connectAs("owner");
      const sql = `SELECT ${dialect.sleep}(30) FROM numbers LIMIT 1`;
      const calls = Promise.allSettled(Array.from({ length: 30 }, () => kumiki.rows(sql)));
      const running = () => expect.poll(() => dialect.running(context.db), PATIENTLY);
      await running().toBe(8);
      await delay(300);
      expect(await dialect.running(context.db)).toBe(8);
      await Promise.all([kumiki.close(), calls]);
      await running().toBe(0);
    });
  });
}

/** What needs a direct connection to the server. */
export function connectionSuite(context) {
  const { dialect, connect } = context;
  const { connectAs, createUser } = accountsOf(context);

  describe("connections", () => {
    test("shares the one connection that the account may have", async () => {
      await createUser("single", `GRANT SELECT ON teams TO WHO; ${dialect.oneConnection}`);
      const kumiki = await connectAs("single");
      const wanted = Array.from({ length: 40 }, (_, n) => [[n]]);
      expect(await Promise.all(wanted.map((_, n) => kumiki.rows(`SELECT ${n}`)))).toEqual(wanted);
    });

    test("a wrong password is explained and not shown", async () => {
      const kumiki = await connect(context.db.url.replace("for-tests", "mistaken"));
      const refusal = await kumiki.refusal("SELECT 1");
      expect(refusal).toContain("Check the user, password and database");
      expect(refusal).not.toContain("mistaken");
    });

    test("a dropped connection is explained, and the next call works", async () => {
      const refusal = context.kumiki.refusal(ENDLESS);
      await expect.poll(() => dialect.running(context.db), PATIENTLY).toBe(1);
      // MySQL shows no statement between preparing and running it, so one attempt can find nothing to drop.
      const drop = async () => {
        await dialect.dropConnections(context.db);
        return Promise.race([refusal, delay(300, "not yet")]);
      };
      await expect.poll(drop, PATIENTLY).toContain("was lost");
      expect(await context.kumiki.rows("SELECT 1")).toEqual([[1]]);
    });

    test("recovers from a network that goes silent, and from one that resets", async () => {
      const relay = await startRelay(context.db.port);
      const url = context.db.url.replace(`:${context.db.port}`, `:${relay.port}`);
      const kumiki = await connect(url, { KUMIKI_TIMEOUT_MS: "4000" });
      const works = async () => expect(await kumiki.rows("SELECT 1")).toEqual([[1]]);
      await works();
      relay.fault = "silence";
      // First on the open connection, and then while connecting.
      expect(await kumiki.refusal("SELECT 1")).toMatch(/timed out/i);
      expect(await kumiki.refusal("SELECT 1")).toMatch(/timed out/i);
      relay.fault = undefined;
      await works();
      relay.fault = "reset";
      expect(await kumiki.refusal("SELECT 1")).toMatch(/was lost|Cannot connect/);
      relay.fault = undefined;
      await works();
    });

    test("recovers from a restart, here into a server without TLS", async () => {
      const kumiki = await connectAs("owner", dialect.withoutTls);
      await kumiki.rows("SELECT 1");
      await context.db.stop();
      expect(await kumiki.refusal("SELECT 1")).toMatch(/Cannot connect.*ECONNREFUSED/);
      await context.db.start({ tls: false });
      onTestFinished(() => context.db.stop().then(() => context.db.start()));
      expect(await kumiki.rows("SELECT 1")).toEqual([[1]]);
      expect(await (await connectAs("owner", "?sslmode=require")).refusal("SELECT 1")).toContain(
        "does not support",
      );
    });
  });

  describe("TLS", () => {
    const withCa = (query) => query.replace("=CA", `=${context.db.ca}`);

    test.each([
      ["", true],
      ["?sslmode=disable", false],
      ["?sslmode=require", true],
      ["?sslmode=verify-full&sslrootcert=CA", true],
      ["?ssl-mode=VERIFY_IDENTITY&ssl-ca=CA", true],
      ["?sslmode=verify-ca&sslrootcert=CA&host=localhost", true],
    ])("connects with %j", async (query, encrypted) => {
      expect(await dialect.encrypted(await connectAs("owner", withCa(query)))).toBe(encrypted);
    });

    test.each([
      "?sslmode=verify-full",
      "?ssl=true",
      "?sslmode=require&sslaccept=strict",
      "?sslmode=verify-full&sslrootcert=CA&host=localhost",
    ])("refuses the certificate with %j", async (query) => {
      expect(await (await connectAs("owner", withCa(query))).refusal("SELECT 1")).toContain("sslrootcert");
    });
  });
}
