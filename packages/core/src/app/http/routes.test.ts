import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createHttpHandler, z } from "../../index.js";
import { tempFolder, tool, toolsetOf } from "../../test/fixtures.js";
import { sha256 } from "../../text/sha256.js";

const URL_ = "https://mcp.corp.test/mcp";
const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

async function setUp(env = {}, more = {}) {
  const folder = tempFolder();
  const drop = vi.fn(() => ({ dropped: true }));
  const count = z.int().optional().describe("How many");
  const run = (args, { progress }) => (progress(1, 2), args);
  const webhooks = [{ path: "/hook", receive: async (request) => new Response(await request.text()) }];
  const shop = toolsetOf(
    [tool({ name: "get", input: { count }, run }), tool({ name: "drop", effect: "destructive", run: drop })],
    {
      webhooks,
      resources: [
        {
          uri: "shop://stock",
          name: "stock",
          description: "Stock",
          mimeType: "text/plain",
          read: () => "12",
        },
      ],
    },
  );
  const config = {
    instances: {
      open: { toolset: "fixture", only: ["get"], access: { read: ["*"] } },
      hr: { toolset: "fixture", prefix: "hr", access: { read: ["staff"], write: ["admin"] } },
      ...more,
    },
    tokens: Object.entries({ aoi: ["staff"], jun: ["admin"], min: ["admin"], guest: [] }).map(
      ([name, groups]) => ({
        name,
        groups,
        sha256: sha256(`token-${name}`),
      }),
    ),
  };
  writeFileSync(join(folder, "kumiki.json"), JSON.stringify(config));
  const audit = join(folder, "audit.jsonl");
  const handler = await createHttpHandler({
    toolsets: [shop],
    config: join(folder, "kumiki.json"),
    env: { KUMIKI_HTTP_URL: URL_, KUMIKI_AUDIT_LOG: audit, ...env },
  });
  onTestFinished(handler.close);

  const post = (headers = {}, body: unknown = PING, url = URL_) => {
    const usual = {
      authorization: "Bearer token-aoi",
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    return handler.fetch(
      new Request(url, { method: "POST", headers: { ...usual, ...headers }, body, duplex: "half" }),
    );
  };
  async function connect(name, mode, elicit?) {
    const client = new Client(
      { name, version: "0" },
      { versionNegotiation: { mode }, capabilities: elicit ? { elicitation: {} } : {} },
    );
    if (elicit) client.setRequestHandler("elicitation/create", elicit);
    const requestInit = { headers: { authorization: `Bearer token-${name}` } };
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL(URL_), { fetch, requestInit }));
    return client;
  }
  return {
    handler,
    post,
    connect,
    drop,
    audited: () =>
      readFileSync(audit, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

test("does not start without authentication, or with an issuer but no audience", async () => {
  const start = (env) => createHttpHandler({ toolsets: [toolsetOf(tool())], env });
  await expect(start({})).rejects.toThrow("never served without authentication");
  await expect(start({ KUMIKI_OIDC_ISSUER: "http://127.0.0.1:1" })).rejects.toThrow("needs KUMIKI_HTTP_URL");
});

test.each([
  [{}, 200],
  [{ authorization: "bearer token-aoi", origin: "https://mcp.corp.test" }, 200],
  [{ authorization: "" }, 401],
  [{ authorization: `Bearer ${sha256("token-aoi")}` }, 401],
  [{ host: "evil.test" }, 403],
  [{ origin: "https://evil.test" }, 403],
  [{ origin: "http://localhost:3000" }, 403],
  [{ origin: "null" }, 403],
])("answers %j with %i", async (headers, status) => {
  expect((await (await setUp()).post(headers)).status).toBe(status);
});

test("refuses what is malformed, batched or too large, even without a stated length", async () => {
  const { post } = await setUp();
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
  const replies = [await post({}, "{"), await post({}, `[${PING}]`), await post({}, endless)];
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 413]);
  expect((await post({}, JSON.stringify(Array(1e6).fill([])))).status).toBe(413);
});

test.each([
  [null, {}],
  ['{"count":2}', { count: 2 }],
])("takes %j as arguments, at an address with a trailing slash", async (args, expected) => {
  const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "get", arguments: args } };
  const reply = await (await setUp()).post({}, JSON.stringify(call), `${URL_}/`);
  expect((await reply.json()).result.structuredContent).toEqual(expected);
});

