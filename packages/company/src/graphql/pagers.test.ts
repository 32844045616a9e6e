import { expect, test } from "vitest";
import { serveGraphql } from "./test/serve-graphql.js";

const sdl = `
  type Row { id: Int }
  type Edge { cursor: String  node: Row }
  type PageInfo { hasNextPage: Boolean  endCursor: String }
  type BareInfo { hasNextPage: Boolean }
  type Connection { nodes: [Row]  groups: [Row]  pageInfo: PageInfo }
  type EdgesOnly { edges: [Edge]  pageInfo: BareInfo }
  type Tokens { items: [Row]  nextToken: String }
  type Wrapper { data: [Row] }
  type Outer { result: Wrapper }
  input Pagination { page: Int  pageSize: Int  start: Int  limit: Int }
  input Paging { first: Int  after: String }
  type Query {
    relay(first: Int, after: String, offset: Int): Connection
    nested(paging: Paging): Connection
    edgesOnly(first: Int, after: String): EdgesOnly
    tokens(limit: Int, nextToken: String): Tokens
    strapi(pagination: Pagination): Wrapper
    fromOne(page: Int, perPage: Int): Wrapper
    fromZero(page: Int, perPage: Int): [Row]
    deep(offset: Int): Outer
    wiki(page: String): [Row]
    strict(skip: Int, take: Int): [Row]
    recent: [Row]
  }`;

const ROWS = Array.from({ length: 75 }, (_, id) => ({ id }));
/** The server gives no more than 30, whatever is asked. */
const from = (start) => ROWS.slice(Number(start), Number(start) + 30);

function relay({ after = 0 }) {
  const end = Number(after) + 30;
  const edges = from(after).map((node) => ({ node, cursor: String(node.id + 1) }));
  const pageInfo = { hasNextPage: end < ROWS.length, endCursor: String(end) };
  return { nodes: from(after), edges, groups: [{ id: 1 }], pageInfo };
}

const resolvers = {
  relay,
  nested: ({ paging }) => relay(paging),
  edgesOnly: relay,
  // A filter can leave a page empty, with more to come.
  tokens: ({ nextToken = "0" }) =>
    nextToken === "gap"
      ? { items: [], nextToken: "30" }
      : { items: from(nextToken), nextToken: { 0: "gap", 30: "60" }[nextToken] },
  strapi({ pagination: { page, pageSize, start, limit } }) {
    if ((page ?? pageSize) && (start ?? limit) !== undefined) throw new Error("Cannot use both");
    return { data: from(start ?? ((page ?? 1) - 1) * 30) };
  },
  fromOne: ({ page = 1 }) => ({ data: from((page - 1) * 30) }),
  fromZero: ({ page = 0 }) => from(page * 30),
  deep: ({ offset }) => ({ result: { data: from(offset) } }),
  wiki: () => ROWS,
  strict({ skip = 0, take }) {
    if (take > 30) throw new Error(`Asked for ${take}, but cannot take more than 30 results`);
    return from(skip);
  },
  recent: () => ROWS.slice(0, 50),
};

const serve = () => serveGraphql({}, { sdl, resolvers });

test.each([
  "{ nested { nodes { id } } }",
  "{ edgesOnly { edges { node { id } } } }",
  "{ tokens { items { id } } }",
  "{ strapi { data { id } } }",
  "{ strapi(pagination: { pageSize: 30 }) { data { id } } }",
  "{ fromOne { data { id } } }",
  "{ fromZero { id } }",
  "{ strict { id } }",
  "{ strict(take: 1000) { id } }",
  "{ deep { result { data { id } } } }",
  '{ wiki(page: "Home") { id } }',
])("saveAs keeps each row of %s once", async (query) => {
  expect(await (await serve()).call("query-graphql", { query, saveAs: "t" })).toEqual({ rows: ROWS });
});

test("a list beside the rows of a connection is not fetched once for each page", async () => {
  const { call } = await serve();
  const { rows, incomplete } = await call("query-graphql", {
    query: "{ relay { groups { id } } }",
    saveAs: "t",
  });
  expect({ rows, incomplete }).toEqual({ rows: [{ id: 1 }] });
});

test("a variable that paging replaces is no longer sent", async () => {
  const { call, sent } = await serve();
  const query = "query ($a: String) { relay(after: $a) { nodes { id } } }";
  await call("query-graphql", { query, variables: { a: "30" }, saveAs: "t" });
  expect(sent().map(({ body }) => JSON.parse(body).variables)).toEqual([{ a: "30" }, undefined]);
});

test("one page says how to go on", async () => {
  const { note, data } = await (
    await serve()
  ).call("query-graphql", { query: "{ tokens { items { id } } }" });
  expect(note).toContain('go on with nextToken: "gap"');
  expect(Object.keys(data.tokens)).toEqual(["items"]);
});

test("a list with no way to page that stops at a usual limit is not taken for whole", async () => {
  const { call } = await serve();
  const query = "{ recent { id } }";
  expect((await call("query-graphql", { query, saveAs: "t" })).incomplete).toContain("exactly 50 rows");
  expect((await call("query-graphql", { query })).note).toContain("recent may be only one page");
});

test("a cursor of the wrong type is named as the cause", async () => {
  const { call, callError, server } = await serve();
  await call("describe-graphql", {});
  server.inject({ json: { data: { tokens: { items: [{ id: 1 }], kumikiNext: { key: 1 } } } } });
  expect(await callError("query-graphql", { query: "{ tokens { items { id } } }", saveAs: "t" })).toBe(
    "The place of the next page does not fit the argument nextToken.",
  );
});

test("an offset is left out once a cursor takes over, since older servers cannot parse null", async () => {
  const { call, sent } = await serve();
  await call("query-graphql", { query: "{ relay(offset: 5) { nodes { id } } }", saveAs: "t" });
  expect(sent().map(({ body }) => body.includes("offset"))).toEqual([true, false, false]);
});
