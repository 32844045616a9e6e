import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const asSchema = (value: unknown): JsonSchema | undefined =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as JsonSchema) : undefined;

/** Rewrites one node into the subset that every client accepts. */
function simplify(node: JsonSchema): void {
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  if (node.format) delete node.pattern;
  delete node.propertyNames;

  // A null argument means absent, so no schema needs to offer it.
  if (Array.isArray(node.type)) {
    node.anyOf = node.type.map((type) => ({ type }));
    delete node.type;
  }
  const branches = node.anyOf?.filter(({ type }) => type !== "null");
  if (branches?.length === 1) {
    delete node.anyOf;
    Object.assign(node, { ...branches[0], ...node });
  } else if (branches) node.anyOf = branches;

  if (node.type === "array") node.items ??= {};
  for (const [name, property] of Object.entries(node.properties ?? {})) {
    if (typeof property === "object") property.description ??= property.title ?? name;
  }
  const children = [
    Object.values(node.properties ?? {}),
    node.items,
    node.additionalProperties,
    node.anyOf,
    node.oneOf,
  ];
  for (const child of children.flat()) if (typeof child === "object") simplify(child);
}

/** The JSON Schema that clients are shown for a tool's arguments. */
export function advertise(input: z.ZodObject): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, {
    io: "input",
    cycles: "throw",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === "object") jsonSchema.additionalProperties ??= false;
    },
  });
  if (schema.$defs)
    throw new Error("a schema with an id would be listed as a $ref, which some clients refuse");
  simplify(schema);
  return schema;
}
