import { expect, test } from "vitest";
import { endpointList } from "../../service/endpoints.js";
import { memoryWorkbench } from "../test/memory-workbench.js";
import { openapi, serveApi, writeFiles } from "../test/serve-api.js";

const ENDPOINTS =
  "GET /items, get /items/{id}、POST /items, DELETE /items/{id}, POST /search, GET /rpc?action=list";
const serve = (env, options) =>
  serveApi("", {
    env: { INTERNAL_API_ENDPOINTS: ENDPOINTS, INTERNAL_API_READS: "POST /search", ...env },
    ...options,
  });

test("the listed endpoints take any query and any body", async () => {
  const { sent, call } = await serve();
  const query = { query: "a&b", "match[]": ["x", "y"], filter: { a: 1 } };
  expect(decodeURIComponent((await sent("call-api", { operation: "GET /items", query })).target)).toBe(
    '/items?query=a&b&match[]=x&match[]=y&filter={"a":1}',
  );
  const bodyOf = async (args) =>
    (await sent("call-api", { operation: "POST /search", ...args })).body.toString();
  expect(await bodyOf({ body: [{ 語: 1 }] })).toBe('[{"語":1}]');
  expect(
    await bodyOf({ body: { q: "a b" }, headers: { "Content-Type": "application/x-www-form-urlencoded" } }),
  ).toBe("q=a%20b");
  expect(
    await bodyOf({ body: "<q/>", headers: { "content-type": "application/xml", accept: "text/csv" } }),
  ).toBe("<q/>");
  expect(await call("describe-api", { operation: "GET /items/{id}" })).toContain("any query");
});

test("nothing else is served, and the usual rules hold", async () => {
  const { callError, server, toolNames } = await serve({}, { withDirectory: true });
  const refusal = (operation, args) => callError("call-api", { operation, ...args });
  expect(await toolNames()).not.toContain("write-api");
  expect(await refusal("GET /admin")).toContain("no operation");
  expect(await refusal("POST /items")).toContain("not allowed");
  expect(await refusal("GET /items/{id}", { path: { id: "../admin" } })).toContain('".."');
  for (const query of [{ _method: "DELETE" }, { sudo: "root" }])
    expect(await refusal("GET /items", { query })).toContain("cannot be set");
  expect(await refusal("GET /rpc?action=list", { query: { Action: "delete" } })).toContain("cannot be set");
  expect(await refusal("GET /items", { headers: { "X-Anything": "1" } })).toContain("not declared");
  expect(await callError("get-employee-info", { employeeId: "1" })).toContain("not called");
  expect(server.requests).toEqual([]);
});

test("saveAs pages by what the reply echoes, and follows no link to what is not listed", async () => {
  const workbench = memoryWorkbench();
  const all = Array.from({ length: 7 }, (_, id) => ({ id }));
  function answer({ query }) {
    const offset = Number(query.get("offset"));
    return {
      json: {
        items: all.slice(offset, offset + 3),
        offset,
        total_count: 7,
        next: query.get("echo") ?? undefined,
      },
    };
  }
  const { call } = await serve({}, { workbench, answer });
  await call("call-api", { operation: "GET /items", saveAs: "a" });
  expect(workbench.tables.get("a")).toMatchObject({ rows: all, complete: true });
  await call("call-api", { operation: "GET /items", query: { echo: "/admin?page=2" }, saveAs: "b" });
  expect(workbench.tables.get("b").incomplete).toContain("not allowed");
});

const ALL = Array.from({ length: 23 }, (_, id) => ({ id }));
const skipping = (skip) => ({ total: ALL.length, limit: 10, skip, data: ALL.slice(skip, skip + 10) });
const feathers = (ifFiltered) => (query) =>
  query.has("skip") ? ifFiltered : { json: skipping(Number(query.get("$skip"))) };

test.each([
  ["a bare skip", {}, (query) => ({ json: skipping(Number(query.get("skip"))) })],
  ["Feathers in memory", {}, feathers({ json: { total: 0, limit: 10, skip: 0, data: [] } })],
  ["Feathers on SQL", {}, feathers({ status: 400, json: { name: "BadRequest" } })],
  [
    "json-server, which wraps only a page",
    { _page: 1, _per_page: 10 },
    (query) => {
      const page = Math.min(Number(query.get("_page")), 3);
      const data = ALL.slice((page - 1) * 10, page * 10);
      const next = page < 3 ? page + 1 : null;
      return { json: page ? { first: 1, next, last: 3, pages: 3, items: ALL.length, data } : ALL };
    },
  ],
])("saveAs keeps every row of %s", async (_name, query, reply) => {
  const workbench = memoryWorkbench();
  const { call } = await serve({}, { workbench, answer: (request) => reply(request.query) });
  await call("call-api", { operation: "GET /items", query, saveAs: "t" });
  expect(workbench.tables.get("t")).toMatchObject({ rows: ALL, complete: true });
});

