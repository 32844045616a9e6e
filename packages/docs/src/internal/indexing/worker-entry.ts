import type { MessagePort } from "node:worker_threads";
import type { Job, Outcome } from "./job.js";

/** This module is imported on demand, so that every build gives it a file of its own. */
export const url = import.meta.url;

export async function work(port: MessagePort, reading: Int32Array): Promise<void> {
  const { runJob } = await import("./run-job.js");
  const reply = (outcome: Outcome) => port.postMessage(outcome);
  port.on("message", (job: Job) => {
    runJob(job, (index) => Atomics.store(reading, 0, index)).then(
      (unreadable) => reply({ unreadable }),
      reply,
    );
  });
}
