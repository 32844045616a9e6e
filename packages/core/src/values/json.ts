import { isSafeNumber } from "lossless-json";

/** One string or number in JSON text. */
export const JSON_SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

const MAY_ROUND = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;

const rounds = (number: string) =>
  /^-?\d+$/.test(number) ? !Number.isSafeInteger(Number(number)) : !isSafeNumber(number);

/** `JSON.parse`, except that a number that would be rounded becomes a string of its digits. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!MAY_ROUND.test(text)) return value;
  const exact = text.replace(JSON_SCALAR, (token) =>
    token[0] !== '"' && rounds(token) ? `"${token}"` : token,
  );
  return exact.length === text.length ? value : JSON.parse(exact);
}

function exactly(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** `JSON.stringify`, except that a bigint, NaN or an infinity is kept, as a string if need be. */
export const stringifyJson = (value: unknown): string => JSON.stringify(value, exactly) ?? "null";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
