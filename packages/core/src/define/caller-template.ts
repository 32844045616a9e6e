import { ToolError } from "../errors.js";
import { isRecord } from "../json/values.js";
import type { Caller } from "./context.js";

/** Whatever looks like a placeholder, so that a misspelt one is an error and is never sent as it stands. */
const PLACEHOLDER = /[{｛]\s*caller\b[^{}｛｝]*[}｝]/gi;
const VALID = /^\{caller\.(name|email|claims\..+)\}$/;

/** Why a caller's name is only a label. A system may well have an account of that name, so it is never sent. */
export interface NameProblem {
  /** Follows the name in a sentence. */
  problem: string;
  /** `{}` stands for the placeholder. */
  advice: string;
}

/** A symbol from the registry, since a toolset may bring its own copy of core. */
const NAME_PROBLEM = Symbol.for("kumiki.nameProblem");

export const NOT_A_PERSON: NameProblem = {
  problem: "is not a signed-in person",
  advice:
    "Sign in over HTTP with a token of your own. On stdio, the operator can write the value itself in place of {}.",
};

export const withNameProblem = (caller: Caller, value: NameProblem): Caller =>
  Object.defineProperty(caller, NAME_PROBLEM, { value });

const nameProblemOf = (caller: Caller & { [NAME_PROBLEM]?: NameProblem }) => caller[NAME_PROBLEM];

/** Whether the text has a placeholder such as `{caller.name}`. */
export const namesCaller = (template: string): boolean => template.search(PLACEHOLDER) >= 0;

/** Returns a sentence about a misspelt `{caller.…}` placeholder in the text, or `undefined` if there is none. */
export function checkCallerTemplate(template: string): string | undefined {
  const stray = template.match(PLACEHOLDER)?.find((placeholder) => !VALID.test(placeholder));
  return stray && `${stray} must be {caller.name}, {caller.email} or {caller.claims.NAME}`;
}

/** A claim by its name, which may itself hold dots, or by a path such as `realm_access.roles`. */
export function claimAt(claims: unknown, path: string): unknown {
  if (!isRecord(claims)) return undefined;
  if (Object.hasOwn(claims, path)) return claims[path];
  return Object.keys(claims)
    .filter((name) => path.startsWith(`${name}.`))
    .map((name) => claimAt(claims[name], path.slice(name.length + 1)))
    .find((value) => value !== undefined);
}

function textOf(value: unknown): string | undefined {
  if (typeof value === "string") return value.trim() ? value : undefined;
  if (typeof value === "boolean") return String(value);
  // A larger number was rounded when the token was read, and could now be someone else's id.
  if (typeof value === "number")
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const items = value.map(textOf);
  return items.every((item) => item !== undefined && !item.includes(",")) ? items.join(",") : undefined;
}

const refusal = ({ name }: Caller, placeholder: string, { problem, advice }: NameProblem) =>
  new ToolError(`This system is used as the person who calls, and ${name} ${problem}.`, {
    advice: `Nothing was sent. ${advice.replace("{}", () => placeholder)}`,
  });

/**
 * Fills in `{caller.name}`, `{caller.email}` and `{caller.claims.NAME}`, each through `encode`. It throws if the
 * caller lacks one. The local user, the shared token and an anonymous caller have no name, and a name that may be
 * someone else's does not count.
 */
export const fillCaller = (template: string, caller: Caller, encode = (text: string) => text): string =>
  template.replace(PLACEHOLDER, (placeholder) => {
    const field = VALID.exec(placeholder)?.[1] ?? "";
    const claim = field.startsWith("claims.") ? field.slice("claims.".length) : undefined;
    const given = claim === undefined ? claimAt(caller, field) : claimAt(caller.claims, claim);
    const nameProblem = nameProblemOf(caller);
    if (nameProblem && field === "name") throw refusal(caller, placeholder, nameProblem);
    const text = textOf(given);
    if (text !== undefined) return encode(text);
    if (nameProblem?.problem === NOT_A_PERSON.problem) throw refusal(caller, placeholder, nameProblem);
    throw refusal(caller, placeholder, {
      problem: claim === undefined ? `has no verified ${field}` : `has no usable claim "${claim}"`,
      advice: "The operator should see that the sign-in gives a value for {}.",
    });
  });
