import { getOrInsert } from "@kumiki/core/internal";
import { listOf, type Node, nodeOf, textOf } from "../description/nodes.js";
import { isSchemaName } from "../description/references.js";
import type { Inheritance } from "./inheritance.js";
import type { Choice, SchemaLookup, Shape, Variant } from "./shape.js";

/** Without a mapping, a variant's tag is what its own schema fixes, or else its name. */
function impliedTags(shape: Shape, property: string): string[] {
  const [own = {}] = shape.members;
  const stated = own["x-discriminator-value"] ?? own["x-ms-discriminator-value"];
  const values = shape.properties.get(property)?.values;
  const name = shape.named?.name;
  if (stated !== undefined) return [textOf(stated)];
  if (values && (name === undefined || !values.includes(name))) return values.map(String);
  return name === undefined ? [] : [name];
}

export function readChoice(owner: Node, schemas: SchemaLookup, inheritance: Inheritance): Choice | undefined {
  const { discriminator } = owner;
  // In Swagger 2.0 the discriminator is the property's name.
  const property = textOf(discriminator) || textOf(nodeOf(discriminator).propertyName) || undefined;
  const mapping = Object.entries(nodeOf(nodeOf(discriminator).mapping));
  const variants = new Map<unknown, Variant>();

  function variantFor(schema: unknown): Variant {
    const shape = schemas.shapeOf([schema]);
    return getOrInsert(variants, shape.named?.shape ?? shape, () => ({ schema, shape, tags: [] }));
  }

  const listed = listOf(owner.oneOf ?? owner.anyOf);
  for (const schema of listed) variantFor(schema);
  if (property) {
    for (const [tag, mapped] of mapping) {
      const isText = typeof mapped === "string";
      variantFor(
        isText ? (isSchemaName(mapped) ? inheritance.referenceTo(mapped) : { $ref: mapped }) : mapped,
      ).tags.push(tag);
    }
    if (listed.length === 0) for (const subtype of inheritance.subtypesOf(owner)) variantFor(subtype);
    for (const variant of variants.values()) {
      if (variant.tags.length === 0) variant.tags = impliedTags(variant.shape, property);
    }
  }
  if (variants.size === 0) return undefined;
  return {
    owner,
    variants: [...variants.values()],
    property,
    isMapped: mapping.length > 0,
    isListed: listed.length > 0,
  };
}
