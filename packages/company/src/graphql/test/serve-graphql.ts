import { createTestClient } from "@kumiki/core/testing";
import { defineToolset } from "@kumiki/core/toolset";
import { startServer } from "@kumiki/sandbox";
import { buildSchema, graphql as run } from "graphql";
import { onTestFinished } from "vitest";
import { graphql } from "../toolset.js";

export const SDL = `
  scalar BigInt
  scalar JSON
  interface Person { id: ID!  name: String  salary: Int }
  "Someone who works here"
  type Employee implements Person {
    id: ID!  name: String  salary: Int  password: String  badge: BigInt  broken: String
    "所属する部署" department: Department
    fields: [CustomField!]
    reports(first: Int, after: String): EmployeeConnection!
  }
  type CustomField { name: String  value: String }
  type Department { name: String  review: Review }
  type Review { id: ID!  text: String  grade: Grade }
  enum Grade { GOOD  FAIR }
  type EmployeeEdge { cursor: String  node: Employee }
  type PageInfo { hasNextPage: Boolean!  endCursor: String }
  type EmployeeConnection { edges: [EmployeeEdge!]!  nodes: [Employee!]!  pageInfo: PageInfo!  totalCount: Int }
  type employees_max_fields { salary: Int }
  input EmployeeFilter { name: String  salary_gte: Int  or: [EmployeeFilter!] }
  enum EmployeesOrderBy { NAME_ASC  SALARY_DESC }
  type Query {
    employees(first: Int, after: String, last: Int, filter: EmployeeFilter, orderBy: EmployeesOrderBy): EmployeeConnection!
    employee(id: ID!): Employee
    employeeBySalary(salary: Int!): Employee
    person(id: ID!): Person
    staff(limit: Int, offset: Int, where: JSON, sort: [String!]): [Employee!]!
    recent(limit: Int): [Employee!]!
    highest: employees_max_fields
    admin: Mutation
  }
  type Mutation { renameEmployee(id: ID!, name: String!, password: String): Employee  deleteEmployee(id: ID!): Boolean  payBonus: Boolean }
`;

export const COUNT = 75;
/** The server gives no more than this, whatever is asked. */
const CAP = 30;

function connection({ first = CAP, after = "0" }) {
  const nodes = EMPLOYEES.slice(Number(after), Number(after) + Math.min(first, CAP));
  const end = Number(after) + nodes.length;
  const pageInfo = { hasNextPage: end < COUNT, endCursor: String(end) };
  return { nodes, edges: nodes.map((node) => ({ node, cursor: node.id })), pageInfo, totalCount: COUNT };
}

const EMPLOYEES = Array.from({ length: COUNT }, (_, index) => ({
  __typename: "Employee",
  id: String(index),
  name: `社員${index}`,
  salary: 1000 + index,
  password: "hunter2",
  badge: "BIG",
  department: { name: "営業" },
  fields: [{ name: "マイナンバー", value: "123456789012" }],
  reports: connection,
  broken: () => Promise.reject(new Error("the payroll system is down")),
}));

/** Stands in for the workbench, and answers with the rows that it was given. */
const keeper = defineToolset({
  name: "keeper",
  description: "For tests",
  setup: () => ({
    workbench: () => ({
      async saveTable({ batches }) {
        const saved = { rows: [] };
        for await (const { json, total, incomplete, notes } of batches())
          Object.assign(saved, { rows: [...saved.rows, ...JSON.parse(json)], total, incomplete, notes });
        return saved;
      },
    }),
  }),
});

/** The toolset in front of a server that graphql-js runs. */
export async function serveGraphql(
  options = {},
  { sdl = SDL, resolvers = {}, before = (_server) => {}, ...client } = {},
) {
  const changes = [];
  const rootValue = {
    employees: connection,
    employee: ({ id }) => EMPLOYEES[id],
    person: ({ id }) => EMPLOYEES[id],
    staff: ({ limit = CAP, offset = 0 }) => EMPLOYEES.slice(offset, offset + Math.min(limit, CAP)),
    recent: () => EMPLOYEES.slice(0, 7),
    renameEmployee: ({ id, name }) => changes.push("rename") && { ...EMPLOYEES[id], name },
    deleteEmployee: () => changes.push("delete") > 0,
    payBonus: () => changes.push("bonus") > 0,
    ...resolvers,
  };
  const schema = buildSchema(sdl);
  const server = await startServer(async ({ body }) => {
    const { query, variables } = JSON.parse(body);
    const result = await run({ schema, rootValue, source: query, variableValues: variables });
    const text = JSON.stringify(result).replaceAll('"BIG"', "9007199254740993");
    return { headers: { "content-type": "application/json" }, body: text };
  });
  onTestFinished(() => server.close());
  before(server);
  const kumiki = await createTestClient(
    [graphql({ url: `${server.url}/graphql`, ...options }), keeper()],
    client,
  );
  onTestFinished(() => kumiki.close());
  const sent = () => server.requests.filter(({ body }) => !body.includes("__schema"));
  return { ...kumiki, server, changes, sent };
}
