import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createHttpHandler, defineToolset, ToolError, z } from "../index.js";
import { clientFor, SECRET, tempFolder, tool, toolsetOf } from "../test/fixtures.js";
import { sha256 } from "../text/sha256.js";

const steps = { steps: z.array(z.string()) };

/** Calls each tool that it is given, in turn. */
const relay = (name, effect, more = {}) =>
  tool({
    name,
    effect,
    input: steps,
    async run(args, { tools }) {
      const results = [];
      for (const step of args.steps) results.push(await tools.call(step));
      return { results };
    },
    ...more,
  });

function fixture() {
  const done = [];
  const acting = (name, effect) => tool({ name, effect, run: () => (done.push(name), name) });
  const tools = [
    relay("look", "read"),
    relay("work", "write"),
    relay("purge", "destructive"),
    tool({ name: "who-am-i", run: (_args, { caller }) => caller }),
    acting("save", "write"),
    acting("drop", "destructive"),
  ];
  return { tools, done };
}

test("gives the data uncut and redacted, and refuses bad arguments", async () => {
  const big = tool({ name: "big", input: { size: z.int() }, run: ({ size }) => SECRET + "x".repeat(size) });
  const run = async (args, { tools }) => {
    const text = await tools.call("big", args);
    return { length: text.length, reversed: text.slice(0, 10).split("").reverse().join("") };
  };
  const outer = tool({ input: { size: z.string() }, run });
  const { call, callError } = await clientFor([big, outer], { env: { FIXTURE_KEY: SECRET } });
  expect(await call("t", { size: "90000" })).toEqual({ length: 90_010, reversed: "]detcader[" });
  expect(await callError("t", { size: "many" })).toContain("Invalid arguments: size");
});

test("a reading tool, a preview and read-only mode cannot reach a write", async () => {
  const { tools, done } = fixture();
  const peek = tool({
    name: "peek",
    effect: "write",
    preview: (_args, context) => context.tools.call("save"),
  });
  const { callError } = await clientFor([...tools, peek]);
  expect(await callError("look", { steps: ["save"] })).toContain("look cannot call save");
  expect(await callError("peek")).toContain("peek cannot call save");
  const readOnly = await clientFor(tools, { readOnly: true });
  expect(await readOnly.callError("look", { steps: ["save"] })).toContain("no such tool");
  expect(done).toEqual([]);
});

test("endless recursion is stopped", async () => {
  const { callError } = await clientFor(tool({ run: (_args, { tools }) => tools.call("t") }));
  expect(await callError("t")).toContain("deeper than the limit of 8");
});

describe("an inner tool that asks first", () => {
  test.each([
    ["accept", ["drop", "drop"]],
    ["decline", []],
  ])("shows its dialog each time: %s", async (answer, expected) => {
    const [{ tools, done }, elicit] = [fixture(), vi.fn(() => answer)];
    const { client } = await clientFor(tools, { elicit });
    await client.callTool({ name: "work", arguments: { steps: ["drop", "drop"] } });
    expect(elicit).toHaveBeenLastCalledWith(expect.stringContaining("Allow drop"));
    expect(elicit).toHaveBeenCalledTimes(expected.length || 1);
    expect(done).toEqual(expected);
  });

  test("gives the client a token for the outer call, which works once", async () => {
    const { tools, done } = fixture();
    const { call, callError } = await clientFor(tools);
    const args = { steps: ["drop"] };
    const { confirmation, next } = await call("work", args);
    expect([next, done]).toEqual([expect.stringContaining("drop has not run yet"), []]);
    expect(await callError("work", { steps: ["drop", "save"], confirmation })).toContain("Nothing was done");
    expect(await call("work", { ...args, confirmation })).toEqual({ results: ["drop"] });
    expect(await callError("work", { ...args, confirmation })).toContain("used up");
    expect(done).toEqual(["drop"]);
  });

  test("is asked for separately from an outer tool that also asks", async () => {
    const { tools, done } = fixture();
    const { call } = await clientFor(tools);
    const purge = (confirmation?) => call("purge", { steps: ["drop"], confirmation });
    const second = await purge((await purge()).confirmation);
    expect(done).toEqual([]);
    expect(await purge(second.confirmation)).toEqual({ results: ["drop"] });
  });

  test("gets no token once repeating the outer call would repeat a change", async () => {
    const { tools, done } = fixture();
    expect(await (await clientFor(tools)).callError("work", { steps: ["save", "drop"] })).toContain(
      "It has already run save",
    );
    expect(done).toEqual(["save"]);
  });
});

