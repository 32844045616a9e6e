import type { z } from "zod";
import { type Effect, mayAsk, type Tool } from "../define/tool.js";
import { messageOf, SettingsError } from "../errors.js";
import { advertise, type JsonSchema } from "./input-schema.js";
import { listedOutput } from "./output.js";

/** A tool's entry in the list that clients get. */
export interface Listing {
  name: string;
  title?: string;
  description: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations: object;
  _meta?: object;
}

const ANNOTATIONS: Record<Effect, object> = {
  read: { readOnlyHint: true },
  write: { readOnlyHint: false, destructiveHint: false },
  destructive: { readOnlyHint: false, destructiveHint: true },
};

const CONFIRMATION = { type: "string", description: "Only from a preview" } as const;

function renameDescriptions(node: unknown, rename: (text: string) => string): unknown {
  if (Array.isArray(node)) return node.map((item) => renameDescriptions(item, rename));
  if (typeof node !== "object" || node === null) return node;
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [
      key,
      key === "description" && typeof value === "string" ? rename(value) : renameDescriptions(value, rename),
    ]),
  );
}

export function listingOf(tool: Tool, input: z.ZodObject, rename?: (text: string) => string): Listing {
  const { name, title, description, effect, output, annotations } = tool;
  const asks = mayAsk(tool);
  const meta = asks ? { ...tool.meta, "anthropic/requiresUserInteraction": true } : tool.meta;
  try {
    const inputSchema = advertise(input);
    if (asks) inputSchema.properties = { ...inputSchema.properties, confirmation: CONFIRMATION };
    const described = {
      description,
      inputSchema,
      ...(output && { outputSchema: listedOutput(output, asks || tool.rows !== undefined) }),
    };
    return {
      name,
      ...(title && { title }),
      ...(rename ? (renameDescriptions(described, rename) as typeof described) : described),
      annotations: { ...ANNOTATIONS[effect], ...annotations },
      ...(meta && { _meta: meta }),
    };
  } catch (error) {
    throw new SettingsError(`The schema of ${name} cannot be listed: ${messageOf(error)}`);
  }
}
