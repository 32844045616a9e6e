import type { Reply } from "../reply.js";
import type { SandboxRequest } from "../server.js";
import type { JsonObject } from "./account.js";
import type { Check } from "./rules/checks.js";

export interface RouteRequest extends SandboxRequest {
  /** The path's `{}` parts. */
  ids: string[];
  json: JsonObject;
  requestId: string;
}

/** Handlers by method and path under /v2/bot, such as `GET /profile/{}`. The first match wins. */
export type Routes = Record<string, (request: RouteRequest) => Reply>;

export const ok = (json: unknown = {}): Reply => ({ json });

/** For what LINE goes on with in the background. */
export const accepted = (json: unknown = {}): Reply => ({ status: 202, json });

export const refuse = (status: number, message: string): Reply => ({ status, json: { message } });

export const NOT_FOUND = refuse(404, "Not found");

/** A handler that is reached only by a body that passes `check`. */
export const checked =
  (check: Check, handle: (request: RouteRequest) => Reply) =>
  (request: RouteRequest): Reply => {
    const details = check(request.json, "");
    return details.length > 0
      ? { status: 400, json: { message: `The request body has ${details.length} error(s)`, details } }
      : handle(request);
  };
