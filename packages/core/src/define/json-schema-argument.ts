import { z } from "zod";
import { type SimplifyOptions, simplifySchema } from "../json/schema.js";

/** The options of `jsonSchemaArgument`. */
export interface JsonSchemaArgumentOptions extends Omit<SimplifyOptions, "nulls"> {
  /** Whether the model must give this argument. */
  required: boolean;
  /** Passes a null on to the handler. Otherwise a null for an optional argument means that it is absent. */
  keepsNull?: boolean | undefined;
}

/**
 * An argument that is described by somebody else's JSON Schema, such as an API's or a remote server's. Core lists
 * the schema and converts mistyped values by it, but leaves checking them to the system that wrote it.
 */
export function jsonSchemaArgument(
  schema: Record<string, unknown>,
  { required, keepsNull, ...limits }: JsonSchemaArgumentOptions,
): z.ZodType {
  const listed = simplifySchema(schema, { ...limits, nulls: "describe" });
  return (required ? z.unknown().nonoptional() : z.unknown().optional()).meta({ ...listed, keepsNull });
}

/** Whether a null for this argument is a value. One that the input does not declare is passed on as it is. */
export const keepsNull = (input: z.ZodObject, name: string): boolean =>
  !Object.hasOwn(input.shape, name) ||
  z.globalRegistry.get(input.shape[name] as z.ZodType)?.keepsNull === true;
