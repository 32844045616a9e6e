// What core needs from an McpServer. It is written out, not imported, so that a host may bring any copy of either SDK.
import type { z } from "zod";
import type { ConfirmationNeeded } from "../pipeline/confirm.js";
import type { Listing } from "../pipeline/listing.js";
import type { RequestContext } from "../pipeline/request.js";
import type { AuthInfo } from "./host-auth.js";

/** An `McpServer` of `@modelcontextprotocol/sdk` or `@modelcontextprotocol/server`. */
export interface McpHost {
  /** The SDK's low-level server. */
  server: object;
  /** The SDK's method that adds a tool. */
  registerTool(...args: never[]): unknown;
  /** The SDK's method that adds a resource. */
  registerResource(...args: never[]): unknown;
  /** The SDK's method that adds a prompt. */
  registerPrompt(...args: never[]): unknown;
}

export interface Capabilities {
  elicitation?: { form?: object; url?: object };
}

export interface Host {
  server: { getClientCapabilities(): Capabilities | undefined };
  registerTool(name: string, config: object, handler: (args: never, context: never) => unknown): object;
  registerResource(
    name: string,
    uri: string | object,
    config: object,
    handler: (...args: never[]) => unknown,
  ): object;
  registerPrompt(name: string, config: object, handler: (args: never) => unknown): object;
}

/** Where the two SDKs differ. `Context` is the last argument of their handlers. */
export interface SdkAdapter<Context> {
  registerTool(listing: Listing, handler: (args: Record<string, unknown>, context: Context) => unknown): void;
  registerPrompt(name: string, config: object, args: z.ZodObject, handler: (args: never) => unknown): void;
  requestOf(context: Context): RequestContext;
  authOf(context: Context): AuthInfo | undefined;
  /** The result that makes the client show a dialog, and then repeat its request. */
  askForInput?(confirmation: ConfirmationNeeded): object;
}

/** An empty `elicitation` is the older way to declare forms. */
export const showsForms = ({ elicitation }: Capabilities = {}): boolean =>
  elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);

// Some clients accept a form without fields unseen, so it has one.
const PROCEED = {
  type: "object",
  properties: { proceed: { type: "boolean", title: "Go ahead", default: true } },
};

export const elicitation = (message: string) => ({
  method: "elicitation/create",
  params: { message, requestedSchema: PROCEED },
});

export interface FormAnswer {
  action?: unknown;
  content?: { proceed?: unknown } | null | undefined;
}

export const agreed = ({ action, content }: FormAnswer): boolean =>
  action === "accept" && ((content?.proceed ?? true) === true || content?.proceed === "true");

export function progressThrough(
  notify: (notification: object) => Promise<unknown>,
  progressToken: unknown,
): RequestContext["progress"] {
  if (progressToken === undefined) return undefined;
  return (progress, total, message) => {
    const params = { progressToken, progress, total, message };
    notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
