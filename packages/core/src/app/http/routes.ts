import { SettingsError } from "../../errors.js";
import { errorMessage, PARSE_ERROR } from "../../json/rpc.js";
import { createMcpEndpoint } from "../../mcp/http-endpoint.js";
import { json, errorResponse } from "../../mcp/http-response.js";
import type { ServerInfo } from "../../mcp/register.js";
import { describeError } from "../../pipeline/errors.js";
import type { Principal } from "../../pipeline/principal.js";
import type { Runtime } from "../../runtime/runtime.js";
import { NotDurable } from "../../state/shared-state.js";
import { assertNoneForgotten, scopeNotices } from "../auth/access-lists.js";
import { createAuthenticator } from "../auth/authenticate.js";
import { createSignInRoutes } from "../auth/routes.js";
import { basePathOf, resourceUrl, withAndWithoutSlash } from "../auth/urls.js";
import type { Plan } from "../plan.js";
import type { Metrics } from "../telemetry/metrics.js";
import { createBodyReader, hangUpOf, type Peer, tooLarge } from "./body.js";
import { withCors } from "./cors.js";
import { createGate } from "./gate.js";
import { isOversized } from "./oversized.js";
import { createReadiness } from "./readiness.js";
import { findDownload, webhooksOf } from "./toolset-routes.js";

export interface Listener {
  boundHost?: string;
  /** For sample data on loopback, and nothing else. */
  mayBeOpen?: boolean;
}

const NO_SIGN_IN = `HTTP is never served without authentication. Set one of these:
  KUMIKI_HTTP_TOKEN: one long random bearer token for all callers.
  "tokens" in the --config file: a named token for each colleague, from the "token" command.
  KUMIKI_OIDC_ISSUER with KUMIKI_HTTP_URL: your identity provider.`;

const utf8 = new TextDecoder();

/** Every route of a shared server, as one web-standard function. */
export async function createRoutes(
  info: ServerInfo,
  runtime: Runtime,
  plan: Plan,
  listener: Listener & { metrics: Metrics },
) {
  const { services } = runtime;
  const { httpUrl, oidcIssuer } = services.settings;
  const authenticate = await createAuthenticator(services, plan.namedTokens);
  if (!authenticate && !listener.mayBeOpen) throw new SettingsError(NO_SIGN_IN);
  assertNoneForgotten(plan.configs);
  if (oidcIssuer) scopeNotices(plan.configs).forEach((notice) => services.log(notice));

  const signIn = await createSignInRoutes(services, plan.configs);
  const admit = createGate(services, {
    authenticate,
    challenge: signIn?.challenge,
    configs: plan.configs,
    boundHost: listener.boundHost,
  });
  const endpoint = createMcpEndpoint(info, runtime);
  let webhooks = webhooksOf(runtime);
  const answerReadiness = createReadiness(runtime);
  // Strangers can reach a webhook, so they must not be able to take the slots of those who have signed in.
  const [withSignedBody, withUnsignedBody] = [createBodyReader(), createBodyReader()];
  const resource = httpUrl && resourceUrl(httpUrl);
  const publicPath = resource ? new URL(resource).pathname : "/mcp";
  const basePath = basePathOf(httpUrl);
  // A proxy may or may not take the base path off.
  const mcpPaths = new Set(
    ["/mcp", publicPath, publicPath.slice(basePath.length)].flatMap(withAndWithoutSlash),
  );

  if (webhooks.size > 0) {
    await services.state.checkDurable().catch((error: unknown) => {
      const paths = [...webhooks.keys()].join(" and ");
      services.log(
        `The webhook ${paths} will not accept events for now. ${describeError(error, services.redactor)}`,
      );
    });
  }

  const publicOrigin = httpUrl && new URL(httpUrl).origin;
  // The runtime finds a caller's tools by their principal, so the same copy serves each of their requests.
  const copies = new WeakMap<Principal, Principal>();

  /** Adds the address for links: KUMIKI_HTTP_URL, or else the one that the caller used, which the gate has checked. */
  function withServerUrl(principal: Principal, requested: URL): Principal {
    const serverUrl = (publicOrigin ?? requested.origin) + basePath;
    let copy = copies.get(principal);
    if (copy?.serverUrl !== serverUrl) copies.set(principal, (copy = { ...principal, serverUrl }));
    return copy;
  }

  async function answerMcp(request: Request, url: URL, peer: Peer): Promise<Response> {
    const principal = await admit(request, peer.address);
    if (!("caller" in principal)) return principal;
    if (request.method !== "POST")
      return errorResponse(405, "This server keeps no sessions: use POST.", { allow: "POST" });
    return withSignedBody(request, peer, principal.id, async (body) => {
      if (isOversized(body)) return tooLarge();
      let message: unknown;
      try {
        message = JSON.parse(utf8.decode(body));
      } catch {
        return json(errorMessage(null, PARSE_ERROR, "The body is not JSON."), 400);
      }
      return endpoint.answer(request, message, withServerUrl(principal, url), hangUpOf(request, peer));
    });
  }

  async function answerMetrics(request: Request, peer: Peer): Promise<Response> {
    const principal = await admit(request, peer.address);
    return "caller" in principal ? listener.metrics.report(runtime, principal) : principal;
  }

  /** Answers a path other than MCP's, if it is one of ours. */
  function answerOther(path: string, request: Request, peer: Peer): Response | Promise<Response> | undefined {
    if (path === "/healthz") return json({ status: "ok" });
    if (path === "/readyz") return answerReadiness();
    if (path === "/metrics") return answerMetrics(request, peer);
    const answerSignIn = signIn?.routeFor(path);
    if (answerSignIn)
      return withUnsignedBody(request, peer, peer.address ?? "", (body) =>
        answerSignIn(request, body, peer.address),
      );
    const webhook = request.method === "POST" ? webhooks.get(path) : undefined;
    return (
      webhook &&
      withUnsignedBody(request, peer, peer.address ?? "", (body) =>
        webhook.receive(new Request(request.url, { method: "POST", headers: request.headers, body })),
      )
    );
  }

  async function route(request: Request, peer: Peer): Promise<Response> {
    const url = new URL(request.url);
    const { pathname } = url;
    if (mcpPaths.has(pathname)) return answerMcp(request, url, peer);
    const underBase = pathname.startsWith(`${basePath}/`) ? pathname.slice(basePath.length) : pathname;
    return (
      answerOther(pathname, request, peer) ??
      answerOther(underBase, request, peer) ??
      (await findDownload(runtime, [pathname, underBase], request)) ??
      errorResponse(404, `Nothing is here. MCP is at ${publicPath}.`)
    );
  }

  runtime.retryFailed(() => (webhooks = webhooksOf(runtime)));
  const answer = withCors(services.settings.httpOrigins, route);
  return {
    fetch: (request: Request, peer: Peer = {}): Promise<Response> =>
      answer(request, peer).catch((error: unknown) => {
        // A sender that hangs up is no failure of ours, and strangers could fill the log that way.
        if (hangUpOf(request, peer).aborted) return errorResponse(400, "The request was cut off.");
        const { pathname } = new URL(request.url);
        services.log(`${request.method} ${pathname} failed: ${describeError(error, services.redactor)}`);
        return errorResponse(
          error instanceof NotDurable ? 503 : 500,
          "The server failed. Its log has the reason.",
        );
      }),
    close: endpoint.close,
  };
}
