import type { JsonObject } from "../account.js";

/** One entry of the `details` in LINE's 400. */
export interface Problem {
  message: string;
  property: string;
}

export type Check = (value: unknown, property: string) => Problem[];

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const rule =
  (message: string, holds: (value: unknown) => boolean): Check =>
  (value, property) =>
    holds(value) ? [] : [{ message, property }];

/** The problems of the first check that finds any. */
export const all =
  (...checks: Check[]): Check =>
  (value, property) =>
    checks.reduce<Problem[]>((found, check) => (found.length > 0 ? found : check(value, property)), []);

export const optional =
  (check: Check): Check =>
  (value, property) =>
    value === undefined ? [] : check(value, property);

export const required = rule("must be specified", (value) => value != null);

export const oneOf = (...choices: unknown[]) =>
  rule(`Must be one of the following values: [${choices.join(", ")}]`, (value) => choices.includes(value));

const sized = (max: number, lengthOf: (text: string) => number) =>
  all(
    rule("May not be empty", (value) => typeof value === "string" && value.trim() !== ""),
    rule("invalid character", (value) => String(value).isWellFormed()),
    rule(`Length must be between 0 and ${max}`, (value) => lengthOf(String(value)) <= max),
  );

/** Most text is measured in UTF-16 units. */
export const text = (max = Number.POSITIVE_INFINITY) => sized(max, ({ length }) => length);

/** Labels are measured in characters as people see them. */
export const label = (max: number) =>
  sized(max, (value) => (value.length <= max ? 0 : [...new Intl.Segmenter().segment(value)].length));

export const uri = (max: number, schemes: string[]) =>
  all(
    text(max),
    rule("invalid uri scheme", (value) => schemes.includes(String(value).replace(/:.*/s, ""))),
    rule("invalid uri", (value) => /^(?:[\w\-.~:/?#[\]@!$&'()*+,;=]|%[\da-f]{2})+$/i.test(String(value))),
  );

export const bytes = (max: number) =>
  rule(
    `Too large flex message (over ${max} bytes)`,
    (value) => Buffer.byteLength(JSON.stringify(value)) <= max,
  );

export const list = (min: number, max: number, item: Check): Check =>
  all(
    rule(
      `Size must be between ${min} and ${max}`,
      (value) => Array.isArray(value) && value.length >= min && value.length <= max,
    ),
    (value, property) => (value as unknown[]).flatMap((entry, index) => item(entry, `${property}[${index}]`)),
  );

export const fields = (shape: Record<string, Check> = {}): Check =>
  all(rule("must be specified", isObject), (value, property) =>
    Object.entries(shape).flatMap(([name, check]) =>
      check((value as JsonObject)[name], property ? `${property}.${name}` : name),
    ),
  );

/** Chooses the check by one field of the object. */
export const chosenBy = (field: string, checks: Record<string, Check>): Check =>
  all(
    fields({ [field]: oneOf(...Object.keys(checks)) }),
    (value, property) => checks[String((value as JsonObject)[field])]?.(value, property) ?? [],
  );
