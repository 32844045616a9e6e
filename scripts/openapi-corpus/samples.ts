import fc from "fast-check";
import { follow, isNode, listOf, type Node, nodeOf } from "./documents.js";

/** Every character here means something in a URL, a form or JSON. */
const AWKWARD = 'a b&c=d,e+f%2F"日本語"#?;';
const PLAIN = "sample-text";
export const FILE = Buffer.from([0x89, 0x50, 0x00, 0xff, 0x0d, 0x0a, 0x2d, 0x2d]);

export interface Wish {
  /** How many more levels get their optional fields. */
  optional: number;
  /** Which variant or enum value to take. */
  pick: number;
  /** For headers, which are not percent-encoded. */
  plain?: boolean;
}

export const isFile = (schema: Node): boolean => schema.type === "file" || schema.format === "binary";
const picked = <Item>(items: Item[], { pick }: Wish) => items[pick % items.length];

/** One schema for `written`, with its `allOf` merged and one of its variants chosen. */
function settle(written: unknown, wish: Wish, passed = new Set<Node>()): Node {
  const node = follow(written);
  if (passed.has(node)) return {};
  const isHeir = [...passed].some(
    (other) => listOf(other.allOf).length > 1 && listOf(other.allOf).some((part) => follow(part) === node),
  );
  passed.add(node);
  const { propertyName, mapping } = nodeOf(node.discriminator);
  const [tag, target] = (!isHeir && picked(Object.entries(nodeOf(mapping)), wish)) || [];
  const variants = listOf(node.oneOf ?? node.anyOf).filter((variant) => follow(variant).type !== "null");
  const variant = target ? { $ref: target } : isHeir ? undefined : picked(variants, wish);
  const parts = [...listOf(node.allOf), variant].filter(Boolean).map((part) => settle(part, wish, passed));
  const all = [
    node,
    ...parts,
    tag ? { properties: { [String(propertyName)]: { const: tag } }, required: [propertyName] } : {},
  ];
  return {
    ...(Object.assign({}, ...all) as Node),
    properties: Object.assign({}, ...all.map(({ properties }) => properties)) as Node,
    required: all.flatMap(({ required }) => listOf(required)),
  };
}

function sampleText(
  { pattern, example, minLength = 0, maxLength = Number.POSITIVE_INFINITY }: Node,
  wish: Wish,
): string {
  const [least, most] = [Number(minLength), Number(maxLength)];
  if (typeof pattern !== "string") return (wish.plain ? PLAIN : AWKWARD).padEnd(least, "x").slice(0, most);
  const expression = new RegExp(pattern, pattern.includes("\\p{") ? "u" : "");
  const suits = (text: string) =>
    text.length >= least && text.length <= most && /^\w/.test(text) && expression.test(text);
  const usual = [PLAIN, "sample", "SAMPLE", "1234", "sample@example.com", String(example)].find(suits);
  return usual ?? fc.sample(fc.stringMatching(expression), { seed: 1, numRuns: 50 }).find(suits) ?? "";
}

function sampleNumber(schema: Node): number {
  const bound = (key: string, usual: number) => (typeof schema[key] === "number" ? schema[key] : usual);
  const least =
    Math.max(bound("minimum", -Infinity), bound("exclusiveMinimum", -Infinity)) +
    (schema.exclusiveMinimum === undefined ? 0 : 1);
  const most = Math.min(bound("maximum", Infinity), bound("exclusiveMaximum", Infinity) - 1);
  return Math.min(most, Math.max(least, bound("multipleOf", schema.type === "integer" ? 7 : 7.5)));
}

function sampleObject(schema: Node, wish: Wish): Node {
  const properties = nodeOf(schema.properties);
  const required = listOf(schema.required).map(String);
  const deeper = { ...wish, optional: wish.optional - 1, pick: wish.optional > 0 ? wish.pick : 0 };
  const names = new Set([
    ...required,
    ...Object.keys(properties).slice(0, wish.optional > 0 ? Infinity : Number(schema.minProperties ?? 0)),
  ]);
  const fields = [...names]
    .filter((name) => !follow(properties[name]).readOnly)
    .map((name) => [name, sample(properties[name], deeper)]);
  const isMap =
    names.size === 0 && Object.keys(properties).length === 0 && schema.additionalProperties !== false;
  return isMap ? { key: sample(schema.additionalProperties, deeper) } : (Object.fromEntries(fields) as Node);
}

/** A value that `written` allows. A file is given as base64. */
export function sample(written: unknown, wish: Wish): unknown {
  const schema = settle(written, wish);
  const values = "const" in schema ? [schema.const] : listOf(schema.enum).filter((value) => value !== null);
  const [stated] = [schema.type].flat().filter((type) => type !== "null");
  const type =
    stated ??
    (Object.keys(nodeOf(schema.properties)).length > 0 ? "object" : schema.items ? "array" : "string");
  if (isFile(schema)) return FILE.toString("base64");
  if (type === "array") {
    const length = Math.min(
      Number(schema.maxItems ?? Infinity),
      Math.max(
        Number(schema.minItems ?? 0),
        wish.optional < -3 ? 0 : wish.optional > 0 && !schema.uniqueItems ? 2 : 1,
      ),
    );
    const tuple = listOf(schema.prefixItems);
    return Array.from({ length }, (_, index) =>
      sample(tuple[index] ?? schema.items, { ...wish, pick: wish.pick + index }),
    );
  }
  if (values.length > 0) return picked(values, wish);
  if (type === "object") return sampleObject(schema, wish);
  if (type === "integer" || type === "number") return sampleNumber(schema);
  return type === "boolean" ? true : sampleText(schema, wish);
}

export const isStructured = (value: unknown): boolean => isNode(value) || Array.isArray(value);
