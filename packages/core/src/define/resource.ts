import { checkFields, must, optional, type Rule } from "./check.js";
import type { CallContext } from "./context.js";

/** The names between braces in a URI template. */
export type ParamsOf<Uri extends string> = string extends Uri
  ? string
  : Uri extends `${string}{${infer Name}}${infer Rest}`
    ? (Name extends `+${infer Bare}` ? Bare : Name) | ParamsOf<Rest>
    : never;

/** What a resource's `read` is given: a tool's context, and the values in the URI. */
export interface ResourceContext<Uri extends string = string> extends CallContext {
  /** The template's values in the URI that was asked for, percent-decoded. They are the client's text. */
  params: Record<ParamsOf<Uri>, string>;
}

/** Content that a client reads by its URI. */
export interface Resource<Uri extends string = string> {
  /** With braces it is a template. In `notes://{team}/{+path}`, `team` is one segment and `path` may be several. */
  uri: Uri;
  /** The name that the client lists it under. */
  name: string;
  /** What the resource holds. */
  description: string;
  /** Its media type, such as `application/json`. */
  mimeType: string;
  /** Extra `_meta` for the client. */
  meta?: Record<string, unknown>;
  /** Returns the content. Text is served as it is, and anything else as JSON. It is redacted, and never cut. */
  read: (context: ResourceContext<Uri>) => unknown;
}

const RESOURCE_FIELDS: Record<keyof Resource, Rule> = {
  uri: [
    (value) => typeof value === "string" && /^[a-z][a-z\d+.-]*:(?:[^{}]|\{\+?\w+\})+$/i.test(value),
    "a URI such as notes://today, or a template such as notes://{id} or files://{+path}",
  ],
  name: must.text,
  description: must.text,
  mimeType: must.text,
  meta: optional(must.object),
  read: must.func,
};

export const checkResource = (resource: Resource): void =>
  checkFields(`The resource ${resource?.uri ?? "without a URI"}`, resource, RESOURCE_FIELDS);

/** Defines a resource, and infers the type of `params` from `uri`. It throws at once on a misspelt or wrong field. */
export function defineResource<const Uri extends string>(definition: Resource<Uri>): Resource {
  const resource = definition as unknown as Resource;
  checkResource(resource);
  return resource;
}
