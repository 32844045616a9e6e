import { z } from "zod";
import { simplifySchema } from "../json/schema.js";
import { isRecord } from "../json/values.js";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const asSchema = (value: unknown): JsonSchema | undefined => (isRecord(value) ? value : undefined);

/** Some clients refuse an argument that has no description. */
function describeEveryProperty({ properties = {}, items, additionalProperties, anyOf }: JsonSchema): void {
  for (const [name, property] of Object.entries(properties)) {
    if (typeof property === "object") property.description ??= property.title ?? name;
  }
  for (const child of [Object.values(properties), items, additionalProperties, anyOf].flat())
    if (typeof child === "object") describeEveryProperty(child);
}

/** The JSON Schema that clients are shown for a tool's arguments, or for its result. */
export function advertise(schema: z.ZodObject, io: "input" | "output" = "input"): JsonSchema {
  const isInput = io === "input";
  const full = z.toJSONSchema(schema, {
    io,
    // Unknown arguments are found by the listed schema, so it must describe every level of an input.
    cycles: isInput ? "throw" : "ref",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      // A model need not be told that text must not be empty.
      if (isInput && jsonSchema.minLength === 1) delete jsonSchema.minLength;
      if (isInput && zodSchema._zod.def.type === "object") jsonSchema.additionalProperties ??= false;
    },
  });
  // A null argument means absent. Clients check a result against its schema, so there a null must stay allowed.
  const simplified: JsonSchema = simplifySchema(full, { nulls: isInput ? "drop" : "keep" });
  if (isInput) describeEveryProperty(simplified);
  return simplified;
}
