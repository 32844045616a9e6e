// The front's own conversation with the identity provider, as one of its clients.
import * as oidc from "openid-client";
import { messageOf, UpstreamError } from "../../../errors.js";
import type { Claims } from "../../../pipeline/principal.js";
import { shortScope } from "../../../runtime/access.js";
import { scopesOf } from "../claims.js";
import { askProvider, CLOCK_TOLERANCE_S, createDiscovery, type ProviderMetadata } from "../discovery.js";
import { isEntra, isGoogle } from "../urls.js";

const MAX_REPLY_BYTES = 256 * 1024;
/** What is assumed where the provider does not say how long its access token lasts. */
const USUAL_LIFETIME_S = 3600;

export interface UpstreamOptions {
  issuer: string;
  clientId: string;
  /** A reload can change it. */
  clientSecret: () => string;
}

/** What the provider has given us for one person. */
export interface Login {
  idClaims: Claims;
  /** Absent where the provider has no userinfo endpoint, or does not take this access token there. */
  userinfo?: Claims | undefined;
  /** The scopes that we asked for, and those that were granted. */
  requested: string[];
  scopes: string[];
  accessToken: string;
  accessExpiry: number;
  refreshToken?: string | undefined;
}

export const claimsOf = ({ idClaims, userinfo }: Login): Claims => ({
  ...idClaims,
  ...userinfo,
  iss: idClaims.iss,
});

/** The secrets of one trip to the provider. */
export interface Attempt {
  state: string;
  nonce: string;
  verifier: string;
  scopes: string[];
}

const fetchFromProvider: oidc.CustomFetch = (url, { method, headers, body }) =>
  askProvider(url, async (client, signal) => {
    const form = body instanceof URLSearchParams ? body.toString() : undefined;
    const reply = await client.send(method, "", {
      headers,
      body: form,
      signal,
      accept: [400, 401, 403],
      maxBytes: MAX_REPLY_BYTES,
    });
    return new Response(new Uint8Array(reply.bytes), {
      status: reply.status,
      headers: { "content-type": reply.mediaType },
    });
  });

/** The OAuth error code with which the provider refused, if that is what happened. */
export const refusalCode = (error: unknown): string | undefined =>
  error instanceof oidc.ResponseBodyError || error instanceof oidc.AuthorizationResponseError
    ? error.error
    : undefined;

/** openid-client's own messages are general, and the particulars are in their causes. */
export function describeFailure(error: unknown): string {
  if (error instanceof oidc.ResponseBodyError || error instanceof oidc.AuthorizationResponseError)
    return `the provider answered ${[error.error, error.error_description].filter(Boolean).join(": ")}`;
  const cause = error instanceof oidc.ClientError ? error.cause : undefined;
  if (cause instanceof Response) return `the provider answered HTTP ${cause.status}`;
  return messageOf(cause instanceof Error ? cause : error).replace(/\.$/, "");
}

const isUnauthorized = (error: unknown) =>
  error instanceof oidc.ClientError &&
  error.cause instanceof Response &&
  [401, 403].includes(error.cause.status);

/** Each provider has its own way to be asked for a refresh token. */
function offlineParameters({ issuer }: ProviderMetadata, scopes: string[]): Record<string, string> {
  if (isGoogle(issuer)) return { access_type: "offline", prompt: "consent" };
  // OpenID Connect wants the prompt. At Entra it would stop everyone who may not consent for themselves.
  return scopes.includes("offline_access") && !isEntra(issuer) ? { prompt: "consent" } : {};
}

