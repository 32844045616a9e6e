import { Worker } from "node:worker_threads";
import { type Answer, answer, type Request } from "./answer.js";

// A query blocks the main thread for as long as it likes, so only another can notice the server's death.
const WATCHDOG = `
  const parent = require("node:worker_threads").workerData;
  setInterval(() => process.ppid === parent || process.kill(process.pid, "SIGKILL"), 200);
`;

/** The child process's whole life. It ends when its channel closes. */
export function serveQueries(): void {
  const send = (message: Answer | "ready") => process.send?.(message);
  process.on("message", (request: Request) => send(answer(request)));
  send("ready");
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: Number(process.argv[3]) }).unref();
}
