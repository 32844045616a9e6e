import type { Shape } from "./shape.js";
import { ExactNumber, isObject, openJson } from "./values.js";

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

export function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  if (value instanceof ExactNumber) return /^-?\d+$/.test(value.digits) ? "integer" : "number";
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  return typeof value;
}

export function hasType(value: unknown, types: string[]): boolean {
  const type = typeOf(value);
  return types.includes(type) || (type === "integer" && types.includes("number"));
}

/** What a value of the wrong type may have been meant as. In a URL or a form, `5` and `"5"` are the same. */
export function otherReadings(value: unknown, asText: boolean): unknown[] {
  const readings: unknown[] = [];
  if (typeof value === "string") {
    const plain = value.normalize("NFKC").trim().toLowerCase();
    if (JSON_NUMBER.test(plain) || (asText && /^\d+$/.test(plain))) readings.push(new ExactNumber(plain));
    if (plain === "true" || plain === "false") readings.push(plain === "true");
    readings.push(openJson(value));
  } else if (asText && !isObject(value) && !Array.isArray(value)) readings.push(String(value));
  return asText ? [...readings, [value]] : readings;
}

/** Many descriptions leave out `type` where the other keywords make it plain. */
export function likelyTypes(shape: Shape): string[] | undefined {
  if (shape.types) return shape.types;
  if (shape.properties.size > 0 || shape.extras) return ["object"];
  return shape.items ? ["array"] : undefined;
}
