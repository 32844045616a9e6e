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

const PAYLOADS = `
  type Query { a: Int }
  type Problem { field: String  messages: [String]  trace: String }
  type Deal { id: ID  errors: [String] }
  type Payload { deal: Deal  userErrors: [Problem] }
  type Flagged { deal: Deal  ok: Boolean }
  type LockedError { message: String }
  union Result = Deal | LockedError
  type Deals { close(id: ID): Payload }
  type Mutation { close: Payload  open: Payload  flag: Flagged  move: Result  load: Deal  deals: Deals }`;
const refused = { userErrors: [{ field: "amount", messages: ["수정할 수 없습니다"], trace: "at line 1" }] };
const payloads = {
  sdl: PAYLOADS,
  resolvers: {
    close: refused,
    open: { deal: { id: 1, errors: ["old"] }, userErrors: [] },
    flag: { ok: false },
    move: { __typename: "LockedError" },
    load: { id: 1, errors: ["row 3"] },
    deals: { close: refused },
  },
};

test.each([
  ["close { deal { id } }", "close.userErrors"],
  ["close { why: userErrors { field } }", "close.why"],
  ["flag { deal { id } }", "flag.ok"],
  ["move { ... on Deal { id } }", "move.__typename"],
  ["deals { close(id: 1) { deal { id } } }", "deals.close.userErrors"],
  ["open { deal { errors } }", undefined],
  ["load { errors }", undefined],
])("the result of %s is a refusal at %s", async (selection, path) => {
  const { call } = await serveGraphql({ writes: "*" }, payloads);
  const { note } = await call("write-graphql", { query: `mutation { ${selection} }` });
  expect(note?.match(/failure in ([\w.]+)/)[1]).toBe(path);
});

test("a refusal comes with its reason, but with no denied field", async () => {
  const { call } = await serveGraphql({ writes: "*", deny: "Problem.trace" }, payloads);
  expect((await call("write-graphql", { query: "mutation { close { deal { id } } }" })).data).toEqual({
    close: { deal: null, userErrors: [{ field: "amount", messages: ["수정할 수 없습니다"] }] },
  });
});
