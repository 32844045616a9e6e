import { createMasker, ellipsize } from "@kumiki/core/internal";
import { type CallContext, type HttpReply, ToolError } from "@kumiki/core/toolset";
import { isReserved } from "./contract/reserved.js";
import type { DescribedApi } from "./described-api.js";
import type { Operation } from "./description/operations.js";
import { notesIfEmpty } from "./empty-notes.js";
import { followLink } from "./follow-link.js";
import { isDownloadField } from "./reply/download-link.js";
import { controlsOf, describeControls } from "./reply/paging/controls.js";
import { pagedTwinOf } from "./paged-twin.js";
import { presentReply } from "./present-reply.js";
import type { Arguments } from "./request/build.js";
import { openFiles } from "./request/files.js";
import { type Outgoing, send } from "./send.js";
import { buildBounded } from "./subprocess/build-request.js";
import { readFieldBounded } from "./subprocess/read-reply.js";
import type { Dependencies } from "./subprocess/pools.js";

const LONGEST_ERROR = 300;

export interface Call extends Arguments {
  select?: string | undefined;
  /** A field of the reply that links to the file which is wanted. */
  download?: string | undefined;
  /** How the operation pages, where that cannot be told. */
  paging?: { parameter: string; style: "page" | "offset" | "cursor"; field?: string | undefined } | undefined;
}

export interface ApiContext extends Dependencies {
  api: DescribedApi;
}

/** Refuses an operation that a tool which may only `read`, or also `write`, has no right to run. */
export function authorize(api: DescribedApi, operation: Operation, right: "read" | "write"): void {
  const { name, method } = operation;
  const access = api.accessOf(operation);
  if (access === "read" || access === right) return;
  if (access === "write") {
    throw new ToolError(`${name} changes data (${method}), so call-api does not run it.`, {
      advice: "Use write-api.",
    });
  }
  const orReads = method === "POST" ? ", or to INTERNAL_API_READS if it only searches" : "";
  throw new ToolError(`${name} (${method}) is not allowed, so it was not called.`, {
    advice: api.readOnly
      ? "The server is in read-only mode, which only the operator can change."
      : `Only the operator can allow it, by adding it to INTERNAL_API_WRITES${orReads}.`,
  });
}

/** Everything that can fail before the API is reached. */
export async function prepare(
  client: ApiContext,
  operation: Operation,
  { path, query, headers, cookies, body, select }: Call,
  context: CallContext,
): Promise<Outgoing> {
  const { api } = client;
  const { texts } = client.service.as(context);
  const { responses, fixed, reserved } = api.contractOf(operation);
  const baseUrl = api.baseUrlOf(operation);
  const args = {
    path,
    query,
    headers,
    cookies,
    body,
    fixed: texts,
    ...(body !== undefined && { files: await openFiles(body, context) }),
  };
  const request = await buildBounded(operation, args, client, context.signal);
  api.checkPath(operation, request.target);
  if (select?.trim()) (await import("./reply/select.js")).compileSelect(select);
  const redirects = responses
    .map(({ status }) => Number(status))
    .filter((status) => status >= 300 && status < 400);
  return {
    ...request,
    baseUrl,
    method: operation.method,
    isGraphql: api.isGraphql(operation),
    kind: api.accessOf(operation) === "read" ? "read" : "write",
    slots: fixed?.slots ?? [],
    mayReach: api.ownPaths(texts),
    isReserved: (name) => isReserved(reserved, "query", name) && !operation.path.includes(`${name}=`),
    accept: [304, ...redirects],
    follows: (to, method) => api.guardOf(operation, method)(to),
  };
}

/** Makes a request, and gives the request for the file that `field` of its reply links to. */
export async function fetchDownload(
  client: ApiContext,
  operation: Operation,
  from: Outgoing,
  field: string,
  context: CallContext,
): Promise<Outgoing> {
  const { text, instead } = await send(client.service, from, context, (reply) =>
    readFieldBounded(reply, field, client, context.signal),
  );
  if (text && isDownloadField(field, text))
    return followLink(text, "download", { api: client.api, operation, from });
  throw new ToolError(`The reply has no download link at "${field}".`, {
    advice: `Name a field such as ${instead ?? "download_url or content_url"}. Other URLs are not followed.`,
  });
}

/** Makes the result of a call from the reply to `outgoing`. */
export function presenterFor(
  client: ApiContext,
  operation: Operation,
  call: Call,
  outgoing: Outgoing,
  context: CallContext,
) {
  const { api } = client;
  const contract = api.contractOf(operation);
  const changes = outgoing.kind === "write";
  const asked = {
    ...describeControls(changes ? [] : controlsOf(contract, call, api.schemas), call),
    operation,
    contract,
    changes,
    select: call.select?.trim() || undefined,
    target: outgoing.target,
    isDownload: call.download !== undefined,
    warnings: outgoing.warnings,
    ifEmpty: changes ? [] : notesIfEmpty(contract, call),
    mayHavePages: !changes && (contract.isOpen || pagedTwinOf(api, operation) !== undefined),
  };
  return (reply: HttpReply) => presentReply(reply, asked, client, context);
}

export async function invoke(client: ApiContext, operation: Operation, call: Call, context: CallContext) {
  const own = await prepare(client, operation, call, context);
  const outgoing = call.download ? await fetchDownload(client, operation, own, call.download, context) : own;
  return send(client.service, outgoing, context, presenterFor(client, operation, call, outgoing, context));
}

/** An error as it may stand inside a result. It is redacted and masked before it is cut, as core would do. */
export function explain({ message }: Error, { scope }: Dependencies): string {
  const text = String(scope.redact(createMasker(scope.masks).message(message)));
  return ellipsize(text, LONGEST_ERROR);
}
