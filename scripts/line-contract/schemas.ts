export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  required?: string[];
  properties?: Record<string, unknown>;
  discriminator?: { mapping: Record<string, string> };
}

const nameIn = (ref: string) => ref.replace(/.*\//, "");

/** Points references at the definitions below. */
export const portable = (value: unknown): Record<string, unknown> =>
  JSON.parse(JSON.stringify(value), (key, inner: unknown) =>
    key === "$ref" ? `line#/$defs/${nameIn(String(inner))}` : inner,
  ) as Record<string, unknown>;

/**
 * LINE's base types name their subtypes only in a discriminator, which a validator ignores, so any object with a
 * `type` would pass. This makes each base choose its subtype, and each object refuse a field that it lacks.
 */
export function strictDefinitions(schemas: Record<string, Schema>): Record<string, unknown> {
  function flat(schema: Schema): Required<Pick<Schema, "required" | "properties">> {
    if (schema.$ref) return flat(schemas[nameIn(schema.$ref)] ?? {});
    const parts = (schema.allOf ?? []).map(flat);
    return {
      required: [...new Set([...(schema.required ?? []), ...parts.flatMap(({ required }) => required)])],
      properties: Object.assign(
        {},
        ...parts.map(({ properties }) => properties),
        schema.properties,
      ) as Record<string, unknown>,
    };
  }

  function strict(schema: Schema): unknown {
    const subtypes = Object.entries(schema.discriminator?.mapping ?? {});
    if (subtypes.length > 0) {
      return {
        type: "object",
        required: ["type"],
        properties: { type: { enum: subtypes.map(([type]) => type) } },
        allOf: subtypes.map(([type, $ref]) => ({
          if: { not: { properties: { type: { const: type } } } },
          else: { $ref },
        })),
      };
    }
    const isObject = schema.properties ?? schema.allOf;
    return isObject ? { type: "object", ...flat(schema), additionalProperties: false } : schema;
  }

  return portable(
    Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, strict(schema)])),
  );
}
