import { once } from "node:events";
import { DRAIN_MS, withDeadline } from "../async/deadline.js";
import { SettingsError } from "../errors.js";
import { describeError } from "../pipeline/errors.js";
import { explainMissing, type MissingSettings, missingSettings, nameMissing } from "../settings/resolve.js";
import type { Instance, InstanceConfig } from "./instance.js";
import { instantiate } from "./setup.js";
import { renamerOf } from "./names.js";
import { whenBack } from "./rejoin.js";
import type { Services } from "./services.js";
import { createViews, type ViewFor } from "./view.js";

/** Toolsets that are set up and ready to be served. */
export interface Runtime {
  services: Services;
  instances: Instance[];
  /** Those that are left out, or lack some tools, because their upstream was down. */
  down: InstanceConfig[];
  viewFor: ViewFor;
  warm: () => void;
  /** Keeps trying those that are down. Each then joins `instances` and the views, and `onJoin` is told. */
  retryFailed: (onJoin: () => void) => void;
  /** Closes the toolsets, and leaves the services to another runtime. */
  closeToolsets: () => Promise<void>;
  close: () => Promise<void>;
}

/** A runtime that must wait for the toolsets named in `waitingFor`. */
export type PendingRuntime = Promise<Runtime> & { waitingFor: string[] };

export interface Unconfigured {
  name: string;
  missing: MissingSettings;
}

/** Every toolset was left out, and the message says why. */
export class NothingToServe extends SettingsError {
  constructor(server: string, unconfigured: Unconfigured[], failures: string[] = []) {
    const needs = unconfigured.map(({ name, missing }) => explainMissing(name, missing));
    super([`${server} has nothing to serve.`, ...needs, ...failures].join("\n\n"));
  }
}

/** Closes them all at once. One that fails or hangs is not waited for, so it cannot keep the process alive. */
export function closeAll(closable: { close?: () => unknown }[]): Promise<unknown> {
  const closed = Promise.allSettled(closable.map(async (each) => each.close?.()));
  return withDeadline(DRAIN_MS, undefined, (signal) => Promise.race([closed, once(signal, "abort")]));
}

export function splitByConfigured(configs: InstanceConfig[]) {
  const configured: InstanceConfig[] = [];
  const unconfigured: Unconfigured[] = [];
  for (const config of configs) {
    const missing = missingSettings(config.toolset, config.env);
    if (missing) unconfigured.push({ name: config.name, missing });
    else configured.push(config);
  }
  return { configured, unconfigured };
}

type Attempt = { instance: Instance } | { config: InstanceConfig; error: unknown };

function attemptSetup(config: InstanceConfig, services: Services): Attempt | Promise<Attempt> {
  const failed = (error: unknown) => ({ config, error });
  try {
    const instance = instantiate(config, services);
    return instance instanceof Promise
      ? instance.then((ready) => ({ instance: ready }), failed)
      : { instance };
  } catch (error) {
    return failed(error);
  }
}

/** Says why an instance could not start. It throws if the operator must correct that first. */
function explainFailure(config: InstanceConfig, error: unknown, { redactor }: Services): string {
  const described = describeError(error, redactor);
  const reason = renamerOf(config)?.(described) ?? described;
  const failure = `${config.name} could not start: ${reason}`;
  if (error instanceof SettingsError)
    throw new SettingsError(config.name === config.toolset.name ? reason : failure);
  return failure;
}

export const offersSomething = ({ parts }: Instance): boolean =>
  !parts.auxiliary && Boolean(parts.tools?.length || parts.resources?.length);

function assemble(
  server: string,
  attempts: Attempt[],
  unconfigured: Unconfigured[],
  services: Services,
): Runtime {
  const instances = attempts.flatMap((attempt) => ("instance" in attempt ? [attempt.instance] : []));
  const down = attempts.flatMap((attempt) => ("error" in attempt ? [attempt.config] : []));
  down.push(...instances.filter(({ parts }) => parts.missingTools));
  const closing = new AbortController();
  let views: ViewFor;

  async function closeToolsets(...others: Services[]): Promise<void> {
    const open = closing.signal.aborted ? [] : instances.map(({ parts }) => parts);
    closing.abort();
    await closeAll([...open, ...others]);
  }

  async function rejoin(waiting: InstanceConfig, onJoin: () => void): Promise<void> {
    const isNew = !instances.includes(waiting as Instance);
    let instance: Instance | undefined;
    try {
      const whole = (instance = await whenBack(waiting, services, closing.signal));
      closing.signal.throwIfAborted();
      const all = isNew ? [...instances, whole] : instances.map((each) => (each === waiting ? whole : each));
      views = createViews(all, services);
      instances.splice(0, instances.length, ...all);
    } catch (error) {
      if (instance && isNew) await closeAll([instance.parts]);
      if (closing.signal.aborted) return;
      return services.log(`${waiting.name} cannot rejoin: ${describeError(error, services.redactor)}`);
    }
    down.splice(down.indexOf(waiting), 1);
    if (isNew) instance.parts.warm?.();
    onJoin();
    services.log(`${waiting.name} is back, and is served again.`);
  }

  try {
    const failures = attempts.flatMap((attempt) =>
      "error" in attempt ? [explainFailure(attempt.config, attempt.error, services)] : [],
    );
    const offersNothing = !instances.some(offersSomething);
    if (offersNothing && unconfigured.length + failures.length > 0)
      throw new NothingToServe(server, unconfigured, failures);
    views = createViews(instances, services);

    for (const failure of failures) services.log(`${failure}\nIt is left out for now.`);
    const off = unconfigured.map(({ name, missing }) => `${name} (set ${nameMissing(missing)})`);
    if (off.length > 0 && !services.sample)
      services.log(`${server}: not configured, so left out: ${off.join(", ")}.`);
    return {
      services,
      instances,
      down,
      viewFor: (principal) => views(principal),
      retryFailed: (onJoin) => down.forEach((config) => void rejoin(config, onJoin)),
      closeToolsets: () => closeToolsets(),
      close: () => closeToolsets(services),
      warm: () => instances.forEach(({ parts }) => parts.warm?.()),
    };
  } catch (error) {
    void closeToolsets();
    throw error;
  }
}

/**
 * Sets toolsets up for every entry point. One that is not configured, or whose upstream is down, is left out and
 * named on stderr. A bad setting throws, and so does having nothing left. It is a promise only where a toolset's
 * `setup` returns one.
 */
export function createRuntime(
  server: string,
  configs: InstanceConfig[],
  services: Services,
): Runtime | PendingRuntime {
  const { configured, unconfigured } = splitByConfigured(configs);
  const attempts = configured.map((config) => attemptSetup(config, services));
  const waitingFor = configured
    .filter((_, index) => attempts[index] instanceof Promise)
    .map(({ name }) => name);
  if (waitingFor.length === 0) return assemble(server, attempts as Attempt[], unconfigured, services);
  const ready = Promise.all(attempts.map(async (attempt) => attempt));
  return Object.assign(
    ready.then((all) => assemble(server, all, unconfigured, services)),
    { waitingFor },
  );
}
