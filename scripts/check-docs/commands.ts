import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../workspace.js";

const APP = /^(echo .*\| *)?node apps\/[\w-]+\/dist\/cli\.js/;
const EXAMPLE = /^node --import tsx examples\/calculator\//;
const TIMEOUT_MS = 60_000;

/** The command as it can be run with no credential and no network, or `undefined` if it cannot. */
export function onSampleData(command: string): string | undefined {
  if (EXAMPLE.test(command)) return command;
  if (!APP.test(command) || /--config| relay |&&|;/.test(command.replace(/'[^']*'/g, ""))) return undefined;
  // Outside a terminal, install only writes a file.
  if (/cli\.js install .*--url/.test(command)) return command;
  return command.replace(APP, "$& --demo").replace(/--http[ =]\S+/, "--http 127.0.0.1:0");
}

/** Runs it in a stand-in for a checkout, inside an empty home folder, and returns its output if it fails. */
export async function failureOf(command: string): Promise<string | undefined> {
  const home = await mkdtemp(join(tmpdir(), "kumiki-docs-"));
  const cwd = join(home, "kumiki");
  await mkdir(cwd);
  for (const name of ["apps", "examples", "node_modules"])
    await symlink(join(ROOT, name), join(cwd, name), "junction");
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
  const isServer = command.includes("--http");
  const script = isServer ? `exec ${command.replace(/ *&$/, "")}` : command;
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
