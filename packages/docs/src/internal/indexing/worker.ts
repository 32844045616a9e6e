import { Worker } from "node:worker_threads";
import type { SkippedFile } from "../library/document.js";
import type { Job, Report } from "./job.js";

const SECONDS_PER_FILE = 120;

const BOOTSTRAP = `
  const { parentPort, workerData: { url, fromSource } } = require("node:worker_threads");
  (async () => {
    if (fromSource) (await import("tsx/esm/api")).register();
    (await import(url)).work(parentPort);
  })();`;

async function spawn(): Promise<Worker> {
  const { url } = await import("./worker-entry.js");
  const fromSource = url.endsWith(".ts");
  return new Worker(BOOTSTRAP, {
    eval: true,
    workerData: { url, fromSource },
    execArgv: fromSource ? ["--conditions=@kumiki/source"] : [],
    // Whatever a library prints must not reach the protocol's stream.
    stdout: true,
    resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1536 },
  });
}

/** The thread ended or hung. */
class Stopped extends Error {}

/** A thread that writes segments. A file that hangs it or exhausts its memory is skipped, and the rest go on. */
export class IndexWorker {
  #thread: Promise<Worker> | undefined;

  constructor(private readonly signal: AbortSignal) {}

  /** Resolves to the files that could not be read. `onProgress` is told how many have been. */
  async run(job: Job, onProgress: (done: number) => void = () => {}): Promise<SkippedFile[]> {
    for (;;) {
      let reading = -1;
      try {
        return await this.#attempt(job, (index) => onProgress((reading = index)));
      } catch (error) {
        await this.close();
        const culprit = job.files[reading];
        if (!(error instanceof Stopped) || !culprit || culprit.skipped) throw error;
        job = { ...job, files: job.files.with(reading, { ...culprit, skipped: error.message }) };
      }
    }
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    await (await thread)?.terminate();
  }

  async #attempt(job: Job, onReading: (index: number) => void): Promise<SkippedFile[]> {
    const thread = await (this.#thread ??= spawn());
    this.signal.throwIfAborted();
    let release = () => {};
    return new Promise<SkippedFile[]>((resolve, reject) => {
      const stop = (reason: string) => reject(new Stopped(reason));
      const abort = () => reject(this.signal.reason as Error);
      const timer = setTimeout(
        stop,
        SECONDS_PER_FILE * 1000,
        `takes more than ${SECONDS_PER_FILE} s to read`,
      );
      this.signal.addEventListener("abort", abort);
      thread
        .removeAllListeners("error")
        .on("error", (error) => stop(`stopped its reader (${error.message})`));
      thread.on("message", (report: Report) => {
        timer.refresh();
        if ("reading" in report) onReading(report.reading);
        else if ("failure" in report) reject(new Error(report.failure));
        else resolve(report.unreadable);
      });
      release = () => {
        clearTimeout(timer);
        this.signal.removeEventListener("abort", abort);
        thread.removeAllListeners("message");
      };
      thread.postMessage(job);
    }).finally(() => release());
  }
}
