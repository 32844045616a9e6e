import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSchema, introspectionFromSchema } from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { SDL, serveGraphql } from "./test/serve-graphql.js";

test("shows a field with the types that a query on it needs, and only the allowed mutations", async () => {
  const { call, callError } = await serveGraphql({ writes: "renameEmployee" });
  const { schema } = await call("describe-graphql", { name: "Ｅｍｐｌｏｙｅｅｓ" });
  for (const part of [
    "Query.employees(first: Int",
    "type Employee { # Someone",
    "input EmployeeFilter",
    "SALARY_DESC",
  ])
    expect(schema).toContain(part);
  const start = (await call("describe-graphql")).schema;
  expect(start).toContain("renameEmployee(");
  expect(start).not.toContain("payBonus");
  expect(await callError("describe-graphql", { name: "Employee.nmae" })).toContain("Did you mean name");
});

test("a type comes with the values of its enums", async () => {
  const { schema } = await (await serveGraphql()).call("describe-graphql", { name: "Review" });
  expect(schema).toMatch(/grade: Grade\n}\s+enum Grade {\s+GOOD\s+FAIR/);
});

test.each([
  ["부서", "Employee.department: Department # 所属する部署 (reached by employee)"],
  ["社員の給与", "salary: Int"],
  ["review text", "Review.text: String (reached by employee > department > review)"],
])("finds %s", async (search, expected) => {
  const { fields } = await (await serveGraphql()).call("describe-graphql", { search });
  expect(fields[0]).toMatch(expected === "salary: Int" ? /salary/i : expected);
});

test("says when only a general word matches", async () => {
  expect(await (await serveGraphql()).call("describe-graphql", { search: "請求の一覧" })).toMatchObject({
    fields: [],
  });
});

test.each([
  ["SDL in UTF-16", Buffer.from(`\ufeff${SDL.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["AppSync's SDL", `${SDL} type Visit @aws_iam { at: AWSDateTime  extra: AWSJSON }`],
  ["a subgraph's SDL", SDL.replace("type Query", "extend type Query")],
  ["an introspection result", JSON.stringify({ data: introspectionFromSchema(buildSchema(SDL)) })],
])("reads %s from a file without asking the server", async (_kind, content) => {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "schema"), content);
  const { call, server } = await serveGraphql({ schema: join(folder, "schema") });
  expect((await call("describe-graphql", { name: "Employee" })).schema).toContain("所属する部署");
  expect(server.requests).toEqual([]);
});

test("a server that refuses introspection gets advice", async () => {
  const { server, callError } = await serveGraphql();
  server.inject({ json: { errors: [{ message: "Introspection is off" }] } });
  expect(await callError("describe-graphql")).toMatch(/Introspection is off\n.*INTERNAL_GRAPHQL_SCHEMA/);
});

test("1,500 types add nothing to the tool list, and every answer stays small", async () => {
  const numbers = Array.from({ length: 1500 }, (_, n) => n);
  const types = numbers.map(
    (n) => `type T${n} { id: ID  next: T${(n + 1) % 1500}  ${n === 777 ? "invoiceTotal" : "note"}: String }`,
  );
  const sdl = `${types.join("\n")} type Query { ${numbers.map((n) => `thing${n}(id: ID!): T${n}`).join(" ")} } type Mutation { touch: ID }`;
  const { client, call } = await serveGraphql({ writes: "touch" }, { sdl });
  expect(JSON.stringify((await client.listTools()).tools).length).toBeLessThan(2500);
  expect((await call("describe-graphql", { search: "invoice" })).fields).toEqual([
    "T777.invoiceTotal: String (reached by thing777)",
  ]);

  let [all, offset] = ["", 0];
  while (offset !== undefined) {
    const page = await call("describe-graphql", { offset });
    expect(JSON.stringify(page).length).toBeLessThan(8200);
    [all, offset] = [all + page.schema, page.nextOffset];
  }
  expect(all.match(/thing\d+/g)).toHaveLength(1500);
});

test("search gives the route that a person would take, and a large type is shown by its fields' names", async () => {
  const others = Array.from({ length: 20 }, (_, n) => `type N${n} implements Node { id: ID }`);
  const fields = Array.from({ length: 200 }, (_, n) => `"Some words on this field" f${n}: String`);
  const sdl = `
    interface Node { id: ID }  ${others.join(" ")}  union _Entity = Issue
    type Issue implements Node { id: ID  title: String  author: Repository  ${fields.join(" ")} }
    type IssueConnection { nodes: [Issue] }
    type Repository { issues: IssueConnection }
    type Query { _entities: [_Entity]  node(id: ID!): Node  repository: Repository }`;
  const { call } = await serveGraphql({}, { sdl });
  expect((await call("describe-graphql", { search: "title" })).fields).toEqual([
    "Issue.title: String (reached by repository > issues > nodes)",
  ]);
  expect((await call("describe-graphql", { name: "Repository.issues" })).schema).toContain(
    "id title author{…} f0",
  );
});

test("a field is found by the values of its enum, unless they are denied", async () => {
  const sdl =
    'enum Stage { "수주" A_3  "실주" A_4 }  type Deal { stage: Stage }  type Query { deals: [Deal] }';
  const { call } = await serveGraphql({ deny: "Stage.A_4" }, { sdl });
  expect((await call("describe-graphql", { search: "수주" })).fields[0]).toContain("Deal.stage");
  expect((await call("describe-graphql", { search: "실주" })).fields).toEqual([]);
});

test("an argument with an object as its default is shown as optional", async () => {
  const sdl = `input Paging { first: Int }
    type Query { deals(paging: Paging! = { first: 10 }, more: [Paging!]! = [{ first: 1 }], sort: [String!]! = []): Int }`;
  const { call } = await serveGraphql({}, { sdl });
  expect((await call("describe-graphql", {})).schema).toContain(
    "deals(paging: Paging! = …, more: [Paging!]! = …, sort: [String!]! = []): Int",
  );
});
