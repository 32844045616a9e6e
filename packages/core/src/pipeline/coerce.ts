import { isRecord, tryParseJson } from "../json/values.js";
import { getOrInsert } from "../maps.js";
import { nearest } from "../text/nearest.js";
import { checkDepth, type Trail } from "./argument-limits.js";
import { asSchema, type JsonSchema } from "./input-schema.js";

/** Only this many unknown arguments are named, since finding a suggestion for each is slow. */
const MOST_NAMED = 8;

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

const knownBranches = new WeakMap<JsonSchema, JsonSchema[]>();

/** They are remembered, since each item of a long list asks for the same ones. */
function branchesOf(schema: JsonSchema): JsonSchema[] {
  const union = schema.anyOf ?? schema.oneOf;
  return union ? getOrInsert(knownBranches, schema, () => union.flatMap(branchesOf)) : [schema];
}

function accepting(branches: JsonSchema[], value: unknown): JsonSchema[] {
  const given = typeOf(value);
  return branches.filter(
    ({ type }) => type === undefined || (type === "integer" ? "number" : type) === given,
  );
}

/** The value that a client probably meant, where it sent another type than the schema asks for. */
function reread(value: unknown): unknown {
  if (typeof value === "number") return Number.isSafeInteger(value) ? String(value) : value;
  if (typeof value !== "string") return value;
  const parsed = tryParseJson(/^\s*[[{]/.test(value) ? value : value.normalize("NFKC").toLowerCase());
  return parsed === undefined ? value : parsed;
}

/** The one branch of a union of objects that a value is most like, by its tags and its keys. */
function likeliest(branches: JsonSchema[], value: unknown): JsonSchema | undefined {
  if (!isRecord(value) || branches.some(({ type }) => type !== "object")) return undefined;
  const ranked = branches.flatMap((branch) => {
    const { properties = {}, required = [], additionalProperties } = branch;
    const hasWrongTag = Object.entries(value).some(([name, field]) => {
      const { const: tag, enum: tags = tag === undefined ? undefined : [tag] } =
        asSchema(properties[name]) ?? {};
      return tags !== undefined && !tags.some((each) => String(each) === String(field));
    });
    const unknown = Object.keys(value).filter(
      (name) => additionalProperties === false && !(name in properties),
    );
    const missing = required.filter((name) => !(name in value));
    return hasWrongTag ? [] : [{ branch, faults: unknown.length + missing.length }];
  });
  const [best, second] = ranked.sort((a, b) => a.faults - b.faults);
  return best && best.faults !== second?.faults ? best.branch : undefined;
}

function describeUnknown(trail: Trail, name: string, known: string[]): string {
  const [likely] = nearest(name, known, 1);
  const hint = likely ? `did you mean "${likely}"?` : `known: ${known.join(", ") || "none"}`;
  return `${[...trail, name].join(".")}: unknown argument (${hint})`;
}

/** Mends types by the advertised schema, and adds the first arguments that it does not know to `problems`. */
export function coerce(
  given: unknown,
  schema: JsonSchema | undefined,
  problems: string[],
  trail: Trail = [],
): unknown {
  if (!schema) return given;
  const branches = branchesOf(schema);
  let value = given;
  let candidates = accepting(branches, value);
  if (candidates.length === 0) candidates = accepting(branches, (value = reread(given)));
  if (candidates.length === 0) return given;
  if (value !== given) checkDepth(value, trail);
  const branch = candidates.length === 1 ? candidates[0] : likeliest(candidates, value);
  if (!branch || typeof value !== "object" || value === null) return value;

  function coerceMember(step: string | number, member: unknown, itsSchema: JsonSchema): unknown {
    trail.push(step);
    const coerced = coerce(member, itsSchema, problems, trail);
    trail.pop();
    return coerced;
  }

  if (Array.isArray(value)) {
    const items = asSchema(branch.items);
    return items ? value.map((item, index) => coerceMember(index, item, items)) : value;
  }
  const { properties = {}, additionalProperties } = branch;
  const fields: Record<string, unknown> = { ...value };
  for (const name of Object.keys(fields)) {
    const known = Object.hasOwn(properties, name);
    if (!known && additionalProperties === false && problems.length < MOST_NAMED)
      problems.push(describeUnknown(trail, name, Object.keys(properties)));
    const itsSchema = asSchema(known ? properties[name] : additionalProperties);
    if (itsSchema) fields[name] = coerceMember(name, fields[name], itsSchema);
  }
  return fields;
}
