// The limits on every tool's arguments: their size, their depth, and numbers that JSON has rounded.
import { ToolError } from "../errors.js";
import { MAX_ARGUMENT_BYTES } from "../json/rpc.js";
import { fitsIn } from "../json/size.js";
import { stringifyJson } from "../json/values.js";

const MAX_DEPTH = 64;
/** Arguments of up to this many characters are within the limit in any script, so their bytes are not counted. */
const SURELY_SMALL = 20_000;

/** The keys that lead from the arguments to a value. */
export type Trail = (string | number)[];

export const invalid = (problem: string, advice = "Correct them and call again."): ToolError =>
  new ToolError(`Invalid arguments: ${problem}.`, { advice });

function checkValues(value: unknown, trail: Trail, largest: number): void {
  if (typeof value === "number" && Math.abs(value) > largest) {
    throw invalid(`${trail.join(".")} is beyond 2^53, so it arrived already rounded`, "Send it as a string.");
  }
  if (typeof value !== "object" || value === null) return;
  if (trail.length >= MAX_DEPTH)
    throw invalid(`they are nested deeper than the limit of ${MAX_DEPTH} levels`);
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    trail.push(key);
    checkValues(value[key as keyof object], trail, largest);
    trail.pop();
  }
}

export function checkLimits(args: Record<string, unknown>): void {
  checkValues(args, [], Number.MAX_SAFE_INTEGER);
  if (!fitsIn(args, SURELY_SMALL) && Buffer.byteLength(stringifyJson(args)) > MAX_ARGUMENT_BYTES)
    throw invalid("they are over the limit of 1 MB", "Send less at a time.");
}

/** For JSON that came inside a string. Kumiki has parsed that itself, so no number in it was rounded. */
export const checkDepth = (value: unknown, trail: Trail): void =>
  checkValues(value, trail, Number.POSITIVE_INFINITY);
