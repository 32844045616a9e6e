// Turns the docs' examples of calls and of a client's configuration into commands that can be run.
import { isDeepStrictEqual } from "node:util";
import type { Step } from "./commands.js";

const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Reads lines of `TOOL ARGUMENTS`, each with an optional `→ RESULT`. An indented line continues the one above. */
export function stepsOfExchange(code: string): Step[] {
  return code
    .trim()
    .split(/\n+(?=[^\s→])/)
    .map((step) => {
      const [call = "", result] = step.split("\n→");
      const [tool, ...args] = call.split(/\s+/);
      const command = `node apps/kumiki/dist/cli.js --demo call ${tool} ${quoted(args.join(" "))}`;
      return result ? { command, shown: JSON.parse(result) } : { command };
    });
}

interface Entry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** The `doctor` command for each server in a client's JSON, where `/path/to/kumiki` is the checkout. */
export function commandsOfClientFile(code: string): string[] {
  const { mcpServers } = JSON.parse(code.replaceAll("/path/to/kumiki/", "")) as {
    mcpServers: Record<string, Entry>;
  };
  return Object.values(mcpServers).map(({ command, args, env = {} }) => {
    const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
    return [...variables, command, ...args, "doctor"].join(" ");
  });
}

/** A page may leave fields out of a result, but may not change a value or shorten a list. */
export function isPartOf(shown: unknown, actual: unknown): boolean {
  if (typeof shown !== "object" || typeof actual !== "object" || !shown || !actual)
    return isDeepStrictEqual(shown, actual);
  if (Array.isArray(shown) && !(Array.isArray(actual) && actual.length === shown.length)) return false;
  return Object.entries(shown).every(([key, value]) => isPartOf(value, Reflect.get(actual, key)));
}
