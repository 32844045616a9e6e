// The all-in-one app with every tool switched on, data that grows with `size`, and a call for each way to use a tool.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { startServer } from "@kumiki/sandbox";
import { startHotPepper } from "@kumiki/sandbox/hotpepper";
import { messageFrom, webhookRequest } from "@kumiki/sandbox/line";
import { type Arguments, PROSE, startWorld, times, type World } from "./sample-calls.js";

export type Call = (tool: string, args: Arguments) => Promise<{ structuredContent?: unknown }>;

/** By the tool's name, after which a space and a few words may tell one use from another. */
export type Samples = Record<string, (turn: number) => Arguments>;

function addDocuments(folder: string, size: number): void {
  times(size * 20, (index) =>
    writeFileSync(join(folder, `${index}.md`), `# 手順 ${index}\n\n${PROSE.repeat(20)}`),
  );
  appendFileSync(join(folder, "runbook/障害対応.md"), `\n## 付録\n\n${PROSE.repeat(20)}`.repeat(size * 2));
  const stock = times(
    size * 100,
    (index) => `P-${index},部品 ${index},"${(index * 37).toLocaleString("en")}"`,
  );
  writeFileSync(join(folder, "在庫.csv"), ["品番,品名,数量", ...stock].join("\n"));
}

/** Returns the folder of saved queries. */
function addTables(file: string, folder: string, size: number): string {
  const database = new DatabaseSync(file);
  database.exec(`BEGIN;
    ${times(size * 5, (index) => `CREATE TABLE t${index} (id, owner REFERENCES employees);`).join("")}
    CREATE TABLE visits AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${size * 1000})
      SELECT i AS id, '店舗 ' || (i % ${size}) AS shop, date('2026-01-01', (i % 365) || ' days') AS day, i % 9000 AS yen FROM n;
    COMMIT`);
  database.close();
  const queries = join(folder, "queries");
  mkdirSync(queries);
  writeFileSync(
    join(queries, "sales-by-shop.sql"),
    "-- Sales by shop.\n-- :since (date) The first day\nSELECT shop, sum(yen) AS yen FROM visits WHERE day >= :since GROUP BY shop",
  );
  return queries;
}

/** Returns the file of a description with many more operations. */
async function addOperations({ env, services }: World, folder: string, size: number): Promise<string> {
  const description = (await (await fetch(env.INTERNAL_API_SPEC ?? "")).json()) as { paths: Arguments };
  const paths = JSON.stringify(description.paths);
  times(size * 2.5, (copy) =>
    Object.assign(description.paths, JSON.parse(paths.replace(/(?<="operationId":"|"\/)/g, `v${copy}`))),
  );
  const file = join(folder, "openapi.json");
  writeFileSync(file, JSON.stringify(description));

  const staff = times(size * 20, (index) => ({ id: `EMP-${index}`, name: "山田 太郎", title: PROSE }));
  services.company.inject(({ path }) => (path.endsWith("/employees") ? { json: staff } : undefined));
  return file;
}

/** It runs no query, so that its own time does not count. */
async function startGraphql(folder: string, size: number) {
  const fields = times(10, (index) => `"請求の項目 ${index}" amount${index}: Int`).join(" ");
  const schema = join(folder, "schema.graphql");
  writeFileSync(
    schema,
    `type Ticket { id: ID!  title: String  owner: Person }  type Person { name: String  password: String }
    type PageInfo { hasNextPage: Boolean!  endCursor: String }
    type Tickets { nodes: [Ticket!]!  pageInfo: PageInfo! }
    ${times(size * 15, (index) => `type Invoice${index} { ${fields} }`).join("\n")}
    type Query { tickets(first: Int, after: String): Tickets! ${times(size * 15, (index) => `invoice${index}: Invoice${index}`).join(" ")} }
    type Mutation { renameTicket(id: ID!, title: String!): Ticket }`,
  );
  const nodes = times(size * 10, (index) => ({ id: String(index), title: PROSE, owner: { name: "佐藤" } }));
  const tickets = { nodes, kumikiPageInfo: { hasNextPage: false, endCursor: null } };
  const { url, close } = await startServer(({ body }) => ({
    json: { data: body.includes("mutation") ? { renameTicket: { id: "1" } } : { tickets } },
  }));
  return {
    env: {
      INTERNAL_GRAPHQL_URL: url,
      INTERNAL_GRAPHQL_SCHEMA: schema,
      INTERNAL_GRAPHQL_WRITES: "renameTicket",
    },
    close,
  };
}

