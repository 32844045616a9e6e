import { unescape } from "node:querystring";
import { isRecord } from "@kumiki/core/internal";

// Anything in a description may be missing or of the wrong type, so it is read through these.

export type Node = Record<string, unknown>;

export const nodeOf = (value: unknown): Node => (isRecord(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** YAML reads an unquoted `2.0` or `404` as a number. */
export const textOf = (value: unknown): string =>
  typeof value === "string" ? value : typeof value === "number" ? String(value) : "";

export const textsOf = (value: unknown): string[] =>
  (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);

/** Percent-decodes what can be decoded, and leaves the rest. */
export const percentDecoded = (text: string): string => (text.includes("%") ? unescape(text) : text);

// Keywords of our own, with which the operator's settings mark a description for the code that reads it later.

/** On a schema: the names of properties that the model may not send. */
export const HIDDEN = "x-kumiki-hidden";
/** On an operation or a path: the names of parameters that were removed. */
export const HIDDEN_PARAMETERS = "x-kumiki-hidden-parameters";
/** On a schema: it allows only the properties that it lists itself, if it lists any. */
export const ONLY_LISTED = "x-kumiki-only-listed";
/** On an operation: nothing describes it. */
export const OPEN = "x-kumiki-open";
