import { ToolError } from "../errors.js";

/** The limits of a child process. */
export interface ChildOptions {
  /** The most memory that one child may hold. The default is 512. */
  memoryMb?: number | undefined;
  /** The longest that one job may take, apart from any wait for a child. The call's signal applies anyway. */
  timeoutMs?: number | undefined;
  /** Flags for the child's Node, such as `--expose-gc`. */
  nodeOptions?: string[] | undefined;
  /** With `json`, inputs and results must be plain JSON data. That is several times faster for small ones. */
  serialization?: "advanced" | "json" | undefined;
}

/** The size of a pool, and the limits of each child in it. */
export interface PoolOptions extends ChildOptions {
  /** The most children at once. No caller gets all of them. The default is 4. */
  size?: number | undefined;
  /** How long a child without work is kept. The default is 30 s. */
  idleMs?: number | undefined;
  /**
   * Sends a job to a busy child instead of waiting for its answer, which suits many jobs of under a millisecond.
   * A job that is then held up moves to another child. The jobs must only read, since one can be run twice.
   */
  pipelining?: boolean | undefined;
}

/** A function that a child process can run. It takes one argument. */
export type Job = (input: never) => unknown;
/** The names of the jobs that a module exports. */
export type JobName<Module> = {
  [Name in keyof Module]: Module[Name] extends Job ? Name : never;
}[keyof Module] &
  string;

/** Runs the functions that a module exports, in another process. */
export interface JobRunner<Module> {
  /**
   * The input and the result are copied as by `structuredClone`. A `ToolError` that the job throws is thrown
   * here. When `signal` aborts, the child is killed and the signal's reason is thrown.
   */
  run: <Name extends JobName<Module>>(
    job: Name,
    input: Parameters<Extract<Module[Name], Job>>[0],
    signal: AbortSignal,
  ) => Promise<Awaited<ReturnType<Extract<Module[Name], Job>>>>;
  /** Kills what is running, and resolves once it has exited. */
  close: () => Promise<void>;
}

/** Children that callers share. */
export interface Pool<Module> extends JobRunner<Module> {
  /** Runs a job that is a generator. It holds one child until it ends, and is asked for each value in turn. */
  stream: <Name extends JobName<Module>>(
    job: Name,
    input: Parameters<Extract<Module[Name], Job>>[0],
    signal: AbortSignal,
  ) => AsyncGenerator<
    ReturnType<Extract<Module[Name], Job>> extends AsyncIterable<infer Value> | Iterable<infer Value>
      ? Value
      : never
  >;
}

/** One process, for jobs that share state. It runs them in order, and lives until it is closed or killed. */
export interface Child<Module> extends JobRunner<Module> {
  /** Whether the process has been closed or has ended. */
  readonly closed: boolean;
}

/** The result of a job that a child never started, because it was too late or the child ended first. */
export const SKIPPED = Symbol("skipped");

export interface UntypedChild {
  /** Only a job with `startBy`, a time on the `Date.now()` clock, can resolve with `SKIPPED`. */
  run: (job: string, input: unknown, signal: AbortSignal, startBy?: number) => Promise<unknown>;
  close: () => Promise<void>;
  readonly closed: boolean;
}

/** Thrown when a child process ends without an answer. */
export class SubprocessError extends ToolError {
  override name = "SubprocessError";

  constructor(
    /** Whether the child ran out of time, ran out of memory, or exited. */
    readonly reason: "time" | "memory" | "exit",
    message: string,
  ) {
    super(message);
  }
}
