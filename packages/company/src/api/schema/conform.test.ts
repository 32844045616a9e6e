import { expect, test } from "vitest";
import { arrayOf, content, integer, object, ref, serveOperation, string } from "../test/serve-api.js";

const schemas = {
  Message: {
    ...object({ type: string }, ["type"]),
    discriminator: {
      propertyName: "type",
      mapping: { text: "#/components/schemas/Text", sticker: "Sticker" },
    },
  },
  Text: { allOf: [ref("Message"), object({ text: string }, ["text"])] },
  Sticker: { allOf: [ref("Message"), object({ stickerId: integer }, ["stickerId"])] },
  Pet: { ...object({ kind: string }), discriminator: { propertyName: "kind" } },
  Dog: { allOf: [ref("Pet"), object({ bark: string }, ["bark"])] },
  Tree: object({ name: string, children: arrayOf(ref("Tree")) }, ["name"]),
  Loop: { allOf: [ref("Loop")], oneOf: [ref("Loop"), string] },
  Nest: {
    anyOf: [object({ next: ref("Nest"), a: string }, ["a"]), object({ next: ref("Nest"), b: string }, ["b"])],
  },
};

const taking = (schema, version = "3.0.3") =>
  serveOperation(
    "POST /x",
    { requestBody: content(object({ v: schema })) },
    { rest: { openapi: version, components: { schemas } } },
  );

test.each([
  [integer, "seven", "body.v must be integer, not string"],
  [integer, 1.5, "body.v must be integer, not number"],
  [string, 5, "body.v must be string, not integer"],
  [string, null, "body.v must be string, not null"],
  [{ ...string, nullable: false }, null, "body.v must be string, not null"],
  [{ enum: ["a", "b"] }, "c", 'body.v must be one of "a", "b"'],
  [{ ...integer, minimum: 1, exclusiveMinimum: true }, 1, "must be greater than 1"],
  [{ ...integer, maximum: 100 }, "101", "must be at most 100"],
  [{ ...string, pattern: "^EMP-\\d+$" }, "1234", "must match ^EMP-\\d+$"],
  [{ ...arrayOf(integer), uniqueItems: true }, [1, 1], "must not repeat an item"],
  [
    { ...object({ name: string }), additionalProperties: false },
    { nmae: "" },
    "body.v.nmae is not a field; did you mean name?",
  ],
  [ref("Message"), { type: "text" }, "body.v.text is required"],
  [ref("Message"), { type: "sticker", stickerId: "x" }, "body.v.stickerId must be integer"],
  [ref("Message"), { type: "txet" }, 'body.v.type must be one of "text", "sticker"'],
  [ref("Pet"), { kind: "Dog" }, "body.v.bark is required"],
  [
    ref("Tree"),
    { name: "a", children: [{ name: "b", children: [{}] }] },
    "body.v.children[0].children[0].name is required",
  ],
  [{ anyOf: [string, object({ id: integer }, ["id"])] }, {}, "body.v.id is required"],
])("%j refuses %j", async (schema, v, problem) => {
  const { refusal, server } = await taking(schema);
  expect(await refusal({ body: { v } })).toContain(problem);
  expect(server.requests).toEqual([]);
});

