import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FRIENDS, startLine, webhookRequest } from "@kumiki/sandbox/line";
import { expect, onTestFinished, test } from "vitest";
import { appPath, startApp } from "../../test/start-app.js";

async function originOf(server) {
  for await (const line of createInterface({ input: server.stderr })) {
    const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (origin) return origin;
  }
  throw new Error("The server ended without naming its address.");
}

test("a contact survives a kill right after the 200, and a stdio process reads it", async () => {
  const sandbox = await startLine();
  const folder = await mkdtemp(join(tmpdir(), "kumiki-line-"));
  const env = { ...sandbox.env, KUMIKI_DATA_DIR: folder };
  const server = spawn(process.execPath, [appPath("line"), "--http", "0"], {
    env: { ...env, KUMIKI_HTTP_TOKEN: "a-long-token-for-this-test-only" },
  });
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill("SIGKILL");
    await Promise.all([exited, sandbox.close()]);
    await rm(folder, { recursive: true, force: true });
  });

  const url = `${await originOf(server)}/line/webhook`;
  const followedBy = ({ userId }) => [{ type: "follow", timestamp: 1000, source: { type: "user", userId } }];
  expect((await fetch(webhookRequest(url, followedBy(FRIENDS[1]), { secret: "wrong" }))).status).toBe(401);
  expect((await fetch(webhookRequest(url, followedBy(FRIENDS[0])))).status).toBe(200);
  server.kill("SIGKILL");
  await exited;

  const reader = await startApp("line", { env: { ...env, LINE_CHANNEL_SECRET: "" } });
  const { contacts } = await reader.call("line_list_contacts").finally(reader.close);
  expect(contacts).toMatchObject([{ id: FRIENDS[0].userId, name: "見本 花子", status: "following" }]);
});
