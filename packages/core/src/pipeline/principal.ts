import { type NameProblem, NOT_A_PERSON, withNameProblem } from "../define/caller-template.js";
import type { Caller } from "../define/context.js";
import { isRecord } from "../json/values.js";

/** A caller who has signed in. */
export interface Principal {
  /** Unique across all ways of signing in. Confirmations, rates and shares of connections belong to it. */
  id: string;
  caller: Caller;
  /** Where this request reached the server, if it came through core's own HTTP routes. */
  serverUrl?: string | undefined;
  /** The OAuth scopes of their token. It is absent for a kind of token that has none, and so is not narrowed. */
  scopes?: readonly string[] | undefined;
  /** Their access token from the identity provider, where they signed in at one. */
  signInToken?: (() => Promise<string>) | undefined;
}

/** The ids of callers who stand for nobody in particular. */
const NOBODY = ["shared", "anonymous"];

export const isPerson = (principal: Principal | undefined): principal is Principal =>
  principal !== undefined && !NOBODY.includes(principal.id);

export const LOCAL_USER: Caller = Object.freeze(
  withNameProblem({ name: "local", groups: Object.freeze([]), claims: Object.freeze({}) }, NOT_A_PERSON),
);

/** A caller is shared by all their calls and decides their access, so no handler may change it. */
export function createPrincipal(
  id: string,
  caller: Caller,
  scopes?: readonly string[],
  nameProblem?: NameProblem,
): Principal {
  const copy = {
    ...caller,
    groups: Object.freeze([...caller.groups]),
    claims: Object.freeze({ ...caller.claims }),
  };
  // Where a host names no user, the name is that of the client.
  const isNobody = NOBODY.includes(id) || id.startsWith("host-token:");
  const problem = isNobody ? NOT_A_PERSON : nameProblem;
  return { id, caller: Object.freeze(problem ? withNameProblem(copy, problem) : copy), scopes };
}

export type Claims = Record<string, unknown>;

const comparable = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : value);

/**
 * Anyone can type an address, so one that the provider marks unverified is taken out of every claim that repeats it.
 * Some providers write the mark as a string, and Entra calls it `xms_edov`.
 */
export function withoutUnverifiedEmail(claims: Claims): Claims {
  const marks = [claims.email_verified, claims.xms_edov].flat().map(comparable);
  if (marks.every((mark) => [undefined, true, "true", 1, "1"].some((verified) => mark === verified)))
    return claims;
  const addresses = new Set([claims.email ?? []].flat().map(comparable));
  const isKept = (value: unknown) => !addresses.has(comparable(value));

  function cleaned(value: unknown): unknown {
    if (Array.isArray(value)) return value.filter(isKept).map(cleaned);
    if (!isRecord(value)) return value;
    const kept = Object.entries(value).filter(([, each]) => isKept(each));
    return Object.fromEntries(kept.map(([name, each]) => [name, cleaned(each)]));
  }
  return cleaned(claims) as Claims;
}
