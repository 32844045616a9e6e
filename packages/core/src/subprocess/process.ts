import { fork } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ToolError, UpstreamError } from "../errors.js";
import { type Answer, CHILD_FLAG, type JobMessage, type ThrownError } from "./child.js";
import { type ChildOptions, SKIPPED, SubprocessError, type UntypedChild } from "./types.js";

/** A child gets no secrets and none of Node's options. */
const INHERITED = ["TZ", "TMPDIR", "TMP", "TEMP", "SQLITE_TMPDIR", "SystemRoot", "LD_LIBRARY_PATH"];
const DEFAULT_MEMORY_MB = 512;
/** What V8 prints when its heap is full or an array or string would be too long, and what the watchdog does. */
const OUT_OF_MEMORY = /out of memory|invalid (size|array length|table size)|allocation failed/i;

function rebuildError({ kind, message, ...details }: ThrownError): Error {
  if (kind === "Error") return new Error(message);
  return kind === "ToolError" ? new ToolError(message, details) : new UpstreamError(message, details);
}

function forkEntry(
  name: string,
  url: string | undefined,
  memoryMb: number,
  { nodeOptions = [], serialization = "advanced" }: ChildOptions,
) {
  // A bundle in CommonJS has no `import.meta.url`.
  const file = url ? fileURLToPath(url) : __filename;
  const fromSource = file.endsWith(".ts")
    ? ["--import", pathToFileURL(createRequire(file).resolve("tsx")).href, "--conditions=@kumiki/source"]
    : [];
  return fork(file, [CHILD_FLAG, name, String(process.pid), String(memoryMb)], {
    // With a heap below the limit, V8 collects its garbage before the watchdog would count it.
    execArgv: [`--max-old-space-size=${Math.floor(memoryMb * 0.75)}`, ...nodeOptions, ...fromSource],
    env: {
      ...Object.fromEntries(INHERITED.map((variable) => [variable, process.env[variable]])),
      ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: "1" }),
    },
    serialization,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
}

/** A job that the child has been sent and has not answered. */
interface PendingJob {
  signal: AbortSignal | undefined;
  maySkip: boolean;
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
}

/** Starts one child, and resolves once it can take a job. */
export async function startChild(
  name: string,
  url: string | undefined,
  options: ChildOptions,
  startSignal?: AbortSignal,
): Promise<UntypedChild> {
  const { memoryMb = DEFAULT_MEMORY_MB } = options;
  const child = forkEntry(name, url, memoryMb, options);
  const stderr = child.stderr as Socket | null;
  let printed = "";
  let ending: { reason: unknown } | undefined;
  /** The first is running, and the others wait in the child. */
  const pending: PendingJob[] = [];
  /** It is set once the child has started, which does not count as a job's time. */
  let timeoutMs: number | undefined = undefined;
  let timer: NodeJS.Timeout | undefined;

  /** An idle child must not keep the server from exiting. */
  function keepServerAlive(keep: boolean): void {
    for (const handle of [child, child.channel, stderr]) handle?.[keep ? "ref" : "unref"]();
  }

  function end(reason: unknown): void {
    ending ??= { reason };
    if (child.pid !== undefined) child.kill("SIGKILL");
    unwatch(pending[0]);
    for (const [at, { maySkip, resolve, reject }] of pending.splice(0).entries()) {
      if (at > 0 && maySkip) resolve(SKIPPED);
      else reject(ending.reason);
    }
  }

  const abort = () => end(pending[0]?.signal?.reason);
  const expire = (ms: number) =>
    end(new SubprocessError("time", `The work took longer than the limit of ${ms / 1000} s.`));

  /** Kills the child if the job that is now running is cancelled or takes too long. */
  function watch({ signal }: PendingJob): void {
    if (signal?.aborted) return abort();
    signal?.addEventListener("abort", abort);
    if (timeoutMs) timer = setTimeout(expire, timeoutMs, timeoutMs);
  }

  function unwatch(job: PendingJob | undefined): void {
    job?.signal?.removeEventListener("abort", abort);
    clearTimeout(timer);
  }

  function receive(answer: Answer): void {
    const job = pending.shift();
    if (!job) return;
    unwatch(job);
    if ("error" in answer) job.reject(rebuildError(answer.error));
    else job.resolve("skipped" in answer ? SKIPPED : answer.value);
    if (pending[0]) watch(pending[0]);
    else keepServerAlive(false);
  }

  function explainExit(code: number | null, signal: string | null): SubprocessError {
    if (OUT_OF_MEMORY.test(printed))
      return new SubprocessError(
        "memory",
        `The work needed more than the limit of ${memoryMb} MB of memory.`,
      );
    const thrown = /^\w*Error\b.*/m.exec(printed)?.[0];
    const how = `${signal ?? `code ${code}`}${thrown ? ` (${thrown})` : ""}`;
    return new SubprocessError("exit", `The ${name} process ended with ${how}.`);
  }

  stderr?.setEncoding("utf8").on("data", (text: string) => (printed = (printed + text).slice(-20_000)));
  child.on("message", receive);
  const exited = new Promise<void>((resolve) => {
    child.on("close", (code, signal) => resolve(end(explainExit(code, signal))));
    child.on("error", ({ message }) =>
      resolve(end(new SubprocessError("exit", `The ${name} process failed: ${message}`))),
    );
  });

  const answerTo = (message: JobMessage | undefined, signal?: AbortSignal) =>
    new Promise((resolve, reject) => {
      if (message) signal?.throwIfAborted();
      if (ending) throw ending.reason;
      // A failed send means that the child has died, which its exit explains better.
      if (message) child.send(message, () => {});
      const job = { signal, maySkip: message?.startBy !== undefined, resolve, reject };
      if (pending.push(job) > 1) return;
      keepServerAlive(true);
      watch(job);
    });

  function close(): Promise<void> {
    keepServerAlive(true);
    end(new SubprocessError("exit", `The ${name} process was closed.`));
    return exited;
  }

  // The child's first message says that it is ready.
  await answerTo(undefined, startSignal);
  ({ timeoutMs } = options);
  return {
    run: (job, input, signal, startBy) => answerTo({ job, input, startBy }, signal),
    get closed() {
      return ending !== undefined;
    },
    close,
  };
}
