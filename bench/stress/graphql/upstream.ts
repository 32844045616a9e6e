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

/** With types of 20 fields, which refer to one another. */
export const largeSdl = (megabytes: number): string =>
  `type Query { t: T0 }\n${times(Math.floor((megabytes * MB) / 1000), (type) =>
    `type T${type} { ${times(20, (field) => `"Field ${field}" field${field}(first: Int): T${Math.floor(type / 2)}`).join(" ")} }`.padEnd(
      999,
    ),
  ).join("\n")}`;

function largeIntrospection(megabytes: number): unknown {
  const fieldsOf = (type: number) =>
    times(20, (field) => ({
      name: `field${field}`,
      description: `Field ${field}`,
      args: [],
      type: { kind: "OBJECT", name: `T${Math.floor(type / 2)}`, ofType: null },
      isDeprecated: false,
      deprecationReason: null,
    }));
  const typeAt = (type: number) => ({
    kind: "OBJECT",
    name: `T${type}`,
    fields: fieldsOf(type),
    interfaces: [],
  });
  const types = times(Math.floor((megabytes * MB) / JSON.stringify(typeAt(10_000)).length), typeAt);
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
