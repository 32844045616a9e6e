import { expect, test } from "vitest";
import { buildSchemaFrom, schemaFile } from "./read-schema.js";

test("SDL may have 8 MB", async () => {
  const build = (length) => buildSchemaFrom("type Query { a: Int }".padEnd(length), schemaFile("a.graphql"));
  expect((await build(8 * 2 ** 20)).getQueryType().name).toBe("Query");
  await expect(build(8 * 2 ** 20 + 1)).rejects.toThrow("over the limit of 8 MB");
});
