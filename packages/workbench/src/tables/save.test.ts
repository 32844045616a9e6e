import { setTimeout as sleep } from "node:timers/promises";
import { UpstreamError } from "@kumiki/core/toolset";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startWorkbench } from "../test/start.js";

let bench;
beforeAll(async () => void (bench = await startWorkbench()));
afterAll(() => bench.close());

/** One row on each page. It fails on reaching the page `failAt`. */
const pagesOf = (values, failAt?) =>
  async function* ({ resume = 0 }) {
    for (let page = resume; page < values.length; page++) {
      if (page === failAt) throw new UpstreamError("The service answered HTTP 500.");
      yield { rows: [{ v: values[page] }], total: values.length, next: page + 1 };
    }
  };

test.each([
  ["a total that is too high", [{ rows: [{ v: 1 }], total: 2 }], /there are 2 rows, but it sent 1/],
  ["a total that is too low", [{ rows: [{ v: 1 }], total: 0 }], /there are 0 rows/],
  [
    "the source's word",
    [
      { rows: [], next: 1 },
      { rows: [{ v: 1 }], incomplete: "Page 2 repeats" },
    ],
    /Page 2 repeats/,
  ],
  ["an error", pagesOf([1, 2], 1), /HTTP 500/],
])("%s makes a table incomplete, and all that is computed from it", async (why, source, reason) => {
  const saved = await bench.load("part", source, { filter: why });
  expect(saved).toMatchObject({
    table: "part",
    rowCount: 1,
    complete: false,
    note: expect.stringMatching(reason),
  });
  expect(saved.note.includes("Repeat this same call")).toBe(why === "an error");
  const flagged = { complete: false, note: expect.stringMatching(/incomplete/i) };
  expect(await bench.query("SELECT count(*) FROM part")).toMatchObject({ ...flagged, rows: [[1]] });
  expect(await bench.query("PIVOT part ON v")).toMatchObject(flagged);
  expect(await bench.query("SELECT sum(v) FROM part", { saveAs: "summed" })).toMatchObject(flagged);
  expect(await bench.query("FROM summed", { saveAs: "again" })).toMatchObject(flagged);
  expect(await bench.query("FROM again")).toMatchObject(flagged);
  expect(await bench.query("SELECT 'part' AS part")).toEqual({
    columns: ["part"],
    rows: [["part"]],
    truncated: false,
  });
});

test("a source's notes stay with its table and with what is derived from it", async () => {
  await bench.load("sheet", [{ rows: [{ v: 1 }], notes: ["2 hidden rows were left out."] }]);
  await bench.query("FROM sheet", { saveAs: "copied" });
  expect((await bench.query("FROM copied")).note).toBe("About copied: 2 hidden rows were left out.");
});

test("the same call continues a load, and later rows can still change a type", async () => {
  const values = ["12.50", "7", "0600001", "8"];
  expect(await bench.load("t", pagesOf(values, 2))).toMatchObject({
    rowCount: 2,
    types: { v: "DECIMAL(18,2)" },
  });
  expect(await bench.loadError("t", pagesOf(values, 2))).toMatch(/HTTP 500[^]*t keeps its 2 rows/);
  expect(await bench.load("t", pagesOf(values, 3))).toMatchObject({ rowCount: 3, complete: false });
  expect(await bench.load("t", pagesOf(values, 0))).toMatchObject({ rowCount: 4, complete: true });
  expect(await bench.query("FROM t")).toEqual({
    columns: ["v"],
    rows: values.map((v) => [v]),
    truncated: false,
  });
  // It is complete, so the next call starts again.
  expect(await bench.load("t", pagesOf([5]))).toMatchObject({ sample: [[5]] });
});

test("a load starts again if its last rows did not say how to go on", async () => {
  async function* source({ resume }) {
    yield { rows: [resume ?? 1], next: 9 };
    yield { rows: [2] };
    throw new Error("lost");
  }
  await bench.load("chunks", source);
  expect(await bench.load("chunks", source)).toMatchObject({ sample: [[1], [2]], complete: false });
});

