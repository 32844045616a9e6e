import { expect, onTestFinished, test } from "vitest";
import { startWorkbench } from "./test/start.js";

test("the four tools add under 3,500 characters to the list", async () => {
  const bench = await startWorkbench();
  onTestFinished(bench.close);
  const own = (await bench.client.listTools()).tools.filter(({ name }) => name !== "source");
  expect(own).toHaveLength(4);
  expect(JSON.stringify(own).length).toBeLessThan(3500);
});