test.each([
  [{ ...string, nullable: true, enum: ["a"] }, null],
  [{ nullable: true, allOf: [ref("Tree")] }, null],
  [{ ...ref("Tree"), nullable: true }, null],
  [{ ...ref("Tree"), type: "string" }, { name: "a" }],
  [{ type: ["string", "null"] }, null],
  [{ anyOf: [string, { type: "null" }] }, null],
  [{ anyOf: [integer, string] }, "007"],
  [{ oneOf: [object({ a: string }), object({ b: string })] }, { a: "both variants allow this" }],
  [
    { allOf: [{ ...object({ a: string }), additionalProperties: false }, object({ b: string })] },
    { a: "", b: "" },
  ],
  [object({ id: { ...integer, readOnly: true } }, ["id"]), {}],
  [object({ a: string }), { undeclared: 1 }],
  [{ ...string, enum: [1, 2] }, "1"],
  [{ ...string, enum: ["longer than allowed"], maxLength: 3 }, "longer than allowed"],
  [{ ...string, maxLength: 2 }, "𠮷😀"],
  [{ ...string, format: "date-time" }, "2027-01-12 10:00"],
  [{ ...string, pattern: "(?i)^java$" }, "JAVA"],
  [{ ...string, pattern: "^\\p{L}+$" }, "山田"],
  [{ ...string, pattern: "^(a+)+$" }, `${"a".repeat(60)}!`],
  [{ $ref: "#/components/schemas/Missing" }, { any: "thing" }],
  [{ required: ["a"], additionalProperties: false }, { a: 1 }],
  [ref("Loop"), "x"],
  [ref("Pet"), { kind: "Pet" }],
  [ref("Text"), { type: "text", text: "hi" }],
])("%j allows %j, unchanged", async (schema, v) => {
  const { request } = await taking(schema);
  expect(JSON.parse((await request({ body: { v } })).body)).toEqual({ v });
});

const versioned = object({ version: { const: "v2" }, name: string }, ["version"]);
const action = (name, fields = {}) =>
  object({ action: { enum: [name] }, ...fields }, ["action", ...Object.keys(fields)]);

test.each([
  [versioned, { name: "a" }, { name: "a", version: "v2" }],
  [arrayOf(versioned), [{}], [{ version: "v2" }]],
  [{ anyOf: [versioned, { type: "null" }] }, {}, { version: "v2" }],
  [object({ version: { ...string, enum: [2] } }, ["version"]), {}, { version: "2" }],
  [object({ version: { const: "v2" } }), {}, {}],
])("a required constant of %j is filled in", async (schema, v, sent) => {
  const { request } = await taking(schema, "3.1.0");
  expect(JSON.parse((await request({ body: { v } })).body)).toEqual({ v: sent });
});

test.each([
  [versioned, { version: "v1" }, 'body.v.version must be one of "v2"'],
  [object({ size: { ...integer, default: 5 } }, ["size"]), {}, "body.v.size is required"],
  [{ oneOf: [action("delete"), action("archive")] }, {}, "body.v.action is required"],
  [
    { oneOf: [action("delete"), action("rename", { name: string })] },
    { nmae: "a" },
    "body.v.action is required",
  ],
])("%j gets no value that the caller should choose, for %j", async (schema, v, problem) => {
  const { refusal } = await taking(schema, "3.1.0");
  expect(await refusal({ body: { v } })).toContain(problem);
});

test("in 3.1, what stands beside a reference counts", async () => {
  const { refusal } = await taking({ ...ref("Tree"), required: ["children"] }, "3.1.0");
  expect(await refusal({ body: { v: { name: "a" } } })).toContain("body.v.children is required");
});

test("deeply nested variants are not tried in every combination", async () => {
  const { refusal } = await taking(ref("Nest"));
  const v = Array.from({ length: 55 }).reduce((next) => ({ next, b: "" }), {});
  expect(await refusal({ body: { v } })).toContain("is required");
});

test("one error names every problem, and values are read as people type them", async () => {
  const parameters = [
    { name: "limit", in: "query", schema: integer },
    { name: "ids", in: "query", required: true, schema: arrayOf(string) },
  ];
  const { refusal, request } = await serveOperation("GET /x/{id}", { parameters });
  expect(await refusal({ query: { limt: 1 }, body: { a: 1 } })).toContain(
    [
      "path.id is required",
      "query.limt is not declared for this operation; did you mean limit?",
      "query.ids is required",
      "body is not taken",
    ].join("\n- "),
  );
  expect((await request({ path: { id: 7 }, query: { limit: "１０", ids: 5 } })).target).toBe(
    "/x/7?limit=10&ids=5",
  );
});
