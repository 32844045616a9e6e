// Runs the official conformance suite and the MCP Inspector against the built apps. Both need Node 22 or later.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run, userEnvironment, writeFiles } from "../packaging/shell.js";
import { ROOT } from "../workspace.js";

const TOOLS = ["@modelcontextprotocol/conformance@0.2.0-alpha.12", "@modelcontextprotocol/inspector@2.19.0"];

/** The scenarios that apply to any server. The others call fixtures by name, such as `test_simple_text`. */
const LISTS = ["tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"];
const SCENARIOS = {
  "2025-11-25": ["server-initialize", "ping", ...LISTS],
  "2026-07-28": [
    ...LISTS,
    "server-stateless",
    "caching",
    "http-header-validation",
    "sep-2164-resource-not-found",
    "server-sse-multiple-streams",
  ],
};

/** Checks inside server-stateless that need a fixture too. */
const NEED_FIXTURES = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
];

const CALLS = {
  gourmet: ["search_shops_by_station", "station=浜松町"],
  line: ["line_send_message", "message=こんにちは"],
  company: ["query-database", "table=employees"],
  docs: ["search-internal-docs", "query=障害"],
  kumiki: ["get-employee-info", "employeeId=EMP-1234"],
} as const;

const cwd = await mkdtemp(join(tmpdir(), "kumiki-conformance-"));
// The Inspector would otherwise use the system's keychain.
const place = { cwd, env: { ...userEnvironment(), HOME: cwd, MCP_INSPECTOR_SECRET_STORE: "memory" } };
const cli = (app: string) => join(ROOT, "apps", app, "dist", "cli.js");
const bin = (name: string) => join(cwd, "node_modules", ".bin", name);

async function checkConformance(url: string): Promise<void> {
  for (const [version, scenarios] of Object.entries(SCENARIOS)) {
    for (const scenario of scenarios) {
      const baseline = scenario === "server-stateless" ? ["--expected-failures", "baseline.yaml"] : [];
      const flags = ["--url", url, "--scenario", scenario, "--spec-version", version, ...baseline];
      const output = await run(place, bin("conformance"), "server", ...flags);
      const [summary] =
        /Passed: [1-9].*/.exec(output) ?? assert.fail(`${scenario} made no check:\n${output}`);
      console.log(`ok    ${version} ${scenario}. ${summary}`);
    }
  }
}

async function checkInspector(): Promise<void> {
  const servers = Object.keys(CALLS).map((app) => [
    app,
    { command: process.execPath, args: [cli(app), "--demo"] },
  ]);
  await writeFiles(cwd, { "mcp.json": JSON.stringify({ mcpServers: Object.fromEntries(servers) }) });
  for (const [app, [tool, argument]] of Object.entries(CALLS)) {
    const inspect = (era: string, ...flags: string[]) =>
      run(
        place,
        bin("mcp-inspector"),
        "--cli",
        "--config",
        "mcp.json",
        "--server",
        app,
        "--protocol-era",
        era,
        ...flags,
      );
    assert.match(await inspect("modern", "--method", "tools/list", "--strict"), new RegExp(tool));
    assert.match(
      await inspect("legacy", "--method", "tools/call", "--tool-name", tool, "--tool-arg", argument),
      /sampleData/,
    );
    console.log(`ok    The Inspector lists the tools of ${app}, and calls ${tool}.`);
  }
}

const server = spawn(process.execPath, [cli("kumiki"), "--demo", "--http", "0"], { env: place.env });
try {
  let url;
  while (!url) url = /listening on (\S+)/.exec(String(await once(server.stderr, "data")))?.[1];
  const baseline = JSON.stringify({ server: NEED_FIXTURES.map((check) => `server-stateless:${check}`) });
  await writeFiles(cwd, { "package.json": "{}", "baseline.yaml": baseline });
  await run({ cwd, env: userEnvironment() }, "npm", "install", "--ignore-scripts", "--no-audit", ...TOOLS);
  await checkConformance(url);
  await checkInspector();
} finally {
  server.kill();
  await rm(cwd, { recursive: true, force: true });
}
