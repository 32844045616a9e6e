import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestDatabase } from "../../packages/company/src/database/test/server.js";
import { startMySql } from "../../packages/company/src/database/test/start-mysql.js";
import { startPostgres } from "../../packages/company/src/database/test/start-postgres.js";
import { startSqlite } from "../../packages/company/src/database/test/start-sqlite.js";
import {
  app,
  installPeer,
  interleave,
  type Launch,
  median,
  modernNode,
  report,
  start,
  throughput,
  timed,
} from "../harness.js";
import { cpuOfTree } from "../lib/stdio-server.js";

const ENGINES = { SQLite: startSqlite, PostgreSQL: startPostgres, MariaDB: () => startMySql("MariaDB") };

const ORDERS = Array.from(
  { length: 10_000 },
  (_, id) => `(${id}, '顧客 ${(id * 7919) % 1000}', ${(id * 104_729) % 50_000}, ${id % 12})`,
);

/** Each call differs from the last, so that no cache can answer it. */
const QUERIES = {
  small: (n: number) => `SELECT * FROM orders WHERE id = ${n}`,
  scan: (n: number) => `SELECT region, count(*), sum(amount) FROM orders WHERE amount > ${n} GROUP BY region`,
  page: (n: number) => `SELECT * FROM orders WHERE amount > ${n}`,
  /** Sixty shapes, of one to five rows. */
  mixed: (n: number) =>
    `SELECT ${["id", "customer", "amount", "region"][n % 4]}, ${["abs(amount)", "upper(customer)", "region + 1"][n % 3]} ` +
    `FROM orders WHERE id IN (${Array.from({ length: 1 + (n % 5) }, (_, at) => n + at).join()})`,
  /** The guard must look a name up in the catalog if it has not done so in the last second. */
  newName: (n: number) => `SELECT amount AS amount_${n} FROM orders WHERE id = ${n}`,
};

const MIXED = 3000;

async function measure(launch: Launch, tool: string) {
  const server = await start(launch);
  const idleMb = server.memoryMb();
  const firstMs = server.startMs + (await timed(() => server.call(tool, { sql: QUERIES.small(0) })));
  const latency = async (query: (n: number) => string, count: number) => {
    const times = [];
    for (let n = 0; n < count; n++) times.push(await timed(() => server.call(tool, { sql: query(n) })));
    return median(times);
  };
  const smallMs = await latency(QUERIES.small, 1000);
  const scanMs = await latency(QUERIES.scan, 100);
  const pageMs = await latency(QUERIES.page, 200);
  const busyMb = server.memoryMb();
  const perSecond = await throughput(1000, 8, (n) => server.call(tool, { sql: QUERIES.small(n) }));
  const cpuBefore = cpuOfTree(server.pid);
  const mixedPerSecond = await throughput(MIXED, 8, (n) => server.call(tool, { sql: QUERIES.mixed(n) }));
  const cpuMs = (cpuOfTree(server.pid) - cpuBefore) / MIXED;
  const newNameMs = await latency(QUERIES.newName, 100);
  await server.stop();
  const latencies = { firstMs, smallMs, scanMs, pageMs, newNameMs };
  return { startMs: server.startMs, idleMb, busyMb, ...latencies, perSecond, mixedPerSecond, cpuMs };
}

async function billionRows(launch: Launch): Promise<number> {
  const server = await start(launch);
  const sql = "SELECT a.id FROM orders a, orders b, orders c WHERE c.id < 10 LIMIT 1000000000";
  return timed(() => server.call("query-database", { sql })).finally(server.stop);
}

async function compare(engine: string, database: TestDatabase, command: string, dbhub: string) {
  await database.admin(`
    ${engine === "PostgreSQL" ? "SET ROLE owner;" : ""}
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer VARCHAR(40), amount INTEGER, region INTEGER);
    INSERT INTO orders VALUES ${ORDERS.join()}`);
  // The same terms for both: no TLS, read-only, and at most 100 rows.
  const url = engine === "SQLite" ? `sqlite://${database.url}` : `${database.url}?sslmode=disable`;
  const config = join(database.folder, "dbhub.toml");
  const dsn = JSON.stringify(engine === "MariaDB" ? url.replace("mysql:", "mariadb:") : url);
  const tool = 'name = "execute_sql"\nsource = "shop"\nreadonly = true\nmax_rows = 100';
  writeFileSync(config, `[[sources]]\nid = "shop"\ndsn = ${dsn}\n[[tools]]\n${tool}\n`);

  const kumiki = { ...app("company", { INTERNAL_DB_URL: url }), command };
  const peer = { command, args: [dbhub, "--transport", "stdio", "--config", config], cwd: database.folder };
  const { ours, theirs } = await interleave(
    { ours: () => measure(kumiki, "query-database"), theirs: () => measure(peer, "execute_sql") },
    3,
  );
  const row = (measure: string, figure: keyof typeof ours, target?: number) => ({
    measure,
    ours: ours[figure],
    peer: "dbhub",
    theirs: theirs[figure],
    target,
  });
  report(`Database: ${engine}`, [
    row("Spawn to tool list, ms", "startMs", 4),
    row("Spawn to first answer, ms", "firstMs"),
    row("Memory at the start, MB", "idleMb", 2),
    row("Memory after 1,300 queries, MB", "busyMb", 2),
    row("One row by key, ms", "smallMs", 1),
    row("10,000 rows scanned, ms", "scanMs", 1),
    row("100 rows returned, ms", "pageMs", 1),
    row("One row, with a name not seen before, ms", "newNameMs"),
    { ...row("Queries a second, 8 in flight", "perSecond", 1), better: "higher" },
    { ...row("The same with sixty shapes of query", "mixedPerSecond", 1), better: "higher" },
    row("CPU for each of those, with children, ms", "cpuMs"),
    { measure: "A billion rows as the first call, ms", ours: await billionRows(kumiki), target: 1000 },
  ]);
}

export default async function databases(): Promise<void> {
  const node = modernNode();
  const dbhub = join(
    installPeer(["@bytebase/dbhub@1.4.0"], { node }),
    "node_modules/@bytebase/dbhub/dist/index.js",
  );
  for (const [engine, startDatabase] of Object.entries(ENGINES)) {
    const database = await startDatabase().catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
      console.log(`\n${engine} was not measured, because ${error.path} is not on PATH.`);
    });
    if (database) await compare(engine, database, node, dbhub).finally(database.close);
  }
}
