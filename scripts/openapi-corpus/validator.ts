import { Ajv2020 } from "ajv/dist/2020.js";
import { follow, isNode, listOf, type Node, nodeOf } from "./documents.js";

const COPIED = [
  "enum",
  "const",
  "pattern",
  "multipleOf",
  "uniqueItems",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
];
const TYPES = new Set(["string", "number", "integer", "boolean", "array", "object", "null"]);

/** Ajv reads every pattern in Unicode mode, which refuses the loose escapes of many. */
const regExp = Object.assign((pattern: string) => new RegExp(pattern, pattern.includes("\\p{") ? "u" : ""), {
  code: "regExp",
});

/** A read-only property is required only in responses. */
const isReadOnly = ({ properties, allOf }: Node, name: string): boolean =>
  follow(nodeOf(properties)[name]).readOnly === true ||
  listOf(allOf).some((part) => isReadOnly(follow(part), name));

/** Ajv, over a description's schemas turned into plain JSON Schema. */
export function createValidator(): (schema: unknown, value: unknown) => string | undefined {
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    code: { optimize: false, regExp },
    inlineRefs: false,
  });
  const ids = new Map<unknown, string>();

  function idOf(schema: unknown): string {
    const node = follow(schema);
    const known = ids.get(node);
    if (known) return known;
    const id = `urn:schema:${ids.size}`;
    ids.set(node, id);
    ajv.addSchema(convert(node), id);
    return id;
  }

  function convert(written: unknown): Node | boolean {
    if (!isNode(written)) return written !== false;
    if (written.$ref) return { $ref: idOf(written) };
    const properties = Object.entries(nodeOf(written.properties));
    const types = [written.type].flat().filter((type) => TYPES.has(String(type)));
    const schema: Node = Object.fromEntries(
      COPIED.filter((key) => key in written).map((key) => [key, written[key]]),
    );
    if (types.length > 0) schema.type = types;
    // One description lists a value that is longer than its own maxLength.
    if (schema.enum) delete schema.maxLength;
    for (const [exclusive, plain] of [
      ["exclusiveMinimum", "minimum"],
      ["exclusiveMaximum", "maximum"],
    ] as const) {
      if (written[exclusive] === true || typeof written[exclusive] === "number") {
        schema[exclusive] = written[exclusive] === true ? written[plain] : written[exclusive];
      }
    }
    schema.properties = Object.fromEntries(properties.map(([name, property]) => [name, convert(property)]));
    schema.required = listOf(written.required).filter((name) => !isReadOnly(written, String(name)));
    for (const key of ["items", "additionalProperties"])
      if (key in written) schema[key] = convert(written[key]);
    if (written.allOf) schema.allOf = listOf(written.allOf).map(convert);
    // Descriptions rarely keep the variants of a `oneOf` exclusive.
    if (written.oneOf ?? written.anyOf) schema.anyOf = listOf(written.oneOf ?? written.anyOf).map(convert);
    return written.nullable ? { anyOf: [schema, { type: "null" }] } : schema;
  }

  return (schema, value) => (ajv.validate(idOf(schema), value) ? undefined : ajv.errorsText());
}
