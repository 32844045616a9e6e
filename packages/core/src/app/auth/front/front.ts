// The front: an OAuth server of our own for MCP clients, before a provider that cannot register them or gives no JWTs.
import { LRUCache } from "lru-cache";
import type { Finding } from "../../../define/toolset.js";
import { messageOf } from "../../../errors.js";
import { json } from "../../../mcp/http-response.js";
import type { Principal } from "../../../pipeline/principal.js";
import type { Services } from "../../../runtime/services.js";
import { failedSignInsOf } from "../failed-sign-ins.js";
import { type AuthorizationServer, type OpenRoute, type Refusal, UNKNOWN_TOKEN } from "../types.js";
import { basePathOf, resourceNames, resourceUrl, withoutSlash } from "../urls.js";
import { modelRecords } from "./adapter.js";
import { callListener } from "./bridge.js";
import { AUTH_METHODS, registerClient } from "./clients.js";
import { createConsent, type Visit } from "./consent.js";
import { withSharedKeys } from "./keys.js";
import { createLogins } from "./logins.js";
import { showProblem } from "./pages.js";
import { createProvider, PATHS, type ProviderOptions, SCOPE } from "./provider.js";
import { createUpstream, type UpstreamOptions } from "./upstream.js";

/** A token that one replica revokes works at the others for at most this long. */
const VERDICT_KEPT_MS = 5000;
const MAX_BODY_BYTES = 16 * 1024;
const MAX_QUERY = 4096;
const ACCESS_TOKEN = /^[\w-]{43}$/;
/** Other parameters would switch on parts of OpenID Connect that MCP does not use. */
const AUTHORIZE_PARAMETERS =
  /^(response_type|client_id|redirect_uri|state|code_challenge(_method)?|resource)$/;
const PASSED_HEADERS = ["accept", "accept-language", "authorization", "content-type", "cookie"];

const metadataOf = (issuer: string) => ({
  issuer,
  authorization_endpoint: issuer + PATHS.authorize,
  token_endpoint: issuer + PATHS.token,
  registration_endpoint: issuer + PATHS.register,
  revocation_endpoint: issuer + PATHS.revoke,
  scopes_supported: [SCOPE],
  response_types_supported: ["code"],
  response_modes_supported: ["query"],
  grant_types_supported: ["authorization_code", "refresh_token"],
  token_endpoint_auth_methods_supported: AUTH_METHODS,
  revocation_endpoint_auth_methods_supported: AUTH_METHODS,
  code_challenge_methods_supported: ["S256"],
  authorization_response_iss_parameter_supported: true,
  // Under a base path, clients find this only at OpenID Connect's address, where they insist on these three.
  jwks_uri: issuer + PATHS.keys,
  subject_types_supported: ["public"],
  id_token_signing_alg_values_supported: ["ES256"],
});

const oauthError = (status: number, error: string, description: string) =>
  json({ error, error_description: description }, status);