export function createUpstream({ issuer, clientId, clientSecret }: UpstreamOptions, callbackUrl: string) {
  const metadata = createDiscovery(issuer);

  async function configuration(): Promise<oidc.Configuration> {
    const server = (await metadata()) as oidc.ServerMetadata;
    // Providers disagree on how a secret is escaped in a Basic header, so the body is used where it can be.
    const inBody = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    const authentication = (inBody ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(clientSecret());
    const config = new oidc.Configuration(
      server,
      clientId,
      { [oidc.clockTolerance]: CLOCK_TOLERANCE_S },
      authentication,
    );
    config[oidc.customFetch] = fetchFromProvider;
    // `askProvider` allows plain HTTP only on loopback.
    oidc.allowInsecureRequests(config);
    oidc.enableNonRepudiationChecks(config);
    return config;
  }

  async function fetchUserinfo(accessToken: string, { sub }: Claims): Promise<Claims | undefined> {
    const config = await configuration();
    if (!config.serverMetadata().userinfo_endpoint) return undefined;
    return oidc.fetchUserInfo(config, accessToken, String(sub)).catch((error: unknown) => {
      if (isUnauthorized(error) || refusalCode(error)) return undefined;
      throw error;
    });
  }

  function withTokens(
    tokens: oidc.TokenEndpointResponse & oidc.TokenEndpointResponseHelpers,
    earlier: Pick<Login, "requested" | "scopes"> & Partial<Login>,
  ): Login {
    const scopes = tokens.scope ? scopesOf(tokens) : earlier.scopes;
    return {
      idClaims: tokens.claims() ?? earlier.idClaims ?? {},
      userinfo: earlier.userinfo,
      requested: earlier.requested,
      scopes: [...new Set([...scopes, ...(isEntra(issuer) ? scopes.map(shortScope) : [])])],
      accessToken: tokens.access_token,
      accessExpiry: Date.now() + (tokens.expires_in ?? USUAL_LIFETIME_S) * 1000,
      refreshToken: tokens.refresh_token ?? earlier.refreshToken,
    };
  }

  /** What userinfo tells is dropped from the ID token's claims, or a group that it stops listing would come back. */
  function withUserinfo(login: Login, userinfo: Claims | undefined): Login {
    const isCovered = (name: string) =>
      name !== "sub" && name !== "iss" && Object.hasOwn(userinfo ?? {}, name);
    const idClaims = Object.fromEntries(Object.entries(login.idClaims).filter(([name]) => !isCovered(name)));
    return { ...login, idClaims, userinfo };
  }

  /** Reads the person's claims again. Nothing, if the provider used to give them for this login and now refuses. */
  async function reread(login: Login): Promise<Login | undefined> {
    const userinfo = await fetchUserinfo(login.accessToken, login.idClaims);
    return userinfo || !login.userinfo ? withUserinfo(login, userinfo) : undefined;
  }

  return {
    /** Where to send a person to sign in, and what to keep until they come back. */
    async begin(wanted: string[]): Promise<{ url: URL; attempt: Attempt }> {
      const provider = await metadata();
      const usual = ["email", "profile", "offline_access"].filter(
        (scope) => provider.scopes_supported?.includes(scope) ?? scope !== "offline_access",
      );
      const scopes = [...new Set(["openid", ...usual, ...wanted])];
      const attempt = {
        state: oidc.randomState(),
        nonce: oidc.randomNonce(),
        verifier: oidc.randomPKCECodeVerifier(),
        scopes,
      };
      const url = oidc.buildAuthorizationUrl(await configuration(), {
        redirect_uri: callbackUrl,
        scope: scopes.join(" "),
        state: attempt.state,
        nonce: attempt.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(attempt.verifier),
        code_challenge_method: "S256",
        ...offlineParameters(provider, scopes),
      });
      return { url, attempt };
    },

    /** Redeems the query with which the provider sent the person back. */
    async finish(query: string, { state, nonce, verifier, scopes }: Attempt): Promise<Login> {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await oidc.authorizationCodeGrant(
        await configuration(),
        new URL(callbackUrl + query),
        checks,
      );
      const login = withTokens(tokens, { requested: scopes, scopes });
      return withUserinfo(login, await fetchUserinfo(login.accessToken, login.idClaims));
    },

    /** New tokens, or nothing if the provider has ended this login. It throws if the provider cannot say. */
    async refresh(login: Login, refreshToken: string): Promise<Login | undefined> {
      try {
        // An Entra refresh token is good for several APIs, so the request must say which one it means.
        const parameters = isEntra(issuer) ? { scope: login.requested.join(" ") } : undefined;
        const renewed = withTokens(
          await oidc.refreshTokenGrant(await configuration(), refreshToken, parameters),
          login,
        );
        return renewed.idClaims.sub === login.idClaims.sub ? renewed : undefined;
      } catch (error) {
        const code = refusalCode(error);
        // Providers refuse in many ways, and some with a bare 400. These few are about us, not about the person.
        const isOurProblem = /^(invalid_client|temporarily_unavailable|server_error)$/.test(code ?? "");
        const isBareRefusal =
          error instanceof oidc.ClientError && error.cause instanceof Response && error.cause.status === 400;
        if ((code && !isOurProblem) || isBareRefusal) return undefined;
        throw error;
      }
    },

    reread,

    /** Throws unless the provider knows our client ID and secret. It sends a code that cannot be valid. */
    async checkClient(): Promise<void> {
      const parameters = {
        code: "kumiki-doctor",
        redirect_uri: callbackUrl,
        code_verifier: oidc.randomPKCECodeVerifier(),
      };
      await oidc
        .genericGrantRequest(await configuration(), "authorization_code", parameters)
        .catch((error: unknown) => {
          const code = refusalCode(error);
          if (code && !/^(invalid|unauthorized)_client$|^access_denied$/.test(code)) return;
          throw new UpstreamError(
            `KUMIKI_OIDC_CLIENT_ID and its secret were not accepted: ${describeFailure(error)}.`,
          );
        });
    },
  };
}

export type Upstream = ReturnType<typeof createUpstream>;
