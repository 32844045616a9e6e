import { expect, test } from "vitest";
import { memoryWorkbench } from "../test/memory-workbench.js";
import { serveApi } from "../test/serve-api.js";

async function load(answer, args = {}) {
  const workbench = memoryWorkbench();
  const { call } = await serveApi("", { env: { INTERNAL_API_ENDPOINTS: "GET /staff" }, workbench, answer });
  await call("call-api", { operation: "GET /staff", saveAs: "t", ...args });
  return workbench.tables.get("t").rows;
}

const rows = [[1, "佐藤"]];

test.each([
  [{ columns: ["no", "氏名"], rows }, {}],
  [{ columns: ["no", "氏名"], rows }, { select: "rows" }],
  [{ columns: ["no", "氏名"], rows: [...rows, [2, "김"]] }, { select: "rows[?[0] < 2]" }],
  [{ 結果: { columns: ["no", "氏名"], rows } }, { select: "結果.rows[*]" }],
  [{ result: { columnHeaders: [{ name: "no" }, { name: "氏名" }], rows } }, {}],
])("cells are named by the header in %j", async (json, args) => {
  expect(await load(() => ({ json }), args)).toEqual([{ no: 1, 氏名: "佐藤" }]);
});

test("the first page's header names the cells of the others", async () => {
  const first = { columns: ["no", "氏名"], rows, next: "/staff?p=2" };
  const loaded = await load(({ query }) => ({
    json: query.has("p") ? { rows: [[2, "김"]], next: null } : first,
  }));
  expect(loaded.at(-1)).toEqual({ no: 2, 氏名: "김" });
});

test.each([
  [["no"], undefined, { column1: 1, column2: "佐藤" }],
  [["no", "no"], undefined, { column1: 1, column2: "佐藤" }],
  [["no", "氏名"], "rows[*].[@[1], @[0]]", { column1: "佐藤", column2: 1 }],
  [["no", "氏名"], "rows[?[0] < 2].[@[1], @[0]]", { column1: "佐藤", column2: 1 }],
])("the header %j is not used where it may not fit (select: %s)", async (columns, select, row) => {
  expect(await load(() => ({ json: { columns, rows } }), { select })).toEqual([row]);
});
