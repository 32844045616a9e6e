// A GraphQL server that does not run a query, but answers by the name of its operation.
import { type Reply, startServer } from "@kumiki/sandbox";
import { times } from "../../lib/sample-calls.js";
import { MB } from "../trials.js";

export const SDL = `
  scalar JSON
  "社員" type Employee { id: ID!  name: String  salary: Int  password: String  data: JSON  boss: Employee
    reports(first: Int = 10, after: String): Connection! }
  type PageInfo { hasNextPage: Boolean!  endCursor: String }
  type Connection { nodes: [Employee!]!  pageInfo: PageInfo!  totalCount: Int }
  input Filter { name: String  salary_gte: Int  or: [Filter!] }
  enum Order { NAME_ASC  SALARY_DESC }
  union Found = Employee | PageInfo
  type Query { me: Employee  find(q: String): [Found]
    employees(first: Int, after: String, filter: Filter, where: JSON, orderBy: Order): Connection! }
  type Mutation { rename(id: ID!, name: String!): Employee  payBonus: Boolean }`;

/** Each type leads to twenty others, so that a query can reach every type and a search covers them all. */
const resultOf = (type: number, field: number, types: number) => `T${(type * 20 + field + 1) % types}`;

/** With types of 20 fields. */
export function largeSdl(megabytes: number): string {
  const count = Math.floor((megabytes * MB) / 1000);
  const fieldsOf = (type: number) =>
    times(20, (field) => `"Field ${field}" field${field}(first: Int): ${resultOf(type, field, count)}`);
  const types = times(count, (type) => `type T${type} { ${fieldsOf(type).join(" ")} }`.padEnd(999));
  return `type Query { t: T0 }\n${types.join("\n")}`;
}

function largeIntrospection(megabytes: number): unknown {
  const fieldsOf = (type: number, count: number) =>
    times(20, (field) => ({
      name: `field${field}`,
      description: `Field ${field}`,
      args: [],
      type: { kind: "OBJECT", name: resultOf(type, field, count), ofType: null },
      isDeprecated: false,
      deprecationReason: null,
    }));
  const typeAt = (type: number, count: number) => ({
    kind: "OBJECT",
    name: `T${type}`,
    fields: fieldsOf(type, count),
    interfaces: [],
  });
  const count = Math.floor((megabytes * MB) / JSON.stringify(typeAt(1000, 100_000)).length);
  const types = times(count, (type) => typeAt(type, count));
  return { __schema: { queryType: { name: "T0" }, types } };
}

const employee = (id: number) => ({ id: String(id), name: "佐藤", password: "private-to-hr" });

/** Kumiki asks for `pageInfo` under an alias of its own. */
const page = (from: number, size: number, next?: number) => ({
  employees: {
    nodes: times(size, (index) => employee(from + index)),
    kumikiPageInfo: { hasNextPage: next !== undefined, endCursor: String(next) },
  },
});

/** `n` is the number that ends the operation's name, or else the path. `after` is the cursor. */
const DATA: Record<string, (n: number, after: number) => unknown> = {
  IntrospectionQuery: largeIntrospection,
  Pages: (_, after) => page(after, 20, after < 40 ? after + 20 : undefined),
  Endless: (_, after) => page(after, 1000, after + 1000),
  Looping: (_, after) => page(after, 20, (after + 20) % 60),
  Rows: (megabytes) => page(0, (megabytes * MB) / 59),
  Cell: (megabytes) => ({ me: { name: "a".repeat(megabytes * MB) } }),
  Aliases: (count) => ({ me: Object.fromEntries(times(count, (index) => [`a${index}`, "private-to-hr"])) }),
};

function answer(query: string, path: string): Reply {
  const [, name = "", digits] = /^query ([A-Z]\D*?)(\d*)\b/m.exec(query.trim()) ?? [];
  const n = Number(digits || path.slice(1));
  if (name === "Errors")
    return { json: { data: { me: {} }, errors: times(n, () => ({ message: "No", path: ["me"] })) } };
  if (name === "Levels") return { body: `{"data":{"me":{"data":${"[".repeat(n)}${"]".repeat(n)}}}}` };
  const after = Number(/after: "(\d+)"/.exec(query)?.[1] ?? 0);
  return { json: { data: DATA[name]?.(n, after) ?? { me: employee(1) } } };
}

export const startUpstream = () =>
  startServer(({ body, path }) => answer((JSON.parse(String(body)) as { query: string }).query, path));