test("limits each caller's rate apart", async () => {
  vi.setSystemTime("2027-01-01T00:00:20Z");
  onTestFinished(() => void vi.useRealTimers());
  const { post } = await setUp({ KUMIKI_RATE_LIMIT: "2" });
  const replies = [
    await post(),
    await post(),
    await post(),
    await post({ authorization: "Bearer token-jun" }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
  expect(replies[2].headers.get("retry-after")).toBe("40");
});

test("health checks and webhooks need no token", async () => {
  const { handler, post } = await setUp();
  expect((await handler.fetch(new Request("http://pod.test/healthz"))).status).toBe(200);
  expect(await (await post({ authorization: "" }, "raw", "https://mcp.corp.test/hr/hook")).text()).toBe(
    "raw",
  );
});

describe.each([
  ["initialize", "legacy"],
  ["2026-07-28", { pin: "2026-07-28" }],
])("for clients that speak %s", (_era, mode) => {
  test("groups decide what a caller sees and may call, and the audit log names them", async () => {
    const { connect, drop, audited } = await setUp();
    const seenBy = async (name) =>
      (await (await connect(name, mode)).listTools()).tools.map((each) => each.name);
    expect(await seenBy("guest")).toEqual(["get"]);
    expect(await seenBy("aoi")).toEqual(["get", "hr_get"]);
    expect(await seenBy("jun")).toEqual(["get", "hr_get", "hr_drop"]);

    const aoi = await connect("aoi", mode);
    expect((await aoi.callTool({ name: "hr_get", arguments: { count: "2" } })).structuredContent).toEqual({
      count: 2,
    });
    await expect(aoi.callTool({ name: "hr_drop" })).rejects.toThrow("not found");
    await expect((await connect("guest", mode)).readResource({ uri: "shop://hr_stock" })).rejects.toThrow(
      "not found",
    );
    expect(drop).not.toHaveBeenCalled();
    expect(audited()).toMatchObject([
      { caller: "aoi", tool: "hr_get", outcome: "ok" },
      { caller: "aoi", tool: "hr_drop", outcome: "refused" },
      { caller: "guest", tool: "shop://hr_stock", outcome: "refused" },
    ]);
  });

  test("a confirmation belongs to its caller", async () => {
    const { connect } = await setUp();
    const [jun, min] = [await connect("jun", mode), await connect("min", mode)];
    const { confirmation } = (await jun.callTool({ name: "hr_drop" })).structuredContent;
    expect((await min.callTool({ name: "hr_drop", arguments: { confirmation } })).isError).toBe(true);
    expect((await jun.callTool({ name: "hr_drop", arguments: { confirmation } })).structuredContent).toEqual({
      dropped: true,
    });
  });

  test("callers who use the same ids at once each get their own answer", async () => {
    const { connect } = await setUp();
    const clients = await Promise.all(["jun", "min", "jun"].map((name) => connect(name, mode)));
    const answers = await Promise.all(
      clients.map((client, count) => client.callTool({ name: "get", arguments: { count } })),
    );
    expect(answers.map(({ structuredContent }) => structuredContent.count)).toEqual([0, 1, 2]);
  });

  test("what one client can do is not assumed of another", async () => {
    const { connect, drop } = await setUp();
    const min = await connect("min", mode);
    await connect("jun", mode, () => ({ action: "accept" }));
    expect((await min.callTool({ name: "hr_drop" })).structuredContent).toHaveProperty("confirmation");
    expect(drop).not.toHaveBeenCalled();
  });

  test("progress arrives before the result", async () => {
    const onprogress = vi.fn();
    await (await (await setUp()).connect("aoi", mode)).callTool({ name: "get" }, { onprogress });
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 2 });
  });
});

test.each([
  [{ action: "accept", content: { proceed: true } }, 1],
  [{ action: "accept", content: { proceed: false } }, 0],
  [{ action: "accept", content: { proceed: "false" } }, 0],
  [{ action: "decline" }, 0],
])("2026-07-28 asks the person between two requests: %j", async (answer, runs) => {
  const { connect, drop } = await setUp();
  const result = await (
    await connect("jun", { pin: "2026-07-28" }, () => answer)
  ).callTool({ name: "hr_drop" });
  expect(result.isError ?? false).toBe(runs === 0);
  expect(drop).toHaveBeenCalledTimes(runs);
});

describe.each([
  ["2025-06-18", {}],
  [
    "2026-07-28",
    {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": {},
    },
  ],
])("in %s", (version, envelope) => {
  const headersFor = (method, more = {}) => ({
    "mcp-protocol-version": version,
    "mcp-method": method,
    ...more,
  });
  const message = (method, params, meta = {}) =>
    JSON.stringify({ jsonrpc: "2.0", id: 7, method, params: { ...params, _meta: { ...envelope, ...meta } } });

  test.each(["*/*", "application/json", ""])("a client that accepts %j gets JSON", async (accept) => {
    const { post } = await setUp();
    const listed = await post(headersFor("tools/list", { accept }), message("tools/list", { cursor: null }));
    expect((await listed.json()).result.tools).toHaveLength(2);
    const call = message("tools/call", { name: "get", arguments: { count: 1 } }, { progressToken: 1 });
    const called = await post(headersFor("tools/call", { accept, "mcp-name": "get" }), call);
    expect((await called.json()).result.structuredContent).toEqual({ count: 1 });
  });

  test("an unknown revision in the header is refused", async () => {
    const headers = headersFor("tools/list", { "mcp-protocol-version": "1999-01-01" });
    expect((await (await setUp()).post(headers, message("tools/list"))).status).toBe(400);
  });
});

