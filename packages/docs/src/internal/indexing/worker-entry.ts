import type { MessagePort } from "node:worker_threads";
import type { Job, Report } from "./job.js";

/** This module is imported on demand, so that every build gives it a file of its own. */
export const url = import.meta.url;

export function work(port: MessagePort): void {
  const report = (message: Report) => port.postMessage(message);
  port.on("message", (job: Job) => {
    import("./run-job.js")
      .then(({ runJob }) => runJob(job, report))
      .catch((error: Error) => report({ failure: error.message }));
  });
}
