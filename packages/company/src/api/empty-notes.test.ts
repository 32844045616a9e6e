import { expect, test } from "vitest";
import { memoryWorkbench } from "./test/memory-workbench.js";
import { serveApi } from "./test/serve-api.js";

/** The notes of one read, and the table that the same read saves. */
async function read(json, query) {
  const workbench = memoryWorkbench();
  const env = { INTERNAL_API_ENDPOINTS: "GET /staff" };
  const { call } = await serveApi("", { env, workbench, answer: () => ({ json }) });
  const { note = "" } = await call("call-api", { operation: "GET /staff", query });
  await call("call-api", { operation: "GET /staff", query, saveAs: "t" });
  const table = workbench.tables.get("t");
  return { notes: [note, table.notes.join(" ")], table };
}

const twice = (words) => Array(2).fill(expect.stringContaining(words));

test.each([
  [[]],
  [{ columns: ["code", "name"], primary_keys: ["code"], rows: [] }],
  [{ hits: { total: 0, hits: [] } }],
  [{ data: { items: [] } }],
])("a Japanese name that finds %j gets a note on other spellings, with saveAs too", async (json) => {
  expect((await read(json, { name: "高橋" })).notes).toEqual(twice("another form"));
});

test("a list in the query that finds nothing may have been read as all of its values", async () => {
  expect((await read([], { status: ["paid", "unpaid"] })).notes).toEqual(
    twice("every value of query.status"),
  );
});

test("a read that finds rows gets neither note", async () => {
  const { notes } = await read(
    { errors: [], rows: [{ id: 1 }] },
    { name: "高橋", status: ["paid", "unpaid"] },
  );
  expect(notes).toEqual(["", ""]);
});

test("a table without rows has the columns of the reply's header", async () => {
  const { table } = await read({ columns: ["code", "name"], rows: [] });
  expect(table).toMatchObject({ rows: [], header: ["code", "name"], complete: true });
});
