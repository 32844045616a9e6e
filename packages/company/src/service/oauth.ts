import { keepRecent } from "@kumiki/core/internal";
import {
  type CallContext,
  createHttpClient,
  type Credential,
  type Lazy,
  lazy,
  type Scope,
  type TlsOptions,
  ToolError,
  UpstreamError,
  z,
} from "@kumiki/core/toolset";
import { basic, bearer } from "./authorization.js";
import type { ConnectionSettings, VariableOf } from "./settings.js";

/** A token is renewed when this much of its life has passed. */
const RENEW_AT = 0.9;
/** How long a person's token is used where the issuer does not say when it expires. */
const UNSTATED_LIFE_MS = 5 * 60_000;
const MAX_CALLERS = 1000;
const ACCESS_TOKEN = "urn:ietf:params:oauth:token-type:access_token";

type Fields = Record<string, string>;
type Tokens = Lazy<{ headers: { authorization: string }; renewAt: number }>;
export type Authorize = (signal: AbortSignal) => Promise<Credential>;

const EXCHANGES = {
  "token-exchange": (token: string): Fields => ({
    grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
    subject_token: token,
    subject_token_type: ACCESS_TOKEN,
    requested_token_type: ACCESS_TOKEN,
  }),
  "on-behalf-of": (token: string): Fields => ({
    grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
    assertion: token,
    requested_token_use: "on_behalf_of",
  }),
};

const issuedToken = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().optional() });

const isRefusal = (status: number | undefined) => status === 400 || status === 401;
/** The issuer knew the client, and refused the person's token. */
const ABOUT_PERSON = /invalid_grant|invalid_token|interaction_required|consent_required/;

async function current(tokens: Tokens, signal: AbortSignal): Promise<Credential> {
  const known = tokens.peek();
  if (known && known.renewAt <= Date.now()) tokens.forget(known);
  const token = await tokens.get(signal);
  return { headers: token.headers, discard: () => tokens.forget(token) };
}

/** The part of a call that its requests need. */
export type Requester = Pick<CallContext, "caller" | "callerId" | "signInToken" | "signal" | "audit">;

export interface TokenSource {
  /** The service's own tokens. There are none where callers exchange theirs. */
  own: Authorize | undefined;
  /** The tokens for one call. It throws if they are to be the caller's, and the caller has nothing to exchange. */
  of: (context: Requester) => Authorize;
  close: () => Promise<void>;
}

/** OAuth access tokens, renewed before they expire and when the API refuses one. */
export function createTokenSource(
  settings: ConnectionSettings,
  scope: Scope,
  variableOf: VariableOf,
  tls: TlsOptions | undefined,
): TokenSource | undefined {
  const { oauthUrl, clientId, clientSecret, audience, exchange } = settings;
  if (!oauthUrl || !clientId || !clientSecret) return undefined;
  const checkClient = `The operator should check ${variableOf("clientId")}, its secret and its scopes.`;
  const signInAgain =
    "The API was not called. Sign in again. If that does not help, the operator should check that the provider allows this exchange.";
  const issuer = createHttpClient({
    service: "The OAuth token endpoint",
    baseUrl: oauthUrl,
    sameOriginOnly: true,
    tls,
    diagnose: async (reply) =>
      isRefusal(reply.status)
        ? { advice: exchange && ABOUT_PERSON.test(await reply.text()) ? signInAgain : checkClient }
        : undefined,
  });
  const asked = { ...(settings.scope && { scope: settings.scope }), ...(audience && { audience }) };

  const issue = async (grant: Fields, unstatedLifeMs: number, signal: AbortSignal) => {
    const request = (fields: Fields, headers: Fields) =>
      issuer.post("", {
        body: new URLSearchParams({ ...grant, ...asked, ...fields }).toString(),
        headers: { "content-type": "application/x-www-form-urlencoded", ...headers },
        kind: "read",
        schema: issuedToken,
        signal,
      });
    const secretInBody = () => request({ client_id: clientId, client_secret: clientSecret }, {});
    const authorization = basic(encodeURIComponent(clientId), encodeURIComponent(clientSecret), scope);
    const askedAt = Date.now();
    // RFC 6749 allows two ways to present the secret. Entra documents the second, and many issuers take no other.
    const issued = await (exchange === "on-behalf-of"
      ? secretInBody()
      : request({}, { authorization }).catch((error: unknown) => {
          const mayHelp =
            error instanceof UpstreamError && isRefusal(error.status) && error.advice === checkClient;
          if (!mayHelp) throw error;
          return secretInBody();
        }));
    const lifeMs = issued.expires_in ? issued.expires_in * 1000 : unstatedLifeMs;
    return {
      headers: { authorization: bearer(issued.access_token, scope, Date.now() + lifeMs) },
      renewAt: askedAt + lifeMs * RENEW_AT,
    };
  };

  if (!exchange) {
    const tokens = lazy((signal) => issue({ grant_type: "client_credentials" }, Infinity, signal));
    const own: Authorize = (signal) => current(tokens, signal);
    return { own, of: () => own, close: issuer.close };
  }

  /** By caller, with the one who called last at the end. */
  const people = new Map<string, { signInToken: () => Promise<string>; tokens: Tokens }>();

  const of: TokenSource["of"] = ({ caller, callerId, signInToken }) => {
    if (!callerId || !signInToken) {
      throw new ToolError(
        `This system is used as the person who calls, and ${caller.name} has no sign-in at the identity provider to exchange.`,
        {
          advice:
            "Nothing was sent. Sign in through the provider: a static token and stdio cannot use this system.",
        },
      );
    }
    const person = people.get(callerId) ?? {
      signInToken,
      tokens: lazy(async (signal): ReturnType<typeof issue> => {
        const token = await person.signInToken();
        // An issuer may quote the token that it refuses.
        scope.addSecret(token, { expiresAt: Date.now() });
        return issue(EXCHANGES[exchange](token), UNSTATED_LIFE_MS, signal);
      }),
    };
    // The sign-in that they first came with may have expired by the next exchange.
    person.signInToken = signInToken;
    keepRecent(people, callerId, person, MAX_CALLERS);
    return (signal) => current(person.tokens, signal);
  };
  return { own: undefined, of, close: issuer.close };
}
