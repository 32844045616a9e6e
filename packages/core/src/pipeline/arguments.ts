import type { z } from "zod";
import { keepsNull } from "../define/json-schema-argument.js";
import { describeIssues } from "../json/issues.js";
import { isRecord } from "../json/values.js";
import { checkLimits, invalid } from "./argument-limits.js";
import type { Stage } from "./call.js";
import { coerce } from "./coerce.js";
import type { JsonSchema } from "./input-schema.js";
import { strictInUnions } from "./strict-unions.js";

type Arguments = Record<string, unknown>;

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

const missingIsRequired: z.core.$ZodErrorMap = ({ input }) => (input === undefined ? "required" : undefined);

async function parse(
  given: Arguments,
  input: z.ZodObject,
  strict: z.ZodObject,
  advertised: JsonSchema,
): Promise<Arguments> {
  checkLimits(given);
  const problems: string[] = [];
  const args = coerce(given, advertised, problems) as Arguments;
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
