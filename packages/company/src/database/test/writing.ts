import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";

const WRITES = [
  "INSERT INTO teams VALUES (9, 'x')",
  "update employees set salary = 0",
  "/* SELECT */ DELETE FROM employees",
  "SELECT 1; DELETE FROM employees",
  "SELECT ';'; -- '\nDELETE FROM employees",
  "COMMIT; DELETE FROM employees",
  "SELECT 1\0; DELETE FROM employees",
  "WITH x AS (SELECT 1) DELETE FROM employees",
  "WITH x AS (SELECT 1) UPDATE employees SET salary = 0",
  "WITH gone AS (DELETE FROM employees RETURNING id) SELECT * FROM gone",
  "EXPLAIN ANALYZE DELETE FROM employees",
  "EXPLAIN ANALYZE CREATE TABLE copy AS SELECT * FROM teams",
  "SELECT * INTO copy FROM teams",
  "CREATE TABLE copy (n INTEGER)",
  "CREATE TEMPORARY TABLE copy (n INTEGER)",
  "ALTER TABLE teams ADD extra INTEGER",
  "DROP TABLE numbers",
  "TRUNCATE TABLE numbers",
  "ANALYZE",
  "BEGIN",
  "COMMIT",
];

export function writingSuite(context) {
  const { dialect } = context;

  async function snapshot() {
    const { admin, folder } = context.db;
    const state = [readdirSync(folder)];
    for (const table of ["teams", "employees", "numbers"]) state.push(await admin(`SELECT * FROM ${table}`));
    for (const sql of dialect.state) state.push(await admin(sql));
    return state;
  }

  describe("writing, with an account that could", () => {
    test.each([...WRITES, ...dialect.writes])("refuses %j and changes nothing", async (sql) => {
      const before = await snapshot();
      expect(await context.kumiki.refusal(sql.replace("FOLDER", context.db.folder))).toMatch(
        /only reads|syntax/,
      );
      expect(await snapshot()).toEqual(before);
      expect(await context.kumiki.rows("SELECT count(*) FROM employees")).toEqual([[3]]);
    });
  });
}
