import { resolve } from "node:path";
import { setting, type Setting, type SettingDeclarations, type SettingsOf } from "../define/settings.js";
import type { Toolset } from "../define/toolset.js";
import { type Environment, isSet, readVariable, valueIfSet } from "../environment.js";
import { SettingsError } from "../errors.js";
import { describeIssues } from "../json/issues.js";

type Options = Record<string, unknown>;

const originOf = (url: unknown) =>
  typeof url === "string" && URL.canParse(url) ? new URL(url).origin : undefined;

/** Each setting's value before parsing: the option if there is one, or else the variable. */
export function givenValues(declarations: SettingDeclarations, options: Options, env: Environment): Options {
  const option = (key: string) =>
    typeof options[key] === "string" ? valueIfSet(options[key]) : options[key];
  const variable = (key: string) => readVariable(env, declarations[key]?.env ?? "");
  // The environment's credential belongs to the environment's URL, or else to the default one.
  function redirected(urlKey: string): boolean {
    if (!option(urlKey)) return false;
    const home = declarations[urlKey]?.schema.safeParse(variable(urlKey)).data ?? variable(urlKey);
    return home !== undefined && originOf(option(urlKey)) !== originOf(home);
  }

  return Object.fromEntries(
    Object.entries(declarations).map(([key, { sentTo = [] }]) => [
      key,
      option(key) ?? ([sentTo].flat().some(redirected) ? undefined : variable(key)),
    ]),
  );
}

export const isRequired = ({ schema }: Setting): boolean => !schema.safeParse(undefined).success;

export interface MissingSettings {
  settings: Setting[];
  /** Whether one of them is enough. */
  anyOne: boolean;
  /** Variables that are set, but withheld from the origin that an option names. */
  withheld: string[];
}

/** What must be set before the toolset counts as configured, if anything. */
export function missingSettings(
  { settings, needsOneOf, options }: Toolset,
  env: Environment,
): MissingSettings | undefined {
  const given = givenValues(settings, options, env);
  const unset = Object.entries(settings).filter(([key]) => given[key] === undefined);
  const withheld = unset.map(([, declared]) => declared.env).filter((variable) => isSet(env, variable));
  const required = unset.map(([, declared]) => declared).filter(isRequired);
  if (required.length > 0) return { settings: required, anyOne: false, withheld };
  const choices = unset.filter(([key]) => needsOneOf?.includes(key)).map(([, declared]) => declared);
  return choices.length === needsOneOf?.length ? { settings: choices, anyOne: true, withheld } : undefined;
}

export const nameMissing = ({ settings, anyOne }: MissingSettings): string =>
  settings.map(({ env }) => env).join(anyOne ? " or " : " and ");

export const explainMissing = (toolset: string, missing: MissingSettings): string =>
  [
    `${toolset} needs ${nameMissing(missing)}.`,
    ...missing.settings.map(({ env, description }) => `  ${env}: ${description}`),
    ...missing.withheld.map(
      (env) =>
        `${env} is set, but withheld because an option names another origin. Pass it as an option too.`,
    ),
  ].join("\n");

/** Parses given values. Errors name the setting and never repeat its value, which may be a secret. */
export function parseSettings<Declarations extends SettingDeclarations>(
  declarations: Declarations,
  options: Options,
  env: Environment,
): SettingsOf<Declarations> {
  const problems = Object.keys(options)
    .filter((key) => !Object.hasOwn(declarations, key))
    .map((key) => `"${key}" is not a setting. The settings are ${Object.keys(declarations).join(", ")}.`);
  const given = givenValues(declarations, options, env);
  const settings: Options = {};
  for (const [key, { env: variable, schema, description }] of Object.entries(declarations)) {
    const { success, data, error } = schema.safeParse(given[key]);
    const name = options[key] === undefined ? variable : `${key} (${variable})`;
    if (success) settings[key] = data;
    else
      problems.push(`${name} is not valid: ${describeIssues(error.issues)}.\n  ${variable}: ${description}`);
  }
  if (problems.length > 0) throw new SettingsError(problems.join("\n"));
  return settings as SettingsOf<Declarations>;
}

const squashed = (name: string) => name.toUpperCase().replace(/[_-]/g, "");

/** KUMIKI_READONLY=true must not quietly mean that writes are allowed. */
export function refuseMisspeltNames(declarations: SettingDeclarations, env: Environment): void {
  const names = new Map(Object.values(declarations).map((each) => [squashed(each.env), each.env]));
  for (const given of Object.keys(env)) {
    const meant = names.get(squashed(given));
    if (meant && env[meant] === undefined && valueIfSet(env[given]))
      throw new SettingsError(`${given} is not a setting. Did you mean ${meant}?`);
  }
}

/** Makes the value of a `path` setting absolute, unless it is a URL. */
export function anchorPath(value: string, folder: string): string {
  const path = setting.path().parse(value);
  return path === "" || /^[a-z][a-z0-9+.-]*:/i.test(path) ? path : resolve(folder, path);
}
