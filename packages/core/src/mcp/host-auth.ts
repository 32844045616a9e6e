import { checkFields, must, optional } from "../define/check.js";
import type { Caller } from "../define/context.js";
import { isRecord } from "../json/values.js";
import { createPrincipal, type Principal, withoutUnverifiedEmail } from "../pipeline/principal.js";
import type { ServerOptions } from "../runtime/services.js";

/** What a host's sign-in tells either SDK about a request. */
export interface AuthInfo {
  /** The request's access token. */
  token: string;
  /** The OAuth client that the token was issued to. */
  clientId: string;
  /** The token's scopes. */
  scopes: string[];
  /** Whatever else your sign-in knows, such as the user. */
  extra?: Record<string, unknown> | undefined;
}

/** The options for toolsets on a server of your own. */
export interface HostOptions extends ServerOptions {
  /**
   * Says who is calling, for a host that describes its user in its own way. `name` must be unique. By default the
   * name, `email`, `groups` and claims come from `extra`.
   */
  caller?: ((auth: AuthInfo) => Pick<Caller, "name"> & Partial<Caller>) | undefined;
}

/** Who makes a request. It is absent for the local user. */
export type PrincipalOf = (auth: AuthInfo | undefined) => Principal | undefined;

/** Where hosts put their user's id, from the most reliable. */
const USER_FIELDS = [
  "sub",
  "userId",
  "user_id",
  "id",
  "username",
  "preferred_username",
  "email",
  "user",
  "name",
];

const textsIn = (value: unknown) => [value].flat().filter((entry) => typeof entry === "string");

const isTexts = (value: unknown) => Array.isArray(value) && value.every((each) => typeof each === "string");

export function principalOfCaller(caller: Pick<Caller, "name"> & Partial<Caller>): Principal {
  // Without this, a mistake would give everyone the same name, and so one another's confirmations.
  checkFields("The caller", caller, {
    name: [(name) => typeof name === "string" && name !== "", "text, from a function that is not async"],
    email: optional(must.text),
    groups: optional([isTexts, "an array of names"]),
    claims: optional(must.object),
  });
  const { groups = [], claims = {}, ...named } = caller;
  return createPrincipal(`host:${named.name}`, { ...named, groups, claims });
}

function principalFromExtra(auth: AuthInfo): Principal {
  const given = isRecord(auth.extra?.user) ? { ...auth.extra, ...auth.extra.user } : (auth.extra ?? {});
  const claims = withoutUnverifiedEmail(
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== auth.token)),
  );
  const user = USER_FIELDS.map((field) => claims[field]).find(
    (id) => id && /^(string|number)$/.test(typeof id),
  );
  const [email] = textsIn(claims.email);
  const caller = {
    name: String((user as string | number | undefined) ?? auth.clientId),
    ...(email && { email }),
    groups: [...textsIn(claims.groups), ...textsIn(claims.roles)],
    claims,
  };
  // Many people can share one client, so where no user is named, only the token tells them apart.
  return createPrincipal(user ? `host:${caller.name}` : `host-token:${auth.token}`, caller);
}

/** Makes the host's signed-in user the caller. */
export const principalsOn =
  ({ caller }: HostOptions): PrincipalOf =>
  (auth) =>
    auth && (caller ? principalOfCaller(caller(auth)) : principalFromExtra(auth));
