import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "@kumiki/sandbox";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startApp } from "../../test/start-app.js";

// Gitea refuses to run as root.
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
const repository = { owner: "taro", repo: "handbook" };

let folder, gitea, kumiki;

beforeAll(async () => {
  const placeholder = await startServer(() => ({}));
  const { url } = placeholder;
  await placeholder.close();
  folder = mkdtempSync(join(tmpdir(), "kumiki-gitea-"));
  chmodSync(folder, 0o777);
  const config = join(folder, "app.ini");
  writeFileSync(
    config,
    `[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${new URL(url).port}
ROOT_URL = ${url}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${join(folder, "gitea.db")}
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
`,
  );
  chmodSync(config, 0o666);
  const options = {
    ...NOBODY,
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, GITEA_WORK_DIR: folder },
  };
  const run = (command) =>
    execFileSync("gitea", ["--config", config, ...command.split(" ")], { ...options, encoding: "utf8" });
  run("migrate");
  run(
    "admin user create --username taro --random-password --email taro@example.com --must-change-password=false",
  );
  const token = run("admin user generate-access-token --username taro --scopes all --raw")
    .trim()
    .split("\n")
    .at(-1);

  gitea = spawn("gitea", ["--config", config, "web"], { ...options, stdio: "ignore" });
  await vi.waitFor(async () => expect((await fetch(`${url}/api/healthz`)).ok).toBe(true), {
    timeout: 60_000,
    interval: 200,
  });
  kumiki = await startApp("company", {
    env: {
      INTERNAL_API_SPEC: `${url}/swagger.v1.json`,
      INTERNAL_API_URL: `${url}/api/v1`,
      INTERNAL_API_TOKEN: token,
      INTERNAL_API_WRITES: "createCurrentUserRepo, POST /repos/{owner}/{repo}/issues*, issueDelete",
      INTERNAL_API_DENY: "tag:admin",
    },
    elicit: () => "accept",
  });
  await kumiki.call("write-api", {
    operation: "createCurrentUserRepo",
    body: { name: "handbook", private: true },
  });
});

afterAll(async () => {
  await kumiki?.close();
  if (gitea?.kill("SIGKILL")) await once(gitea, "exit");
  rmSync(folder, { recursive: true, force: true });
});

test.each([
  ["create an issue", "issueCreateIssue"],
  ["リポジトリを検索", "repoSearch"],
  ["브랜치 목록", "repoListBranches"],
])("%s finds %s", async (query, operation) => {
  const { operations } = await kumiki.call("search-api", { query, limit: 3 });
  expect(operations.map((found) => found.operation)).toContain(operation);
});

test("an issue is described, written, read with its paging headers, given a file and deleted", async () => {
  const { call } = kumiki;
  expect(await call("describe-api", { operation: "issueCreateIssue" })).toMatch(/^ {2}title: string/m);
  for (const title of ["経費精算 & 請求", "휴가 신청"]) {
    await call("write-api", { operation: "issueCreateIssue", path: repository, body: { title } });
  }
  const page = await call("call-api", {
    operation: "issueListIssues",
    path: repository,
    query: { limit: 1, page: 2 },
    select: "[].title",
  });
  expect(page).toMatchObject({
    body: ["経費精算 & 請求"],
    headers: { "x-total-count": "2", link: expect.stringContaining("prev") },
  });

  const path = { ...repository, index: 1 };
  const attachment = { base64: Buffer.from("領収書").toString("base64"), filename: "領収書.txt" };
  const upload = await call("write-api", {
    operation: "issueCreateIssueAttachment",
    path,
    body: { attachment },
  });
  expect(upload.body).toMatchObject({ name: "領収書.txt", size: 9 });

  expect((await call("write-api", { operation: "issueDelete", path })).status).toBe(204);
  expect(await kumiki.callError("call-api", { operation: "issueGetIssue", path })).toContain("HTTP 404");
});

test("a write that is not allowed is refused, and what is denied does not exist", async () => {
  expect(await kumiki.callError("write-api", { operation: "repoDelete", path: repository })).toContain(
    "not allowed",
  );
  expect((await kumiki.call("call-api", { operation: "repoGet", path: repository })).body.name).toBe(
    "handbook",
  );
  expect(await kumiki.callError("call-api", { operation: "adminSearchUsers" })).toContain(
    "There is no operation",
  );
});
