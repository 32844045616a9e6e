import { isRecord, stringifyJson } from "@kumiki/core/internal";
import { type HttpReply, UpstreamError } from "@kumiki/core/toolset";
import type { Requester } from "../service/oauth.js";
import type { Service } from "../service/service.js";

export type OperationKind = "query" | "mutation";

export interface FieldError {
  message: string;
  path?: string;
  code?: string | number;
}

export interface Reply {
  data: Record<string, unknown> | undefined;
  errors: FieldError[];
}

export type Send = (kind: OperationKind, query: string, variables?: unknown) => Promise<Reply>;

const HEADERS = {
  "content-type": "application/json",
  accept: "application/json, application/graphql-response+json",
};

/** Many servers answer a query that they refuse with one of these, and the usual list of errors. */
const REFUSALS = [400, 422];
const MAX_MESSAGE = 1000;

/** The rest of an error is often a stack trace, or a copy of the query. */
function toFieldError(error: unknown): FieldError {
  const { message, path, extensions, errorType, type } = isRecord(error)
    ? error
    : ({ message: error } as Record<string, unknown>);
  const code = (isRecord(extensions) ? extensions.code : undefined) ?? errorType ?? type;
  return {
    message: (typeof message === "string" ? message : stringifyJson(error))
      .slice(0, MAX_MESSAGE)
      .toWellFormed(),
    ...(Array.isArray(path) && { path: path.join(".") }),
    ...((typeof code === "string" || typeof code === "number") && { code }),
  };
}

export function listErrors(errors: FieldError[]): string {
  const lines = errors
    .slice(0, 10)
    .map(({ message, path, code }) => `${path ? `${path}: ` : ""}${message}${code ? ` (${code})` : ""}`);
  return [...new Set(lines)].join("; ");
}

async function readReply(reply: HttpReply, kind: OperationKind): Promise<Reply> {
  const json = await reply.json();
  const { ok, status, mediaType, pastLimit } = reply;
  if (isRecord(json) && ("data" in json || "errors" in json)) {
    const errors = [json.errors ?? []].flat().map(toFieldError);
    if (ok || errors.length > 0) return { data: isRecord(json.data) ? json.data : undefined, errors };
  }
  if (!ok) return { data: undefined, errors: [toFieldError(`HTTP ${status}: ${await reply.text()}`)] };
  const what = pastLimit ?? `It answered with ${mediaType || "a body"} that has neither data nor errors.`;
  throw new UpstreamError(`The GraphQL API's reply cannot be read. ${what}`, {
    advice: pastLimit ? "Ask for less at a time." : "The operator should check INTERNAL_GRAPHQL_URL.",
    status,
    outcomeUnknown: kind === "mutation",
  });
}

/** Sends requests to the endpoint as the caller of `context`. */
export const senderFor =
  (service: Service, baseUrl: string, context: Requester): Send =>
  (kind, query, variables) => {
    const body = stringifyJson({ query, variables });
    const request = { baseUrl, method: "POST", target: "", headers: HEADERS, body, accept: REFUSALS };
    return service
      .as(context)
      .send({ ...request, kind: kind === "query" ? "read" : "write" }, (reply) => readReply(reply, kind));
  };
