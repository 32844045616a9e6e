import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COUNT, serveGraphql } from "./test/serve-graphql.js";

test("runs a query with the credential, and keeps numbers exact", async () => {
  const { call, sent } = await serveGraphql({ token: "a-long-credential" });
  const query = "query ($id: ID!) { employee(id: $id) { name badge } }";
  expect(await call("query-graphql", { query, variables: { id: "3" } })).toEqual({
    data: { employee: { name: "社員3", badge: "9007199254740993" } },
  });
  expect(sent()[0]).toMatchObject({
    path: "/graphql",
    headers: { authorization: "Bearer a-long-credential" },
  });
});

test.each([
  ["{ employee(id: 1) { nmae } }", {}, /Did you mean "name"\? Employee has id, name/],
  ["{ employee(id: 1) }", {}, /must have a selection.*Employee has id/],
  ["{ employee(id: 1) { name ", {}, /not valid GraphQL. Line 1/],
  ["query ($n: Int) { staff(limit: $n) { id } }", { n: "many" }, /\$n.*Int cannot represent/],
  ["{ staff { id } }", { limit: 1 }, /does not declare \$limit/],
  ["query A { highest { salary } } query B { highest { salary } }", {}, /exactly one query/],
  ["mutation { payBonus }", {}, /only runs queries/],
  ["# query\rmutation { payBonus }", {}, /only runs queries/],
  ["query A { __typename } mutation B { payBonus }", {}, /has a mutation/],
  ["subscription { employee }", {}, /has a subscription/],
  ["{ admin { payBonus } }", {}, /denied Query.admin/],
  ["{ a ".repeat(20_000), {}, /not valid GraphQL/],
])("refuses before sending: %.50s", async (query, variables, message) => {
  const { callError, sent } = await serveGraphql({ writes: ["*"] });
  expect(await callError("query-graphql", { query, variables })).toMatch(message);
  expect(sent()).toEqual([]);
});

test("errors beside data are stated, and errors without data are a failure", async () => {
  const resolvers = { person: () => Promise.reject(new Error("not for you")) };
  const { call, callError } = await serveGraphql({}, { resolvers });
  expect(await call("query-graphql", { query: "{ employee(id: 1) { name broken } }" })).toEqual({
    note: expect.stringContaining("The data is incomplete"),
    errors: [{ message: "the payroll system is down", path: "employee.broken" }],
    data: { employee: { name: "社員1", broken: null } },
  });
  expect(await callError("query-graphql", { query: "{ person(id: 1) { id } }" })).toContain(
    "person: not for you",
  );
});

test("one page is never passed off as the list, even when the query does not ask", async () => {
  const { call } = await serveGraphql();
  const { note, data } = await call("query-graphql", { query: "{ all: employees { nodes { id } } }" });
  expect(note).toContain('Only one page is here of all (go on with after: "30")');
  expect(Object.keys(data.all)).toEqual(["nodes"]);
  expect((await call("query-graphql", { query: "{ staff { id } }" })).note).toContain(
    "staff may be only one page",
  );
  expect(await call("query-graphql", { query: "{ staff(offset: 72) { id } }" })).not.toHaveProperty("note");
});

test("a field is masked under any alias", async () => {
  const { call } = await serveGraphql({}, { env: { KUMIKI_MASK: "department.name" } });
  const query =
    "{ e: employee(id: 1) { p: password d: department { n: name } fields { k: name v: value } id } }";
  expect((await call("query-graphql", { query })).data.e).toEqual({
    p: "[masked]",
    d: { n: "[masked]" },
    fields: [{ k: "マイナンバー", v: "[masked]" }],
    id: "1",
  });
});

