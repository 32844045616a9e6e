import {
  createMcpHandler,
  isJsonContentType,
  isJSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import {
  errorMessage,
  INVALID_REQUEST,
  isId,
  isWellFormedCall,
  type Message,
  repairMessage,
} from "../json/rpc.js";
import { isRecord } from "../json/values.js";
import { getOrInsert } from "../maps.js";
import type { Principal } from "../pipeline/principal.js";
import type { Runtime } from "../runtime/runtime.js";
import type { View } from "../runtime/view.js";
import type { AuthInfo } from "./host-auth.js";
import { json, errorResponse } from "./http-response.js";
import { StatelessTransport } from "./http-transport.js";
import { auditIfRefused } from "./refused.js";
import { optionsFor, type ServerInfo } from "./register.js";
import { createServerV2 } from "./server-v2.js";

interface Admitted extends Record<string, unknown> {
  message: Message;
  principal: Principal;
}

/** The caller's token stops at the gate, so nothing behind it could pass it upstream. */
const toAuthInfo = (extra: Admitted): AuthInfo => ({
  token: "",
  clientId: extra.principal.id,
  scopes: [],
  extra,
});
const admitted = (auth: AuthInfo | undefined) => (auth as AuthInfo).extra as Admitted;
const principalOf = (auth: AuthInfo | undefined) => admitted(auth).principal;

/** Whether a message names revision 2026-07-28 or a later one. The SDK's handler then checks that it keeps to it. */
const isModern = ({ params }: Message, version = "") =>
  version >= "2026-07-28" || (isRecord(params?._meta) && PROTOCOL_VERSION_META_KEY in params._meta);

/** Progress needs an event stream, so a client that takes only JSON gets just the result. */
function dropProgressUnlessStreamed({ params }: Message, headers: Headers): void {
  if (isRecord(params?._meta) && !headers.get("accept")?.includes("text/event-stream"))
    delete params._meta.progressToken;
}

/** MCP carries a trace in `_meta`, and proxies carry it in a header. */
function takeTraceHeader({ params }: Message, headers: Headers): void {
  const traceparent = headers.get("traceparent");
  if (traceparent && params) params._meta = { traceparent, ...(isRecord(params._meta) && params._meta) };
}

/** A server that is built for one call gets only the tool that is called, since registering tools is most of its cost. */
function narrowed(view: View, { method, params }: Message): View {
  if (method !== "tools/call") return view;
  const tool = view.tools.get(params?.name as string);
  return { ...view, tools: new Map(tool && [[tool.listing.name, tool]]), resources: [], prompts: [] };
}

/** Stateless Streamable HTTP, for a caller who has signed in. */
export function createMcpEndpoint(info: ServerInfo, runtime: Runtime) {
  /** For revision 2026-07-28, where the SDK builds a server for each request. */
  const modern = createMcpHandler(
    ({ authInfo }) => {
      const { message, principal } = admitted(authInfo);
      const options = message.method === "tools/call" ? {} : optionsFor(runtime, principal);
      return createServerV2(info, options, narrowed(runtime.viewFor(principal), message), principalOf);
    },
    { legacy: "reject" },
  );

  /** For clients that open with `initialize`. Callers who may use the same things share a server. */
  const transports = new WeakMap<View, Promise<StatelessTransport>>();

  async function connect(view: View, options = {}): Promise<StatelessTransport> {
    const transport = new StatelessTransport();
    await createServerV2(info, options, view, principalOf).connect(transport);
    return transport;
  }

  function transportFor(principal: Principal, { method }: Message): Promise<StatelessTransport> {
    const view = runtime.viewFor(principal);
    // Only `initialize` leaves state on a server, such as what its client can do, and that must reach nobody else.
    if (method === "initialize") return connect(view, optionsFor(runtime, principal));
    return getOrInsert(transports, view, () => connect(view));
  }

  async function answer(
    request: Request,
    message: unknown,
    principal: Principal,
    hangUp: AbortSignal,
  ): Promise<Response> {
    const { headers } = request;
    if (!isJsonContentType(headers.get("content-type")))
      return errorResponse(415, "The Content-Type must be application/json.");
    repairMessage(message);
    // A batch would count as one request against the rate limit.
    if (!isWellFormedCall(message) || (isId(message.id) && !isJSONRPCRequest(message)))
      return json(errorMessage(null, INVALID_REQUEST, "Send one JSON-RPC 2.0 request."), 400);
    dropProgressUnlessStreamed(message, headers);
    takeTraceHeader(message, headers);
    auditIfRefused(runtime, message, principal);

    const authInfo = toAuthInfo({ message, principal });
    const version = headers.get("mcp-protocol-version") ?? undefined;
    if (isModern(message, version)) return modern.fetch(request, { parsedBody: message, authInfo });

    const { id, method } = message;
    if (version && method !== "initialize" && !SUPPORTED_PROTOCOL_VERSIONS.includes(version))
      return errorResponse(
        400,
        `Unsupported protocol version: ${version}. Use one of ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")}.`,
      );
    // Without a session, a notification has nothing to refer to.
    if (!isId(id)) return new Response(null, { status: 202 });
    const transport = await transportFor(principal, message);
    return transport.answer({ ...message, id }, { authInfo }, hangUp);
  }

  return { answer, close: () => modern.close() };
}
