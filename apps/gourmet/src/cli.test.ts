import { startHotPepper } from "@kumiki/sandbox/hotpepper";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../../test/start-app.js";

async function start(options) {
  const app = await startApp("gourmet", options);
  onTestFinished(app.close);
  return app;
}

test("finds somewhere for eight near 浜松町 on Friday, continues, and opens a shop", async () => {
  const { call } = await start({ args: ["--demo"] });
  const request = {
    station: "浜松町駅",
    party_size: 8,
    open_at: "2027-01-15T19:00",
    budget_max: 5000,
    count: 5,
  };
  const first = await call("search_shops", request);
  const second = await call("search_shops", { cursor: first.next_cursor, count: 5 });
  expect(new Set([...first.shops, ...second.shops].map(({ id }) => id)).size).toBe(10);
  expect(first.credit).toBe("Powered by ホットペッパーグルメ Webサービス");
  expect(await call("get_shop", { id: first.shops[0].id })).toMatchObject({ name: first.shops[0].name });
});

test("knows Japan's holidays on a host in another zone", async () => {
  const shops = [
    { name: "祝日の店", open: "祝日: 00:00～05:00", close: "" },
    { name: "平日の店", open: "月～金: 00:00～05:00", close: "祝日" },
  ];
  const sandbox = await startHotPepper({ shops });
  onTestFinished(sandbox.close);
  const { call } = await start({ env: { ...sandbox.env, TZ: "America/Los_Angeles" } });
  const result = await call("search_shops", { area: "東京", open_at: "2027-01-11T00:30" });
  expect(result.shops).toMatchObject([{ name: "祝日の店" }]);
});

test("every search links to the photo cards, which the bundle serves with their image policy", async () => {
  const { client } = await start({ args: ["--demo"] });
  const searches = (await client.listTools()).tools.filter(({ name }) => name.startsWith("search_"));
  expect(searches).toHaveLength(4);
  for (const { _meta } of searches) {
    expect((await client.readResource({ uri: _meta.ui.resourceUri })).contents).toMatchObject([
      {
        mimeType: "text/html;profile=mcp-app",
        text: expect.stringContaining("画像提供"),
        _meta: { ui: { csp: { resourceDomains: ["https://imgfp.hotp.jp"] } } },
      },
    ]);
  }
});
