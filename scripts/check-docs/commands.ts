import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../workspace.js";

const TIMEOUT_MS = 60_000;

/** Runs a command in a stand-in for a checkout, inside an empty home folder, and returns its output if it fails. */
export async function failureOf(
  command: string,
  variables: Record<string, string>,
): Promise<string | undefined> {
  const home = await mkdtemp(join(tmpdir(), "kumiki-docs-"));
  const cwd = join(home, "kumiki");
  await mkdir(cwd);
  for (const name of ["apps", "docs", "examples", "node_modules", "scripts"])
    await symlink(join(ROOT, name), join(cwd, name), "junction");
  const env = { ...variables, PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  const isServer = command.includes("--http");
  const script = isServer ? `exec env ${command.replace(/ *&$/, "")}` : command;
  const child = spawn("bash", ["-o", "pipefail", "-c", script], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    timeout: TIMEOUT_MS,
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (isServer && text.includes("/mcp")) child.kill();
    });
  }
  const [code] = (await once(child, "close")) as [number | null];
  await rm(home, { recursive: true });
  return code === 0 ? undefined : output;
}
