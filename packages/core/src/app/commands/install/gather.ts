import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { setting } from "../../../define/settings.js";
import { SettingsError } from "../../../errors.js";
import type { InstanceConfig } from "../../../runtime/instance.js";
import { instantiate, settingsOf } from "../../../runtime/setup.js";
import { NothingToServe, offersSomething, splitByConfigured } from "../../../runtime/runtime.js";
import type { Services } from "../../../runtime/services.js";
import { givenValues } from "../../../settings/resolve.js";
import { PLACEHOLDER } from "../../config/file.js";
import { decodeText } from "../../../text/decode.js";
import type { Invocation } from "../../app.js";
import { makePlan, settingsOfApp, withDemoAdvice } from "../../plan.js";
import { type Ask, askForSettings, worthAsking } from "./ask.js";
import { NETWORK, SHARED, stillValid, TEAM_TOKEN, type Values, valuesOf } from "./variables.js";

/** What the server is started with. */
export interface Gathered {
  url?: string;
  clientId?: string;
  args: string[];
  values: Values;
  /** Values of the existing entry that stay. */
  kept: Values;
  /** Variables that have no value here, and that whoever starts the client must set. */
  wanted: string[];
}

export interface GatherOptions {
  earlier: Values;
  ask: Ask | undefined;
  /** Whether the entry can leave variables to the client's environment. */
  canReferToVariables: boolean;
}

export async function gatherForTeam(
  { flags, env }: Invocation,
  { earlier, ask }: GatherOptions,
): Promise<Gathered> {
  const { data: url } = setting.url().safeParse(flags.url);
  if (!url)
    throw new SettingsError("--url must be an http:// or https:// URL, such as https://mcp.example.com/mcp");
  const clash = ["demo", "config", "read-only"].find((flag) => flags[flag] !== undefined);
  if (clash)
    throw new SettingsError(
      `--${clash} cannot be used with --url: the team's server decides what it serves.`,
    );
  if (flags["client-id"] !== undefined) {
    const { data: clientId } = setting.token().safeParse(flags["client-id"]);
    if (!clientId)
      throw new SettingsError("--client-id must be the ID that your identity provider gave the app.");
    return { url, clientId, args: [], values: {}, kept: {}, wanted: [] };
  }
  const values = valuesOf([TEAM_TOKEN, ...NETWORK], env);
  const token = values[TEAM_TOKEN.env] ?? (await ask?.(TEAM_TOKEN));
  if (token) values[TEAM_TOKEN.env] = setting.token().safeParse(token).data ?? token;
  return { url, args: ["relay", url], values, kept: earlier, wanted: [] };
}

async function variablesNamedIn(config: string) {
  const text = await decodeText(await readFile(config));
  return Array.from(text.matchAll(PLACEHOLDER), ([, env = ""]) => ({ env }));
}

/** Throws for a bad setting. Only a toolset that was given none is set up, since that may need the network. */
async function wouldServe(config: InstanceConfig, services: Services): Promise<boolean> {
  const { settings, options } = config.toolset;
  settingsOf(config, services);
  if (Object.values(givenValues(settings, options, config.env)).some((value) => value !== undefined))
    return true;
  return offersSomething(await instantiate(config, services));
}

export async function gatherForLocal(
  invocation: Invocation,
  { earlier, ask, canReferToVariables }: GatherOptions,
): Promise<Gathered> {
  const { app, flags, env } = invocation;
  const { demo, config } = flags;
  const args = [
    ...(demo ? ["--demo"] : []),
    ...(flags["read-only"] ? ["--read-only"] : []),
    ...(config === undefined ? [] : ["--config", resolve(config)]),
  ];
  const usesVariables = !demo && config === undefined;
  const own = usesVariables ? settingsOfApp(app) : [];
  const values = valuesOf([...own, ...SHARED], env);
  if (ask && usesVariables) {
    const answers = await askForSettings(
      worthAsking(app.toolsets, values),
      { ...stillValid(app, earlier, values), ...values },
      ask,
    );
    Object.assign(values, valuesOf(own, answers));
  }
  const kept = stillValid(app, earlier, values);

  // An entry that would not start is refused here, where somebody can read why.
  const plan = await makePlan({ app, flags, env: { ...env, ...kept, ...values } });
  await plan.close();
  const { configured, unconfigured } = splitByConfigured(plan.configs);
  const serving = await Promise.all(configured.map((each) => wouldServe(each, plan.services)));
  if (config !== undefined) Object.assign(values, valuesOf(await variablesNamedIn(config), env));
  if (serving.includes(true)) return { args, values, kept, wanted: [] };

  const lacking = unconfigured.flatMap(({ missing }) => missing.settings.map((each) => each.env));
  if (!canReferToVariables && !lacking.some((name) => name in kept))
    throw withDemoAdvice(app, new NothingToServe(app.name, unconfigured));
  return { args, values, kept, wanted: [...new Set(lacking)].filter((name) => !(name in kept)) };
}
