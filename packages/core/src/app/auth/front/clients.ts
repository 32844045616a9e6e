// Dynamic registration. Anyone may register, so nothing is stored: a client's ID is its own registration, sealed.
import type { ClientMetadata } from "oidc-provider";
// This file is bundled beside a library that uses `eval`, where `z` would keep all of zod in every start.
import { array, object, enum as oneOf, string } from "zod";
import { describeIssues } from "../../../json/issues.js";
import { tryParseJson } from "../../../json/values.js";
import { json } from "../../../mcp/http-response.js";
import { randomId, seal, unseal } from "./sealed.js";

const MAX_NAME = 80;
const MAX_REDIRECTS = 10;
const MAX_REDIRECT_BYTES = 800;
const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
/** Schemes that a browser handles itself, or hands to a program that fetches from the network. */
const UNSAFE_SCHEMES =
  /^(javascript|vbscript|data|blob|file|filesystem|about|view-source|intent|ftps?|wss?|mailto):$/;

export const AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"] as const;

/** Where an address leads: to a site, to a program that listens on the person's computer, or to an app's own scheme. */
export function kindOfRedirect({ protocol, hostname }: URL): "site" | "loopback" | "app" {
  if (!/^https?:$/.test(protocol)) return "app";
  return LOOPBACK_HOSTS.includes(hostname) ? "loopback" : "site";
}

function isSafeRedirect(text: string): boolean {
  if (!URL.canParse(text) || /[#\s\p{C}]/u.test(text)) return false;
  const url = new URL(text);
  if (url.username || url.password || UNSAFE_SCHEMES.test(url.protocol)) return false;
  return url.protocol === "https:" || kindOfRedirect(url) !== "site";
}

// Every other field is ignored. In particular, no URL that a stranger gives is ever fetched.
const registration = object({
  client_name: string()
    .nullish()
    // Invisible characters could reorder the text of the consent page.
    .transform(
      (name) =>
        name
          ?.replace(/[\p{C}\s]+/gu, " ")
          .trim()
          .slice(0, MAX_NAME)
          .toWellFormed() || undefined,
    ),
  redirect_uris: array(
    string().refine(
      isSafeRedirect,
      "must be https, http on loopback or an app's own scheme, with no fragment",
    ),
  )
    .min(1)
    .max(MAX_REDIRECTS)
    .refine(
      (uris) => Buffer.byteLength(JSON.stringify(uris)) <= MAX_REDIRECT_BYTES,
      `must be under ${MAX_REDIRECT_BYTES} bytes in all`,
    ),
  token_endpoint_auth_method: oneOf(AUTH_METHODS)
    .nullish()
    .transform((method) => method ?? "client_secret_basic"),
});

type Sealed = [
  name: string | null,
  redirects: string[],
  method: (typeof AUTH_METHODS)[number],
  secret: string | null,
];

export function findClient(key: Buffer, id: string): ClientMetadata | undefined {
  const sealed = unseal(key, id) as Sealed | undefined;
  if (!sealed) return undefined;
  const [name, redirects, method, secret] = sealed;
  return {
    client_id: id,
    ...(name && { client_name: name }),
    redirect_uris: redirects,
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method: method,
    ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
  };
}

export function registerClient(key: Buffer, body: string): Response {
  const { data, error } = registration.safeParse(tryParseJson(body));
  if (error) {
    const code =
      error.issues[0]?.path[0] === "redirect_uris" ? "invalid_redirect_uri" : "invalid_client_metadata";
    return json({ error: code, error_description: describeIssues(error.issues) }, 400);
  }
  const { client_name: name = null, redirect_uris: redirects, token_endpoint_auth_method: method } = data;
  const id = seal(key, [name, redirects, method, method === "none" ? null : randomId()] satisfies Sealed);
  return json({ ...findClient(key, id), client_id_issued_at: Math.floor(Date.now() / 1000) }, 201, {
    "cache-control": "no-store",
  });
}
