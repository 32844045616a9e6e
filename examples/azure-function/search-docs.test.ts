import azure from "@azure/functions";
import { startLearn } from "@kumiki/sandbox/learn";
import { afterAll, expect, it, vi } from "vitest";

const learn = await startLearn();
afterAll(learn.close);
vi.stubEnv("MICROSOFT_LEARN_URL", learn.env.MICROSOFT_LEARN_URL);
const { searchDocs } = await import("./search-docs.js");

const get = (search) =>
  searchDocs(new azure.HttpRequest({ method: "GET", url: `http://localhost/api/search-docs${search}` }));

it("returns typed results, also after the session has expired", async () => {
  const found = { jsonBody: { results: [{ title: "Upload a blob to Azure Storage (sample)" }] } };
  expect(await get("?query=blob")).toMatchObject(found);
  learn.expireSessions();
  expect(await get("?query=blob")).toMatchObject(found);
});

it("tells a bad request from a failure upstream", async () => {
  expect(await get("")).toMatchObject({ status: 400 });
  learn.inject("html", 1);
  expect(await get("?query=blob")).toMatchObject({
    status: 502,
    jsonBody: { error: expect.stringContaining("HTML") },
  });
});
