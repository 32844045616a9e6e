import { expect, test } from "vitest";
import { content, integer, serveOperation, TOKEN } from "./test/serve-api.js";

const JSON_REPLY = {
  responses: { 200: content({ type: "object" }) },
  parameters: [{ name: "page", in: "query", schema: integer }],
};
const typed = (type, body) => ({ headers: { "content-type": type }, body });
const answering = (reply, { endpoint = "GET /x", operation = JSON_REPLY, env = {} } = {}) =>
  serveOperation(endpoint, operation, { answer: typeof reply === "function" ? reply : () => reply, env });

test.each([
  ["exact numbers", typed("application/json", '{"id":9007199254740993}'), { id: "9007199254740993" }],
  ["Shift_JIS", typed("application/json; charset=Shift_JIS", Buffer.from("228e52936322", "hex")), "山田"],
  ["CP949", typed("text/plain; charset=euc-kr", Buffer.from("8c63", "hex")), "똠"],
  ["JSON under another label", typed("text/plain", "[1]"), [1]],
  ["a bare string under JSON's label", typed("application/json", "Done"), "Done"],
  ["CSV", typed("text/csv", "a,b\n1,2"), "a,b\n1,2"],
  ["null", { json: null }, null],
  ["no content", { status: 204 }, undefined],
])("a reply with %s", async (_name, reply, body) => {
  expect((await (await answering(reply)).run()).body).toEqual(body);
});

test("an image is an image, and other bytes are not garbled into text", async () => {
  const bytes = Buffer.from("89504e470d0a1a0a00", "hex");
  const { client } = await answering(typed("image/png", bytes));
  const result = await client.callTool({ name: "call-api", arguments: { operation: "op" } });
  expect(result.content[1]).toEqual({ type: "image", mimeType: "image/png", data: bytes.toString("base64") });
  const archive = await (await answering(typed("application/zip", bytes.toReversed()))).run();
  expect(archive).toEqual({
    status: 200,
    contentType: "application/zip",
    bytes: 9,
    note: expect.stringContaining("binary"),
  });
});

test("select trims a reply, and shows its shape when it misses", async () => {
  const { run, refusal, server } = await answering({ json: { 社員: [{ 氏名: "山田", age: 30 }] } });
  expect(await refusal({ select: "a[" })).toContain("not valid JMESPath");
  expect(server.requests).toEqual([]);
  expect((await run({ select: "社員[?氏名=='山田'].age" })).body).toEqual([30]);
  expect(await run({ select: "staff" })).toMatchObject({
    body: null,
    shape: "{社員: [1 × {氏名: string, age: number}]}",
  });
});

test("a select that fails after a write does not make the write look failed", async () => {
  const { run } = await answering({ json: { id: 1 } }, { endpoint: "POST /x" });
  expect((await run({ select: "length(id)" })).note).toMatch(/^select failed.*do not repeat/s);
});

test("select cannot take an echoed credential apart", async () => {
  const { run } = await answering(({ headers }) => ({ json: { seen: headers.authorization } }));
  const { body } = await run({ select: "[seen[7:17], reverse(seen)]" });
  expect(body[0]).not.toBe(TOKEN.slice(0, 10));
  expect(body[1]).not.toContain("fedcba");
});

test("a large reply gives its shape, its first items and how to narrow it", async () => {
  const items = Array.from({ length: 50_000 }, (_, id) => ({ id, name: `name ${id}` }));
  const { run } = await answering({ json: { items, total: items.length } });
  const result = await run();
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(20_000);
  expect(result.shape).toBe("{items: [50000 × {id: number, name: string}], total: number}");
  expect(result.body).toEqual({
    items: items.slice(0, Math.max(100, result.body.items.length)),
    total: 50_000,
  });
  expect(result.note).toMatch(/select.*query \(page\)/);
  expect((await run({ select: "items[-1]" })).body).toEqual(items.at(-1));
});

test.each([
  [{ data: { "line-items": Array(9000).fill({ id: 1 }) } }, 'data."line-items"[N:].{id: id}'],
  [{ sha: "1", content: "x".repeat(30_000) }, "content[N:]"],
  [Object.fromEntries(Array.from({ length: 9000 }, (_, id) => [`k${id}`, id])), "keys(@)"],
])("the advice on a large reply is an expression for that reply (%#)", async (json, expression) => {
  const { run } = await answering({ json });
  expect((await run()).note).toContain(`such as ${expression}`);
  expect((await run({ select: expression.replace("N", "8999") })).body.length).toBeGreaterThan(0);
});

test("a long text is read on from where it was cut", async () => {
  const text = `${'"a"\n'.repeat(4000)}end`;
  const { run } = await answering(typed("text/csv", text));
  const { note, body, _cut } = await run();
  expect(note).toContain("[N:], which skips the first N characters");
  const shown = Number(/shows (\d+)/.exec(_cut)[1]);
  expect(body.slice(0, shown) + (await run({ select: `[${shown}:]` })).body).toBe(text);
});

