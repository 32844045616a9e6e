import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../workspace.js";
import { isPartOf } from "./examples.js";

const TIMEOUT_MS = 60_000;

export interface Step {
  command: string;
  /** The JSON that the page says the command prints. */
  shown?: unknown;
}

async function run(command: string, cwd: string, env: NodeJS.ProcessEnv) {
  const isServer = command.includes("--http");
  const script = isServer ? `exec env ${command.replace(/ *&$/, "")}` : command;
  const child = spawn("bash", ["-o", "pipefail", "-c", script], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    timeout: TIMEOUT_MS,
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
      if (isServer && text.includes("/mcp")) child.kill();
    });
  }
  const [code] = (await once(child, "close")) as [number | null];
  return { code, ...output };
}

/** Runs the steps in a stand-in for a checkout, inside an empty home folder, and describes the first that fails. */
export async function failureOf(
  steps: Step[],
  variables: Record<string, string>,
): Promise<string | undefined> {
  const home = await mkdtemp(join(tmpdir(), "kumiki-docs-"));
  const cwd = join(home, "kumiki");
  await mkdir(cwd);
  for (const name of ["apps", "docs", "examples", "node_modules", "scripts"])
    await symlink(join(ROOT, name), join(cwd, name), "junction");
  // Blocks run side by side, and must not see one another's tables.
  const own = { HOME: home, USERPROFILE: home, KUMIKI_CACHE_DIR: join(home, "cache") };
  const env = { ...variables, ...own, PATH: process.env.PATH };
  try {
    for (const { command, shown } of steps) {
      const { code, stdout, stderr } = await run(command, cwd, env);
      if (code !== 0) return `${command}\n${stdout}${stderr}`;
      if (shown !== undefined && !isPartOf(shown, JSON.parse(stdout)))
        return `${command}\nprints something other than the page shows:\n${stdout}`;
    }
    return undefined;
  } finally {
    await rm(home, { recursive: true });
  }
}