export function createFront(
  services: Services,
  { httpUrl, ...client }: UpstreamOptions & { httpUrl: string },
): AuthorizationServer {
  const { state } = services;
  const basePath = basePathOf(httpUrl);
  const { origin, host, protocol } = new URL(httpUrl);
  const issuer = origin + basePath;
  const resource = resourceUrl(httpUrl);
  // Servers that share a store, or one that has moved to another provider, never see each other's records.
  const space = JSON.stringify([resource, withoutSlash(client.issuer), client.clientId]);
  const upstream = createUpstream(client, issuer + PATHS.callback);
  const verified = new LRUCache<string, Principal>({ max: 5000 });
  const logins = createLogins(services, space, upstream, () => verified.clear());
  const accessTokens = modelRecords(state, space, "AccessToken");
  const grants = modelRecords(state, space, "Grant");
  const onRevoked = async (grantId: string | undefined) => (grantId ? logins.end(grantId) : verified.clear());
  const options: ProviderOptions = { services, issuer, resource, space, logins, onRevoked };
  const consent = createConsent(options, upstream);
  // Clients stay registered when the provider changes.
  const current = withSharedKeys(state.store, resource, (keys) => createProvider(options, keys));
  type Exchange = Visit & Awaited<ReturnType<typeof current>>;

  async function verify(token: string): Promise<Principal | Refusal> {
    const { grantId, exp = 0 } = (ACCESS_TOKEN.test(token) && (await accessTokens.get(token))) || {};
    if (!grantId) return UNKNOWN_TOKEN;
    const [grant, person] = await Promise.all([grants.get(grantId), logins.personFor(grantId)]);
    if ("reason" in person) return person;
    // A renewal that was under way when the grant was revoked may have written its login again.
    if (!grant) return { reason: "the sign-in was revoked", caller: person.caller };
    const ttl = Math.min(VERDICT_KEPT_MS, exp * 1000 - Date.now());
    if (ttl <= 0) return { reason: "the token has expired", caller: person.caller, isQuiet: true };
    verified.set(token, person, { ttl });
    return person;
  }

  /** Clients ask for whatever scopes they like, and spell this server's address in several ways. */
  function normalised(parameters: string): URLSearchParams {
    const given = [...new URLSearchParams(parameters)].filter(([name]) => name !== "scope");
    const isOurs = (name: string, value: string) =>
      name === "resource" && resourceNames(httpUrl).includes(value);
    return new URLSearchParams(given.filter(([name, value]) => !isOurs(name, value)));
  }

  /** oidc-provider sees the public address, whatever a proxy has made of the request. */
  function pass({ request, address, listener }: Exchange, url: string, body = ""): Promise<Response> {
    const given = PASSED_HEADERS.flatMap((name) =>
      request.headers.has(name) ? [[name, request.headers.get(name)]] : [],
    );
    const headers = {
      ...(Object.fromEntries(given) as Record<string, string>),
      host,
      "x-forwarded-proto": protocol.slice(0, -1),
      "x-forwarded-for": address ?? "",
    };
    return callListener(listener, { method: request.method, basePath, url, headers, body });
  }

  async function authorize(exchange: Exchange): Promise<Response> {
    const { search } = new URL(exchange.request.url);
    if (search.length > MAX_QUERY)
      return oauthError(414, "invalid_request", `The query is over ${MAX_QUERY} characters.`);
    const known = [...normalised(search)].filter(([name]) => AUTHORIZE_PARAMETERS.test(name));
    const query = new URLSearchParams([...known, ["scope", SCOPE]]);
    return consent.begin(exchange, await pass(exchange, `${PATHS.authorize}?${query.toString()}`));
  }

  function endpointAt(
    path: string,
    scopes: string[],
  ): [methods: string[], answer: (exchange: Exchange) => Response | Promise<Response>] | undefined {
    const [, parent, uid = ""] = /^(.*)\/([\w-]{1,64})$/.exec(path) ?? [];
    if (path === PATHS.register) return [["POST"], ({ clientKey, body }) => registerClient(clientKey, body)];
    if (path === PATHS.authorize) return [["GET"], authorize];
    if (parent === PATHS.consent) return [["GET", "POST"], (exchange) => consent.ask(exchange, uid, scopes)];
    if (path === PATHS.callback) return [["GET"], (exchange) => consent.callback(exchange)];
    if (parent === PATHS.authorize || path === PATHS.keys)
      return [["GET"], (exchange) => pass(exchange, path)];
    if (path === PATHS.token || path === PATHS.revoke)
      return [["POST"], (exchange) => pass(exchange, path, normalised(exchange.body).toString())];
    return undefined;
  }

  const metadataPaths = ["oauth-authorization-server", "openid-configuration"].flatMap((name) => [
    `/.well-known/${name}`,
    `/.well-known/${name}${basePath}`,
  ]);

  function routeFor(path: string, scopes: string[]): OpenRoute | undefined {
    if (metadataPaths.includes(path)) return async () => json(metadataOf(issuer));
    const [methods, answer] = endpointAt(path, scopes) ?? [];
    if (!methods || !answer) return undefined;
    return async (request, bytes, address) => {
      if (!methods.includes(request.method))
        return new Response(null, { status: 405, headers: { allow: methods.join(", ") } });
      if (bytes.length > MAX_BODY_BYTES)
        return oauthError(413, "invalid_request", `The body is over ${MAX_BODY_BYTES} bytes.`);
      try {
        return await answer({
          ...(await current()),
          request,
          body: new TextDecoder().decode(bytes),
          address,
        });
      } catch (error) {
        // Strangers can get here while the store is down, so this goes through the log that is bounded.
        failedSignInsOf(services).record({ reason: messageOf(error) }, address);
        if (request.headers.get("accept")?.includes("text/html")) return showProblem(request, "unavailable");
        return oauthError(
          503,
          "temporarily_unavailable",
          "Nobody can sign in just now. The server's log has the reason.",
        );
      }
    };
  }

  async function check(): Promise<Finding[]> {
    await Promise.all([upstream.checkClient(), current()]);
    const notDurable = await state.checkDurable().then(
      () => [],
      (error: unknown) => [messageOf(error)],
    );
    return [
      {
        level: "ok",
        message: `The provider accepts the client ID and secret. It must have this redirect URI: ${issuer}${PATHS.callback}`,
      },
      ...notDurable.map((problem): Finding => ({
        level: "warn",
        message: `${problem} People would then have to sign in again.`,
      })),
    ];
  }

  return {
    issuer: async () => issuer,
    scopes: [SCOPE],
    verify: async (token) => verified.get(token) ?? verify(token),
    routeFor,
    check,
  };
}
