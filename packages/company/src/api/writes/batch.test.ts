import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { memoryWorkbench } from "../test/memory-workbench.js";
import { content, integer, object, openapi, serveApi, string, writeFiles } from "../test/serve-api.js";

const description = openapi({
  "/issues/{id}": {
    parameters: [{ name: "id", in: "path", schema: integer }],
    get: {},
    patch: { operationId: "edit", requestBody: content(object({ owner: string, note: string })) },
  },
});
const ARGS = {
  operation: "edit",
  table: "t",
  path: { id: { column: "id" } },
  body: { owner: { column: "担当" }, note: "moved" },
};
const rowsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, 担当: `p${index + 1}` }));

async function serve(
  rows,
  { reply = async (_id) => {}, env, workbench = memoryWorkbench(), ...options } = {},
) {
  if (rows) workbench.addTable("t", rows);
  const written = [];
  const kumiki = await serveApi(description, {
    workbench,
    env: { INTERNAL_API_WRITES: "edit", KUMIKI_DATA_DIR: writeFiles({}), ...env },
    async answer({ method, path }) {
      const id = Number(path.split("/").at(-1));
      if (method === "PATCH") written.push(id);
      return (method === "PATCH" && (await reply(id))) || { json: { id, owner: "old" } };
    },
    ...options,
  });
  const ask = (args) => kumiki.call("write-api", { ...ARGS, ...args });
  const run = async (args) => ask({ ...args, confirmation: (await ask(args)).confirmation });
  return {
    ...kumiki,
    workbench,
    written,
    ask,
    run,
    refusal: (args) => kumiki.callError("write-api", { ...ARGS, ...args }),
  };
}

test("one preview covers every row, and each row is reported", async () => {
  const replies = {
    2: { status: 422, json: { message: "closed" } },
    4: { status: 502 },
    5: { json: { ok: false } },
  };
  const { ask, written, server } = await serve(rowsOf(7), { reply: (id) => replies[id] });
  const { preview, confirmation } = await ask();
  expect(preview).toMatchObject({ requests: 7, "row 1": { changes: { owner: { from: "old", to: "p1" } } } });
  expect(preview["row 7"]).toEqual({ id: 7, 担当: "p7" });
  expect(written).toEqual([]);

  expect(await ask({ confirmation })).toMatchObject({
    done: { count: 4, rows: "1, 3, 6-7" },
    failed: { count: 2, rows: "2, 5" },
    unknown: { count: 1, rows: "4" },
    notTried: { count: 0 },
    errors: [{ row: 2, error: expect.stringContaining("closed") }, { row: 4 }, { row: 5 }],
  });
  expect(written).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(JSON.parse(server.requests.at(-1).body)).toEqual({ owner: "p7", note: "moved" });
});

test("a long batch's preview counts the rows that it does not show", async () => {
  const { preview } = await (await serve(rowsOf(500))).ask();
  const shown = Object.keys(preview).filter((key) => key.startsWith("row "));
  expect(preview.more).toBe(`${500 - shown.length} more rows like these`);
  expect(JSON.stringify(preview).length).toBeLessThan(4000);
});

test("a repeated call sends only what failed or was not tried, even on another server", async () => {
  const env = { KUMIKI_DATA_DIR: writeFiles({}) };
  const first = await serve(rowsOf(6), {
    env,
    reply: (id) => ({ 2: { status: 500 }, 4: { status: 429 } })[id],
  });
  expect(await first.run()).toMatchObject({
    notTried: { rows: "5-6" },
    note: expect.stringContaining("429"),
  });

  const second = await serve(undefined, {
    env: { ...env, INTERNAL_API_URL: first.server.url },
    workbench: first.workbench,
  });
  expect((await second.ask()).preview).toMatchObject({ requests: 3, earlier: { done: { rows: "1, 3" } } });
  await second.run({ operation: "PATCH /issues/{id}", body: { note: "moved", owner: { column: "担当" } } });
  expect(first.written).toEqual([1, 2, 3, 4, 5, 6, 4]);
});

test("a batch that is finished is not sent again until the table is saved again", async () => {
  const { run, refusal, workbench, written } = await serve(rowsOf(2));
  expect((await run({ select: "id" })).results).toEqual([
    { row: 1, body: 1 },
    { row: 2, body: 2 },
  ]);
  expect(await refusal()).toContain("none is sent again");
  workbench.addTable("t", rowsOf(2));
  await run();
  expect(written).toEqual([1, 2, 1, 2]);
});

