import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export interface Launch {
  /** The default is this Node. */
  command?: string;
  args: string[];
  /** Beside PATH and HOME, the child gets only these. */
  env?: Record<string, string>;
  cwd?: string;
}

export interface ToolResult {
  content: { text?: string }[];
  structuredContent?: unknown;
  isError?: boolean;
}

export interface Running {
  pid: number;
  /** From spawn to the answer to `tools/list`. */
  startMs: number;
  toolListCharacters: number;
  request: <Result = unknown>(method: string, params?: object) => Promise<Result>;
  /** Throws if the tool fails, so that an error is never timed as an answer. */
  call: (name: string, args?: object) => Promise<ToolResult>;
  /** Resident memory of the process and its children, now. */
  memoryMb: () => number;
  /** The most that they have held. Only Linux tells, so elsewhere it is what they hold now. */
  peakMb: () => number;
  stop: () => Promise<void>;
}

interface Answer {
  id?: number;
  method?: string;
  result?: unknown;
  error?: { message: string };
}

/** One of our built apps. */
export const app = (name: string, env: Record<string, string> = {}, args: string[] = []): Launch => ({
  args: [fileURLToPath(new URL(`../../apps/${name}/dist/cli.js`, import.meta.url)), ...args],
  env,
});

export const spawnClean = ({ command = process.execPath, args, env, cwd }: Launch) =>
  spawn(command, args, { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } });

export async function runToEnd(launch: Launch): Promise<void> {
  const child = spawnClean(launch);
  child.stdout.resume();
  child.stderr.resume();
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`${launch.args.join(" ")} exited with ${code}`);
}

export function memoryOfTree(root: number): number {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const processes = table.map((line) => line.trim().split(/\s+/).map(Number));
  const total = (id: number): number =>
    processes.reduce(
      (sum, [pid = 0, parent, rss = 0]) => sum + (pid === id ? rss : parent === id ? total(pid) : 0),
      0,
    );
  return total(root) / 1024;
}

const childrenOf = (pid: number) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);

/** The milliseconds of CPU that a process and its children have used. Only Linux tells. */
export function cpuOfTree(pid: number): number {
  if (process.platform !== "linux") return Number.NaN;
  const threads = readdirSync(`/proc/${pid}/task`).map(
    (thread) => Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1e6,
  );
  return [...threads, ...childrenOf(pid).map(cpuOfTree)].reduce((sum, ms) => sum + ms, 0);
}

/** The most that each of a process and its children has held, added up. The true peak is no higher. */
function peakOfTree(pid: number): number {
  const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  return childrenOf(pid).reduce((sum, child) => sum + peakOfTree(child), own);
}

/** Starts any stdio server. The client does no validation, so that it is the server that gets measured. */
export async function start(launch: Launch): Promise<Running> {
  const spawnedAt = performance.now();
  const child = spawnClean(launch);
  const pending = new Map<number, (answer: Answer) => void>();
  let stderr = "";
  let lastId = 0;
  child.stderr.on("data", (chunk) => (stderr = `${stderr}${chunk}`.slice(-2000)));
  child.stdin.on("error", () => {});
  const exited = once(child, "exit").then(() => {
    for (const settle of pending.values()) settle({ error: { message: `The server exited. ${stderr}` } });
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    const answer = (line.startsWith("{") ? JSON.parse(line) : {}) as Answer;
    if (answer.id === undefined || answer.method) return;
    pending.get(answer.id)?.(answer);
    pending.delete(answer.id);
  });

  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = <Result>(method: string, params: object = {}) =>
    new Promise<Result>((resolve, reject) => {
      pending.set(++lastId, ({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result as Result),
      );
      send({ id: lastId, method, params });
    });

  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "0" },
  });
  send({ method: "notifications/initialized" });
  const { tools } = await request<{ tools: unknown[] }>("tools/list");

  return {
    pid: child.pid ?? 0,
    startMs: performance.now() - spawnedAt,
    toolListCharacters: JSON.stringify(tools).length,
    request,
    async call(name, args = {}) {
      const result = await request<ToolResult>("tools/call", { name, arguments: args });
      if (result.isError) throw new Error(`${name} failed: ${result.content[0]?.text}`);
      return result;
    },
    memoryMb: () => memoryOfTree(child.pid ?? 0),
    peakMb: () => (process.platform === "linux" ? peakOfTree : memoryOfTree)(child.pid ?? 0),
    async stop() {
      child.kill();
      const forcing = setTimeout(() => child.kill("SIGKILL"), 5000);
      await exited;
      clearTimeout(forcing);
    },
  };
}

/** One start: the time to the tool list, and the memory at rest half a second later. */
export async function measureStart(launch: Launch) {
  const server = await start(launch);
  await sleep(500);
  const figures = {
    startMs: server.startMs,
    idleMb: server.memoryMb(),
    toolListCharacters: server.toolListCharacters,
  };
  await server.stop();
  return figures;
}
