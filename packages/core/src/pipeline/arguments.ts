import type { z } from "zod";
import { keepsNull } from "../define/json-schema-argument.js";
import { ToolError } from "../errors.js";
import { describeIssues } from "../json/issues.js";
import { MAX_ARGUMENT_BYTES } from "../json/rpc.js";
import { fitsIn } from "../json/size.js";
import { isRecord } from "../json/values.js";
import type { Stage } from "./call.js";
import { coerce } from "./coerce.js";
import type { JsonSchema } from "./input-schema.js";
import { strictInUnions } from "./strict-unions.js";

const MAX_DEPTH = 64;

type Arguments = Record<string, unknown>;

const invalid = (problem: string, advice = "Correct them and call again.") =>
  new ToolError(`Invalid arguments: ${problem}.`, { advice });

function checkValues(value: unknown, trail: (string | number)[], largest: number): void {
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

/** Deletes each nested null that the schema refused, since the client meant "absent". Says whether there was one. */
function dropRefusedNulls(args: Arguments, issues: z.core.$ZodIssue[]): boolean {
  let dropped = false;
  for (const { path } of issues) {
    const key = String(path.at(-1));
    const parent = path.slice(0, -1).reduce<unknown>((node, step) => Reflect.get(Object(node), step), args);
    if (isRecord(parent) && parent[key] === null) dropped = delete parent[key];
  }
  return dropped;
}

/** UTF-8 takes at most three bytes for a character, so most arguments need not be written out. */
const isOverLimit = (args: Arguments) =>
  !fitsIn(args, MAX_ARGUMENT_BYTES / 3) && Buffer.byteLength(JSON.stringify(args)) > MAX_ARGUMENT_BYTES;

const missingIsRequired: z.core.$ZodErrorMap = ({ input }) => (input === undefined ? "required" : undefined);

async function parse(
  given: Arguments,
  input: z.ZodObject,
  strict: z.ZodObject,
  advertised: JsonSchema,
): Promise<Arguments> {
  checkValues(given, [], Number.MAX_SAFE_INTEGER);
  if (isOverLimit(given)) {
    throw invalid("they are over the limit of 1 MB", "Send less at a time.");
  }
  const problems: string[] = [];
  const args = coerce(given, advertised, problems) as Arguments;
  // JSON that came inside a string has only now been opened, and no number in it was rounded.
  checkValues(args, [], Number.POSITIVE_INFINITY);
  for (const name in args)
    if (args[name] === null && !advertised.required?.includes(name) && !keepsNull(input, name))
      delete args[name];

  const attempt = () => strict.safeParseAsync(args, { error: missingIsRequired });
  let { data, error } = await attempt();
  if (error && dropRefusedNulls(args, error.issues)) ({ data, error } = await attempt());
  if (data && problems.length === 0) return data;
  const issues =
    error?.issues.filter(({ code }) => code !== "unrecognized_keys" || problems.length === 0) ?? [];
  throw invalid([...problems, describeIssues(issues)].filter(Boolean).join("; "));
}

/** Replaces the client's arguments with parsed ones, or refuses them and names each fault. */
export function parseArguments(input: z.ZodObject, advertised: JsonSchema): Stage {
  let strict: z.ZodObject | undefined;
  return async (call, next) => {
    call.args = await parse(call.args, input, (strict ??= strictInUnions(input)), advertised);
    call.state.argsAreValid = true;
    return await next();
  };
}
