import { expect, test } from "vitest";
import { memoryWorkbench } from "./test/memory-workbench.js";
import { integer, openapi, serveApi } from "./test/serve-api.js";

const ID = { name: "id", in: "path", required: true, schema: integer };
const PAGING = ["limit", "offset"].map((name) => ({ name, in: "query", schema: integer }));

async function readNested(count, { parameters = PAGING, env = {} } = {}) {
  const description = openapi({
    "/tickets/{id}/worklogs": { get: { operationId: "ofTicket", parameters: [ID] } },
    "/worklogs/": { get: { operationId: "getWorklogs", parameters } },
  });
  const workbench = memoryWorkbench();
  const answer = () => ({ json: Array.from({ length: count }, (_, id) => ({ id })) });
  const { call } = await serveApi(description, { workbench, answer, env });
  const args = { operation: "ofTicket", path: { id: 77 } };
  const { note } = await call("call-api", args);
  await call("call-api", { ...args, saveAs: "t" });
  return { note, incomplete: workbench.tables.get("t").incomplete };
}

test.each([10, 25])(
  "%i rows under a record may be one page, if the same list pages elsewhere",
  async (count) => {
    expect(await readNested(count)).toEqual({
      note: expect.stringContaining("may be only one page"),
      incomplete: expect.stringContaining("Save them from getWorklogs"),
    });
  },
);

test.each([
  ["its length is no usual page size", 9, {}],
  ["the other list has no pages", 10, { parameters: [] }],
  ["the other list is denied, and so must not be named", 10, { env: { INTERNAL_API_DENY: "getWorklogs" } }],
])("a list under a record is taken for whole if %s", async (_, count, options) => {
  expect(await readNested(count, options)).toEqual({ note: undefined, incomplete: undefined });
});
