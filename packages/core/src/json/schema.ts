import { unescape } from "node:querystring";
import { isRecord } from "./values.js";

type Schema = Record<string, unknown>;

/** How a JSON Schema is simplified before clients are shown it. */
export interface SimplifyOptions {
  /** Many clients refuse a null type in arguments. `drop` removes it, and `describe` says it in words instead. */
  nulls: "keep" | "drop" | "describe";
  /** About how many characters the result may have. Its deepest parts are left open until it fits. */
  maxSize?: number | undefined;
  /** The description to give a part that was left open. */
  whenCut?: string | undefined;
}

/** Counted in levels of properties. An array's items and a union's branches count half. */
const MAX_DEPTH = 12;
const MAX_REFERENCE_CHAIN = 32;
const TYPES = new Set<unknown>(["string", "number", "integer", "boolean", "array", "object", "null"]);

const isString = (value: unknown) => typeof value === "string";
const isBoolean = (value: unknown) => typeof value === "boolean";
const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
/** zod bounds every integer by the largest safe ones, which tells a model nothing. */
const isBound = (value: unknown) => typeof value === "number" && Math.abs(value) !== Number.MAX_SAFE_INTEGER;

/** The keywords that are copied, each with a test of its value: one bad value makes a client refuse every tool. */
const PLAIN_KEYWORDS = new Map<string, (value: unknown) => boolean>(
  Object.entries({
    title: isString,
    description: isString,
    format: isString,
    pattern: isString,
    contentEncoding: isString,
    contentMediaType: isString,
    minimum: isBound,
    maximum: isBound,
    exclusiveMinimum: isBound,
    exclusiveMaximum: isBound,
    multipleOf: (value: unknown) => typeof value === "number" && value > 0,
    minLength: isCount,
    maxLength: isCount,
    minItems: isCount,
    maxItems: isCount,
    uniqueItems: isBoolean,
    deprecated: isBoolean,
    examples: Array.isArray,
    default: (value: unknown) => value !== undefined,
  }),
);

const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];
export const propertiesOf = (schema: Schema) => (schema.properties ?? {}) as Record<string, Schema>;
export const requiredOf = (schema: Schema) => listOf(schema.required) as string[];
export const branchesOf = (schema: Schema) => (schema.anyOf ?? [schema]) as Schema[];

