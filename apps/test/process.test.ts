import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "@kumiki/sandbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { listenApp, runApp, spawnApp } from "./run-app.js";

const line = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const clientInfo = { name: "test", version: "0" };
const INITIALIZE = line({
  id: 0,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
});
const lookUp = (id, employeeId = "EMP-1") =>
  line({ method: "tools/call", params: { name: "get-employee-info", arguments: { employeeId } }, id });
const answersIn = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));

async function slowDirectory() {
  const upstream = await startServer(() => sleep(300, { json: { name: "山田" } }));
  onTestFinished(upstream.close);
  return { upstream, env: { INTERNAL_API_URL: upstream.url } };
}

test("exits quietly when the input ends before any message", async () => {
  expect(await runApp("company", [], (await slowDirectory()).env)).toMatchObject({ code: 0, stdout: "" });
});

test("answers every bad line, goes on, and finishes the calls in flight when the input ends", async () => {
  const input = [
    "not json\n",
    INITIALIZE,
    line({ id: 1, method: 5 }),
    lookUp(2, "x".repeat(11_000_000)),
    "[]\r\n\n",
    lookUp(3).trim(),
  ];
  const { code, stdout } = await runApp("company", [], (await slowDirectory()).env, input.join(""));
  const answers = answersIn(stdout).map(({ id, error }) => `${id}: ${error?.code ?? "ok"}`);
  expect(answers.sort((a, b) => a.localeCompare(b))).toEqual([
    "0: ok",
    "1: -32600",
    "2: -32600",
    "3: ok",
    "null: -32600",
    "null: -32700",
  ]);
  expect(code).toBe(0);
});

test("a call that hangs does not keep the process alive once the client has gone", async () => {
  const { upstream, env } = await slowDirectory();
  upstream.inject("hang");
  const { code } = await runApp(
    "company",
    [],
    { ...env, KUMIKI_TIMEOUT_MS: "3600000" },
    INITIALIZE + lookUp(1),
  );
  expect(code).toBe(0);
});

test("reads messages that arrive a byte at a time", async () => {
  const { child, finished } = spawnApp("company", [], (await slowDirectory()).env);
  for (const byte of Buffer.from(INITIALIZE + lookUp(1, "社員")))
    await new Promise((done) => child.stdin.write(Buffer.of(byte), done));
  child.stdin.end();
  expect(answersIn((await finished).stdout)[1].result.structuredContent).toEqual({ name: "山田" });
});

test.runIf(process.platform !== "win32")(
  "HTTP drains on SIGTERM, and never passes the caller's token upstream",
  async () => {
    const { upstream, env } = await slowDirectory();
    const { url, child, finished } = await listenApp("company", [], {
      ...env,
      KUMIKI_HTTP_TOKEN: "the-callers-token",
    });
    const headers = {
      authorization: "Bearer the-callers-token",
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const answer = fetch(url, { method: "POST", headers, body: lookUp(1) }).then((reply) => reply.text());
    await vi.waitUntil(() => upstream.requests.length > 0, { timeout: 20_000, interval: 5 });
    child.kill("SIGTERM");
    expect(await answer).toContain("山田");
    expect((await finished).code).toBe(0);
    expect(JSON.stringify(upstream.requests[0].headers)).not.toContain("the-callers-token");
  },
);
