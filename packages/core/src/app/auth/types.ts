import type { Caller } from "../../define/context.js";
import type { Finding } from "../../define/toolset.js";
import type { Principal } from "../../pipeline/principal.js";

/** Why a sign-in failed. It goes to the logs, so it never holds a token. */
export interface Refusal {
  reason: string;
  /** Present where the token is genuine, and so was not a guess. */
  caller?: Pick<Caller, "name" | "email"> | undefined;
  /** Signing in again would not help. */
  isForbidden?: boolean;
  /** It is routine, such as an access token's expiry, and goes only to the audit log. */
  isQuiet?: boolean;
}

/** Who holds a bearer token. It throws when it cannot tell just now. */
export type Authenticate = (token: string) => Promise<Principal | Refusal>;

export const UNKNOWN_TOKEN: Refusal = { reason: "the token is unknown or meant for another server" };

/** Answers a request that needs no sign-in. Its body has been read already. */
export type OpenRoute = (
  request: Request,
  body: Uint8Array,
  address: string | undefined,
) => Promise<Response>;

/** Where clients get their tokens: the identity provider itself, or the front that stands before it. */
export interface AuthorizationServer {
  /** Spelt as in its own metadata, since clients compare the two exactly. */
  issuer: () => Promise<string>;
  /** The scopes that clients must ask for, where those are not the provider's. */
  scopes?: string[];
  verify: Authenticate;
  /** Its own endpoints, which ask the provider for `providerScopes`. */
  routeFor?: (path: string, providerScopes: string[]) => OpenRoute | undefined;
  /** For `doctor`: whether the provider accepts the front's own client, and whether its state can be kept. */
  check?: () => Promise<Finding[]>;
}