test.each([
  [{ id: "x" }, "Row 3: path.id must be integer"],
  [{ id: null }, "Row 3: path.id is required"],
  [{ 担当: "[masked]" }, "Row 3: body.owner holds the mark of a masked value"],
])("nothing is sent if the last row has %j", async (fault, message) => {
  const { refusal, server } = await serve([...rowsOf(2), { id: 3, 担当: "a", ...fault }]);
  expect(await refusal()).toContain(message);
  expect(server.requests).toEqual([]);
});

test("a wrong column, or none, is refused", async () => {
  const { refusal } = await serve(rowsOf(2));
  expect(await refusal({ path: { id: { column: "idd" } } })).toContain('no column "idd"');
  expect(await refusal({ path: { id: 1 }, body: {} })).toContain("the same request");
});

test("a confirmation does not hold for a table that has changed", async () => {
  const byToken = await serve(rowsOf(2));
  const { confirmation } = await byToken.ask();
  byToken.workbench.addTable("t", rowsOf(50));
  expect(await byToken.refusal({ confirmation })).toContain("The table t has changed since the preview");

  const workbench = memoryWorkbench();
  const byDialog = await serve(rowsOf(2), {
    workbench,
    elicit: () => (workbench.addTable("t", rowsOf(50)), "accept"),
  });
  expect(await byDialog.refusal()).toContain("The table t has changed since the preview");
  expect([...byToken.written, ...byDialog.written]).toEqual([]);
});

test("an incomplete table and repeated rows are stated", async () => {
  const { ask, run, workbench } = await serve();
  workbench.addTable("t", [...rowsOf(2), ...rowsOf(1)], {
    complete: false,
    incomplete: "The deadline passed.",
  });
  expect((await ask()).preview.warning).toMatch(/incomplete.*deadline passed.*1 rows make the same request/);
  expect((await run()).note).toContain("incomplete");
});

test("at the deadline it reports, and later calls finish without a repeat", async () => {
  const { run, written } = await serve(rowsOf(30), {
    env: { KUMIKI_TIMEOUT_MS: "3000" },
    reply: () => sleep(100),
  });
  let report = await run();
  expect(report.notTried.count).toBeGreaterThan(0);
  expect(report.done.count + report.unknown.count).toBe(written.length);
  while (report.notTried.count > 0) report = await run();
  expect(written).toEqual(rowsOf(30).map(({ id }) => id));
}, 60_000);

test("after a cancel, which has no result, the next preview says what became of each row", async () => {
  const cancel = new AbortController();
  const reply = (id) => id === 3 && (cancel.abort(), sleep(2000));
  const { client, ask, run, written } = await serve(rowsOf(5), { reply });
  const args = { ...ARGS, confirmation: (await ask()).confirmation };
  await expect(
    client.callTool({ name: "write-api", arguments: args }, undefined, { signal: cancel.signal }),
  ).rejects.toThrow();
  const { preview } = await vi.waitFor(ask, { timeout: 10_000 });
  expect(preview.earlier).toMatchObject({
    done: { rows: "1-2" },
    unknown: { rows: "3" },
    notTried: { rows: "4-5" },
  });
  await run();
  expect(written).toEqual([1, 2, 3, 4, 5]);
});

test("a report of many failures fits a result uncut", async () => {
  const reply = (id) => id % 2 && { status: 400, json: { message: "だめ".repeat(500) } };
  const report = await (await serve(rowsOf(1100), { reply })).run();
  expect(report).toMatchObject({
    failed: { count: 500 },
    done: { count: 499 },
    notTried: { rows: "1000-1100" },
  });
  expect(report._cut).toBeUndefined();
}, 60_000);

test("the audit line counts the rows that failed or are unknown, and gives no status for a mix", async () => {
  const log = join(writeFiles({}), "audit.jsonl");
  const reply = (id) => ({ 2: { status: 502 }, 3: { status: 422 } })[id];
  await (await serve(rowsOf(3), { reply, env: { KUMIKI_AUDIT_LOG: log } })).run();
  const line = JSON.parse(readFileSync(log, "utf8").trim().split("\n").at(-1));
  expect(line).toMatchObject({ tables: ["t"], rowCount: 1, failedRows: 1, unknownRows: 1 });
  expect(line).not.toHaveProperty("status");
});