describe("on a team server", () => {
  async function team(instances, toolsets) {
    const folder = tempFolder();
    const [config, audit] = [join(folder, "kumiki.json"), join(folder, "audit.jsonl")];
    const tokens = [{ name: "aoi", groups: ["staff"], sha256: sha256("aoi") }];
    writeFileSync(config, JSON.stringify({ instances, tokens }));
    const handler = await createHttpHandler({ toolsets, config, env: { KUMIKI_AUDIT_LOG: audit } });
    onTestFinished(handler.close);
    const options = {
      versionNegotiation: { mode: { pin: "2026-07-28" } },
      capabilities: { elicitation: {} },
    };
    const client = new Client({ name: "test", version: "0" }, options);
    client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: {} }));
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    const requestInit = { headers: { authorization: "Bearer aoi" } };
    await client.connect(
      new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), { fetch, requestInit }),
    );
    const audited = () =>
      readFileSync(audit, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    return { client, audited, call: (name, args) => client.callTool({ name, arguments: args }) };
  }

  test("it runs as the caller, within their groups, and is audited", async () => {
    const { tools, done } = fixture();
    const instance = (prefix, access) => ({ toolset: "fixture", prefix, access });
    const instances = { a: instance("a", { write: ["staff"] }), b: instance("b", { read: ["staff"] }) };
    const { call, audited } = await team(instances, [toolsetOf(tools)]);

    const aoi = { name: "aoi", groups: ["staff"], claims: {} };
    expect((await call("a_look", { steps: ["who-am-i", "b_who-am-i"] })).structuredContent.results).toEqual([
      aoi,
      aoi,
    ]);
    expect((await call("a_work", { steps: ["b_save"] })).isError).toBe(true);
    expect((await call("a_work", { steps: ["drop"] })).structuredContent).toEqual({ results: ["drop"] });
    expect(done).toEqual(["drop"]);
    expect(
      audited().map(({ caller, tool: name, via, outcome }) => [caller, via, name, outcome].join(" ")),
    ).toEqual([
      "aoi a_look a_who-am-i ok",
      "aoi a_look b_who-am-i ok",
      "aoi  a_look ok",
      "aoi a_work b_save refused",
      "aoi  a_work error",
      "aoi a_work a_drop asked",
      "aoi  a_work asked",
      "aoi a_work a_drop ok",
      "aoi  a_work ok",
    ]);
  });

  test("advice names the served tool and the config file's key, and data is left alone", async () => {
    const words = "Use list-rows, or check SHOP_URL.";
    const runWith =
      (hint) =>
      ({ fail }) =>
        fail ? Promise.reject(new ToolError(words, { advice: words })) : { row: words, next: hint(words) };
    const shop = defineToolset({
      name: "shop",
      description: "A shop",
      settings: { url: { env: "SHOP_URL", schema: z.string().optional(), description: "Where." } },
      setup: (_settings, { hint }) => ({
        tools: [
          tool({ name: "list-rows", input: { fail: z.boolean().describe(words) }, run: runWith(hint) }),
        ],
      }),
    });
    const { call, client } = await team({ sales: { toolset: "shop", prefix: "s" } }, [shop()]);
    const served = "Use s_list-rows, or check instances.sales.settings.url.";
    expect((await call("s_list-rows", { fail: true })).content[0].text).toBe(`${served}\n${served}`);
    expect((await call("s_list-rows", { fail: false })).structuredContent).toEqual({
      row: words,
      next: served,
    });
    expect((await client.listTools()).tools[0].inputSchema.properties.fail.description).toBe(served);
  });
});

describe("an outer tool whose preview covers its inner calls", () => {
  const run = async (_args, { tools }) => ({
    dropped: [
      await tools.call("drop", {}, { confirmed: true }),
      await tools.call("drop", {}, { confirmed: true }),
    ],
  });

  test("is confirmed once", async () => {
    const { tools, done } = fixture();
    const { call } = await clientFor([...tools, tool({ effect: "destructive", run })]);
    await call("t", { confirmation: (await call("t")).confirmation });
    expect(done).toEqual(["drop", "drop"]);
  });

  test.each([{}, { preview: () => undefined }])(
    "cannot say so unless the person saw one (%#)",
    async (fields) => {
      const { tools, done } = fixture();
      const { call } = await clientFor([...tools, tool({ effect: "write", run, ...fields })]);
      expect((await call("t")).next).toContain("drop has not run yet");
      expect(done).toEqual([]);
    },
  );
});
