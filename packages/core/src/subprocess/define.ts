import { childName, type SubprocessEntry } from "./child.js";
import { createPool } from "./pool.js";
import type { Child, ChildOptions, Pool, PoolOptions } from "./types.js";

/** What `defineSubprocess` gives: two ways to run the jobs. */
export interface Subprocess<Module> {
  /** Children that callers share fairly, and that each run one job at a time. None starts until the first job. */
  pool: (options?: PoolOptions) => Pool<Module>;
  /** Starts one child of your own, for jobs that share state. */
  start: (options?: ChildOptions, signal?: AbortSignal) => Promise<Child<Module>>;
}

/**
 * A server that is bundled into one file is also its children's entry. Throwing is the only way to keep the rest
 * of that file, which is the user's own program, from running in the child.
 */
function becomeChild(loadEntry: () => Promise<unknown>): never {
  process.setUncaughtExceptionCaptureCallback(() => {
    process.setUncaughtExceptionCaptureCallback(null);
    void loadEntry();
  });
  throw new Error("A subprocess does not run the rest of the program.");
}

/**
 * Work that runs in a child process, which can be killed and whose memory is bounded. A worker thread would not
 * do, because a fatal V8 error there ends the whole server.
 *
 * Call this at the top level of a module that the toolset imports statically, and that the jobs do not import.
 * `loadEntry` is `() => import("./entry.js")`: see `subprocessEntry`.
 */
export function defineSubprocess<Module>(
  name: string,
  loadEntry: () => Promise<{ default: SubprocessEntry<Module> }>,
): Subprocess<Module> {
  if (childName() === name) becomeChild(loadEntry);

  async function start(options: ChildOptions = {}, signal?: AbortSignal) {
    const [{ startChild }, entry] = await Promise.all([import("./process.js"), loadEntry()]);
    return startChild(name, entry.default.url, options, signal);
  }

  // Jobs are called by name over a channel, so only these signatures can carry their types.
  return {
    pool: (options = {}) => createPool((signal) => start(options, signal), options) as Pool<Module>,
    start: start as Subprocess<Module>["start"],
  };
}
