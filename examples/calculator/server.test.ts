import { expect, it } from "vitest";
import { startExample } from "../test/start-example.js";

it("adds numbers, even those that arrive as strings", async () => {
  const client = await startExample("calculator");
  const { content } = await client.callTool({ name: "get-calc-add", arguments: { left: 2, right: "3.5" } });
  expect(content).toEqual([{ type: "text", text: "5.5" }]);
});
