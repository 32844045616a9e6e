import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ToolError } from "@kumiki/core/toolset";
import type { Query, Session } from "../engine.js";
import { ConnectionLostError, wrongParameterCount } from "../errors.js";
import { placeholdersIn } from "../statement/parameters.js";
import { tokenize } from "../statement/tokens.js";
import type { Answer, Request } from "./answer.js";
import { explainFailure } from "./failures.js";
import { syntax } from "./syntax.js";

/** The child gets no secrets and none of Node's options. */
const INHERITED = [
  "TZ",
  "TMPDIR",
  "TEMP",
  "SQLITE_TMPDIR",
  "SystemRoot",
  "ELECTRON_RUN_AS_NODE",
  "LD_LIBRARY_PATH",
];

/** SQLite runs in a process of its own, because killing that is the only way to stop a query. */
export async function startSession(path: string): Promise<Session> {
  const { entryUrl, ENTRY_FLAG } = await import("./entry.js");
  const child = fork(fileURLToPath(entryUrl), [ENTRY_FLAG, String(process.pid)], {
    execArgv: [
      "--expose-gc",
      ...(entryUrl.endsWith(".ts") ? ["--import", "tsx"] : ["--max-semi-space-size=1"]),
    ],
    env: Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });

  let closed = false;
  let pending: { resolve: (answer: Answer) => void; reject: (error: Error) => void } | undefined;
  const nextAnswer = () => new Promise<Answer>((resolve, reject) => (pending = { resolve, reject }));
  child.on("message", (answer: Answer) => pending?.resolve(answer));
  const ended = new Promise<void>((resolve) => {
    const end = (explanation: string) => {
      closed = true;
      pending?.reject(new ConnectionLostError("SQLite", explanation));
      resolve();
    };
    child.on("error", (error) => end(error.message));
    child.on("exit", (code, signal) => end(`its process ended with ${signal ?? `code ${code}`}.`));
  });
  await nextAnswer();

  const hold = (held: boolean) =>
    [child, child.channel].forEach((handle) => handle?.[held ? "ref" : "unref"]());
  return {
    syntax,
    get closed() {
      return closed;
    },
    async read(query) {
      child.send({ ...query, path, numbered: checkParameters(query) } satisfies Request);
      const answer = await nextAnswer();
      if ("failure" in answer) throw explainFailure(answer.failure, path);
      return answer;
    },
    powers: () => Promise.resolve([]),
    hold,
    close() {
      closed = true;
      hold(true);
      child.kill("SIGKILL");
      return ended;
    },
  };
}

/** SQLite would take a missing value for NULL. Returns whether the placeholders are `$1`, `$2`… */
function checkParameters({ sql, params }: Query): boolean {
  if (params.some((value) => typeof value === "string" && value.includes("\0"))) {
    throw new ToolError("A parameter holds a NUL character, which cannot be bound on SQLite.");
  }
  const tokens = /[?$:@]/.test(sql) ? tokenize(sql, syntax) : [];
  const marks = tokens.filter(({ kind, text }) => kind === "other" && /^[?$:@]/.test(text));
  const numbered = marks.some(({ text }) => text.startsWith("$"));
  if (marks.some(({ text }) => !(numbered ? /^\$\d/ : /^\?/).test(text))) {
    throw new ToolError("Named placeholders are not supported.", { advice: "Write each one as ?." });
  }
  const wanted = placeholdersIn(marks).reduce((most, { number }) => Math.max(most, number), 0);
  if (wanted !== params.length) throw wrongParameterCount(wanted, params.length);
  return numbered;
}
