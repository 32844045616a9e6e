import { Worker } from "node:worker_threads";
import type { SkippedFile } from "../library/document.js";
import type { Job, Outcome } from "./job.js";

const SECONDS_PER_FILE = 120;
const LOOK_EVERY_MS = 50;

const BOOTSTRAP = `
  const { parentPort, workerData: { url, fromSource, reading } } = require("node:worker_threads");
  (async () => {
    if (fromSource) (await import("tsx/esm/api")).register();
    await (await import(url)).work(parentPort, reading);
  })();`;

/** The thread ended or hung. */
class Stopped extends Error {}

interface Thread {
  worker: Worker;
  /** Resolves if it fails, whether or not it has a job then. */
  stopped: Promise<Stopped>;
}

/** A thread that writes segments. A file that hangs it or exhausts its memory is skipped, and the rest go on. */
export class IndexWorker {
  /** The index of the file that the thread is reading. A message for each file would cost too much. */
  readonly #reading = new Int32Array(new SharedArrayBuffer(4));
  #thread: Promise<Thread> | undefined;

  constructor(private readonly signal: AbortSignal) {}

  start(): Promise<Thread> {
    return (this.#thread ??= this.#spawn());
  }

  /** Resolves to the files that could not be read. `onProgress` is told how many have been. */
  async run(job: Job, onProgress: (done: number) => void = () => {}): Promise<SkippedFile[]> {
    for (;;) {
      const outcome = await this.#attempt(job, onProgress);
      if ("unreadable" in outcome) return outcome.unreadable;
      await this.close();
      const reading = Atomics.load(this.#reading, 0);
      const culprit = job.files[reading];
      if (!(outcome instanceof Stopped) || !culprit || culprit.skipped) throw outcome;
      job = { ...job, files: job.files.with(reading, { ...culprit, skipped: outcome.message }) };
    }
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    await (await thread)?.worker.terminate();
  }

  async #spawn(): Promise<Thread> {
    const { url } = await import("./worker-entry.js");
    const fromSource = url.endsWith(".ts");
    const worker = new Worker(BOOTSTRAP, {
      eval: true,
      workerData: { url, fromSource, reading: this.#reading },
      execArgv: fromSource ? ["--conditions=@kumiki/source"] : [],
      // Whatever a library prints must not reach the protocol's stream.
      stdout: true,
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1536 },
    });
    const stopped = new Promise<Stopped>((resolve) => {
      worker.on("error", ({ message }) => resolve(new Stopped(`stopped its reader (${message})`)));
    });
    return { worker, stopped };
  }

  async #attempt(job: Job, onProgress: (done: number) => void): Promise<Outcome> {
    this.signal.throwIfAborted();
    const { worker, stopped } = await this.start();
    Atomics.store(this.#reading, 0, -1);
    let watchdog: NodeJS.Timeout | undefined;
    const outcome = await new Promise<Outcome>((resolve) => {
      let seen = { reading: -1, since: performance.now() };
      watchdog = setInterval(() => {
        const reading = Atomics.load(this.#reading, 0);
        if (this.signal.aborted) resolve(new Error("indexing was stopped"));
        else if (reading !== seen.reading) {
          seen = { reading, since: performance.now() };
          onProgress(reading);
        } else if (performance.now() - seen.since > SECONDS_PER_FILE * 1000) {
          resolve(new Stopped(`takes more than ${SECONDS_PER_FILE} s to read`));
        }
      }, LOOK_EVERY_MS);
      void stopped.then(resolve);
      worker.once("message", resolve).postMessage(job);
    });
    clearInterval(watchdog);
    return outcome;
  }
}