test("if the echoed name leads nowhere, the table says how to name the right one", async () => {
  const workbench = memoryWorkbench();
  const answer = ({ query }) => ({ json: query.size > 0 ? { total: 0, data: [] } : skipping(0) });
  await (await serve({}, { workbench, answer })).call("call-api", { operation: "GET /items", saveAs: "t" });
  expect(workbench.tables.get("t").incomplete).toMatch(/23 rows, but it gave 10.*call again with paging/);
});

test("a date under the name of a cursor is not offered as the way to other pages", async () => {
  const { call } = await serve({}, { answer: () => ({ json: ALL, headers: { "x-wp-total": "69" } }) });
  const noteFor = async (after) =>
    (await call("call-api", { operation: "GET /items", query: { after } })).note;
  expect(await noteFor("2026-10-01T00:00:00")).toContain("Ask for the other pages.");
  expect(await noteFor("Y3Vyc29y")).toContain("with query.after");
});

test("a file is sent as the whole body, with its name", async () => {
  const workbench = memoryWorkbench();
  const { file } = workbench.addFile({ name: '월별 "1".png', mediaType: "image/png", content: "PNG" });
  const { sent } = await serve({ INTERNAL_API_WRITES: "POST /items" }, { workbench });
  const post = (body) => sent("write-api", { operation: "POST /items", body });
  const { body, headers } = await post({ file });
  expect([body.toString(), headers["content-type"]]).toEqual(["PNG", "application/octet-stream"]);
  expect(Buffer.from(headers["content-disposition"], "latin1").toString()).toBe(
    'attachment; filename="월별 _1_.png"',
  );
  expect((await post({ file: "no such file" })).body.toString()).toBe('{"file":"no such file"}');
});

test("a table's lists, objects and decimals are written as such, and its text as text", async () => {
  const workbench = memoryWorkbench();
  const row = {
    tags: "[1,2]",
    owner: '{"id":3}',
    hours: "2.50",
    long: "0.12345678901234567891",
    note: "[4]",
  };
  const types = { tags: "json", owner: "json", hours: "decimal", long: "decimal", note: "text" };
  workbench.addTable("t", [row], { types });
  const env = { INTERNAL_API_WRITES: "POST /items", KUMIKI_DATA_DIR: writeFiles({}) };
  const { call, server } = await serve(env, { workbench });
  const body = Object.fromEntries(Object.keys(row).map((column) => [column, { column }]));
  const args = { operation: "POST /items", table: "t", body };
  await call("write-api", { ...args, confirmation: (await call("write-api", args)).confirmation });
  expect(JSON.parse(server.requests.at(-1).body)).toEqual({
    ...row,
    tags: [1, 2],
    owner: { id: 3 },
    hours: 2.5,
  });
});

test("they add to a description", async () => {
  const { sent } = await serveApi(openapi({ "/a": { get: {} } }), {
    env: { INTERNAL_API_ENDPOINTS: "GET /b" },
  });
  for (const path of ["/a", "/b"])
    expect((await sent("call-api", { operation: `GET ${path}` })).path).toBe(path);
});

test.each([
  [["GET /a Lists them"]],
  [["GET /a: Lists them"]],
  [[{ "GET /a": "Lists them" }]],
  [{ "ＧＥＴ　/a": "Lists them" }],
])("a sentence can be written as %j", (written) => {
  expect(endpointList().parse(written)).toEqual([{ method: "GET", path: "/a", summary: "Lists them" }]);
});

test.each([
  [{ INTERNAL_API_ENDPOINTS: "/items" }, "a method and a path"],
  [{ INTERNAL_API_ENDPOINTS: "GET /items/*" }, "{name+}"],
  [{ INTERNAL_API_URL: "", INTERNAL_API_TOKEN: "" }, "needs INTERNAL_API_URL"],
])("%j stops the start", async (env, message) => {
  await expect(serve(env)).rejects.toThrow(message);
});

test.each([
  ["/items/:id/notes/:note_id.json", "/items/{id}/notes/{note_id}.json"],
  ["/items/<int:id>/<名前>", "/items/{id}/{名前}"],
  ["/items/{id}:cancel", "/items/{id}:cancel"],
])("%s, as a router writes it, is %s", (written, path) => {
  expect(endpointList().parse(`GET ${written}`)).toMatchObject([{ path }]);
});

test.each([
  [100, true],
  [30, true],
  [37, false],
])("a bare list of %i rows is said to be perhaps one page: %s", async (length, isSaid) => {
  const { call } = await serveApi("", {
    env: { INTERNAL_API_ENDPOINTS: "GET /tickets" },
    answer: () => ({ json: { results: Array.from({ length }, (_, id) => ({ id })) } }),
  });
  const { body, note = "" } = await call("call-api", {
    operation: "GET /tickets",
    select: "length(results)",
  });
  expect([body, note.includes("may be only one page")]).toEqual([length, isSaid]);
});
