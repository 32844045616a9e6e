import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { appPath } from "./start-app.js";

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kumiki-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A built app as a bare process, which sees only `env`. */
export function spawnApp(name, args, env = {}) {
  const child = spawn(process.execPath, [appPath(name), ...args], { env });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill();
    await finished;
  });
  return { child, output, finished };
}

export function runApp(name, args, env = {}, input = "") {
  const { child, finished } = spawnApp(name, args, env);
  child.stdin.on("error", () => {}).end(input);
  return finished;
}

/** A built app under `--http` on a free port. */
export async function listenApp(name, args, env = {}) {
  const app = spawnApp(name, ["--http", "0", ...args], env);
  const url = await vi
    .waitUntil(() => /listening on (\S+)/.exec(app.output.stderr)?.[1], 30_000)
    .catch(() => {
      throw new Error(`${name} did not listen: ${app.output.stderr}`);
    });
  return { ...app, url };
}
