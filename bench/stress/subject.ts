// The built app as a process, with everything that it does watched.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { app } from "../harness.js";
import { count, eventually, inspect, patiently } from "./tally.js";

const HEAP_CAP_MB = 400;
const NODE_FLAGS = [
  `--max-old-space-size=${HEAP_CAP_MB}`,
  "--expose-gc",
  `--import=${new URL("probe.js", import.meta.url).href}`,
];

export interface Vitals {
  liveMb: number;
  peakMb: number;
  openFiles: number;
}

/** The living processes of a group, with the memory that each holds, native memory included. */
function membersOf(group: number): { pid: number; mb: number }[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=,pgid=,stat=,rss="], { encoding: "utf8" });
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/));
  return rows.flatMap(([pid, pgid, state, kb]) =>
    Number(pgid) === group && state?.[0] !== "Z" ? { pid: Number(pid), mb: Number(kb) / 1024 } : [],
  );
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
  }
}

export function launch(env: Record<string, string>, args: string[], cause = () => args.join(" ")) {
  // In a process group of its own, its children can still be found once it has gone.
  const child = spawn(process.execPath, [...NODE_FLAGS, ...app("kumiki", env, args).args], {
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "ipc"],
  }) as ChildProcessWithoutNullStreams;
  const group = child.pid ?? Number.NaN;
  const members = () => membersOf(group).map(({ pid }) => pid);
  const killAll = () => members().forEach(kill);
  process.on("exit", killAll);
  child.stdin.on("error", () => {});

  let log = "";
  let longestTurnMs = 0;
  const lines = createInterface({ input: child.stderr }).on("line", (line) => {
    if (line.startsWith("turn ")) longestTurnMs = Math.max(longestTurnMs, Number(line.slice("turn ".length)));
    else if (line && !line.startsWith("vitals ")) log = `${log}\n${line}`.slice(-4000);
    inspect(line, cause);
  });
  let isExpected = (_code: number | null) => false;
  const exited = once(child, "exit").then(([code, signal]) => {
    if (!isExpected(code as number | null))
      count("crashes", `${signal ?? code}: ${log.slice(-400)} ← ${cause()}`);
    return undefined;
  });

  return {
    child,
    exited,
    members,
    log: () => log,
    killChildren: () =>
      members()
        .filter((pid) => pid !== group)
        .forEach(kill),
    /** What the app and its children hold together. */
    totalMb: () => membersOf(group).reduce((sum, { mb }) => sum + mb, 0),
    /** The longest that the main thread has been busy at a stretch since this was last asked. */
    takeLongestTurnMs(): number {
      const taken = longestTurnMs;
      longestTurnMs = 0;
      return taken;
    },
    async skipTime(ms: number): Promise<void> {
      child.send(ms);
      await once(child, "message");
    },
    /** What `pattern` captures in the next line of the log that it matches. */
    logged(pattern: RegExp): Promise<string | undefined> {
      const find = async () => {
        for await (const [line] of on(lines, "line")) if (pattern.test(line)) return pattern.exec(line)?.[1];
        return undefined;
      };
      return patiently(Promise.race([find(), exited]), () => `nothing like ${pattern} in the log`);
    },
    async vitals(): Promise<Vitals> {
      const reported = this.logged(/^vitals (.*)/);
      child.kill("SIGUSR2");
      return JSON.parse((await reported) ?? '{"liveMb":0,"peakMb":0,"openFiles":0}') as Vitals;
    },
    /** Without a signal, it closes the input. */
    async stop(signal?: "SIGTERM" | "SIGKILL", codes = [0]): Promise<void> {
      isExpected = (code) => signal === "SIGKILL" || codes.includes(code ?? -1);
      if (signal) child.kill(signal);
      else child.stdin.end();
      await patiently(exited, () => `it does not exit ← ${cause()}`);
      isExpected = () => true;
      if (!(await eventually(() => members().length === 0)))
        count("leftover processes", members().join(", "));
      killAll();
      process.off("exit", killAll);
    },
  };
}

export type Subject = ReturnType<typeof launch>;

/** Runs a command, which may refuse with exit code 1, and returns all that it printed. */
export async function runCommand(env: Record<string, string>, args: string[], cause = () => args.join(" ")) {
  const subject = launch(env, args, cause);
  const [output] = await Promise.all([text(subject.child.stdout), subject.stop(undefined, [0, 1])]);
  inspect(output, cause);
  return output + subject.log();
}
