import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const ANALYTICS = [
  ["WITH paid AS (SELECT salary FROM employees) SELECT sum(salary) FROM paid", [[1800]]],
  ["SELECT rank() OVER (ORDER BY salary DESC) FROM employees ORDER BY id", [[3], [1], [2]]],
  ["WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 2) SELECT n FROM c", [[1], [2]]],
  ["-- don't; DELETE\n/* update; it's */ select 1 /* into */ -- drop", [[1]]],
  ["SELECT 1;", [[1]]],
  ["\ufeff\r\nSELECT 1 ;; \r\n", [[1]]],
  ["SELECT 1; -- done", [[1]]],
  ["SELECT 'INSERT INTO x; COMMIT; -- /*! ?', 'it''s'", [["INSERT INTO x; COMMIT; -- /*! ?", "it's"]]],
  ["SELECT replace(name, '開', '出') AS updated FROM teams WHERE id = 1", [["出発"]]],
  ["SELECT id FROM teams ORDER BY id LIMIT 1 OFFSET 1", [[2]]],
];

export function readingSuite(context) {
  const { dialect } = context;
  const query = (args) => context.kumiki.call("query-database", args);

  describe("reading", () => {
    test.each(["teams", "TEAMS", "ｔｅａｍｓ", ' "teams" ', `${dialect.schemaName}.teams`])(
      "reads the table %s",
      async (table) => {
        expect(await query({ table })).toEqual({
          columns: ["id", "name"],
          rows: [
            [1, "開発"],
            [2, "영업"],
          ],
          truncated: false,
        });
      },
    );

    test("keeps Japanese and Korean names and text", async () => {
      expect(await query({ table: "受注" })).toMatchObject({
        columns: ["番号", "고객"],
        rows: [[1, "𠮷野家🍣"]],
      });
    });

    test("keeps repeated column names, and names the columns of an empty result", async () => {
      const sql = "SELECT e.name, t.name FROM employees e JOIN teams t ON t.id = e.team_id WHERE e.id = ";
      expect(await query({ sql: `${sql}1` })).toMatchObject({
        columns: ["name", "name"],
        rows: [["山田 太郎", "開発"]],
      });
      expect(await query({ sql: `${sql}9` })).toEqual({
        columns: ["name", "name"],
        rows: [],
        truncated: false,
      });
    });

    test.each([...ANALYTICS, ...dialect.analytics])("runs %j", async (sql, rows) => {
      expect(await context.kumiki.rows(sql)).toEqual(rows);
    });

    test.each(dialect.plans)("runs %j", async (sql) => {
      expect(JSON.stringify(await context.kumiki.rows(sql))).toContain("employees");
    });

    test.each(["Asia/Tokyo", "America/Los_Angeles"])("gives exact values under TZ=%s", async (zone) => {
      vi.stubEnv("TZ", zone);
      onTestFinished(() => void vi.unstubAllEnvs());
      const kumiki = await context.connect(context.db.url);
      const { columns, rows } = await kumiki.call("query-database", { table: "exact" });
      expect(Object.fromEntries(columns.map((name, i) => [name, rows[0][i]]))).toEqual(dialect.exact);
    });

    test("binds text as text", async () => {
      const text = fc.oneof(
        fc.string({ unit: "grapheme" }),
        fc.string({ unit: fc.constantFrom("'", '"', "\\", ";", "?", "$1", "--") }),
      );
      await fc.assert(
        fc.asyncProperty(text, async (value) => {
          expect(await context.kumiki.rows(`SELECT ${dialect.mark(1)}`, [value])).toEqual([[value]]);
        }),
        { seed: 4, numRuns: 40 },
      );
    });

    test("binds a 64-bit id, NULL and a limit", async () => {
      const { mark } = dialect;
      const sql = `SELECT coalesce(${mark(1)}, 'none') FROM exact WHERE big = ${mark(2)} LIMIT ${mark(3)}`;
      expect(await context.kumiki.rows(sql, [null, "9223372036854775807", 1])).toEqual([["none"]]);
      expect(await context.kumiki.rows(sql, [null, "9223372036854775806", 1])).toEqual([]);
    });

    test("a bound number rounds nothing that it meets", async () => {
      const sql = `SELECT big - ${dialect.mark(1)} FROM exact`;
      expect(await context.kumiki.rows(sql, [2])).toEqual([["9223372036854775805"]]);
    });

    test("refuses an array for IN, which would match nothing", async () => {
      const sql = `SELECT id FROM teams WHERE id > ${dialect.mark(1)} AND name in ( ${dialect.mark(2)} )`;
      expect(await context.kumiki.rows(sql, [0, "開発"])).toEqual([[1]]);
      expect(await context.kumiki.callError("query-database", { sql, params: [0, ["開発"]] })).toContain(
        "Parameter 2 is an array",
      );
    });

    test.each([[[]], [[1, 2]]])("refuses the params %j for one placeholder", async (params) => {
      const sql = `SELECT * FROM teams WHERE id = ${dialect.mark(1)}`;
      expect(await context.kumiki.callError("query-database", { sql, params })).toMatch(/parameter/);
    });

    test.each([
      [{ table: "employes" }, "Nearest names: employees"],
      [{ table: "teams; DROP TABLE teams" }, "There is no table or view"],
      [{ sql: "SELECT * FROM employes" }, "Nearest names: employees"],
      [{ sql: "SELECT salery FROM employees" }, "Nearest columns: salary"],
      [{ sql: "SELECT e.salery FROM employees e" }, "Nearest columns: salary"],
      [{ sql: "SELECT zzz FROM teams" }, "The readable columns are: id, name."],
      [{ sql: "SELECT　*　FROM　teams" }, "full-width"],
      [{ sql: "SELECT * FROM　teams" }, "full-width"],
      [{ sql: "SELECT FROM WHERE" }, "syntax"],
      [{ sql: "-- nothing" }, "no statement"],
      [{ table: "teams", sql: "SELECT 1" }, "either table, or sql"],
      [{}, "either table, or sql"],
    ])("explains %j", async (args, explanation) => {
      expect(await context.kumiki.callError("query-database", args)).toContain(explanation);
    });
  });
}
