import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as FirstStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as FirstHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { startAll } from "@kumiki/sandbox/all";
import { describe, expect, onTestFinished, test } from "vitest";
import { FIRST_CALLS } from "./first-calls.js";
import { listenApp, tempFolder } from "./run-app.js";
import { launch, startApp } from "./start-app.js";

const identity = { name: "test", version: "0" };
const second = (mode, options = {}) => new Client(identity, { versionNegotiation: { mode }, ...options });
const stdio = (Transport) => (app) => new Transport(launch(app, { args: ["--demo"] }));
const http = (Transport) => async (app) => new Transport(new URL((await listenApp(app, ["--demo"])).url));
const NEW = { pin: "2026-07-28" };

async function connected(client, transport) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

describe.each([
  ["the first SDK on stdio", () => new FirstClient(identity), stdio(FirstStdio)],
  ["the second SDK on stdio, with initialize", () => second("legacy"), stdio(StdioClientTransport)],
  ["the second SDK on stdio, negotiating", () => second("auto"), stdio(StdioClientTransport)],
  ["the second SDK on stdio, with 2026-07-28", () => second(NEW), stdio(StdioClientTransport)],
  ["the first SDK on HTTP", () => new FirstClient(identity), http(FirstHttp)],
  ["the second SDK on HTTP, with 2026-07-28", () => second(NEW), http(StreamableHTTPClientTransport)],
])("%s", (_name, createClient, transportTo) => {
  test.each(FIRST_CALLS)("%s answers %s", async (app, name, args, expected) => {
    const client = await connected(createClient(), await transportTo(app));
    expect((await client.listTools()).tools.map((tool) => tool.name)).toContain(name);
    const { content, structuredContent } = await client.callTool({ name, arguments: args });
    expect(content[0].text).toContain(expected);
    expect(structuredContent).toEqual(JSON.parse(content[0].text));
    expect(structuredContent.sampleData).toContain("sample data");
  });
});

test.each(["legacy", NEW])("a broadcast asks the person over stdio: %j", async (mode) => {
  const client = second(mode, { capabilities: { elicitation: {} } });
  const answers = ["decline", "accept"];
  client.setRequestHandler("elicitation/create", () => ({ action: answers.shift(), content: {} }));
  await connected(client, stdio(StdioClientTransport)("line"));
  const broadcast = async () =>
    (await client.callTool({ name: "line_broadcast", arguments: { all: true, message: "休業" } })).content[0]
      .text;
  expect(await broadcast()).toContain("declined");
  expect(await broadcast()).toContain("accepted");
});

const undescribed = ({ properties = {}, items }, at) => [
  ...Object.entries(properties).flatMap(([name, field]) => [
    ...(field.description === name ? [`${at}.${name}`] : []),
    ...undescribed(field, `${at}.${name}`),
  ]),
  ...(items ? undescribed(items, at) : []),
];

test("with every toolset on, the tool list is small, described, and in a form that every client accepts", async () => {
  const samples = await startAll();
  onTestFinished(samples.close);
  const env = {
    ...samples.env,
    LINE_INBOX_DAYS: "7",
    INTERNAL_API_WRITES: "createBooking",
    INTERNAL_GRAPHQL_URL: `${samples.services.company.url}/graphql`,
    INTERNAL_GRAPHQL_WRITES: "rename",
    KUMIKI_DATA_DIR: tempFolder(),
  };
  const { client, close } = await startApp("kumiki", { env });
  onTestFinished(close);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "line_read_inbox",
      "write-api",
      "write-graphql",
      "microsoft_docs_fetch",
      "read-file",
    ]),
  );
  expect(JSON.stringify(tools).length).toBeLessThan(30_000);
  expect(JSON.stringify(tools)).not.toMatch(/"\$(schema|ref|defs)"|"type":\[|"type":"null"/);
  expect(tools.flatMap(({ name, inputSchema }) => undescribed(inputSchema, name))).toEqual([]);
  for (const { inputSchema, description } of tools) {
    expect(inputSchema).toMatchObject({ type: "object", additionalProperties: false });
    expect(description.length).toBeLessThan(2048);
  }
});

test("without the workbench, no tool offers an argument that needs it", async () => {
  const samples = await startAll();
  onTestFinished(samples.close);
  async function offered(more) {
    const env = { ...samples.env, INTERNAL_API_WRITES: "createBooking", ...more };
    const { client, close } = await startApp("kumiki", { env });
    const { tools } = await client.listTools().finally(close);
    return tools.flatMap(({ name, inputSchema: { properties } }) =>
      ["table", "column", "image", "saveAs"]
        .filter((key) => key in properties)
        .map((key) => `${name} ${key}`),
    );
  }
  expect(await offered({})).toEqual(expect.arrayContaining(["write-api table", "line_broadcast image"]));
  expect(await offered({ KUMIKI_WORKBENCH: "off" })).toEqual([
    "query-database table",
    "read-internal-doc image",
  ]);
});
