import { createSampleDatabase } from "@kumiki/sandbox/database";
import { expect, it, onTestFinished } from "vitest";
import { startExample } from "../test/start-example.js";

it("serves the database's tools beside its own", async () => {
  const database = await createSampleDatabase();
  onTestFinished(() => database.close());
  const client = await startExample("extended-server", database.env);

  const query = await client.callTool({ name: "query-database", arguments: { sql: "select 1 + 1 as two" } });
  expect(query.structuredContent).toMatchObject({ columns: ["two"], rows: [[2]] });
  const year = await client.callTool({ name: "get-fiscal-year", arguments: { date: "2027-03-31" } });
  expect(year.content).toEqual([{ type: "text", text: "FY2026" }]);
});
