// The authorization server that MCP clients talk to.
import Provider, { type Configuration, errors, type KoaContextWithOIDC } from "oidc-provider";
import { messageOf } from "../../../errors.js";
import type { Services } from "../../../runtime/services.js";
import { failedSignInsOf } from "../failed-sign-ins.js";
import type { Refusal } from "../types.js";
import { createAdapter } from "./adapter.js";
import { AUTH_METHODS } from "./clients.js";
import type { Keys } from "./keys.js";
import { type Logins, LONGEST_LOGIN_MS } from "./logins.js";
import { PAGE_HEADERS, problemPage } from "./pages.js";
import { deriveKey } from "./sealed.js";

/** The one scope of the front's tokens. What a person may do comes from the provider, not from what a client asks. */
export const SCOPE = "mcp";

export const PATHS = {
  authorize: "/oauth/authorize",
  consent: "/oauth/consent",
  callback: "/oauth/callback",
  token: "/oauth/token",
  register: "/oauth/register",
  revoke: "/oauth/revoke",
  keys: "/oauth/jwks",
};

/** The time that a person has to consent and sign in. */
export const SIGN_IN_MS = 15 * 60_000;
const ACCESS_TOKEN_S = 3600;
const CODE_S = 60;
/** Each refresh leaves records behind, so a client that loops must not be able to fill the store. */
const REFRESHES_A_MINUTE = 20;

const MODELS = [
  "AccessToken",
  "AuthorizationCode",
  "Grant",
  "Interaction",
  "RefreshToken",
  "Session",
] as const;

export interface ProviderOptions {
  services: Services;
  issuer: string;
  /** The address of the MCP endpoint. */
  resource: string;
  /** Sets this server's records apart from others in the same store. */
  space: string;
  logins: Logins;
  onRevoked: (grantId: string | undefined) => Promise<void>;
}

function unavailable(status: number, description: string): Error {
  return Object.assign(new errors.TemporarilyUnavailable(description), { status, statusCode: status });
}

export function createProvider(
  { services, issuer, resource, space, logins, onRevoked }: ProviderOptions,
  keys: Keys,
) {
  const { state, log } = services;
  const clientKey = deriveKey(keys.secret, "client IDs");
  const refusals = new WeakMap<object, Refusal>();

  const findAccount: Configuration["findAccount"] = async (context, accountId, token) => {
    // A refresh token that was used before is about to be refused, and needs no question to the provider.
    if (
      token?.kind === ("RefreshToken" as string) &&
      token.grantId &&
      !("consumed" in token && token.consumed)
    ) {
      if (
        (await state.count(`refresh:${deriveKey(token.grantId, space).toString("hex")}`, 60_000)) >
        REFRESHES_A_MINUTE
      )
        throw unavailable(429, "too many refreshes in a minute");
      const refusal = await logins.recheck(token.grantId).catch((error: unknown) => {
        refusals.set(context, { reason: messageOf(error) });
        // This comes before the refresh token is used up, so the client can try again with it.
        throw unavailable(503, "the identity provider cannot be asked just now");
      });
      if (refusal) return void refusals.set(context, refusal);
    }
    return { accountId, claims: () => ({ sub: accountId }) };
  };

  const provider = new Provider(issuer, {
    adapter: createAdapter({ state, space, clientKey, onRevoked }),
    jwks: { keys: [keys.signing] },
    cookies: {
      keys: [deriveKey(keys.secret, "cookies")],
      // Cookies ignore ports, so the usual names would clash with another oidc-provider on the same host.
      names: { session: "kumiki_session", interaction: "kumiki_interaction", resume: "kumiki_resume" },
      long: { httpOnly: true, sameSite: "lax", path: new URL(issuer + PATHS.authorize).pathname },
    },
    routes: {
      authorization: PATHS.authorize,
      token: PATHS.token,
      revocation: PATHS.revoke,
      jwks: PATHS.keys,
    },
    interactions: { url: (_context, { uid }) => `${issuer}${PATHS.consent}/${uid}` },
    responseTypes: ["code"],
    clientAuthMethods: [...AUTH_METHODS],
    // A native client may use any port on loopback, and a scheme of its own.
    clientDefaults: { application_type: "native", id_token_signed_response_alg: "ES256" },
    pkce: { required: () => true },
    findAccount,
    expiresWithSession: () => false,
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    // Only the replicas' own clocks matter here.
    clockTolerance: 0,
    ttl: {
      AccessToken: ACCESS_TOKEN_S,
      AuthorizationCode: CODE_S,
      Interaction: SIGN_IN_MS / 1000,
      Session: 1,
      Grant: LONGEST_LOGIN_MS / 1000,
      RefreshToken: LONGEST_LOGIN_MS / 1000,
    },
    features: {
      devInteractions: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      rpInitiatedLogout: { enabled: false },
      userinfo: { enabled: false },
      revocation: { enabled: true },
      resourceIndicators: {
        defaultResource: () => resource,
        getResourceServerInfo(_context, wanted) {
          if (wanted !== resource) throw new errors.InvalidTarget();
          return { scope: SCOPE, accessTokenFormat: "opaque" };
        },
      },
    },
    renderError(context, { error, error_description: description }) {
      context.set(PAGE_HEADERS);
      const problem = error === "server_error" ? "unavailable" : "invalid";
      context.body = problemPage(context.get("accept-language"), problem, description ?? error);
    },
  });
  // The library finds a record's lifetime and store by the name of its class, which a minifier changes.
  for (const name of MODELS) Object.defineProperty(provider[name], "name", { value: name });
  // The front sets the forwarding headers itself, from KUMIKI_HTTP_URL.
  provider.proxy = true;

  // This is the library's way to relax a rule for clients. It wants a dot in an app's scheme, and Cursor's has none.
  const { prototype: schema } = (
    provider.Client as unknown as { Schema: { prototype: { invalidate: (message: string) => void } } }
  ).Schema;
  const { invalidate } = schema;
  schema.invalidate = (message) => {
    if (!/^redirect_uris for native clients using (Custom URI scheme|claimed HTTPS)/.test(message))
      invalidate(message);
  };

  function recordFailure(context: KoaContextWithOIDC, error: errors.OIDCProviderError): void {
    // The consent page has recorded these already, with their reasons.
    if (context.oidc.route === "resume" && !(error instanceof errors.SessionNotFound)) return;
    const reason = `${error.error}: ${error.error_detail ?? error.error_description}`;
    failedSignInsOf(services).record(
      refusals.get(context) ?? { reason },
      context.get("x-forwarded-for") || undefined,
    );
  }
  provider.on("authorization.error", recordFailure);
  provider.on("grant.error", recordFailure);
  provider.on("server_error", (context, error) =>
    failedSignInsOf(services).record(
      { reason: messageOf(error) },
      context.get("x-forwarded-for") || undefined,
    ),
  );
  provider.app.on("error", (error) => log(`The sign-in front failed: ${messageOf(error)}`));

  return { provider, listener: provider.callback(), clientKey };
}
