import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { SDL, serveGraphql } from "./test/serve-graphql.js";

function aMinuteLater() {
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

test("a field that the schema has gained is found when a query asks for it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const schema = join(folder, "schema.graphql");
  writeFileSync(schema, "type Query { old: Int }");
  const { call, callError } = await serveGraphql({ schema });
  const args = { query: "{ employee(id: 1) { id } }" };
  expect(await callError("query-graphql", args)).toContain("does not fit");
  writeFileSync(schema, SDL);
  aMinuteLater();
  expect(await call("query-graphql", args)).toEqual({ data: { employee: { id: "1" } } });
});

test("a mistake in a query is still explained when the schema cannot be read again", async () => {
  const { call, callError, server } = await serveGraphql();
  await call("describe-graphql");
  aMinuteLater();
  server.inject({ json: { errors: [{ message: "Restarting" }] } }, 1);
  expect(await callError("query-graphql", { query: "{ staf { id } }" })).toContain('Did you mean "staff"');
  expect(server.requests).toHaveLength(2);
});

test("a schema that is parsed in pieces keeps every definition, whatever braces its texts hold", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const schema = join(folder, "schema.graphql");
  const types = Array.from(
    { length: 20 },
    (_, n) => `"""\n${"}\n".repeat(3000)}""" type T${n} @tag(a: { b: 1 }) { # }\n next: T${(n + 1) % 20} }`,
  );
  writeFileSync(schema, `type Query { first: T0 }\n${types.join("\n")}\n# The end\n`);
  const { call } = await serveGraphql({ schema });
  expect((await call("describe-graphql", { name: "T19" })).schema).toContain("next: T0");
});
