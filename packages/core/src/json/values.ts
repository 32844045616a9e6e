import { isSafeNumber } from "lossless-json";

/** One string or number in JSON text. Matching escapes one by one would overflow on millions of them. */
export const JSON_SCALAR = /".*?(?<!\\)(?:\\\\)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/gs;

const MAY_ROUND = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;

const rounds = (number: string) =>
  /^-?\d+$/.test(number) ? !Number.isSafeInteger(Number(number)) : !isSafeNumber(number);

/** Whatever walks a value recurses, `JSON.stringify` included, so unbounded nesting would overflow the stack. */
const MAX_DEPTH = 256;

function nestsWithin(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (levels === 0) return false;
  for (const member of Array.isArray(value) ? value : Object.values(value))
    if (!nestsWithin(levels - 1, member)) return false;
  return true;
}

/** `JSON.parse`, except that a number that would be rounded becomes a string of its digits. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (text.length > 2 * MAX_DEPTH && !nestsWithin(MAX_DEPTH, value))
    throw new RangeError(`The JSON is nested deeper than the limit of ${MAX_DEPTH} levels.`);
  if (!MAY_ROUND.test(text)) return value;
  const exact = text.replace(JSON_SCALAR, (token) =>
    token[0] !== '"' && rounds(token) ? `"${token}"` : token,
  );
  return exact.length === text.length ? value : JSON.parse(exact);
}

/** `parseJson`, which gives `undefined` for text that is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** A string, even an unfinished one, or a number that JSON has no way to write. */
const STRING_OR_NOT_FINITE = /"(?:.*?(?<!\\)(?:\\\\)*"|.*)|-?Infinity|NaN/gs;

/** `parseJson` for replies. Python and others write `NaN` and `Infinity` bare, and those become strings. */
export function parseLooseJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError) || !/^\s*[[{]/.test(text) || !/NaN|Infinity/.test(text)) throw error;
    return parseJson(
      text.replace(STRING_OR_NOT_FINITE, (token) => (token[0] === '"' ? token : `"${token}"`)),
    );
  }
}

function exactly(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

function mayHoldNaN(value: unknown): boolean {
  if (typeof value !== "object" || value === null)
    return typeof value === "number" && !Number.isFinite(value);
  return "toJSON" in value || (Array.isArray(value) ? value : Object.values(value)).some(mayHoldNaN);
}

/** `JSON.stringify`, except that a bigint, NaN or an infinity is kept, as a string if need be. */
export function stringifyJson(value: unknown): string {
  try {
    const text = JSON.stringify(value) ?? "null";
    // A replacer is several times slower, and only a null can be hiding a NaN.
    return text.includes("null") && mayHoldNaN(value) ? (JSON.stringify(value, exactly) ?? text) : text;
  } catch {
    return JSON.stringify(value, exactly);
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const sortedKeys = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same text for the same data, in whatever order its keys were written. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(JSON.parse(stringifyJson(value)), sortedKeys);
