import type { Setting } from "../define/settings.js";
import { type Environment, isSet } from "../environment.js";
import { SettingsError } from "../errors.js";
import { configsOf, type InstanceConfig } from "../runtime/instance.js";
import { closeAll, createRuntime, NothingToServe, type Runtime } from "../runtime/runtime.js";
import { createServices, type Services } from "../runtime/services.js";
import { coreSettings } from "../settings/core-settings.js";
import { parseSettings } from "../settings/resolve.js";
import { secretsIn } from "../settings/secrets.js";
import type { App, Invocation, SampleSource } from "./app.js";
import type { NamedToken } from "./config/schema.js";

/** What the flags, the variables and the config file ask to be served, before any toolset is set up. */
export interface Plan {
  services: Services;
  configs: InstanceConfig[];
  namedTokens: NamedToken[];
  /** Reads the config file, the instructions and the secrets' files again. It updates `services` to match. */
  reread: () => Promise<Plan>;
  close: () => Promise<unknown>;
}

export const settingsOfApp = ({ toolsets }: App): Setting[] =>
  toolsets.flatMap(({ settings }) => Object.values(settings));

function withAppDefaults(app: App, env: Environment): Environment {
  const { whenNothingIsSet } = app;
  if (!whenNothingIsSet) return env;
  return settingsOfApp(app).some((variable) => isSet(env, variable.env))
    ? env
    : { ...env, ...whenNothingIsSet };
}

/** Core's own variables and the samples', and nothing else, so that no toolset can reach anything real. */
function sampleEnvironment(app: App, samples: SampleSource[], env: Environment): Environment {
  const harmless = settingsOfApp(app).filter((each) => each.appliesToDemo);
  const own = [...Object.values(coreSettings), ...harmless].map(
    ({ env: name }) => [name, env[name]] as const,
  );
  return Object.fromEntries([...own, ...samples.flatMap((sample) => Object.entries(sample.env))]);
}

/** The app's own instructions, and then the operator's. */
async function instructionsOf(app: App, { settings }: Services): Promise<string | undefined> {
  if (!settings.instructions) return app.instructions;
  const { readInstructions } = await import("./instructions-file.js");
  return [app.instructions, await readInstructions(settings.instructions)].filter(Boolean).join("\n\n");
}

export async function makePlan({ app, flags, env: given }: Omit<Invocation, "operands">): Promise<Plan> {
  const { demo: sample = false, config: file } = flags;
  const readOnly = flags["read-only"] || app.readOnly;
  if (sample && file !== undefined)
    throw new SettingsError("--demo cannot be used with --config, which names real systems.");
  if (sample && !app.demo) throw new SettingsError(`${app.name} has no sample data.`);
  const readConfig = async () =>
    file === undefined ? undefined : (await import("./config/load.js")).loadConfig(file, app.toolsets, given);
  const first = await readConfig();

  // This refuses a bad setting before any sample is started.
  const services = createServices(given, { readOnly, sample, middleware: app.middleware });
  services.instructions = await instructionsOf(app, services);
  const samples = sample && app.demo ? await app.demo() : [];
  const env = sample ? sampleEnvironment(app, samples, given) : withAppDefaults(app, given);
  const toolsets = sample ? app.toolsets.map((toolset) => ({ ...toolset, options: {} })) : app.toolsets;

  async function reread(): Promise<Plan> {
    const [config, instructions] = await Promise.all([readConfig(), instructionsOf(app, services)]);
    const { httpToken, oidcClientSecret } = parseSettings(coreSettings, {}, given);
    services.settings = { ...services.settings, httpToken, oidcClientSecret };
    services.redactor.add(secretsIn(coreSettings, services.settings));
    services.instructions = instructions;
    return planFor(config);
  }

  function planFor(config: typeof first): Plan {
    for (const notice of config?.notices ?? []) services.log(notice);
    return {
      services,
      configs: config?.instances ?? configsOf(toolsets, env),
      namedTokens: config?.tokens ?? [],
      reread,
      close: () => closeAll(samples),
    };
  }
  return planFor(first);
}

export const withDemoAdvice = (app: App, error: unknown): unknown =>
  error instanceof NothingToServe && app.demo
    ? new SettingsError(`${error.message}\n\nTo try it on sample data instead, add --demo.`)
    : error;

async function startTracing(app: App, { settings, observers }: Services): Promise<void> {
  const { otlpEndpoint, otlpTracesEndpoint } = settings;
  const url = otlpTracesEndpoint ?? otlpEndpoint?.replace(/\/?$/, "/v1/traces");
  if (url) observers.push((await import("./telemetry/traces.js")).createTracer(app, url));
}

/** Closing the runtime closes the plan too. */
export async function startPlan(app: App, plan: Plan): Promise<Runtime> {
  const { services, configs } = plan;
  try {
    await startTracing(app, services);
    const runtime = await createRuntime(app.name, configs, services);
    if (services.sample) services.log(`${app.name}: serving invented sample data (--demo).`);
    return {
      ...runtime,
      async close() {
        await runtime.close();
        await plan.close();
      },
    };
  } catch (error) {
    await plan.close();
    throw withDemoAdvice(app, error);
  }
}
