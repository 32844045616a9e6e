import { createFairQueue } from "../async/fair-queue.js";
import { END_GENERATOR, NEXT_VALUE } from "./child.js";
import { type PoolOptions, SKIPPED, SubprocessError, type UntypedChild } from "./types.js";

/** Most jobs end sooner than a process starts, so a busy child is waited for this long before another is started. */
const PATIENCE_MS = 50;

/** With pipelining, a job that has been held up this many times gets a child of its own. */
const MOST_HOLD_UPS = 2;

interface UntypedPool extends Omit<UntypedChild, "closed"> {
  stream: (job: string, input: unknown, signal: AbortSignal) => AsyncGenerator;
}

/** The work that a child has had since it was last idle. */
interface Load {
  child: UntypedChild;
  sent: number;
  answered: number;
  /** When its current job began. A child that streams has no such time, and is sent no other job. */
  since: number | undefined;
}

/** Runs jobs in children, which start when they are needed and end when they are idle. */
export function createPool(
  start: (signal: AbortSignal) => Promise<UntypedChild>,
  { size = 4, idleMs = 30_000, pipelining = false }: PoolOptions,
): UntypedPool {
  const queue = createFairQueue(size);
  const busy = new Set<Load>();
  const idle: { child: UntypedChild; expiry: NodeJS.Timeout }[] = [];
  const waiting = new Set<(child: UntypedChild) => void>();
  /** Settles once the child that was started last is ready, or has failed. */
  let starting: Promise<unknown> | undefined;
  let isClosed = false;

  function takeIdle(): UntypedChild | undefined {
    // The latest first, so that those left over from a burst expire.
    for (let entry; (entry = idle.pop());) {
      clearTimeout(entry.expiry);
      if (!entry.child.closed) return entry.child;
    }
    return undefined;
  }

  const nextReleased = () =>
    new Promise<UntypedChild | undefined>((resolve) => {
      const take = (child?: UntypedChild) => {
        waiting.delete(take);
        clearTimeout(timer);
        resolve(child);
      };
      const timer = setTimeout(take, PATIENCE_MS);
      waiting.add(take);
    });

  function release(load: Load): void {
    load.since = Date.now();
    if (++load.answered < load.sent) return;
    busy.delete(load);
    const { child } = load;
    if (child.closed) return;
    const [waiter] = waiting;
    if (isClosed) void child.close();
    else if (waiter) waiter(child);
    else idle.push({ child, expiry: setTimeout(expireOldest, idleMs).unref() });
  }

  const expireOldest = () => void idle.shift()?.child.close();

  function checkOpen(): void {
    if (isClosed) throw new SubprocessError("exit", "The server is shutting down.");
  }

  function startChild(signal: AbortSignal): Promise<UntypedChild> {
    const child = start(signal);
    const settled: Promise<unknown> = Promise.allSettled([child]).then(() => {
      if (starting === settled) starting = undefined;
    });
    starting = settled;
    return child;
  }

  /** Runs `work` on a child that has nothing else to do. */
  async function withChild<Result>(signal: AbortSignal, work: (load: Load) => Promise<Result>) {
    checkOpen();
    // With pipelining, a job only gets here when no busy child is worth waiting for.
    const shouldWait = busy.size > 0 && !pipelining;
    const child = takeIdle() ?? (shouldWait ? await nextReleased() : undefined) ?? (await startChild(signal));
    const load = { child, sent: 1, answered: 0, since: Date.now() };
    busy.add(load);
    try {
      checkOpen();
      return await work(load);
    } finally {
      release(load);
    }
  }

  /** Sends a job to a busy child. It resolves with `SKIPPED` if the child does not get to it in time. */
  function runBehind(load: Load, job: string, input: unknown, signal: AbortSignal): Promise<unknown> {
    const jobsAhead = load.sent++;
    return new Promise((resolve, reject) => {
      const giveUp = () => load.answered < jobsAhead && resolve(SKIPPED);
      // If this thread was the one held up, the answers are waiting to be read, and setImmediate lets them be.
      const timer = setTimeout(setImmediate, PATIENCE_MS + 1, giveUp);
      load.child
        .run(job, input, signal, Date.now() + PATIENCE_MS)
        .finally(() => {
          clearTimeout(timer);
          release(load);
        })
        .then(resolve, reject);
    });
  }

  /** If no child is idle, a busy one that is getting through its jobs. */
  function findBusy(): Load | undefined {
    if (idle.length > 0) return undefined;
    return [...busy].find(({ since, child }) => since && Date.now() - since < PATIENCE_MS && !child.closed);
  }

  async function run(job: string, input: unknown, signal: AbortSignal): Promise<unknown> {
    for (let holdUps = 0; pipelining && holdUps < MOST_HOLD_UPS; holdUps++) {
      // A burst of jobs would otherwise start a child for each.
      if (starting && idle.length === 0 && !findBusy()) await starting;
      signal.throwIfAborted();
      const load = findBusy();
      if (!load) break;
      const result = await runBehind(load, job, input, signal);
      if (result !== SKIPPED) return result;
    }
    signal.throwIfAborted();
    return withChild(signal, ({ child }) => child.run(job, input, signal));
  }

  return {
    run: (job, input, signal) => queue.run(signal, () => run(job, input, signal)),
    async *stream(job, input, signal) {
      const [child, giveBack] = await new Promise<[UntypedChild, () => void]>((resolve, reject) => {
        const borrow = (load: Load) => {
          load.since = undefined;
          return new Promise<void>((end) => resolve([load.child, end]));
        };
        queue.run(signal, () => withChild(signal, borrow)).catch(reject);
      });
      let isOpen = false;
      try {
        await child.run(job, input, signal);
        for (isOpen = true; isOpen;) {
          const step = (await child.run(NEXT_VALUE, undefined, signal)) as IteratorResult<unknown, unknown>;
          if (step.done) isOpen = false;
          else yield step.value;
        }
      } finally {
        // A generator that is left half way may hold a file or a lock.
        if (isOpen) await child.run(END_GENERATOR, undefined, signal).catch(child.close);
        giveBack();
      }
    },
    async close() {
      isClosed = true;
      for (const { expiry } of idle) clearTimeout(expiry);
      await Promise.all([...busy, ...idle].map(({ child }) => child.close()));
    },
  };
}
