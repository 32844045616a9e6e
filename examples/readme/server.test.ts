import { createSampleDatabase } from "@kumiki/sandbox/database";
import { expect, it, onTestFinished } from "vitest";
import { startExample } from "../test/start-example.js";

it("serves the README's tool beside the database's", async () => {
  const database = await createSampleDatabase();
  onTestFinished(() => database.close());
  const client = await startExample("readme", database.env);

  const query = await client.callTool({ name: "query-database", arguments: { sql: "select 1 + 1 as two" } });
  expect(query.structuredContent).toMatchObject({ rows: [[2]] });
  const hours = await client.callTool({ name: "get-office-hours", arguments: {} });
  expect(hours.content).toEqual([{ type: "text", text: "Weekdays, 9:00 to 18:00" }]);
});
