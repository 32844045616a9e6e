import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "@kumiki/sandbox";

// Gitea refuses to run as root.
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A real Gitea on loopback, with the administrator taro and the variables that make it Kumiki's API. */
export async function startGitea() {
  const placeholder = await startServer(() => ({}));
  const { url } = placeholder;
  await placeholder.close();
  const folder = mkdtempSync(join(tmpdir(), "kumiki-gitea-"));
  chmodSync(folder, 0o777);
  const [config, databaseFile] = [join(folder, "app.ini"), join(folder, "gitea.db")];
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
PATH = ${databaseFile}
[indexer]
ISSUE_INDEXER_TYPE = db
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
    env: { PATH: process.env.PATH, HOME: folder, GITEA_WORK_DIR: folder, TZ: "Asia/Tokyo" },
  };
  const run = (command: string) =>
    execFileSync("gitea", ["--config", config, ...command.split(" ")], { ...options, encoding: "utf8" });
  run("migrate");
  run(
    "admin user create --admin --username taro --random-password --email taro@example.com --must-change-password=false",
  );
  const token =
    run("admin user generate-access-token --username taro --scopes all --raw").trim().split("\n").at(-1) ??
    "";

  const server = spawn("gitea", ["--config", config, "web"], { ...options, stdio: "ignore" });
  async function close(): Promise<void> {
    if (server.kill("SIGKILL")) await once(server, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
  for (let tries = 300; !(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok; await sleep(200)) {
    if (--tries === 0) await close().then(() => Promise.reject(new Error("Gitea did not start.")));
  }

  return {
    databaseFile,
    env: {
      INTERNAL_API_SPEC: `${url}/swagger.v1.json`,
      INTERNAL_API_URL: `${url}/api/v1`,
      INTERNAL_API_TOKEN: token,
    },
    /** Calls its API directly, with JSON or a form. */
    async post(path: string, body: object, method = "POST"): Promise<unknown> {
      const isForm = body instanceof FormData;
      const response = await fetch(`${url}/api/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, ...(!isForm && { "content-type": "application/json" }) },
        body: isForm ? body : JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.status === 204 ? undefined : response.json();
    },
    close,
  };
}
