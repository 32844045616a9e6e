import { expect, test } from "vitest";
import { buildSchemaFrom, schemaFile } from "./read-schema.js";

test("SDL may have 8 MB", async () => {
  const build = (length) => buildSchemaFrom("type Query { a: Int }".padEnd(length), schemaFile("a.graphql"));
  expect((await build(8 * 2 ** 20)).getQueryType().name).toBe("Query");
  await expect(build(8 * 2 ** 20 + 1)).rejects.toThrow("over the limit of 8 MB");
});

test("a schema does not keep the syntax that it was built from", async () => {
  const sdl = "type Query { a(b: B): C } input B { d: Int } enum C { E } extend enum C { F }";
  const schema = await buildSchemaFrom(sdl, schemaFile("a.graphql"));
  const [query, input, choice] = ["Query", "B", "C"].map((name) => schema.getType(name));
  const { a } = query.getFields();
  const parts = [query, a, ...a.args, input, input.getFields().d, choice, ...choice.getValues()];
  expect(parts.map(({ astNode }) => astNode)).toEqual(Array(8).fill(undefined));
  expect(choice.extensionASTNodes).toEqual([]);
});
