import { expect, test } from "vitest";
import { connect } from "./test/connect.js";

const failure = (code, message) => ({ json: { results: { error: [{ code, message }] } } });

test("lists five read-only tools in under 5,000 characters, without a request", async () => {
  const { client, sandbox } = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "search_shops_by_name",
    "search_shops_by_station",
    "search_shops_by_keyword",
    "search_shops",
    "get_shop",
  ]);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  expect(JSON.stringify(tools).length).toBeLessThan(5000);
  expect(sandbox.requests).toEqual([]);
});

test("a rejected key, reported inside HTTP 200, is an error that does not show it", async () => {
  const { refusal, doctor } = await connect({}, { HOTPEPPER_API_KEY: "a-key-that-is-wrong" });
  const error = await refusal({ station: "浜松町" });
  expect(error).toMatch(/認証エラー.*code 2000.*HOTPEPPER_API_KEY/s);
  expect(error).not.toContain("a-key-that-is-wrong");
  expect(await doctor()).toMatchObject([{ level: "fail" }]);
});

test("doctor passes with a good key", async () => {
  expect(await (await connect()).doctor()).toMatchObject([{ level: "ok" }]);
});

test("a fault on Recruit's side is retried, and a bad parameter is not", async () => {
  const { search, refusal, sandbox } = await connect();
  sandbox.inject(failure(1000, "障害"), 1);
  expect((await search({ keyword: "寿司" })).shops).toHaveLength(10);
  sandbox.inject(failure(3000, "条件を絞り込んでください。"), 1);
  expect(await refusal({ keyword: "焼肉" })).toContain("条件を絞り込んでください。");
  expect((await search({ keyword: "焼肉" })).shops).toHaveLength(10);
});

test.each([
  {},
  { results_available: 4, results_returned: "4" },
  { results_available: 4, results_returned: "0", shop: [] },
  { results_available: 1, shop: [{ unexpected: true }] },
])("the reply %j is an error, not an empty result", async (results) => {
  const { refusal, sandbox } = await connect();
  sandbox.inject({ json: { results } });
  expect(await refusal({ keyword: "寿司" })).toMatch(/unexpected shape|returned none/);
});

test("no hits and no shop list is an empty result", async () => {
  const { search, sandbox } = await connect();
  sandbox.inject({ json: { results: { results_available: 0, results_returned: "0" } } });
  expect(await search({ keyword: "寿司" })).toMatchObject({ shops: [], total: 0 });
});

test("the simple searches and doctor need only a list of shops", async () => {
  const { call, doctor, sandbox } = await connect();
  const shop = [{ id: "J1", name: "一" }];
  sandbox.inject(({ path }) =>
    path.includes("/gourmet/") ? { json: { results: { shop } } } : { status: 404 },
  );
  for (const by of ["name", "keyword", "station"]) {
    expect(await call(`search_shops_by_${by}`, { [by]: "一" })).toMatchObject({ shops: shop, total: 1 });
  }
  expect(await doctor()).toMatchObject([{ level: "ok" }]);
});

test.each([{ genre: "ramen" }, { budget_max: 3000 }, { area: "東京" }])(
  "a code table of the wrong shape fails %j",
  async (args) => {
    const { refusal, sandbox } = await connect();
    sandbox.inject({ json: { results: {} } });
    expect(await refusal({ keyword: "寿司", ...args })).toContain("unexpected shape");
  },
);

test("a repeated search makes no request, and another one reuses the code tables", async () => {
  const { search, sandbox } = await connect();
  const args = { station: "浜松町", area: "東京", genre: "izakaya", budget_max: 5000 };
  const first = await search(args);
  sandbox.requests.length = 0;
  expect(await search(args)).toEqual(first);
  expect(sandbox.requests).toEqual([]);
  await search({ ...args, genre: "chinese" });
  expect(new Set(sandbox.requests.map(({ path }) => path))).toEqual(new Set(["/hotpepper/gourmet/v1/"]));
});
