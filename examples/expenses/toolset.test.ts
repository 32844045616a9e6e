import { createTestClient } from "@kumiki/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { noChangesByInterns, timing } from "./middleware.js";
import { expenses } from "./toolset.js";

async function connectAs(name: string, groups: string[] = []) {
  const middleware = [timing, noChangesByInterns];
  const kumiki = await createTestClient(expenses(), {
    caller: { name, groups },
    middleware,
    elicit: () => "accept",
  });
  onTestFinished(kumiki.close);
  return kumiki;
}

it("adds an expense, totals it and withdraws it", async () => {
  const aoi = await connectAs("aoi");
  const { id } = await aoi.call("add-expense", { yen: 1200, date: "2027-01-08" });
  expect((await aoi.call("total-expenses", { year: 2027 })).yen).toBe(1200);
  expect(await aoi.call("withdraw-expense", { id })).toEqual({ withdrawn: true });
});

it("lets an intern change nothing", async () => {
  const jun = await connectAs("jun", ["interns"]);
  expect(await jun.callError("add-expense", { yen: 1, date: "2027-01-08" })).toBe("Interns can only look.");
});

it("serves the resource and the prompt", async () => {
  const { call, client } = await connectAs("aoi");
  const { id } = await call("add-expense", { yen: 1200, date: "2027-01-08" });
  const { contents } = await client.readResource({ uri: `expenses://items/${id}` });
  expect(contents).toMatchObject([{ text: expect.stringContaining("1200") }]);
  const { messages } = await client.getPrompt({ name: "review-expenses", arguments: { month: "2027-01" } });
  expect(messages).toMatchObject([
    { content: { text: expect.stringContaining("list-expenses for 2027-01") } },
  ]);
});