function pointedAt(root: Schema, reference: string): unknown {
  if (!/^#(\/|$)/.test(reference)) return undefined;
  const keys = reference.split("/").slice(1);
  return keys.reduce<unknown>((node, key) => {
    const name = unescape(key).replaceAll("~1", "/").replaceAll("~0", "~");
    return typeof node === "object" && node !== null ? (node as Schema)[name] : undefined;
  }, root);
}

/** Both must hold. Where they differ, `over` is the one shown. */
function intersect(under: Schema, over: Schema): Schema {
  const both = { ...under, ...over };
  if (under.items && over.items) both.items = intersect(under.items as Schema, over.items as Schema);
  if (under.required && over.required)
    both.required = [...new Set([...requiredOf(under), ...requiredOf(over)])];
  if (under.properties && over.properties) {
    const earlier = new Map(Object.entries(propertiesOf(under)));
    const merged = Object.entries(propertiesOf(over)).map(
      ([name, field]) => [name, intersect(earlier.get(name) ?? {}, field)] as const,
    );
    both.properties = Object.fromEntries([...earlier, ...merged]);
  }
  return both;
}

/** At least one must hold. */
function unite(choices: Schema[]): Schema {
  if (choices.length <= 1) return choices[0] ?? {};
  const distinct = [...new Map(choices.map((choice) => [JSON.stringify(choice), choice])).values()];
  const [first = {}] = distinct;
  if (distinct.length === 1) return first;
  // Values with a description each stay apart, so that the descriptions are kept.
  const areValues = distinct.every(
    (choice) => choice.enum && choice.type === first.type && choice.description === first.description,
  );
  if (areValues) return { ...first, enum: [...new Set(distinct.flatMap((choice) => listOf(choice.enum)))] };
  return {
    anyOf: distinct.flatMap((choice) => (Object.keys(choice).length === 1 ? branchesOf(choice) : choice)),
  };
}

/** A union of objects as one object, since clients refuse a union at the top of a tool's schema. */
export function asOneObject({ anyOf, ...rest }: Schema): Schema {
  if (!Array.isArray(anyOf)) return rest;
  const choices = (anyOf as Schema[]).map(asOneObject);
  const fields = new Map<string, Schema[]>();
  for (const [name, field] of choices.flatMap((choice) => Object.entries(propertiesOf(choice))))
    fields.set(name, [...(fields.get(name) ?? []), field]);
  const properties = Object.fromEntries(Array.from(fields, ([name, each]) => [name, unite(each)]));
  const required = [...fields.keys()].filter((name) =>
    choices.every((choice) => requiredOf(choice).includes(name)),
  );
  const isClosed = choices.every((choice) => choice.additionalProperties === false);
  return intersect({ properties, required, ...(isClosed && { additionalProperties: false }) }, rest);
}

function withNote(schema: Schema, note: string | undefined): Schema {
  return note ? { ...schema, description: [schema.description, note].filter(Boolean).join(" ") } : schema;
}

/** The node's types and values. `nullable` is how OpenAPI 3.0 allows a null. */
function typesOf(node: Schema, keepsNull: boolean): { typed: Schema; allowsNull: boolean } {
  const types = listOf(node.type).filter((type) => TYPES.has(type));
  if (node.nullable === true && types.length > 0) types.push("null");
  const values = Array.isArray(node.enum) ? node.enum : node.const === undefined ? [] : [node.const];
  const shownTypes = keepsNull ? types : types.filter((type) => type !== "null");
  const shownValues = keepsNull ? values : values.filter((value) => value !== null);
  // Some clients refuse an array that does not say what it holds.
  const typed = unite(shownTypes.map((type) => (type === "array" ? { type, items: {} } : { type })));
  if (shownValues.length > 0) typed.enum = shownValues;
  return { typed, allowsNull: types.includes("null") || values.includes(null) };
}

/** Whatever an array may hold. A tuple, in either of its spellings, may go on with anything unless it is closed. */
function itemsOf({ prefixItems, items, additionalItems, maxItems }: Schema): unknown[] {
  const [tuple, rest] = Array.isArray(items) ? [items, additionalItems] : [listOf(prefixItems), items];
  const isOpenTuple = tuple.length > 0 && maxItems !== tuple.length;
  return [...tuple, ...listOf(rest ?? (isOpenTuple || undefined))];
}

const isNull = (node: unknown) => isRecord(node) && (node.type === "null" || node.const === null);

/** One attempt, which goes `levels` deep and reports whether it left anything open. */
function simplifyTo(levels: number, root: Schema, { nulls, maxSize, whenCut }: SimplifyOptions) {
  let size = 0;
  let isCut = false;
  const isTooLarge = () => maxSize !== undefined && size > maxSize;

  function cut(schema: Schema): Schema {
    isCut = true;
    return withNote(schema, whenCut);
  }

  function follow(reference: string, left: number, trail: string[]): Schema {
    const target = pointedAt(root, reference);
    if (!isRecord(target) || isTooLarge() || trail.length > MAX_REFERENCE_CHAIN) return {};
    // A schema that holds itself is left open where it first comes back.
    const shown = trail.includes(reference) ? { type: target.type, description: target.description } : target;
    return convert(shown, left, [...trail, reference]);
  }

  function membersOf(node: Schema, left: number, trail: string[]): Schema {
    const child = (cost: number) => (schema: unknown) => convert(schema, left - cost, trail);
    const members: Schema = {};
    const items = itemsOf(node).filter((item) => item !== false);
    if (items.length > 0) members.items = unite(items.map(child(0.5)));
    if (isRecord(node.properties)) {
      const fields = Object.entries(node.properties);
      size += fields.reduce((sum, [name]) => sum + name.length + 4, 0);
      members.properties = Object.fromEntries(fields.map(([name, field]) => [name, child(1)(field)]));
    }
    if (Array.isArray(node.required)) members.required = [...new Set(node.required.map(String))];
    // Clients do not take patternProperties, so what it allows is shown under any name.
    const extras = [
      ...Object.values(isRecord(node.patternProperties) ? node.patternProperties : {}),
      ...listOf(node.additionalProperties ?? (node.patternProperties ? true : undefined)),
    ];
    const allowed = extras.filter((extra) => extra !== false);
    if (extras.length > 0) members.additionalProperties = allowed.length > 0 && unite(allowed.map(child(1)));
    return members;
  }

  function convert(node: unknown, left: number, trail: string[]): Schema {
    if (!isRecord(node)) return {};
    const { typed, allowsNull } = typesOf(node, nulls === "keep");
    const own: Schema = { ...typed };
    for (const key of Object.keys(node)) if (PLAIN_KEYWORDS.get(key)?.(node[key])) own[key] = node[key];
    if (own.format) delete own.pattern;
    if (own.default === null && nulls !== "keep") delete own.default;
    if (maxSize !== undefined) size += JSON.stringify(own).length;

    const choices = listOf(node.anyOf ?? node.oneOf);
    const shownChoices = nulls === "keep" ? choices : choices.filter((choice) => !isNull(choice));
    const saysNull = nulls === "describe" && (allowsNull || shownChoices.length < choices.length);
    const note = saysNull && node.default !== null ? "May be null." : undefined;
    const hasMembers = choices.length > 0 || node.properties !== undefined || node.items !== undefined;
    if (left <= 0 && hasMembers) return withNote(cut(own), note);
    if (left < -1 || (left < levels && isTooLarge())) return withNote(own, note);

    const parts = [
      ...(typeof node.$ref === "string" ? [follow(node.$ref, left, trail)] : []),
      ...listOf(node.allOf).map((part) => convert(part, left, trail)),
      unite(shownChoices.map((choice) => convert(choice, left - 0.5, trail))),
      { ...own, ...membersOf(node, left, trail) },
    ];
    return withNote(parts.reduce(intersect), note);
  }

  const schema = convert(root, levels, ["#"]);
  return { schema, isCut, isTooLarge: isTooLarge() };
}

/**
 * Any JSON Schema, even a malformed one, as one that every client can list: no `$ref`, `allOf`, `oneOf` or list of
 * types. What cannot be said in those terms is left open, so the result accepts whatever the original does.
 */
export function simplifySchema(root: Schema, options: SimplifyOptions): Schema {
  if (options.maxSize === undefined) return simplifyTo(Number.POSITIVE_INFINITY, root, options).schema;
  let best = simplifyTo(1, root, options);
  for (let levels = 2; best.isCut && levels <= MAX_DEPTH; levels++) {
    const deeper = simplifyTo(levels, root, options);
    if (deeper.isTooLarge) break;
    best = deeper;
  }
  return best.schema;
}
