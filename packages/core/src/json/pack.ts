import { setImmediate as nextTurn } from "node:timers/promises";
import { ENDLESS_DEPTH, roughSize } from "./size.js";

/** About how many characters are parsed without a break. */
const PIECE_SIZE = 200_000;

/**
 * JSON data in pieces, which the main thread can parse with breaks between them. It is JSON text, or a large
 * array or object: each of its parts is either the text of some members, or one large member after the text of its key.
 */
export type PackedJson = string | { isArray: boolean; parts: (string | [key: string, PackedJson])[] };

const isPlain = (value: unknown): value is object =>
  Array.isArray(value) ||
  (typeof value === "object" &&
    value !== null &&
    Object.getPrototypeOf(value) === Object.prototype &&
    !("toJSON" in value));

const isOnePiece = (value: unknown) => !isPlain(value) || roughSize(value, PIECE_SIZE) <= PIECE_SIZE;

/** Lets other calls run between the pieces. `stringify` writes each of them. */
export async function packJson(
  value: unknown,
  stringify = (piece: unknown) => JSON.stringify(piece) ?? "null",
  depth = 0,
): Promise<PackedJson> {
  if (depth > ENDLESS_DEPTH || isOnePiece(value)) return stringify(value);
  const isArray = Array.isArray(value);
  const parts: (string | [string, PackedJson])[] = [];
  let members: [key: string | number, value: unknown][] = [];
  let size = 0;

  async function endPiece(): Promise<void> {
    if (members.length > 0)
      parts.push(stringify(isArray ? members.map(([, item]) => item) : Object.fromEntries(members)));
    [members, size] = [[], 0];
    await nextTurn();
  }

  for (const [key, member] of isArray ? value.entries() : Object.entries(value as object)) {
    const own = roughSize(member, PIECE_SIZE);
    if (size + own > PIECE_SIZE) await endPiece();
    if (own > PIECE_SIZE) parts.push([stringify(String(key)), await packJson(member, stringify, depth + 1)]);
    else {
      members.push([key, member]);
      size += own + (isArray ? 0 : String(key).length);
    }
  }
  await endPiece();
  return { isArray, parts };
}

/** Lets other calls run between the pieces. */
export async function unpackJson(packed: PackedJson, signal?: AbortSignal): Promise<unknown> {
  if (typeof packed === "string") return JSON.parse(packed);
  const whole: unknown[] | object = packed.isArray ? [] : {};
  // Assigning to a key named `__proto__` would set the prototype.
  const add = (key: string, value: unknown) =>
    Array.isArray(whole)
      ? whole.push(value)
      : Object.defineProperty(whole, key, { value, enumerable: true, writable: true, configurable: true });

  for (const part of packed.parts) {
    await nextTurn();
    signal?.throwIfAborted();
    if (typeof part !== "string") add(JSON.parse(part[0]) as string, await unpackJson(part[1], signal));
    else if (packed.isArray) for (const item of JSON.parse(part) as unknown[]) add("", item);
    else for (const [key, value] of Object.entries(JSON.parse(part) as object)) add(key, value);
  }
  return whole;
}

/** A copy by way of the JSON that `stringify` writes. It is a promise where the value takes several pieces. */
export const copyJson = (value: unknown, stringify: (piece: unknown) => string): unknown =>
  isOnePiece(value) ? JSON.parse(stringify(value)) : packJson(value, stringify).then(unpackJson);
