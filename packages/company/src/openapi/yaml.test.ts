import fc from "fast-check";
import yaml from "js-yaml";
import { expect, test } from "vitest";
import { parseInParts, parseWhole, parseYaml } from "./yaml.js";

const key = fc.constantFrom("parameters", "responses", "schemas", "get", "description", "-x", "#y");
const prose = fc
  .array(fc.constantFrom("parameters:", "  - a", "# b", "", "text ", '"', "responses:"), { maxLength: 4 })
  .map((lines) => lines.join("\n"));
const { node } = fc.letrec((tie) => ({
  node: fc.dictionary(key, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  value: fc.oneof({ maxDepth: 4 }, prose, fc.nat(), fc.array(tie("value"), { maxLength: 2 }), tie("node")),
}));
const layout = fc.record({
  indent: fc.constantFrom(2, 4),
  noArrayIndent: fc.boolean(),
  lineWidth: fc.constantFrom(8, 80),
  noRefs: fc.constant(true),
});

test("parsed in parts, a document is the same as parsed whole", () => {
  let inParts = 0;
  const property = fc.property(node, layout, fc.constantFrom("\n", "\r\n"), (document, options, lineEnd) => {
    const text = yaml.dump(document, options).replaceAll("\n", lineEnd);
    const parsed = parseInParts(text);
    if (parsed === undefined) return;
    inParts++;
    expect(JSON.stringify(parsed)).toBe(JSON.stringify(parseWhole(text)));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
  expect(inParts).toBeGreaterThan(1000);
});

const padding = `padding: ${"x".repeat(300_000)}\n`;

test.each([
  ["an anchor in another part", "a:\n  responses:\n    ok: &ok 1\nb:\n  responses:\n    ok: *ok\n"],
  ["a quotation that is not indented", 'a:\n  responses:\n    ok: "one\n  two"\n  next: 1\n'],
  ["a heavy key in prose", "a: |\n  responses:\n    ok: 1\n"],
])("a large document with %s is read rightly", (_name, text) => {
  expect(JSON.stringify(parseYaml(padding + text))).toBe(JSON.stringify(parseWhole(padding + text)));
});

test("a mistake in one part of a large document spoils only that part, and names its line", () => {
  const { a, b } = parseYaml(`${padding}a:\n  responses:\n    ok: 1\nb:\n  responses:\n    ok: a: b\n`);
  expect(a.responses).toEqual({ ok: 1 });
  expect(() => b.responses).toThrow(/neither JSON nor YAML.*\(7:/);
});
