import { ToolError, UpstreamError } from "../errors.js";

/** The file that a child process starts from. */
export interface SubprocessEntry<Module> {
  /** The entry file's own URL. */
  url: string;
  /** Imports the module whose exports are the jobs. */
  load: () => Promise<Module>;
}

export interface JobMessage {
  job: string;
  input: unknown;
  /** The child skips the job if its turn comes after this time, on the `Date.now()` clock. */
  startBy?: number | undefined;
}

export interface ThrownError {
  kind: "UpstreamError" | "ToolError" | "Error";
  message: string;
  advice?: string | undefined;
  status?: number | undefined;
  outcomeUnknown?: boolean;
}

export type Answer = { value: unknown } | { error: ThrownError } | { skipped: true };

/** A child's arguments are this flag, its name, its parent's id, and the most megabytes that it may hold. */
export const CHILD_FLAG = "--kumiki-subprocess";

/** These jobs step and end the generator that the last job returned. No export can have such a name. */
export const NEXT_VALUE = "next value";
export const END_GENERATOR = "end generator";

/** The name of the subprocess that this process is, if it is one. */
export const childName = (): string | undefined =>
  process.argv[2] === CHILD_FLAG ? process.argv[3] : undefined;

// A job can block the main thread, so another thread watches the parent. It also counts memory outside V8's heap.
const WATCHDOG = `
  const [parent, megabytes] = require("node:worker_threads").workerData;
  setInterval(() => {
    const isFull = process.memoryUsage.rss() > megabytes * 2 ** 20;
    if (isFull) require("node:fs").writeSync(2, "out of memory");
    if (isFull || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 100);
`;

function describeError(error: unknown): ThrownError {
  if (!(error instanceof Error)) return { kind: "Error", message: String(error) };
  const { message } = error;
  if (error instanceof UpstreamError) {
    const { advice, status, outcomeUnknown } = error;
    return { kind: "UpstreamError", message, advice, status, outcomeUnknown };
  }
  return error instanceof ToolError
    ? { kind: "ToolError", message, advice: error.advice }
    : { kind: "Error", message };
}

/** The child's whole life. It ends when its channel closes. */
async function serveJobs(load: () => Promise<unknown>): Promise<void> {
  const [{ Worker }, { types }] = await Promise.all([import("node:worker_threads"), import("node:util")]);
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: process.argv.slice(4).map(Number) }).unref();
  const jobs = (await load()) as Record<string, (input: unknown) => unknown>;
  let generator: Generator | AsyncGenerator | undefined;

  async function perform({ job, input, startBy = Infinity }: JobMessage): Promise<Answer> {
    if (Date.now() > startBy) return { skipped: true };
    if (job === NEXT_VALUE) return { value: await generator?.next() };
    if (job === END_GENERATOR) return { value: await generator?.return(undefined) };
    const run = jobs[job];
    if (!run) throw new Error(`The subprocess exports no function named ${job}.`);
    const value = await run(input);
    generator = types.isGeneratorObject(value) ? value : undefined;
    return { value: generator ? undefined : value };
  }

  // The next job may block this thread for good, so it waits until the whole answer has been written.
  const send = (answer: Answer) => new Promise((written) => process.send?.(answer, written));
  let lastJob = send({ value: "ready" });
  process.on("message", (message: JobMessage) => {
    lastJob = lastJob
      .then(() => perform(message))
      .then(send)
      .catch((error: unknown) => send({ error: describeError(error) }));
  });
  process.on("disconnect", () => process.exit());
}

/**
 * The default export of a file named `entry.ts`, which is only ever loaded with `import()`. That makes it a
 * chunk of its own in a split build, so a child starts without the rest of the server:
 *
 *     export default subprocessEntry(import.meta.url, () => import("./jobs.js"));
 */
export function subprocessEntry<Module>(url: string, load: () => Promise<Module>): SubprocessEntry<Module> {
  if (childName() !== undefined) void serveJobs(load);
  return { url, load };
}
