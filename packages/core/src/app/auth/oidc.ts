import { setTimeout as sleep } from "node:timers/promises";
import { createLocalJWKSet, errors, type JWTPayload, jwtVerify, type JWTVerifyGetKey } from "jose";
import { LRUCache } from "lru-cache";
import { ToolError, UpstreamError } from "../../errors.js";
import type { Principal } from "../../pipeline/principal.js";
import type { CoreSettings } from "../../settings/core-settings.js";
import { createAllowList } from "./allow-list.js";
import { personOf, scopesOf } from "./claims.js";
import { CLOCK_TOLERANCE_S, createDiscovery, fetchKeySet, type ProviderMetadata } from "./discovery.js";
import { type AuthorizationServer, type Refusal, UNKNOWN_TOKEN } from "./types.js";
import { resourceNames, withAndWithoutSlash } from "./urls.js";

const KEYS_FRESH_MS = 5 * 60_000;
/** Tokens under unknown keys cannot make us fetch more often than this. */
const REFETCH_GAP_MS = 1000;
const VERDICT_KEPT_MS = 30_000;

/** The issuer's signing keys, fetched again when they are old or a token names one that is not among them. */
function issuerKeys(metadata: () => Promise<ProviderMetadata>): JWTVerifyGetKey {
  let keys: JWTVerifyGetKey | undefined;
  let triedAt = 0;
  let fetching: Promise<JWTVerifyGetKey> | undefined;

  async function fetchKeys(): Promise<JWTVerifyGetKey> {
    await sleep(Math.max(0, triedAt + REFETCH_GAP_MS - Date.now()));
    triedAt = Date.now();
    return (keys = createLocalJWKSet(await fetchKeySet(await metadata())));
  }
  const refresh = () => (fetching ??= fetchKeys().finally(() => (fetching = undefined)));

  return async (header, token) => {
    if (!keys) return (await refresh())(header, token);
    // While the provider is down, the keys that we have go on working.
    if (Date.now() - triedAt > KEYS_FRESH_MS) await refresh().catch(() => {});
    try {
      return await keys(header, token);
    } catch (error) {
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
      return (await refresh())(header, token);
    }
  };
}

/** Clients sign in at the provider itself. Each JWT is checked for signature, issuer, audience and expiry. */
export function trustProvider(issuer: string, httpUrl: string, settings: CoreSettings): AuthorizationServer {
  const metadata = createDiscovery(issuer);
  const keys = issuerKeys(metadata);
  const refuseOutsider = createAllowList(settings);
  const rules = {
    audience: resourceNames(httpUrl).concat(settings.oidcAudience ?? []),
    requiredClaims: ["exp", "sub"],
    clockTolerance: CLOCK_TOLERANCE_S,
  };
  const verdicts = new LRUCache<string, Principal | Refusal>({ max: 5000 });
  const personIn = (claims: JWTPayload) => personOf(claims, settings, scopesOf(claims));
  const expired = ({ caller }: Principal): Refusal => ({
    reason: "the token has expired",
    caller,
    isQuiet: true,
  });

  function admit(token: string, claims: JWTPayload): Principal | Refusal {
    const person = personIn(claims);
    const expiry = (claims.exp ?? 0) * 1000;
    async function signInToken(): Promise<string> {
      if (Date.now() < expiry) return token;
      // We tolerate a token that has just expired, but the provider would not. A 401 makes the client renew it.
      verdicts.set(token, expired(person), { ttl: CLOCK_TOLERANCE_S * 1000 });
      throw new ToolError("The sign-in has just expired, so nothing was sent.", { advice: "Call again." });
    }
    const verdict = refuseOutsider(person.caller) ?? { ...person, signInToken };
    const ttl = Math.min(VERDICT_KEPT_MS, Math.floor(expiry + CLOCK_TOLERANCE_S * 1000 - Date.now()));
    if (ttl > 0) verdicts.set(token, verdict, { ttl });
    return verdict;
  }

  async function check(token: string): Promise<Principal | Refusal> {
    try {
      const { payload } = await jwtVerify(token, keys, rules);
      if (withAndWithoutSlash((await metadata()).issuer).includes(payload.iss ?? ""))
        return admit(token, payload);
      return {
        reason: `unexpected "iss" claim value (${JSON.stringify(payload.iss)})`,
        caller: personIn(payload).caller,
      };
    } catch (error) {
      if (error instanceof UpstreamError) throw error;
      // Claims are read only once the signature holds, so what is logged here comes from the provider.
      if (error instanceof errors.JWTExpired) return expired(personIn(error.payload));
      if (!(error instanceof errors.JWTClaimValidationFailed)) return UNKNOWN_TOKEN;
      const { message, payload, claim } = error;
      return { reason: `${message} (${JSON.stringify(payload[claim])})`, caller: personIn(payload).caller };
    }
  }

  return {
    issuer: () =>
      metadata().then(
        (found) => found.issuer,
        () => issuer,
      ),
    verify: async (token) => verdicts.get(token) ?? check(token),
  };
}
