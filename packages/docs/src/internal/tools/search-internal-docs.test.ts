import { rmSync } from "node:fs";
import { startDocsApi } from "@kumiki/sandbox/docs";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { connect, openFolder } from "../test/open.js";

let api;
beforeEach(async () => void (api = await startDocsApi()));
afterEach(() => api.close());

async function connectApi(env = {}) {
  const docs = await connect({ ...api.env, ...env });
  onTestFinished(docs.close);
  return docs;
}

test("the API gets the query as text, and its items are the results", async () => {
  const docs = await connectApi();
  expect(await docs.search("障害 &category=x#", { category: "runbook" })).toEqual({
    results: [
      {
        title: "障害対応の手順",
        url: "https://wiki.example.com/runbook/incident",
        summary: expect.stringContaining("当番"),
      },
    ],
  });
  expect([...api.requests[0].query]).toEqual([
    ["q", "障害 &category=x#"],
    ["category", "runbook"],
  ]);
  await docs.search("deploy", { category: "" });
  expect(api.requests[1].target).toBe("/api/search?q=deploy");
  expect((await docs.client.listTools()).tools.map(({ name }) => name)).toEqual(["search-internal-docs"]);
});

test("the API's refusal reaches the model with what to do", async () => {
  const docs = await connectApi({ DOCS_API_TOKEN: "some-other-token" });
  expect(await docs.callError("search-internal-docs", { query: "deploy" })).toMatch(
    /token is missing or wrong.*DOCS_API_TOKEN/s,
  );
});

test("summaries get shorter before results are dropped, and what is left out is stated", async () => {
  const items = Array.from({ length: 30 }, (_, n) => ({
    title: `Page ${n}`,
    url: `u${n}`,
    summary: "長".repeat(9000),
  }));
  api.inject({ json: { items } });
  const answer = await (await connectApi()).search("page", { limit: 25 });
  expect(answer.results).toHaveLength(25);
  expect(answer.results[0].summary).toMatch(/^長{500,}…$/);
  expect(answer.notes).toEqual(["Showing 25 of 30 results. Raise limit for the rest."]);
  expect(JSON.stringify(answer).length).toBeLessThanOrEqual(20_000);
});

test("a folder and the API are both searched, and the failure of either is stated", async () => {
  const docs = await openFolder({ "deploy.md": "Deploy on Tuesdays." }, api.env);
  const titles = ({ results }) => results.map(({ title }) => title);
  expect(titles(await docs.search("deploy"))).toEqual(["deploy", "Deploy and rollback"]);

  expect(await docs.search("deploy", { category: "runbook" })).toEqual({
    results: [expect.objectContaining({ title: "Deploy and rollback" })],
    notes: [expect.stringContaining("no categories")],
  });

  api.inject("html");
  const withoutApi = await docs.search("deploy");
  expect(titles(withoutApi)).toEqual(["deploy"]);
  expect(withoutApi).toMatchObject({
    incomplete: true,
    notes: [expect.stringMatching(/documents API.*HTML/)],
  });

  api.heal();
  rmSync(docs.dir, { recursive: true });
  await expect
    .poll(async () => (await docs.search("deploy")).notes?.[0], { timeout: 20_000 })
    .toContain("DOCS_DIR");
  api.inject("html");
  expect(await docs.callError("search-internal-docs", { query: "deploy" })).toMatch(
    /documents folder.*documents API/s,
  );
});

test("an API that hangs does not take the folder's results with it", async () => {
  const docs = await openFolder(
    { "deploy.md": "Deploy on Tuesdays." },
    { ...api.env, KUMIKI_TIMEOUT_MS: "2000" },
  );
  await expect.poll(() => docs.paths("tuesday"), { timeout: 30_000 }).toEqual(["deploy.md"]);
  api.inject("hang");
  expect(await docs.search("deploy")).toMatchObject({
    results: [{ path: "deploy.md" }],
    notes: [expect.stringContaining("timed out")],
  });
});
