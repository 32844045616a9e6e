import { createTestClient } from "@kumiki/core/testing";
import { startLearn } from "@kumiki/sandbox/learn";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { microsoftLearn } from "./toolset.js";

const LONG_PAGE = "https://learn.microsoft.com/en-us/sample/storage/settings";
let learn;
let kumiki;

beforeEach(async () => {
  learn = await startLearn();
  kumiki = await createTestClient([microsoftLearn()], { env: learn.env });
});

afterEach(async () => {
  await kumiki.close();
  await learn.close();
});

const search = (query = "blob") => kumiki.call("microsoft_docs_search", { query });
const calls = () => learn.requests.filter(({ body }) => body.includes("tools/call"));

function answerOnce(method, result) {
  learn.inject(
    ({ body }) => (body.includes(method) ? { json: { id: JSON.parse(body).id, result } } : undefined),
    1,
  );
}
const saying = (text) => ({ content: [{ type: "text", text }] });

async function allPages(tool, args) {
  const pages = [];
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).nextOffset) {
    pages.push(await kumiki.call(tool, { ...args, offset }));
    expect(JSON.stringify(pages.at(-1)).length).toBeLessThan(20_000);
  }
  expect(pages.length).toBeGreaterThan(1);
  return pages;
}

describe("the toolset", () => {
  it("lists its tools briefly, without a request", async () => {
    const { tools } = await kumiki.client.listTools();
    expect(tools).toHaveLength(3);
    expect(JSON.stringify(tools).length).toBeLessThan(1500);
    expect(learn.requests).toEqual([]);
  });

  it.each(["off", " OFF ", "ｏｆｆ"])("has no tools when set to %j", (url) => {
    const { settings, setup } = microsoftLearn();
    expect(setup({ url: settings.url.schema.parse(url) })).toEqual({ tools: [] });
  });

  it("refuses a misspelt setting", async () => {
    await expect(createTestClient([microsoftLearn({ url: "of" })])).rejects.toThrow(
      /is not valid.*"on".*"off"/s,
    );
  });

  it("tells doctor which tool the server lacks", async () => {
    answerOnce("tools/list", { tools: [{ name: "microsoft_docs_search" }, { name: "fetch" }] });
    const failures = (await kumiki.doctor()).filter(({ level }) => level === "fail");
    expect(failures).toMatchObject([
      { message: "The server has no tool like microsoft_code_sample_search." },
    ]);
  });
});

describe("microsoft_docs_search", () => {
  it.each(["structured", "text", "bare-array"])("reads the %s shape", async (shape) => {
    learn.behaviour.shape = shape;
    expect(await search()).toEqual({
      results: [
        {
          title: "Upload a blob to Azure Storage (sample)",
          content: expect.stringContaining("managed identity"),
          contentUrl: "https://learn.microsoft.com/en-us/sample/storage/upload-blob",
        },
      ],
    });
  });

  it("follows the argument's name, even when it changes between calls", async () => {
    learn.behaviour.searchArgument = "question";
    expect((await search()).results).toHaveLength(1);
    learn.behaviour.searchArgument = "query";
    expect((await search("タイマー")).results).toHaveLength(1);
  });

  it("outlives its session", async () => {
    await search();
    learn.expireSessions();
    expect((await search("timer")).results).toHaveLength(1);
  });

  it("pages whole results from one request", async () => {
    const pages = await allPages("microsoft_docs_search", { query: "reference" });
    expect(new Set(pages.flatMap(({ results }) => results.map(({ content }) => content))).size).toBe(10);
    expect(calls()).toHaveLength(1);
    expect(await kumiki.callError("microsoft_docs_search", { query: "reference", offset: 10 })).toContain(
      "past the end",
    );
  });

  it("says where it cut a result that is longer than a page", async () => {
    answerOnce(
      "tools/call",
      saying(JSON.stringify([{ title: "Long", content: '"'.repeat(50_000), contentUrl: LONG_PAGE }])),
    );
    expect((await search()).results).toEqual([
      { title: "Long", content: expect.stringContaining("[Cut here."), contentUrl: LONG_PAGE },
    ]);
  });

  it("finds nothing as an empty list", async () => {
    expect(await search("zzzz")).toEqual({ results: [] });
  });

  it.each(["Service busy", '{"error":"Service busy"}', '[{"error":"Service busy"}]'])(
    "reports %s as an error, and does not keep it",
    async (text) => {
      answerOnce("tools/call", saying(text));
      expect(await kumiki.callError("microsoft_docs_search", { query: "blob" })).toContain("Service busy");
      expect((await search()).results).toHaveLength(1);
    },
  );
});

describe("microsoft_docs_fetch", () => {
  it("pages a long page without losing a character", async () => {
    const pages = await allPages("microsoft_docs_fetch", { url: LONG_PAGE.replace("https://", "") });
    expect(pages.map(({ content }) => content).join("")).toHaveLength(pages[0].length);
    expect(calls()).toHaveLength(1);
  });

  it.each([
    ["https://example.com/", "not a valid Microsoft"],
    ["https://learn.microsoft.com/missing", "could not be retrieved"],
    ["storage settings", "url must be"],
  ])("reports the refusal of %s as an error", async (url, explanation) => {
    expect(await kumiki.callError("microsoft_docs_fetch", { url })).toContain(explanation);
  });
});

describe("microsoft_code_sample_search", () => {
  it("takes a language as people write it, and strips the labels from descriptions", async () => {
    const { results } = await kumiki.call("microsoft_code_sample_search", {
      query: "functions",
      language: "Ｃ＃",
    });
    expect(results).toMatchObject([{ description: "Run Azure Functions on a timer", language: "csharp" }]);
  });
});
