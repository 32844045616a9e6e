import fc from "fast-check";
import { expect, test } from "vitest";
import { arrayOf, content, integer, object, serveOperation, string } from "../test/serve-api.js";

const FILE = Buffer.from([0, 255, 13, 10, 45, 45]);
const binary = { type: "string", format: "binary" };
const taking = (schema, mediaType?, rest?) =>
  serveOperation("POST /x", { requestBody: { required: true, ...content(schema, mediaType, rest) } });
const partsOf = ({ body, headers }) =>
  new Response(body, { headers: { "content-type": headers["content-type"] } }).formData();

test.each([
  [arrayOf(integer), [1, 2], "[1,2]"],
  [string, "plain", '"plain"'],
  [string, '{"stays":"text"}', '"{\\"stays\\":\\"text\\"}"'],
  [integer, 5, "5"],
  [{ type: "boolean" }, false, "false"],
  [object({ a: string }), undefined, "{}"],
  [object({ a: { ...string, nullable: true } }), { a: null }, '{"a":null}'],
  [
    object({ id: integer, code: string }),
    { id: "9007199254740993", code: "9007199254740993" },
    '{"id":9007199254740993,"code":"9007199254740993"}',
  ],
  [{}, '{"id": 9007199254740993}', '{"id":9007199254740993}'],
  [
    { oneOf: [object({ a: string }), object({ id: integer })] },
    { id: "18446744073709551615" },
    '{"id":18446744073709551615}',
  ],
])("a JSON body for %j", async (schema, body, expected) => {
  const { request } = await taking(schema);
  const sent = await request({ body });
  expect([sent.headers["content-type"], sent.body.toString()]).toEqual(["application/json", expected]);
});