test("text reaches the server as it was written", async () => {
  const resolvers = { employee: ({ id }) => ({ id }) };
  const { call } = await serveGraphql({}, { resolvers });
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), async (text) => {
      const { data } = await call("query-graphql", {
        query: `{ employee(id: ${JSON.stringify(`.${text}`)}) { id } }`,
      });
      expect(data.employee.id).toBe(`.${text}`);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("each caller's requests name them, introspection too, and the shared user is refused", async () => {
  const headers = { "X-User": "{caller.email}" };
  const query = "{ employee(id: 1) { id } }";
  const aoi = await serveGraphql({ headers }, { caller: { name: "aoi", email: "aoi@corp.test" } });
  await aoi.call("query-graphql", { query });
  expect(aoi.server.requests.map((request) => request.headers["x-user"])).toEqual([
    "aoi@corp.test",
    "aoi@corp.test",
  ]);
  const local = await serveGraphql({ headers });
  expect(await local.callError("query-graphql", { query })).toContain("as the person who calls");
  expect(local.server.requests).toEqual([]);
});

describe.each(["Employee.salary", "salary", "ｅｍｐｌｏｙｅｅ．SALARY", "Person.sal*, Employee.salary"])(
  "with %s denied",
  (deny) => {
    test.each([
      ["{ employee(id: 1) { pay: salary } }"],
      ["{ employee(id: 1) { ...F } } fragment F on Employee { ... { salary @skip(if: true) } }"],
      ["{ person(id: 1) { salary } }"],
      ["{ employees { nodes { reports { edges { node { salary } } } } } }"],
      ["{ employees(orderBy: SALARY_DESC) { totalCount } }"],
      ["{ employees(filter: { or: [{ salary_gte: 5 }] }) { totalCount } }"],
      [
        "query ($f: EmployeeFilter) { employees(filter: $f) { totalCount } }",
        { f: { or: { salary_gte: 5 } } },
      ],
      ["query ($o: EmployeesOrderBy = SALARY_DESC) { employees(orderBy: $o) { totalCount } }"],
      ["{ staff(where: { salary: { gt: 5 } }) { id } }"],
      ['{ staff(sort: ["-salary"]) { id } }'],
      ["{ employeeBySalary(salary: 1000) { id } }"],
      ["{ highest { salary } }"],
      ['{ __type(name: "Employee") { fields { name } } }'],
    ])("refuses %s", async (query, variables?) => {
      const { callError, sent } = await serveGraphql({ deny });
      expect(await callError("query-graphql", { query, variables })).toContain("The operator has denied");
      expect(sent()).toEqual([]);
    });

    test("the rest works, and nothing names the field", async () => {
      const { call, callError } = await serveGraphql({ deny });
      const query = '{ employees(orderBy: NAME_ASC, filter: { name: "salary" }) { totalCount } }';
      expect((await call("query-graphql", { query })).data).toEqual({ employees: { totalCount: COUNT } });
      const shown = [
        await callError("query-graphql", { query: "{ employee(id: 1) { salry } }" }),
        ...(await Promise.all(
          [{}, { name: "employees" }, { name: "Person" }, { search: "employee" }].map((args) =>
            call("describe-graphql", args),
          ),
        )),
      ];
      expect(JSON.stringify(shown)).not.toMatch(/salary/i);
    });
  },
);

test("a denied type cannot be reached, and an entry that matches nothing stops the start", async () => {
  const query = "{ employee(id: 1) { department { review { id } } } }";
  expect(await (await serveGraphql({ deny: "Review" })).callError("query-graphql", { query })).toContain(
    "denied Department.review",
  );
  await expect(serveGraphql({ deny: "Employee.salery" })).rejects.toThrow("Did you mean Employee.salary");
  await expect(serveGraphql({ deny: "Employee.department.name" })).rejects.toThrow("matches nothing");
  await expect(serveGraphql({ writes: "Employee.rename*" })).rejects.toThrow("matches nothing");
});

test("an endpoint that is down does not stop the start, and the lists are checked at the next call", async () => {
  const before = (server) => server.inject({ json: { errors: [{ message: "Starting up" }] } }, 1);
  const { callError, sent } = await serveGraphql({ deny: "Employee.salery" }, { before });
  expect(await callError("query-graphql", { query: "{ staff { salary } }" })).toContain("matches nothing");
  expect(sent()).toEqual([]);
});

test("a refusal with HTTP 400 gives its messages and codes, without the stack", async () => {
  const { call, callError, server } = await serveGraphql();
  await call("describe-graphql");
  const extensions = { code: "TOO_COSTLY", stacktrace: ["at resolve"] };
  server.inject({ status: 400, json: { errors: [{ message: "Too costly", extensions }] } }, 1);
  expect(await callError("query-graphql", { query: "{ __typename }" })).toBe(
    "The query failed: Too costly (TOO_COSTLY)",
  );
});

/** Each fragment adds two levels to the first two. */
const throughFragments = (count) =>
  `{ employee(id: 1) { ...F0 } } fragment F${count} on Employee { id }` +
  Array.from(
    { length: count },
    (_, n) => `fragment F${n} on Employee { reports(first: 0) { nodes { ...F${n + 1} } } }`,
  ).join(" ");

test.each([
  ["fields", `{ employee(id: 1) { ${"reports { nodes { ".repeat(300)} id ${"} } ".repeat(300)} } }`],
  ["more brackets than can be parsed", `{ staff(where: ${"[".repeat(14_000)}`],
  ["a type", `query ($a: ${"[".repeat(51)}Int${"]".repeat(51)}) { __typename }`],
  ["fragments", throughFragments(25)],
])("a query that is too deep is refused: %s", async (_, query) => {
  expect(await (await serveGraphql()).callError("query-graphql", { query })).toContain("50 levels");
});

test("fragments may nest 50 levels deep", async () => {
  expect(await (await serveGraphql()).call("query-graphql", { query: throughFragments(24) })).toMatchObject({
    data: { employee: { reports: { nodes: [] } } },
  });
});

test("a reply that is too deep is refused with that cause", async () => {
  const { call, callError, server } = await serveGraphql();
  await call("describe-graphql", {});
  server.inject({ body: `{"data":${"[".repeat(300)}${"]".repeat(300)}}` });
  expect(await callError("query-graphql", { query: "{ __typename }" })).toContain("limit of 256 levels");
});

test.each(["Employee.salary", "employees.salary"])(
  "the mask %s holds in the rows of a connection",
  async (mask) => {
    const { call } = await serveGraphql({}, { env: { KUMIKI_MASK: mask } });
    const query = "{ employees { edges { node { salary } } } }";
    expect((await call("query-graphql", { query })).data.employees.edges[0].node).toEqual({
      salary: "[masked]",
    });
    expect((await call("query-graphql", { query, saveAs: "t" })).rows[0]).toEqual({ salary: "[masked]" });
  },
);

test("a key that fragments give to two fields is masked if either is", async () => {
  const sdl = "type A { password: String } type B { name: String } union U = A | B type Query { u: U }";
  const { call } = await serveGraphql(
    {},
    { sdl, resolvers: { u: { __typename: "A", password: "hunter2" } } },
  );
  const query = "{ u { ... on A { x: password } ... on B { x: name } } }";
  expect((await call("query-graphql", { query })).data.u).toEqual({ x: "[masked]" });
});

describe("saveAs", () => {
  const ids = Array.from({ length: COUNT }, (_, id) => ({ id: String(id) }));
  const save = async (query, variables = {}, resolvers = {}) =>
    (await serveGraphql({}, { resolvers })).call("query-graphql", { query, variables, saveAs: "t" });

  test.each([
    ["{ employees { nodes { id } } }"],
    ["{ all: employees(first: 7) { e: edges { cursor node { id } } } }"],
    [
      "query ($a: String) { ...F } fragment F on Query { employees(after: $a) { nodes { id } } }",
      { a: null },
    ],
    ["{ employee(id: 1) { reports { nodes { id } } } }"],
    ["{ staff { id } }"],
  ])("follows every page of %s", async (query, variables?) => {
    const resolvers = variables ? { employees: ({ after }) => pageAfter(Number(after)) } : {};
    expect(await save(query, variables, resolvers)).toEqual({ rows: ids });
  });

  const pageAfter = (at) => ({
    nodes: ids.slice(at, at + 50),
    pageInfo: { hasNextPage: at === 0, endCursor: "50" },
  });

  test.each([
    ["{ employees { nodes { id broken } } }", {}, "Some fields failed"],
    [
      "{ employees { nodes { reports { nodes { id } } } } }",
      {},
      "employees.nodes.reports holds only one page",
    ],
    ["{ recent { id } }", {}, "cannot be followed"],
    ["{ employees { nodes { id } } }", { employees: () => pageAfter(0) }, "the same page"],
    ["{ staff { id } }", { staff: () => ids }, "the same page"],
  ])("says that %s is not whole", async (query, resolvers, reason) => {
    expect((await save(query, {}, resolvers)).incomplete).toContain(reason);
  });

  test("passes on the total, masks aliases, and refuses two lists", async () => {
    expect(await save("{ employees { totalCount nodes { p: password } } }")).toEqual({
      total: COUNT,
      rows: ids.map(() => ({ p: "[masked]" })),
    });
    await expect(save("{ staff { id } recent { id } }")).rejects.toThrow("both staff and recent");
  });
});

test("a Japanese name that finds nothing gets a note on other spellings", async () => {
  const sdl = "type Row { id: Int }  type Query { people(name: String): [Row] }";
  const { call } = await serveGraphql({}, { sdl, resolvers: { people: [] } });
  const noteFor = async (name) =>
    (await call("query-graphql", { query: `{ people(name: "${name}") { id } }` })).note;
  expect(await noteFor("高橋")).toContain("髙");
  expect(await noteFor("Smith")).toBeUndefined();
  const saved = await call("query-graphql", { query: '{ people(name: "高橋") { id } }', saveAs: "t" });
  expect(saved.notes).toEqual([expect.stringContaining("髙")]);
});
