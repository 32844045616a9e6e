import { once } from "node:events";
import { format, parseArgs } from "node:util";
import { messageOf, ToolError } from "../errors.js";
import { describeError } from "../pipeline/errors.js";
import { checkServerOptions, type Services } from "../runtime/services.js";
import { Redactor } from "../secrets/redactor.js";
import { serveStdio } from "../mcp/stdio/serve-stdio.js";
import { childName } from "../subprocess/child.js";
import type { App, Flags, Invocation } from "./app.js";
import { commandsOf } from "./commands/index.js";
import { makePlan, startPlan } from "./plan.js";

const COMMON_FLAGS = {
  demo: { type: "boolean" },
  "read-only": { type: "boolean" },
  http: { type: "string" },
  config: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Sends whatever a toolset, a library or Node itself would print to stderr, with secrets redacted. */
function guardOutput(name: string, { log, audit }: Services): void {
  // On stdio, one stray console.log would also corrupt the protocol.
  for (const method of ["log", "info", "debug", "warn", "error", "dir"] as const)
    console[method] = (...data: unknown[]) => log(format(...data));
  // A log that nobody reads any more is no reason to stop serving.
  process.stderr.on("error", () => {});
  // Node would exit, taking every other call with it.
  process.on("unhandledRejection", (error) => log(format("%s:", name, error)));
  process.on("uncaughtException", (error) => {
    log(format("%s crashed:", name, error));
    audit?.close();
    process.exit(1);
  });
}

async function runServer(invocation: Invocation): Promise<void> {
  const { app, flags } = invocation;
  // On stdio, SIGHUP means that the terminal has gone. A shared server reloads, and must survive one that comes early.
  const signals = ["SIGINT", "SIGTERM", ...(flags.http === undefined ? ["SIGHUP"] : [])];
  if (flags.http !== undefined) process.on("SIGHUP", () => {});
  const plan = await makePlan(invocation);
  guardOutput(app.name, plan.services);
  const runtime = await startPlan(app, plan);
  const stopped = Promise.race(signals.map((signal) => once(process, signal)));
  try {
    if (flags.http === undefined) return await serveStdio(app, runtime, stopped);
    const { serveHttp } = await import("./http/server.js");
    await serveHttp(app, runtime, { plan, address: flags.http, stopped });
  } finally {
    await runtime.close();
  }
}

function parse(app: App, words: string[]) {
  // Package managers pass on the separator of `run start -- --demo`.
  const args = words[0] === "--" ? words.slice(1) : words;
  const commands = commandsOf(app);
  const [name] = parseArgs({ args, options: COMMON_FLAGS, strict: false }).positionals;
  const command = name === undefined ? undefined : commands.get(name);
  try {
    const options = { ...COMMON_FLAGS, ...command?.flags };
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (name !== undefined && !command) throw new Error(`There is no command "${name}".`);
    return { command, flags: values as Flags, operands: positionals.slice(1) };
  } catch (error) {
    throw new ToolError(messageOf(error).replace(/ To specify a positional.*/s, ""), {
      advice: `See ${app.name} --help.`,
    });
  }
}

async function run(app: App): Promise<number | void> {
  checkServerOptions("serve", app, ["name", "version", "toolsets", "demo", "whenNothingIsSet", "commands"]);
  const { command, flags, operands } = parse(app, process.argv.slice(2));
  if (flags.version) return console.log(app.version);
  if (flags.help) return console.log((await import("./commands/help.js")).helpFor(app));
  return (command?.run ?? runServer)({ app, flags, operands, env: process.env });
}

const flushed = (stream: NodeJS.WriteStream) =>
  new Promise((resolve) => stream.on("error", resolve).write("", resolve));

/**
 * A server that is bundled into one file is also its children's entry. Core loads the modules that define these
 * children on first use, so a child gets this far before anything has claimed it.
 */
const CORE_CHILDREN = new Map<unknown, () => Promise<unknown>>([
  ["http-reply", () => import("../http-client/large/entry.js")],
  ["remote-answer", () => import("../remote/large/entry.js")],
]);

/** Runs a whole app from the command line, and ends the process when it is done. */
export async function serve(app: App): Promise<never> {
  const loadChild = CORE_CHILDREN.get(childName());
  if (loadChild) return loadChild().then(() => new Promise(() => {}));
  const code = await run(app).catch((error: unknown) => {
    console.error(error instanceof ToolError ? describeError(error, new Redactor()) : error);
    return 1;
  });
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  // A toolset's timer or socket must not keep an orphan alive.
  process.exit(code ?? 0);
}
