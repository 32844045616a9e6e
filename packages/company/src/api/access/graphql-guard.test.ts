import { expect, test } from "vitest";
import { serveApi } from "../test/serve-api.js";
import { assertOnlyQueries } from "./graphql-guard.js";

const MUTATION = "mutation { pay(id: 1) { id } }";
const as = (type, body) => ({ headers: { "content-type": type }, body });
const serve = () =>
  serveApi("", {
    env: {
      INTERNAL_API_ENDPOINTS: "GET /graphql, POST /graphql, GET /api, POST /api, POST /admin/graphql",
      INTERNAL_API_READS: "POST /graphql, POST /api",
      INTERNAL_API_WRITES: "POST /admin/graphql",
    },
  });

test.each(["/graphql", "/api"])("no form of a mutation reaches %s as a read", async (path) => {
  const { callError, server } = await serve();
  const posts = [
    { body: { query: MUTATION } },
    { body: { query: `# query\n\uFEFF,mutation\n#{\nM{a}` } },
    { body: { query: `query A { a } ${MUTATION}`, operationName: "A" } },
    { body: { query: "subscription { a }" } },
    { body: { query: "mutation { pay(id: 01) }" } },
    { body: { query: "{ a }", Query: MUTATION } },
    { body: [{ query: "{ a }" }, { query: MUTATION }] },
    { body: { query: "{ a }" }, query: { query: MUTATION } },
    { body: { extensions: { persistedQuery: { version: 1, sha256Hash: "ab" } } } },
    { body: { documentId: "pay", variables: {} } },
    as("application/graphql", MUTATION),
    as("text/plain", '{"query":"\\u006dutation { a }"}'),
    as("application/x-www-form-urlencoded", { query: MUTATION }),
    as("multipart/form-data", { operations: JSON.stringify({ query: MUTATION }) }),
  ];
  const gets = [{ query: MUTATION }, { query: ["{ a }", MUTATION] }, { extensions: { persistedQuery: {} } }];
  for (const args of [
    ...posts.map((one) => ({ operation: `POST ${path}`, ...one })),
    ...gets.map((query) => ({ operation: `GET ${path}`, query })),
  ])
    expect(await callError("call-api", args), JSON.stringify(args)).toContain("was not sent");
  expect(server.requests).toEqual([]);
});

test("a GraphQL endpoint is sent only what is known to be a query", async () => {
  const { callError } = await serve();
  for (const body of [
    { id: "pay" },
    { operationName: "Pay" },
    { query: "{" },
    { query: { kind: "Document" } },
    [{ query: "{ a }" }, {}],
  ])
    expect(await callError("call-api", { operation: "POST /graphql", body })).toContain("was not sent");
});

test("queries, searches that only mention a mutation, and allowed writes go through", async () => {
  const { call, server } = await serve();
  const query =
    'query mutation($q: String) { mutation: search(text: "mutation { a }", q: $q) { id } } # mutation';
  await call("call-api", {
    operation: "POST /graphql",
    body: [{ query, variables: { query: MUTATION, id: 1 } }],
  });
  await call("call-api", { operation: "GET /graphql", query: { query } });
  await call("call-api", { operation: "GET /api", query: { query: "gene mutation", id: 1 } });
  await call("call-api", { operation: "POST /api", body: { query: 'mutation{job="a"}' } });
  await call("write-api", { operation: "POST /admin/graphql", body: { query: MUTATION } });
  expect(server.requests).toHaveLength(5);
});

test("a form that cannot be parsed is refused", async () => {
  const request = { target: "/", ...as("multipart/form-data; boundary=boundary", "--boundary") };
  await expect(assertOnlyQueries(request, true)).rejects.toThrow("not the form that its content type says");
});
