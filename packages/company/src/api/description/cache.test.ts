import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import yaml from "js-yaml";
import { expect, onTestFinished, test, vi } from "vitest";
import { pools } from "../subprocess/pools.js";
import { serveApi, writeFiles } from "../test/serve-api.js";
import { packDocument, parseDocument, unpackDocument } from "./parse.js";

const large = (summary, schema = "type: string") => `openapi: 3.0.3
x-padding: ${"x".repeat(600_000)}
paths:
  /a:
    post:
      summary: ${summary}
      requestBody:
        content:
          application/json:
            schema: &node
              properties:
                next: *node
                name:
                  ${schema}
`;

test("a large description is parsed once for each version of it", async () => {
  const parses = vi.spyOn(pools.descriptions, "run");
  onTestFinished(() => parses.mockRestore());
  const file = join(writeFiles({ "api.yaml": large("First") }), "api.yaml");
  const cache = writeFiles({});
  const entries = () => readdirSync(join(cache, "api-descriptions"));
  const describe = async () =>
    (await serveApi(file, { env: { KUMIKI_CACHE_DIR: cache } })).call("describe-api", {
      operation: "POST /a",
    });

  const first = await describe();
  expect(first).toMatch(/First.*next\?: \{.*name\?: string/s);
  expect([await describe(), parses.mock.calls.length]).toEqual([first, 1]);
  writeFileSync(join(cache, "api-descriptions", entries()[0]), "damaged");
  expect(await describe()).toBe(first);
  writeFileSync(file, large("Other"));
  expect(await describe()).toContain("Other");
  expect(entries()).toHaveLength(1);
});

test("a syntax error anywhere in a large description shows at once, with its line", async () => {
  const folder = writeFiles({ "api.yaml": large("First", "type: a: b") });
  const { callError } = await serveApi(join(folder, "api.yaml"), { env: { KUMIKI_CACHE_DIR: folder } });
  expect(await callError("search-api")).toMatch(/neither JSON nor YAML.*\(14:/);
});

test("a cache that cannot be written is done without", async () => {
  const file = join(writeFiles({ "api.yaml": large("First") }), "api.yaml");
  expect((await (await serveApi(file, { env: { KUMIKI_CACHE_DIR: file } })).call("search-api")).count).toBe(
    1,
  );
});

test("a packed document is the same as a parsed one, and its aliases are still one node", async () => {
  const property = fc.asyncProperty(fc.array(fc.jsonValue({ maxDepth: 2 })), async (shared) => {
    const components = {
      schemas: { First: structuredClone(shared[0] ?? null), Shared: shared, Again: { items: shared } },
    };
    const bytes = Buffer.from(yaml.dump({ components, a: shared, b: [{ again: shared }] }));
    const document = await unpackDocument(await packDocument(bytes));
    expect(JSON.stringify(document)).toBe(JSON.stringify(await parseDocument(bytes)));
    expect(document.b[0].again).toBe(document.a);
    expect(document.components.schemas.Again.items).toBe(document.a);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test("codes and 64-bit ids keep their digits", async () => {
  const bytes = Buffer.from("[007, 9007199254740993, 0, 10, 0.5]");
  expect(await parseDocument(bytes)).toEqual(["007", "9007199254740993", 0, 10, 0.5]);
});
