import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { api, database } from "@kumiki/company";
import { createHttpHandler } from "@kumiki/core";
import { startAll } from "@kumiki/sandbox/all";
import { workbench } from "@kumiki/workbench";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished, test } from "vitest";

test("the config file gives aoi the reading tools of all three systems, and the workbench", async () => {
  const { env, close } = await startAll();
  onTestFinished(close);
  const handler = await createHttpHandler({
    toolsets: [api(), database(), workbench()],
    config: fileURLToPath(new URL("kumiki.yaml", import.meta.url)),
    env: {
      HR_SPEC: env.INTERNAL_API_SPEC,
      HR_URL: env.INTERNAL_API_URL,
      HR_TOKEN: env.INTERNAL_API_TOKEN,
      SALES_DB_URL: env.INTERNAL_DB_URL,
      LEARN_URL: env.MICROSOFT_LEARN_URL,
      AOI_TOKEN_SHA256: createHash("sha256").update("aoi's-token").digest("hex"),
    },
  });
  onTestFinished(handler.close);

  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL("http://localhost/mcp"), {
      fetch: (url, init) => handler.fetch(new Request(url, init)),
      requestInit: { headers: { authorization: "Bearer aoi's-token" } },
    }),
  );
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    "hr_search-api",
    "hr_describe-api",
    "hr_call-api",
    "sales_query-database",
    "sales_describe-database",
    "microsoft_docs_search",
    "query-tables",
    "export-table",
    "draw-chart",
    "read-file",
  ]);
  const { content } = await client.callTool({
    name: "microsoft_docs_search",
    arguments: { query: "Azure Functions" },
  });
  expect(content[0].text).toContain("learn.microsoft.com");
});