/** The usual `size` is 10: ten results, a message of ten lines, 200 documents, or a table of 10,000 rows. */
export async function startEverything(size: number) {
  const world = await startWorld();
  const { DOCS_DIR = "", INTERNAL_DB_URL = "", KUMIKI_CACHE_DIR: folder = "" } = world.env;
  const { account } = world.services.line;
  const friends = [...account.friends.keys()].slice(0, size * 20);
  addDocuments(DOCS_DIR, size);
  const more = await Promise.all([
    startHotPepper({ shops: times(size * 10, () => ({})) }),
    startGraphql(folder, size),
  ]);
  const env: Record<string, string> = {
    ...world.env,
    ...more[0].env,
    ...more[1].env,
    INTERNAL_API_SPEC: await addOperations(world, folder, size),
    INTERNAL_DB_QUERIES: addTables(INTERNAL_DB_URL, folder, size),
    LINE_INBOX_DAYS: "30",
  };

  /** Contacts and messages come only from webhooks. This one has a message from each friend. */
  async function postWebhook(serverUrl: string): Promise<void> {
    const events = friends.map((userId) => messageFrom(account, { userId }, PROSE));
    const { status } = await fetch(webhookRequest(`${serverUrl}/line/webhook`, events));
    if (status !== 200) throw new Error(`The webhook answered ${status}.`);
  }

  /** Each caller has a workbench of their own, which this fills first. */
  async function samplesFor(call: Call): Promise<Samples> {
    const visits = "SELECT * FROM visits";
    await call("query-database", { sql: visits, saveAs: "visits" });
    await call("query-tables", {
      sql: "SELECT unnest(string_split(?, ',')) AS user_id",
      params: [friends.join()],
      saveAs: "friends",
    });
    await call("query-tables", { sql: `${visits} LIMIT ${size}`, saveAs: "few" });
    const someVisits = `${visits} LIMIT ${size * 100}`;
    const exported = await call("export-table", { sql: someVisits, filename: "来店.xlsx" });
    const { file } = exported.structuredContent as { file: string };
    const byShop = "SELECT shop, sum(yen) AS 売上 FROM visits GROUP BY shop ORDER BY 2 DESC";
    const tickets = "{ tickets(first: 1000) { nodes { id title owner { name } } } }";
    const booking = (organizerId: unknown, turn: number) => ({
      operation: "createBooking",
      body: { roomId: "fuji", organizerId, start: new Date(2e12 + turn * 1e8).toISOString(), minutes: 30 },
    });
    const saveAs = "saved";

    const usual = Object.entries(world.calls).map(([tool, sample]) => [
      tool,
      (turn: number) => sample(size, turn),
    ]);
    return {
      ...(Object.fromEntries(usual) as Samples),
      line_read_inbox: () => ({}),
      "line_read_inbox of one person": () => ({ user_id: friends[0] }),
      "line_create_audience from a table": (turn) => ({ name: `#${turn}`, table: "friends" }),
      "call-api with saveAs": () => ({ operation: "GET /employees", saveAs }),
      "write-api for a table": (turn) => ({ ...booking({ column: "shop" }, turn), table: "few" }),
      "describe-graphql": () => ({ search: "請求 invoice amount" }),
      "query-graphql": () => ({ query: tickets }),
      "query-graphql with saveAs": () => ({ query: tickets, saveAs }),
      "write-graphql": (turn) => ({
        query: "mutation ($title: String!) { renameTicket(id: 1, title: $title) { id } }",
        variables: { title: `#${turn} ${PROSE.repeat(size)}` },
      }),
      "query-database with saveAs": () => ({ sql: visits, saveAs }),
      "sales-by-shop": () => ({ since: "2026-07-01" }),
      "sales-by-shop with saveAs": () => ({ since: "2026-07-01", saveAs }),
      "read-internal-doc with saveAs": () => ({ path: "在庫.csv", saveAs }),
      "query-tables": () => ({ sql: byShop }),
      "query-tables with saveAs": () => ({ sql: visits, saveAs }),
      "export-table": (turn) => ({ sql: someVisits, filename: `来店 ${turn}.xlsx` }),
      "draw-chart": () => ({ sql: byShop, type: "bar", title: "売上" }),
      "read-file": () => ({ file }),
      "read-file with saveAs": () => ({ file, saveAs }),
    };
  }

  return {
    env,
    postWebhook,
    samplesFor,
    close: () => Promise.all([world, ...more].map(({ close }) => close())),
  };
}
