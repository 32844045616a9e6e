import type { Setting, SettingDeclarations } from "../../../define/settings.js";
import { type Environment, valueIfSet } from "../../../environment.js";
import { coreSettings } from "../../../settings/core-settings.js";
import { anchorPath, givenValues } from "../../../settings/resolve.js";
import { secretsInUrl } from "../../../settings/secrets.js";
import type { App } from "../../app.js";
import { settingsOfApp } from "../../plan.js";

export type Values = Record<string, string>;
type Variable = Pick<Setting, "env" | "secret" | "path">;

/** The settings of a team's server, with its secrets, have no place in a client's file. */
const stdioSettings = Object.values(coreSettings).filter(
  ({ env }) => !/^KUMIKI_(HTTP_|OIDC_|RATE_LIMIT)/.test(env),
);

export const TEAM_TOKEN: Setting = {
  ...coreSettings.httpToken,
  description: "Your token for the team's server. Skip it to sign in through a browser.",
};

/** A client that is started from the desktop sees none of the shell's variables. */
export const NETWORK: Variable[] = [
  ...["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].map((env) => ({ env })),
  { env: "NODE_EXTRA_CA_CERTS", path: true },
];

export const SHARED: Variable[] = [...stdioSettings, ...NETWORK];

/** The values that are set, with paths that hold wherever the client starts the server. */
export function valuesOf(variables: Variable[], env: Environment): Values {
  return Object.fromEntries(
    variables.flatMap(({ env: name, path }) => {
      const value =
        (name.endsWith("_PROXY") ? valueIfSet(env[name.toLowerCase()]) : undefined) ?? valueIfSet(env[name]);
      const file = valueIfSet(env[`${name}_FILE`]);
      if (file !== undefined) return [[`${name}_FILE`, anchorPath(file, process.cwd())]];
      return value === undefined ? [] : [[name, path ? anchorPath(value, process.cwd()) : value]];
    }),
  );
}

/** What an earlier install wrote, less any credential whose URL now names another origin. */
export function stillValid({ toolsets }: App, earlier: Values, current: Values): Values {
  const orphansIn = (settings: SettingDeclarations) => {
    const options = Object.fromEntries(Object.entries(settings).map(([key, { env }]) => [key, current[env]]));
    const given = givenValues(settings, options, earlier);
    return Object.entries(settings).flatMap(([key, { env }]) =>
      given[key] === undefined && valueIfSet(earlier[env]) ? env : [],
    );
  };
  const orphans = toolsets.flatMap(({ settings }) => orphansIn(settings));
  return Object.fromEntries(Object.entries(earlier).filter(([name]) => !orphans.includes(name)));
}

/** A variable that nothing declares, as one that a config file names, may hold anything. */
export const isSecret = (app: App, name: string, value: string): boolean =>
  ![...settingsOfApp(app), ...SHARED].some(({ env, secret }) => env === name && !secret) ||
  secretsInUrl(value).length > 0 ||
  /^[^/]*:.*@|\/\/.*@/.test(value);
