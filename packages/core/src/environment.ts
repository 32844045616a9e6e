import { readFileSync } from "node:fs";
import { messageOf, SettingsError } from "./errors.js";

/** Environment variables, as in `process.env`. */
export type Environment = Record<string, string | undefined>;

/** Clients pass an unset variable on as an empty string, or as its literal `${…}` placeholder. */
export function valueIfSet(value: string | undefined): string | undefined {
  const trimmed = value?.trim();
  return !trimmed || /^\$\{[^}]*\}$/.test(trimmed) ? undefined : trimmed;
}

/** The value of `NAME`, or the content of the file that `NAME_FILE` names, as Docker and systemd pass secrets. */
export function readVariable(env: Environment, name: string): string | undefined {
  const [value, file] = [valueIfSet(env[name]), valueIfSet(env[`${name}_FILE`])];
  if (file === undefined) return value;
  if (value !== undefined) throw new SettingsError(`Set either ${name} or ${name}_FILE, not both.`);
  let text: string;
  try {
    text = readFileSync(file, "utf8").trim();
  } catch (error) {
    // Node's message would repeat the path, which may be the secret itself, put here by mistake.
    throw new SettingsError(`${name}_FILE cannot be read (${messageOf(error).replace(/,.*/s, "")}).`);
  }
  if (!text) throw new SettingsError(`${name}_FILE names an empty file.`);
  if (/[\0\ufffd]/.test(text)) throw new SettingsError(`${name}_FILE must be saved as UTF-8.`);
  return text;
}

/** Whether a variable is set, by itself or through a file. */
export const isSet = (env: Environment, name: string): boolean =>
  (valueIfSet(env[name]) ?? valueIfSet(env[`${name}_FILE`])) !== undefined;
