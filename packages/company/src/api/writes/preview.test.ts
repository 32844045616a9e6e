import { expect, test } from "vitest";
import { memoryWorkbench } from "../test/memory-workbench.js";
import { content, integer, object, openapi, serveApi, string } from "../test/serve-api.js";

const RECORD = { id: 7, title: "旅費", amount: 1200, status: { id: 1 }, memo: "x", password: "hunter2" };
const fields = object({ id: { ...integer, readOnly: true }, title: string, amount: integer, memo: string });
const write = (operationId, schema = fields, type) => ({ operationId, requestBody: content(schema, type) });
const description = openapi({
  "/claims": {
    get: {},
    post: write("create", object({ scan: { type: "string", format: "binary" } }), "multipart/form-data"),
  },
  "/claims/{id}": {
    get: { operationId: "get" },
    put: write("replace"),
    patch: write("edit"),
    delete: { operationId: "remove" },
  },
  "/claims/{claim}/approve": { post: { operationId: "approve" } },
});

async function serve(env = {}, options = {}) {
  const kumiki = await serveApi(description, {
    env: { INTERNAL_API_WRITES: "*", INTERNAL_API_CONFIRM: "* /claims*", ...env },
    answer: () => ({ json: { data: RECORD } }),
    ...options,
  });
  const previewOf = async (operation, args) =>
    (await kumiki.call("write-api", { operation, path: { id: 7 }, ...args })).preview;
  return { ...kumiki, previewOf, methods: () => kumiki.server.requests.map(({ method }) => method) };
}

test("a listed write asks first, and one that is not listed does not", async () => {
  const { call, methods } = await serve({ INTERNAL_API_CONFIRM: "edit" });
  const args = { operation: "edit", path: { id: 7 }, body: { amount: 1 } };
  const { confirmation } = await call("write-api", args);
  expect(methods()).toEqual(["GET"]);
  await call("write-api", { ...args, confirmation });
  await call("write-api", { ...args, operation: "replace" });
  expect(methods()).toEqual(["GET", "PATCH", "PUT"]);
});

test("a typed tool asks as write-api does", async () => {
  const { call } = await serve({ INTERNAL_API_TOOLS: "edit" });
  expect((await call("edit", { id: "7", body: { amount: 1 } })).preview.changes).toEqual({
    amount: { from: 1200, to: 1 },
  });
});

test("an entry that could never ask stops the start", async () => {
  await expect(serve({ INTERNAL_API_CONFIRM: "get" })).rejects.toThrow("only reads");
  await expect(serve({ INTERNAL_API_CONFIRM: "edti" })).rejects.toThrow("matches no operation");
});

test("a change shows the record as it is and only what will differ, masked", async () => {
  const { previewOf } = await serve();
  const preview = await previewOf("edit", {
    body: { title: "旅費", amount: "1500", status_id: 2, password: "letmein" },
  });
  expect(preview).toMatchObject({ request: "PATCH /claims/7", current: { data: { title: "旅費" } } });
  expect(preview.changes).toEqual({
    amount: { from: 1200, to: "1500" },
    status_id: { from: 1, to: 2 },
    password: { from: "[masked]", to: "[masked]" },
  });
  expect(JSON.stringify(preview)).not.toMatch(/hunter2|letmein/);
});

test("a PUT names the fields that it leaves out", async () => {
  const { previewOf } = await serve();
  expect((await previewOf("replace", { body: { title: "宿泊" } })).mayBeCleared).toEqual(["amount", "memo"]);
});

test("a deletion and an action show the record, in a dialog too", async () => {
  const asked = [];
  const { call } = await serve(
    {},
    { elicit: (question) => (asked.push(JSON.stringify(question)), "accept") },
  );
  await call("write-api", { operation: "remove", path: { id: 7 } });
  await call("write-api", { operation: "approve", path: { claim: 7 } });
  expect(asked).toEqual([expect.stringContaining("旅費"), expect.stringContaining("旅費")]);
  expect(asked.join()).not.toContain("hunter2");
});

test("a record that is denied is not read, and one that cannot be read is said to be so", async () => {
  const denied = await serve({ INTERNAL_API_DENY: "get" });
  expect((await denied.previewOf("remove")).current).toContain("could not be read");
  expect(denied.methods()).toEqual([]);
  const forbidden = await serve({}, { answer: () => ({ status: 403 }) });
  expect((await forbidden.previewOf("remove")).current).toMatch(/could not be read.*403/);
});

test("a file is shown by its name and size", async () => {
  const workbench = memoryWorkbench();
  const { file } = workbench.addFile({
    name: "領収書.pdf",
    mediaType: "application/pdf",
    content: Buffer.alloc(3000),
  });
  const { previewOf, methods } = await serve({}, { workbench });
  const bodyOf = async (scan) => (await previewOf("create", { path: {}, body: { scan } })).body.scan;
  expect(await bodyOf({ file })).toEqual({ file, filename: "領収書.pdf", bytes: 3000 });
  expect(await bodyOf(Buffer.alloc(3000).toString("base64"))).toBe("(3000 bytes in base64)");
  expect(methods()).toEqual([]);
});

test("text with very many line ends is not taken for a file", async () => {
  const { previewOf } = await serve();
  const preview = await previewOf("create", { path: {}, body: { title: `${"\n".repeat(400_000)}.` } });
  expect(preview.body.title).toMatch(/^\n/);
});
