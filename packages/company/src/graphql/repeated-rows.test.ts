import { expect, test } from "vitest";
import { serveGraphql } from "./test/serve-graphql.js";

const sdl = `
  type Row { id: ID!  yen: Int }
  type Edge { node: Row }
  type PageInfo { hasNextPage: Boolean  endCursor: String }
  type Connection { edges: [Edge]  pageInfo: PageInfo }
  type Query { list(skip: Int): [Row!]!  relay(after: String): Connection }`;

/** The server gives these ids, two to a page, and every row has the same amount. */
async function load(query, ids, options = {}) {
  const from = (start) => ids.slice(start, start + 2).map((id) => ({ id, yen: 5 }));
  const resolvers = {
    list: ({ skip = 0 }) => from(skip),
    relay: ({ after = "0" }) => ({
      edges: from(Number(after)).map((node) => ({ node })),
      pageInfo: { hasNextPage: Number(after) + 2 < ids.length, endCursor: String(Number(after) + 2) },
    }),
  };
  const { call, sent } = await serveGraphql(options, { sdl, resolvers });
  return { ...(await call("query-graphql", { query, saveAs: "t" })), sent: sent() };
}

const QUERIES = ["{ list { yen } }", "{ relay { edges { node { ...F } } } } fragment F on Row { yen }"];
const amounts = (length) => Array.from({ length }, () => ({ yen: 5 }));

test.each(QUERIES)("a row that comes on two pages of %s is noticed", async (query) => {
  expect((await load(query, [1, 2, 2, 4])).incomplete).toContain("Sort by a unique field");
});

test.each(QUERIES)("rows of %s that only look alike are all kept", async (query) => {
  const { rows, incomplete } = await load(query, [1, 2, 3, 4]);
  expect({ rows, incomplete }).toEqual({ rows: amounts(4) });
});

test("a list whose first page holds a row twice may do so again", async () => {
  const { rows, incomplete } = await load("{ list { yen } }", [1, 1, 1]);
  expect({ rows, incomplete }).toEqual({ rows: amounts(3) });
});

test.each(QUERIES)("an id that the server refuses does not spoil %s", async (query) => {
  const refused = () => Promise.reject(new Error("Forbidden"));
  const { rows, incomplete } = await load(query, [refused, refused, refused]);
  expect({ rows, incomplete }).toEqual({ rows: amounts(3) });
});

test("a denied id is not asked for", async () => {
  const { rows, sent } = await load("{ list { yen } }", [1, 2, 3], { deny: ["Row.id"] });
  expect(rows).toEqual(amounts(3));
  expect(sent.filter(({ body }) => body.includes("kumikiId"))).toEqual([]);
});
