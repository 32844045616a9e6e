import { dirname } from "node:path";
import type { Toolset } from "../../define/toolset.js";
import { type Environment, isSet } from "../../environment.js";
import { SettingsError } from "../../errors.js";
import type { InstanceConfig } from "../../runtime/instance.js";
import { anchorPath, givenValues } from "../../settings/resolve.js";
import { readConfigFile } from "./file.js";
import { configSchema, configurable, type NamedToken } from "./schema.js";

export interface Config {
  /** Absent where the file has only tokens. */
  instances: InstanceConfig[] | undefined;
  tokens: NamedToken[];
  /** For the log: variables that are set, and that an instance might be expected to follow. */
  notices: string[];
}

type Problem = [path: PropertyKey[], message: string];

/** How many unknown keys are named in one place. */
const MOST_NAMED = 8;

function withSettings(toolset: Toolset, settings: Record<string, unknown>, folder: string): Toolset {
  const located = Object.entries(settings).map(([key, value]) => [
    key,
    toolset.settings[key]?.path && typeof value === "string" ? anchorPath(value, folder) : value,
  ]);
  return { ...toolset, options: Object.fromEntries(located) as Toolset["options"] };
}

function problemsWithSettings({
  name,
  toolset: { settings, options, needsOneOf },
}: InstanceConfig): Problem[] {
  const path = ["instances", name, "settings"];
  const given = givenValues(settings, options, {});
  const problems = Object.entries(settings).flatMap(([key, { schema, description }]): Problem[] => {
    const { error } = schema.safeParse(given[key]);
    const complaint = given[key] === undefined ? "is required" : error?.issues[0]?.message;
    return error ? [[[...path, key], `${complaint}. ${description}`]] : [];
  });
  const noneOfThem = needsOneOf?.every((key) => given[key] === undefined);
  return noneOfThem ? [...problems, [path, `needs ${needsOneOf?.join(" or ")}`]] : problems;
}

const repeatedTokens = (tokens: NamedToken[]): Problem[] =>
  tokens.flatMap(({ sha256 }, index): Problem[] =>
    tokens.findIndex((token) => token.sha256 === sha256) < index
      ? [[["tokens", index], "repeats an earlier token"]]
      : [],
  );

function ignoredVariables(
  { name, toolset: { settings, options } }: InstanceConfig,
  env: Environment,
): string[] {
  return Object.entries(settings)
    .filter(([key, { env: variable }]) => options[key] === undefined && isSet(env, variable))
    .map(
      ([key, { env: variable }]) =>
        `${name} ignores ${variable}. To apply it, add ${key}: \${${variable}} to its settings.`,
    );
}

export async function loadConfig(file: string, toolsets: Toolset[], env: Environment): Promise<Config> {
  const { data, locate } = await readConfigFile(file, env);
  const refuse = (problems: Problem[]) =>
    new SettingsError(problems.map(([path, message]) => `${locate(path)}: ${message}`).join("\n"));

  const parsed = configSchema(toolsets).safeParse(data);
  if (!parsed.success) {
    throw refuse(
      parsed.error.issues.flatMap((issue): Problem[] =>
        issue.code === "unrecognized_keys"
          ? issue.keys.slice(0, MOST_NAMED).map((key) => [[...issue.path, key], issue.message])
          : [[issue.path, issue.message]],
      ),
    );
  }

  const { instances: declared } = parsed.data;
  const tokens = parsed.data.tokens.map((token) => ({ ...token, sha256: token.sha256.toLowerCase() }));
  const instances =
    declared &&
    Object.entries(declared).flatMap(([name, { toolset: kind, settings, ...appearance }]) =>
      configurable(toolsets)
        .filter((toolset) => toolset.name === kind)
        .map((toolset) => ({
          name,
          toolset: withSettings(toolset, settings, dirname(file)),
          // No variable is inherited, so one system's credential cannot go to another.
          env: {},
          fromFile: true,
          ...appearance,
        })),
    );
  const problems = [...(instances?.flatMap(problemsWithSettings) ?? []), ...repeatedTokens(tokens)];
  if (problems.length > 0) throw refuse(problems);
  return { instances, tokens, notices: instances?.flatMap((each) => ignoredVariables(each, env)) ?? [] };
}
