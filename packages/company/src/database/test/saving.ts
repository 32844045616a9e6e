import { createTestClient } from "@kumiki/core/testing";
import { defineToolset } from "@kumiki/core/toolset";
import { describe, expect, onTestFinished, test } from "vitest";
import { database } from "../toolset.js";
import { ENDLESS, PATIENTLY } from "./bounds.js";

const BILLION = "SELECT a.n, b.n, c.n FROM numbers a, numbers b, numbers c";

/** A workbench that keeps each load's batches in `saved`, and awaits `onBatch` before it takes the next. */
export const recordingWorkbench = (saved, onBatch?) =>
  defineToolset({
    name: "workbench",
    description: "Records what is saved",
    setup: () => ({
      workbench: () => ({
        async saveTable({ table, batches }) {
          const load = (saved[table] = { columns: [], rows: [], notes: [], incomplete: undefined });
          for await (const batch of batches()) {
            await onBatch?.(batch);
            load.rows = load.rows.concat(JSON.parse(batch.json));
            load.notes.push(...(batch.notes ?? []));
            Object.assign(load, { columns: batch.columns, incomplete: batch.incomplete });
          }
          return { table };
        },
      }),
    }),
  })();

export async function connectSaving(url, env = {}, onBatch?) {
  const saved = {};
  const toolsets = [database(), recordingWorkbench(saved, onBatch)];
  const kumiki = await createTestClient(toolsets, { env: { INTERNAL_DB_URL: url, ...env } });
  onTestFinished(() => kumiki.close());
  const save = (args, tool = "query-database") =>
    kumiki.call(tool, { ...args, saveAs: "t" }).then(() => saved.t);
  return { ...kumiki, save };
}

export function savingSuite(context) {
  const { dialect } = context;
  const connect = (env?, onBatch?) => connectSaving(context.db.url, env, onBatch);
  const running = () => expect.poll(() => dialect.running(context.db), PATIENTLY);

  describe("saveAs", () => {
    test.each([
      [{ table: "numbers" }, 1000, undefined],
      [{ table: "NUMBERS", limit: 1000 }, 1000, undefined],
      [{ table: "numbers", limit: 999 }, 999, expect.stringContaining("limit")],
      [{ sql: "SELECT n FROM numbers", limit: Number.MAX_SAFE_INTEGER }, 1000, undefined],
      [{ sql: "SELECT n FROM numbers WHERE n < 0" }, 0, undefined],
      [{ sql: `${BILLION} LIMIT 1000000000`, limit: 70_000 }, 70_000, expect.stringContaining("limit")],
    ])("%j saves %i rows", async (args, count, incomplete) => {
      const saved = await (await connect()).save(args);
      expect([saved.rows.length, saved.incomplete]).toEqual([count, incomplete]);
      expect(saved.columns[0]).toEqual({ name: "n", type: "integer" });
    });

    test("a Japanese name that finds nothing gets a note on other spellings", async () => {
      const { save } = await connect();
      const notesFor = async (name) =>
        (await save({ sql: `SELECT n FROM numbers WHERE '${name}' = '髙橋'` })).notes;
      expect(await notesFor("高橋")).toEqual([expect.stringContaining("another form")]);
      expect(await notesFor("髙橋")).toEqual([]);
    });

    test("gives every row once and in order, over many batches", async () => {
      let batches = 0;
      const { save } = await connect({}, () => batches++);
      const sql = `SELECT a.n * 1000 + b.n, '𠮷野家🍣' FROM numbers a, numbers b WHERE a.n < ${dialect.mark(1)} ORDER BY 1`;
      const { rows, incomplete } = await save({ sql, params: [100] });
      expect([rows.length, incomplete]).toEqual([100_000, undefined]);
      expect(rows.findIndex(([n, text], at) => n !== at || text !== "𠮷野家🍣")).toBe(-1);
      expect(batches).toBeGreaterThan(2);
    });

    test("keeps long values whole, also past the size of one reply", async () => {
      const { save } = await connect();
      const { rows } = await save({ sql: `SELECT ${dialect.text(5_000_000)} AS b FROM numbers WHERE n < 8` });
      expect(rows.map(([text]) => text.length)).toEqual(Array(8).fill(5_000_000));
      await expect(save({ sql: `SELECT ${dialect.text(40_000_000)} AS b` })).rejects.toThrow("32 MB");
    });

    test("is under the same guard, with the same advice", async () => {
      const { save } = await connect();
      await expect(save({ sql: "DELETE FROM numbers" })).rejects.toThrow("Refused");
      await expect(save({ sql: "SELECT * FROM number" })).rejects.toThrow("Nearest names: numbers");
    });

    test("waits for a slow workbench, and at the deadline stops the query and says how to go on", async () => {
      const slowly = () => new Promise((resolve) => setTimeout(resolve, 10));
      const { save } = await connect({ KUMIKI_TIMEOUT_MS: "8000" }, slowly);
      const sql = `SELECT ${dialect.text(100_000)} AS endless FROM numbers a, numbers b, numbers c`;
      const { rows, incomplete } = await save({ sql });
      expect(incomplete).toMatch(new RegExp(`after ${rows.length} rows: it ran out of time.*unique key`));
      await running().toBe(0);
    });

    test("an error after many rows keeps them, and is not passed off as the end", async () => {
      const sql = `SELECT a.n, abs(-9223372036854775807 - (CASE WHEN a.n * b.n = 998001 THEN 1 ELSE 0 END))
        FROM numbers a, numbers b WHERE a.n >= 900 AND b.n >= 0`;
      const { rows, incomplete } = await (await connect()).save({ sql });
      expect(incomplete).toMatch(
        new RegExp(`after ${rows.length} rows: .*(overflow|out of range).*Mend`, "s"),
      );
    });

    test("a query that has given no row by the deadline is an error", async () => {
      const { save } = await connect({ KUMIKI_TIMEOUT_MS: "1500" });
      await expect(save({ sql: ENDLESS })).rejects.toThrow("timed out");
      await running().toBe(0);
    });

    test("a workbench that gives up stops the query, and frees its connection", async () => {
      const kumiki = await connectSaving(
        `${dialect.scheme ?? ""}${context.db.url}?connection_limit=1`,
        {},
        () => Promise.reject(new Error("The disk is full.")),
      );
      await expect(kumiki.save({ sql: BILLION.replace("c.n", "c.n AS endless") })).rejects.toThrow(
        "disk is full",
      );
      await running().toBe(0);
      expect((await kumiki.call("query-database", { sql: "SELECT 1" })).rows).toEqual([[1]]);
    });

    test("a result that was cut points to saveAs, where there is a workbench", async () => {
      const args = { table: "numbers" };
      expect((await (await connect()).call("query-database", args)).note).toContain("saveAs");
      expect((await context.kumiki.call("query-database", args)).note).not.toContain("saveAs");
    });

    test("gives each column its type, and each value in a form that the type reads exactly", async () => {
      const { sql, columns } = dialect.saved;
      const saved = await (await connect()).save({ sql });
      expect(saved.columns.map(({ type }, at) => [type, saved.rows[0][at]])).toEqual(columns);
    });
  });
}
