import { startHotPepper } from "@kumiki/sandbox/hotpepper";
import { expect, it, onTestFinished } from "vitest";
import { startExample } from "../test/start-example.js";

it.each(["legacy", { pin: "2026-07-28" }])("serves its own tool and a mounted one (%j)", async (mode) => {
  const hotpepper = await startHotPepper();
  onTestFinished(hotpepper.close);
  const client = await startExample("existing-server", hotpepper.env, { versionNegotiation: { mode } });

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["get_office_station", "lunch_search_shops_by_station"]);
  const found = await client.callTool({
    name: "lunch_search_shops_by_station",
    arguments: { station: "浜松町", count: 2 },
  });
  expect(found.structuredContent.shops).toHaveLength(2);
});