test.each([
  ["joined >= '2026-04-01'", ["b"]],
  ["id > `6`", ["b"]],
  ["id < 9007199254740993", ["a"]],
  ["id > '9007199254740992'", ["b"]],
  ["id == `9007199254740993`", ["b"]],
  ["active==true", ["a"]],
  ["active > `0`", []],
  ["note == '>5'", ["a"]],
])("select filters by %s", async (condition, names) => {
  const rows =
    '[{"name":"a","id":5,"joined":"2025-12-31","active":true,"note":">5"},{"name":"b","id":9007199254740993,"joined":"2026-04-01"}]';
  const { run } = await answering(typed("application/json", rows));
  expect((await run({ select: `[?${condition}].name` })).body).toEqual(names);
});

test("an image is known by its bytes, and a web page is never passed off as one", async () => {
  const { client } = await answering(typed("image/png", Buffer.from("ffd8ffe000", "hex")));
  const { content: parts } = await client.callTool({ name: "call-api", arguments: { operation: "op" } });
  expect(parts[1].mimeType).toBe("image/jpeg");
  expect(await (await answering(typed("image/png", "<html></html>"))).refusal()).toContain("an HTML page");
});

test("paging headers are passed on, without cookies or the API key", async () => {
  const headers = {
    link: '</x?page=2&key=short>; rel="next"',
    "x-total-count": "42",
    "x-next-cursor": "abc",
    "set-cookie": "page=1",
    server: "x",
  };
  const { run } = await answering(
    { json: [], headers },
    { env: { INTERNAL_API_KEY: "short", INTERNAL_API_KEY_QUERY: "key" } },
  );
  expect((await run()).headers).toEqual({
    link: '</x?page=2&key=[redacted]>; rel="next"',
    "x-total-count": "42",
    "x-next-cursor": "abc",
  });
});

test.each([
  [{ status: 401, json: { message: `Bad token ${TOKEN}` } }, "HTTP 401"],
  [{ status: 404, json: { message: "No such thing" } }, "No such thing"],
  [{ status: 422, json: { detail: [{ loc: ["page"], msg: "too small" }] } }, "too small"],
  [{ status: 429, headers: { "retry-after": "120" } }, "Try again in 120 s"],
  [{ status: 500 }, "HTTP 500"],
  ["html", 'an HTML page titled "Sign in to the network"'],
  [typed("application/json", '{"cut":'), "not valid JSON"],
  ["hang", "timed out"],
  ["cut", "connection was cut"],
  ["oversized", "over the limit"],
])("the failure %j is explained, and the next call works", async (fault, explanation) => {
  const { run, refusal, server } = await answering(
    { json: { ok: true } },
    { env: { KUMIKI_TIMEOUT_MS: "3000" } },
  );
  server.inject(fault);
  const error = await refusal();
  expect(error).toContain(explanation);
  expect(error).not.toContain(TOKEN);
  server.heal();
  expect((await run()).body).toEqual({ ok: true });
});

test("a write whose reply is lost is not repeated, and its outcome is unknown", async () => {
  const { refusal, server } = await answering({ json: {} }, { endpoint: "POST /x" });
  server.inject("act-then-reset");
  expect(await refusal()).toContain("The outcome is unknown");
  expect(server.requests).toHaveLength(1);
});

test.each([
  [
    typed("application/json", '{"a":NaN,"b":[-Infinity],"c":"NaN"}'),
    "[a, b[0], c]",
    ["NaN", "-Infinity", "NaN"],
  ],
  [typed("application/x-ndjson", '{"id":1}\r\n{"id":2}\r\n'), "[].id", [1, 2]],
  [typed("application/x-ndjson", '{"id":1}\n'), "[].id", [1]],
  [typed("application/json", '{"id":1}\n{"id":2}'), "[].id", [1, 2]],
  [typed("application/json-seq", '\x1e{"id":1}\n\x1e{"id":2}\n'), "[].id", [1, 2]],
  [typed("application/json", "{'id': 1,}"), "id", "{'id': 1,}"],
  [typed("application/json", "<error>30</error>"), "id", "<error>30</error>"],
  [typed("text/csv", "id\n1"), "[].id", "id\n1"],
])("what is nearly JSON is read, and other text is shown (%#)", async (reply, select, body) => {
  expect((await (await answering(reply)).run({ select })).body).toEqual(body);
});

test("JSON that ends too soon is shown in the error, and the URL is not blamed", async () => {
  const error = await (await answering(typed("application/json", '{"cut":'))).refusal();
  expect(error).toContain('{"cut":');
  expect(error).not.toMatch(/URL|proxy/);
});

test("a Japanese name that finds nothing gets a note on other spellings", async () => {
  const parameters = [{ name: "search", in: "query", schema: { type: "string" } }];
  const answer = ({ query }) => ({ json: { results: query.get("search") === "髙橋" ? [{ id: 1 }] : [] } });
  const { run } = await serveOperation("GET /staff", { parameters }, { answer });
  const noteFor = async (search) => (await run({ query: { search } })).note;
  expect(await noteFor("高橋")).toContain("another form");
  expect([await noteFor("髙橋"), await noteFor("Smith")]).toEqual([undefined, undefined]);
});
