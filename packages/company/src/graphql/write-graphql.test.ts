import { expect, test } from "vitest";
import { serveGraphql } from "./test/serve-graphql.js";

const RENAME = 'mutation { renameEmployee(id: 1, name: "葵") { name } }';

test("is served only where mutations are listed, and never read-only", async () => {
  for (const served of [await serveGraphql(), await serveGraphql({ writes: "*" }, { readOnly: true })])
    expect((await served.client.listTools()).tools.map(({ name }) => name)).toEqual([
      "describe-graphql",
      "query-graphql",
    ]);
});

test("runs a listed mutation once, even when the reply is lost", async () => {
  const { call, callError, server, changes } = await serveGraphql({ writes: "rename*" });
  expect(await call("write-graphql", { query: RENAME })).toEqual({
    data: { renameEmployee: { name: "葵" } },
  });
  server.inject("act-then-reset", 1);
  expect(await callError("write-graphql", { query: RENAME })).toContain("The outcome is unknown");
  expect(changes).toEqual(["rename", "rename"]);
});

test.each([
  ["mutation { payBonus }", "payBonus is not allowed"],
  ["mutation { renameEmployee: payBonus }", "payBonus is not allowed"],
  [
    'mutation { renameEmployee(id: 1, name: "a") { id } ...F } fragment F on Mutation { ... { payBonus } }',
    "not allowed",
  ],
  [`${RENAME} mutation B { payBonus }`, "exactly one mutation"],
  ['mutation { renameEmployee(id: 1, name: "a") { salary } }', "denied Employee.salary"],
  ['mutation { renameEmployee(id: 1, name: "a", password: "[masked]") { id } }', "mark of a masked value"],
])("refuses %s", async (query, message) => {
  const { callError, sent } = await serveGraphql({ writes: "renameEmployee", deny: "Employee.salary" });
  expect(await callError("write-graphql", { query })).toContain(message);
  expect(sent()).toEqual([]);
});

test("a deletion and a listed mutation ask first, with their arguments filled in and masked", async () => {
  const { call, changes } = await serveGraphql({ writes: "*", confirm: "renameEmployee" });
  const query =
    'mutation ($p: String) { x: deleteEmployee(id: "2") renameEmployee(id: "1", name: "a", password: $p) { id } }';
  const args = { query, variables: { p: "hunter2" } };
  const { preview, confirmation } = await call("write-graphql", args);
  expect(preview.mutations).toEqual([
    { deleteEmployee: { id: "2" } },
    { renameEmployee: { id: "1", name: "a", password: "[masked]" } },
  ]);
  expect(await call("write-graphql", { query: RENAME })).toHaveProperty("confirmation");
  expect(changes).toEqual([]);
  await call("write-graphql", { ...args, confirmation });
  await call("write-graphql", { query: "mutation { payBonus }" });
  expect(changes).toEqual(["delete", "rename", "bonus"]);
});

test("the instructions name write-graphql only where it is served", async () => {
  expect((await serveGraphql()).client.getInstructions()).not.toContain("write-graphql");
  expect((await serveGraphql({ writes: "*" })).client.getInstructions()).toContain("write-graphql");
});

const GROUPED = `
  type Query { a: Int }
  type Deal { deletedAt: String }
  type Deals { delete(id: ID!): Int  close(id: ID!): Deal }
  type Mutation { deals: Deals  dropTable(name: String): Int }`;

test.each([
  ['mutation { dropTable(name: "t") }', [{ dropTable: { name: "t" } }]],
  [
    "mutation { deals { delete(id: 9007199254740993) } }",
    [{ deals: {} }, { "deals.delete": { id: "9007199254740993" } }],
  ],
  ["mutation { deals { close(id: 1) { deletedAt } } }", undefined],
])("the preview of %s", async (query, mutations) => {
  const { call } = await serveGraphql({ writes: "*" }, { sdl: GROUPED });
  expect((await call("write-graphql", { query })).preview?.mutations).toEqual(mutations);
});
