// An OpenID provider on loopback that signs everyone in at once, as the same person.
import { generateKeyPairSync, sign } from "node:crypto";
import { type Reply, type SandboxRequest, startServer } from "@kumiki/sandbox";
import { guardSecretsIn } from "../tally.js";

export const CLIENT = {
  KUMIKI_OIDC_CLIENT_ID: "kumiki",
  KUMIKI_OIDC_CLIENT_SECRET: "the-secret-of-the-front",
};
export const PERSON = { sub: "1", email: "aoi@corp.invalid", email_verified: true, groups: ["staff"] };
const TOKENS = { ACCESS_TOKEN: "the-provider's-access-token", REFRESH_TOKEN: "the-provider's-refresh-token" };

export const encode = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString("base64url");

export async function startProvider() {
  guardSecretsIn({ ...CLIENT, ...TOKENS });
  const { privateKey: key, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });

  function signed(claims: unknown, kid = "1"): string {
    const content = `${encode({ alg: "ES256", kid })}.${encode(claims)}`;
    return `${content}.${sign("sha256", Buffer.from(content), { key, dsaEncoding: "ieee-p1363" }).toString("base64url")}`;
  }

  /** They expire in `seconds`, which by default outlasts any skip of the app's clock. */
  function claimsFor(aud: string, seconds = 1e7) {
    const iat = Math.floor(Date.now() / 1000);
    return { ...PERSON, iss: server.url, aud, iat, exp: iat + seconds };
  }

  const routes: Record<string, (request: SandboxRequest) => Reply> = {
    "/.well-known/openid-configuration": () => ({
      json: {
        issuer: server.url,
        ...Object.fromEntries(
          ["authorization", "token", "userinfo"].map((name) => [`${name}_endpoint`, `${server.url}/${name}`]),
        ),
        jwks_uri: `${server.url}/keys`,
        id_token_signing_alg_values_supported: ["ES256"],
      },
    }),
    "/keys": () => ({ json: { keys: [{ ...publicKey.export({ format: "jwk" }), kid: "1" }] } }),
    // The code is the nonce, so nothing has to be remembered.
    "/authorization": ({ query }) => ({
      status: 303,
      headers: {
        location: `${query.get("redirect_uri")}?state=${query.get("state")}&code=${query.get("nonce")}`,
      },
    }),
    "/token": ({ body }) => ({
      json: {
        token_type: "Bearer",
        expires_in: 600,
        scope: "openid email",
        access_token: TOKENS.ACCESS_TOKEN,
        refresh_token: TOKENS.REFRESH_TOKEN,
        id_token: signed({
          ...claimsFor(CLIENT.KUMIKI_OIDC_CLIENT_ID),
          nonce: new URLSearchParams(String(body)).get("code") ?? undefined,
        }),
      },
    }),
    "/userinfo": () => ({ json: PERSON }),
  };
  const server = await startServer((request) => routes[request.path]?.(request) ?? { status: 404 });
  return { ...server, signed, claimsFor };
}

export type Provider = Awaited<ReturnType<typeof startProvider>>;
