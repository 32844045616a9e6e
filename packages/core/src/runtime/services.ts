import { resolve } from "node:path";
import envPaths from "env-paths";
import { checkFields, checkOptionNames, must, optional } from "../define/check.js";
import type { Middleware } from "../define/middleware.js";
import type { Scope } from "../define/toolset.js";
import type { Environment } from "../environment.js";
import { configuredProxy } from "../http-client/proxy.js";
import { AuditLog } from "../pipeline/audit-log.js";
import type { Observer } from "../pipeline/observe.js";
import { Redactor } from "../secrets/redactor.js";
import { type CoreSettings, coreSettings } from "../settings/core-settings.js";
import { parseSettings, refuseMisspeltNames } from "../settings/resolve.js";
import { secretsIn, secretsInUrl } from "../settings/secrets.js";
import { createLocalState } from "../state/local-state.js";
import { createRedisState } from "../state/redis-state.js";
import type { SharedState, Tokens } from "../state/shared-state.js";

/** The options that every entry point takes. */
export interface ServerOptions {
  /** Leaves out every tool that changes something, as `KUMIKI_READ_ONLY` does. */
  readOnly?: boolean | undefined;
  /** Runs around every call, the first outermost. */
  middleware?: Middleware[] | undefined;
  /** What the model should know of your company. It comes first in the server's instructions. */
  instructions?: string | undefined;
}

/** Refuses a misspelt option, which in JavaScript would quietly leave out a safeguard such as `readOnly`. */
export const checkServerOptions = (entryPoint: string, options: ServerOptions, ownNames: string[]): void =>
  checkOptionNames(`The options object of ${entryPoint}`, options, [
    "readOnly",
    "middleware",
    "instructions",
    ...ownNames,
  ]);

/** What all the toolsets of one server share. */
export interface Services {
  settings: CoreSettings;
  readOnly: boolean;
  timeoutMs: number;
  tokenOnly: boolean;
  /** The data is invented, and results must say so. */
  sample: boolean;
  instructions: string | undefined;
  dataDir: string;
  redactor: Redactor;
  audit: AuditLog | undefined;
  observers: Observer[];
  state: SharedState;
  tokens: Tokens;
  middleware: Middleware[];
  scope: Scope;
  /** The workbench's own, once one is served. */
  discardFiles?: Scope["discardFiles"] | undefined;
  log: (message: string) => void;
  close: () => Promise<void>;
}

export function createServices(
  env: Environment,
  options: ServerOptions & { sample?: boolean } = {},
): Services {
  const { readOnly = false, middleware = [], instructions, sample = false } = options;
  checkFields(
    "The server",
    { readOnly, middleware, instructions },
    { readOnly: must.flag, middleware: must.funcs, instructions: optional(must.text) },
  );
  refuseMisspeltNames(coreSettings, env);
  const settings = parseSettings(coreSettings, {}, env);
  const redactor = new Redactor();
  redactor.add(secretsIn(coreSettings, settings));
  redactor.add(
    ["http:", "https:"].flatMap((protocol) => secretsInUrl(configuredProxy(protocol, process.env) ?? "")),
  );
  const log = (message: string) => void process.stderr.write(`${redactor.message(message)}\n`);

  const system = envPaths("kumiki", { suffix: "" });
  const dataDir = resolve(settings.dataDir ?? system.data);
  const local = createLocalState(dataDir);
  const state = settings.redisUrl ? createRedisState(settings.redisUrl, local, log) : local;
  const { auditLog, auditArguments: withArguments } = settings;
  const audit = auditLog
    ? new AuditLog({ file: resolve(auditLog), withArguments, sample, redactor, log })
    : undefined;
  const observers: Observer[] = [];
  const onlyReads = readOnly || settings.readOnly;

  const services: Services = {
    settings,
    readOnly: onlyReads,
    timeoutMs: settings.timeoutMs,
    tokenOnly: settings.confirm === "token",
    sample,
    instructions,
    dataDir,
    redactor,
    audit,
    observers,
    middleware,
    state,
    tokens: state.tokens,
    scope: {
      readOnly: onlyReads,
      sample,
      cacheDir: resolve(settings.cacheDir ?? system.cache),
      records: (name) => state.records(sample ? `sample-${name}` : name),
      collection: (name, kind) => state.collection(sample ? `sample-${name}` : name, kind),
      addSecret: (value, options) => redactor.add([{ value, ...options }]),
      secrets: () => redactor.secretsInData(),
      redact: (data) => JSON.parse(redactor.json(JSON.stringify(data))) as unknown,
      masks: { mask: settings.mask, unmask: settings.unmask },
      discardFiles: async (origin) => services.discardFiles?.(origin),
      hint: (text) => text,
      log,
    },
    log,
    async close() {
      audit?.close();
      await Promise.all([state.close(), ...observers.map(async (observer) => observer.close?.())]);
    },
  };
  return services;
}