test("a call with other arguments starts again", async () => {
  await bench.load("other", pagesOf([1, 2], 1), { filter: "a" });
  expect(await bench.load("other", pagesOf([3, 4]), { filter: "b" })).toMatchObject({ sample: [[3], [4]] });
});

test("a complete table is replaced only by a complete one", async () => {
  await bench.save("good", [{ v: "old" }]);
  expect(await bench.loadError("good", pagesOf(["a"], 0))).toContain("HTTP 500");
  expect(await bench.load("good", pagesOf(["a", "b"], 1))).toMatchObject({
    table: "good_partial",
    complete: false,
  });
  expect(await bench.query("FROM good")).toMatchObject({
    rows: [["old"]],
    note: expect.stringContaining("good_partial"),
  });
  expect(await bench.load("GOOD", pagesOf(["a", "b"], 0))).toMatchObject({
    table: "GOOD",
    rowCount: 2,
    complete: true,
  });
  expect(await bench.queryError("FROM good_partial")).toContain("no table");
});

test("nor does a query over incomplete rows replace one", async () => {
  await bench.save("report", [{ v: 1 }]);
  await bench.load("few", [{ rows: [{ v: 2 }], total: 2 }]);
  expect(await bench.query("FROM few", { saveAs: "report" })).toMatchObject({ table: "report_partial" });
  expect(await bench.rowsOf("FROM report")).toEqual([[1]]);
});

test.each(["", "../x", "a b", 'a"b', "x".repeat(65)])("%j is no table's name", async (name) => {
  expect(await bench.loadError(name, [{ rows: [1] }])).toContain("saveAs");
});

test("at the deadline what was fetched is kept, even if the source hangs, and progress was reported", async () => {
  const slow = await startWorkbench({ env: { KUMIKI_TIMEOUT_MS: "1500" } });
  onTestFinished(slow.close);
  await slow.call("query-tables");
  const silent = async function* ({ signal }) {
    yield await sleep(60_000, undefined, { signal });
  };
  expect(await slow.loadError("u", silent)).toContain("timed out before a row came");

  const saved = await slow.load("t", async function* () {
    yield { rows: [1, 2], total: 5, next: 2 };
    await sleep(60_000, undefined, { ref: false });
  });
  expect(saved).toMatchObject({
    rowCount: 2,
    complete: false,
    note: expect.stringMatching(/time.*Repeat this same call/),
  });

  const reports = [];
  await bench.save("t", [1, 2]);
  const call = { name: "source", arguments: { saveAs: "t" } };
  await bench.client.callTool(call, undefined, { onprogress: (report) => reports.push(report) });
  expect(reports).toMatchObject([{ progress: 2 }]);
});

test("rows that cannot be stored in time are stored after the answer", async () => {
  const hurried = await startWorkbench({ env: { KUMIKI_TIMEOUT_MS: "1500" } });
  onTestFinished(hurried.close);
  await hurried.call("query-tables");
  const saved = await hurried.load("t", async function* ({ deadline }) {
    yield { rows: [1, 2] };
    // Blocking lets the source end normally just as the whole call's time is up.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, deadline - Date.now() + 350);
  });
  expect(saved).toEqual({
    table: "t",
    rowCount: 2,
    complete: true,
    note: expect.stringContaining("still being stored"),
  });
  const patient = await startWorkbench({ folder: hurried.folder });
  onTestFinished(patient.close);
  await expect.poll(() => patient.rowsOf("FROM t"), { timeout: 30_000 }).toEqual([[1], [2]]);
});

test("another toolset reads a table in batches", async () => {
  await bench.query("SELECT x, 0.50 AS price FROM range(6000) r(x)", { saveAs: "wide" });
  const read = await bench.withContext(async ({ workbench }) => {
    const { read: batches, ...table } = await workbench.openTable("WIDE");
    const rows = [];
    for await (const batch of batches()) rows.push(...batch);
    return { ...table, count: rows.length, last: rows.at(-1) };
  });
  expect(read).toMatchObject({
    columns: [
      { name: "x", type: "integer" },
      { name: "price", type: "decimal" },
    ],
    complete: true,
    count: 6000,
    last: { x: 5999, price: "0.50" },
  });
});
