import { SettingsError } from "../../errors.js";
import { getOrInsert } from "../../maps.js";
import type { Services } from "../../runtime/services.js";
import type { AuthorizationServer } from "./types.js";
import { isTrustworthy } from "./urls.js";

const NO_LIMIT = `KUMIKI_OIDC_CLIENT_ID needs KUMIKI_OIDC_ALLOW, or anyone with an account at the provider could sign in.
List domains, emails or groups, as in KUMIKI_OIDC_ALLOW=example.com,aoi@partner.example,group:staff`;

async function create(services: Services): Promise<AuthorizationServer | undefined> {
  const { settings } = services;
  const { httpUrl, oidcIssuer: issuer, oidcClientId: clientId, oidcClientSecret: clientSecret } = settings;
  if (!issuer) {
    if (!clientId && !clientSecret && settings.oidcAllow.length === 0) return undefined;
    throw new SettingsError(
      "KUMIKI_OIDC_CLIENT_ID, its secret and KUMIKI_OIDC_ALLOW need KUMIKI_OIDC_ISSUER.",
    );
  }
  if (!httpUrl)
    throw new SettingsError("KUMIKI_OIDC_ISSUER needs KUMIKI_HTTP_URL, the audience that tokens must name.");
  if (!isTrustworthy(issuer))
    throw new SettingsError("KUMIKI_OIDC_ISSUER must be an https:// URL, except on loopback.");
  if (!clientId && !clientSecret) return (await import("./oidc.js")).trustProvider(issuer, httpUrl, settings);

  if (!clientId || !clientSecret)
    throw new SettingsError("Set both KUMIKI_OIDC_CLIENT_ID and KUMIKI_OIDC_CLIENT_SECRET, or neither.");
  if (settings.oidcAllow.length === 0) throw new SettingsError(NO_LIMIT);
  if (!isTrustworthy(httpUrl))
    throw new SettingsError(
      "With KUMIKI_OIDC_CLIENT_ID, KUMIKI_HTTP_URL must be an https:// URL, except on loopback.",
    );
  return (await import("./front/front.js")).createFront(services, {
    issuer,
    clientId,
    clientSecret: () => services.settings.oidcClientSecret ?? clientSecret,
    httpUrl,
  });
}

const servers = new WeakMap<Services, Promise<AuthorizationServer | undefined>>();

/** Nothing, unless an identity provider is set. It outlives a reload, with its keys and what it has verified. */
export function authorizationServerOf(services: Services): Promise<AuthorizationServer | undefined> {
  return getOrInsert(servers, services, () => create(services));
}