test("any JSON arrives as it was given", async () => {
  const { request } = await taking({ type: "object" });
  const property = fc.asyncProperty(fc.jsonValue({ maxDepth: 4 }), async (value) => {
    const text = JSON.stringify({ value });
    fc.pre(!/\d{16}|e\+|__proto__/.test(text));
    expect((await request({ body: JSON.parse(text) })).body.toString()).toBe(text);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

test("the same name in the path, the query and the body, on a DELETE", async () => {
  const parameters = [{ name: "id", in: "query", schema: integer }];
  const { request } = await serveOperation("DELETE /x/{id}", {
    parameters,
    requestBody: content(object({ id: integer })),
  });
  const { method, target, body } = await request({ path: { id: 1 }, query: { id: 2 }, body: { id: 3 } });
  expect([method, target, body.toString()]).toEqual(["DELETE", "/x/1?id=2", '{"id":3}']);
});

test("a merge patch may omit and clear any field, and is told from a JSON patch by its shape", async () => {
  const formats = {
    "application/json-patch+json": { schema: arrayOf(object({ op: string })) },
    "application/merge-patch+json": { schema: object({ name: string, note: string }, ["name"]) },
  };
  const { request } = await serveOperation("PATCH /x", { requestBody: { content: formats } });
  const merge = await request({ body: { note: null } });
  expect([merge.headers["content-type"], merge.body.toString()]).toEqual([
    "application/merge-patch+json",
    '{"note":null}',
  ]);
  expect((await request({ body: [{ op: "remove" }] })).headers["content-type"]).toBe(
    "application/json-patch+json",
  );
});

test("a form follows each field's encoding", async () => {
  const encoding = { items: { style: "deepObject", explode: true }, csv: { explode: false } };
  const { request, refusal } = await taking({ type: "object" }, "application/x-www-form-urlencoded", {
    encoding,
  });
  const { body } = await request({
    body: { name: "山田 &", tags: ["a", "b"], csv: [1, 2], items: [{ id: 1 }], doc: { a: 1 }, none: null },
  });
  expect([...new URLSearchParams(body.toString())]).toEqual([
    ["name", "山田 &"],
    ["tags", "a"],
    ["tags", "b"],
    ["csv", "1,2"],
    ["items[0][id]", "1"],
    ["doc", '{"a":1}'],
  ]);
  expect(await refusal({ body: { _method: "DELETE" } })).toContain("would override the method");
});

test("multipart carries files as files", async () => {
  const schema = object({
    file: binary,
    more: arrayOf(binary),
    meta: object({ id: integer }),
    title: string,
  });
  const { request, refusal } = await taking(schema, "multipart/form-data", {
    encoding: { file: { contentType: "image/png" } },
  });
  const base64 = FILE.toString("base64");
  const more = [
    { base64, filename: '見積"\r\n.pdf', contentType: "application/pdf" },
    `data:text/csv;base64,${base64}`,
  ];
  const sent = await request({ body: { file: base64, more, meta: { id: 1 }, title: "題" } });
  const parts = await partsOf(sent);
  const files = [parts.get("file"), ...parts.getAll("more")];
  expect(files.map(({ type }) => type)).toEqual(["image/png", "application/pdf", "text/csv"]);
  for (const file of files) expect(Buffer.from(await file.arrayBuffer())).toEqual(FILE);
  expect(sent.body.toString()).toContain('filename="見積%22%0D%0A.pdf"');
  expect(sent.body.toString()).toContain('name="meta"\r\nContent-Type: application/json\r\n\r\n{"id":1}');
  expect(parts.get("title")).toBe("題");
  expect(await refusal({ body: { file: "not base64!" } })).toContain("body.file must be a file");
});

test("binary and text bodies go as they are", async () => {
  const image = await (await taking(binary, "image/png")).request({ body: FILE.toString("base64") });
  expect([image.headers["content-type"], image.body]).toEqual(["image/png", FILE]);
  const list = await (await taking(string, "text/uri-list")).request({ body: "/a\n/b" });
  expect([list.headers["content-type"], list.body.toString()]).toEqual([
    "text/uri-list; charset=utf-8",
    "/a\n/b",
  ]);
});

test("Content-Type chooses among the declared formats, and no others", async () => {
  const formats = { "application/xml": {}, "application/json": {} };
  const { request, refusal } = await serveOperation("POST /x", { requestBody: { content: formats } });
  expect((await request({ body: {} })).headers["content-type"]).toBe("application/json");
  expect(
    (await request({ body: "<a/>", headers: { "Content-Type": "application/xml" } })).body.toString(),
  ).toBe("<a/>");
  expect(await refusal({ body: "x", headers: { "content-type": "text/evil" } })).toContain(
    "can be sent only as",
  );
});

test("Swagger's body and form parameters", async () => {
  const swagger = (...parameters) =>
    serveOperation("POST /x", { parameters }, { rest: { openapi: undefined, swagger: "2.0" } });
  const whole = await swagger({ name: "pet", in: "body", schema: object({ name: string }) });
  expect((await whole.request({ body: { name: "Tama" } })).body.toString()).toBe('{"name":"Tama"}');

  const ids = { name: "ids", in: "formData", required: true, ...arrayOf(integer) };
  expect((await (await swagger(ids)).request({ body: { ids: [1, 2] } })).body.toString()).toBe("ids=1,2");

  const upload = await swagger(ids, { name: "file", in: "formData", type: "file" });
  const parts = await partsOf(await upload.request({ body: { ids: [1, 2], file: FILE.toString("base64") } }));
  expect([parts.get("ids"), parts.get("file").size]).toEqual(["1,2", FILE.length]);
});

test("a body is labelled with the charset that it is sent in", async () => {
  const { request } = await taking(
    object({ a: string }),
    "application/x-www-form-urlencoded; charset=Shift_JIS",
  );
  const { headers, body } = await request({ body: { a: "あ" } });
  expect([headers["content-type"], String(body)]).toEqual([
    "application/x-www-form-urlencoded; charset=utf-8",
    "a=%E3%81%82",
  ]);
});

test("an XML body is given as text, and its fields are described", async () => {
  const { describe } = await taking(object({ title: string }), "application/xml");
  expect(await describe()).toMatch(/body: string.*Its text holds: \{\n {2}title\?: string/s);
});

test("an enum of strings that lacks its quotes is shown with them, and allows what was written", async () => {
  const { describe, request, refusal } = await taking(object({ version: { ...string, enum: [1, 2.5] } }));
  expect(await describe()).toContain('version?: "1" | "2.5"');
  expect(String((await request({ body: { version: "1.0" } })).body)).toBe('{"version":"1.0"}');
  expect(await refusal({ body: { version: "3" } })).toContain("must be one of");
});
