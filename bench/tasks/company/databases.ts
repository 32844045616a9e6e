// Two real PostgreSQL servers: the sales database, and a CRM behind a real GraphQL server.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { postgraphile } from "postgraphile";
import { startPostgres } from "../../../packages/company/src/database/test/start-postgres.js";

const script = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

export async function startDatabases() {
  const [shop, crm] = await Promise.all([startPostgres(), startPostgres()]);
  await shop.admin(script("shop.sql"));
  const customers = await shop.admin("SELECT format('(%L, %L)', code, name) FROM customers");
  await crm.admin(`SET ROLE owner;
    CREATE TEMP TABLE customers_to_copy (code, name) AS VALUES ${customers.join()};
    ${script("crm.sql")}`);

  const handler = postgraphile(crm.url, "public", { disableQueryLog: true });
  const server = createServer((request, response) => void handler(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    shop: (sql: string) => shop.admin(`SET timezone = 'Asia/Tokyo'; ${sql}`),
    crm: crm.admin,
    env: {
      INTERNAL_DB_URL: `${shop.url}?sslmode=disable`,
      INTERNAL_GRAPHQL_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/graphql`,
      INTERNAL_GRAPHQL_WRITES: "updateDealById, createActivity",
    },
    async close() {
      server.close().closeAllConnections();
      await handler.release();
      await Promise.all([shop.close(), crm.close()]);
    },
  };
}