test.each([null, [], { _meta: null }, { _meta: { progressToken: null } }])(
  "takes %j as params",
  async (params) => {
    const reply = await (
      await setUp()
    ).post({}, JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list", params }));
    expect((await reply.json()).result.tools).toHaveLength(2);
  },
);

test("under a base path, every route is reachable, and the challenge points at one that is", async () => {
  const base = "https://mcp.corp.test/api";
  const { handler, post } = await setUp({
    KUMIKI_HTTP_URL: `${base}/mcp`,
    KUMIKI_OIDC_ISSUER: "http://127.0.0.1:1",
  });
  const challenge = (await post({ authorization: "" }, PING, `${base}/mcp`)).headers.get("www-authenticate");
  const [, metadata] = /resource_metadata="(.+?)"/.exec(challenge);
  expect(metadata.startsWith(`${base}/`)).toBe(true);
  expect(await (await handler.fetch(new Request(metadata))).json()).toMatchObject({
    resource: `${base}/mcp`,
  });
  for (const root of [base, "https://mcp.corp.test"]) {
    expect((await handler.fetch(new Request(`${root}/healthz`))).status).toBe(200);
    expect(await (await post({}, "raw", `${root}/hr/hook`)).text()).toBe("raw");
  }
});

test("MCP is found at its own name when a proxy takes the base path off", async () => {
  const { post } = await setUp({ KUMIKI_HTTP_URL: "https://mcp.corp.test/tools/kumiki" });
  expect((await post({}, PING, "http://127.0.0.1/kumiki")).status).toBe(200);
});

test("an instance whose access list was forgotten stops the start, and so does a short token", async () => {
  await expect(setUp({}, { extra: { toolset: "fixture", prefix: "extra" } })).rejects.toThrow(
    'instances.extra must have "access"',
  );
  await expect(setUp({ KUMIKI_HTTP_TOKEN: "fifteen-letters" })).rejects.toThrow("at least 16 characters");
});

test("failed sign-ins are logged and slowed, and a good token is not held up", async () => {
  const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => logged.mockRestore());
  const { post } = await setUp();
  const finished = [];
  const attempt = (token) =>
    post({ authorization: `Bearer ${token}` }).then(({ status }) => finished.push(status));
  await Promise.all([
    ...Array.from({ length: 200 }, (_, index) => attempt(`guess-${index}`)),
    attempt("token-aoi"),
  ]);
  expect(finished.filter((status) => status === 429)).toHaveLength(185);
  expect(finished.at(-1)).toBe(401);
  expect(finished).toContain(200);
  const lines = logged.mock.calls.join("");
  expect(lines).toContain("100 sign-ins from an unknown address have failed");
  expect(lines).not.toContain("guess-");
  expect(logged.mock.calls.length).toBeLessThan(10);
});

test("only a few large bodies are read at a time, and a small one is not kept waiting", async () => {
  const { post } = await setUp();
  const hook = "https://mcp.corp.test/hr/hook";
  let sent = 0;
  const unfinished = () => {
    let left = 60;
    function pull(controller) {
      if (left-- <= 0) return;
      controller.enqueue(new Uint8Array(65_536));
      sent += 65_536;
    }
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  };
  for (let count = 0; count < 150; count++) void post({}, unfinished(), hook);
  expect(await (await post({}, "small", hook)).text()).toBe("small");
  await vi.waitFor(() => expect(sent).toBeGreaterThan(30e6));
  await sleep(50);
  expect(sent).toBeLessThan(40e6);
});

test("a dead upstream does not stop the start, and a name collision does", async () => {
  const dead = { toolset: "remote", settings: { url: "http://127.0.0.1:1/mcp" }, access: {} };
  expect((await (await setUp({}, { dead })).post()).status).toBe(200);
  await expect(setUp({}, { twin: { toolset: "fixture", access: {} } })).rejects.toThrow(
    "The tool get comes from both open and twin",
  );
});

test("a client that hangs up cancels its call", async () => {
  const [started, cancelled] = [vi.fn(), vi.fn()];
  const run = (_args, { signal }) =>
    new Promise((resolve) => started(signal.addEventListener("abort", () => resolve(cancelled()))));
  const env = { KUMIKI_HTTP_TOKEN: "a-long-team-token" };
  const { fetch, close } = await createHttpHandler({ toolsets: [toolsetOf(tool({ run }))], env });
  onTestFinished(close);
  const client = new AbortController();
  const headers = { authorization: `Bearer ${env.KUMIKI_HTTP_TOKEN}`, "content-type": "application/json" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "t" } });
  const request = new Request("http://127.0.0.1/mcp", {
    method: "POST",
    headers,
    body,
    signal: client.signal,
  });
  const answer = fetch(request);
  await vi.waitFor(() => expect(started).toHaveBeenCalled());
  client.abort();
  expect([(await answer).status, request.signal.aborted]).toEqual([499, true]);
  await vi.waitFor(() => expect(cancelled).toHaveBeenCalled());
});
