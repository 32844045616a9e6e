import { claimAt, type NameProblem } from "../../define/caller-template.js";
import type { Caller } from "../../define/context.js";
import {
  type Claims,
  createPrincipal,
  type Principal,
  withoutUnverifiedEmail,
} from "../../pipeline/principal.js";
import { groupsIn } from "../../runtime/access.js";
import type { CoreSettings } from "../../settings/core-settings.js";

const MAX_LOGGED_GROUPS = 20;

const listed = (claim: unknown): string[] =>
  [claim]
    .flat()
    .flatMap((entry) => (typeof entry === "string" || Number.isSafeInteger(entry) ? String(entry) : []));

const textIn = (claim: unknown) => (typeof claim === "string" && claim.trim() ? claim : undefined);

export const scopesOf = ({ scope, scp }: Claims): string[] =>
  [...listed(scope), ...listed(scp)].flatMap((entry) => entry.match(/\S+/g) ?? []);

const SELF_CHOSEN: NameProblem = {
  problem: "is a username, which people can change at some identity providers",
  advice:
    "The operator should set KUMIKI_OIDC_NAME_CLAIM to a claim that only administrators can change, such as preferred_username where that holds, or use {caller.email} in place of {}.",
};

const lacksClaim = (claim: string): NameProblem => ({
  problem: `has no usable claim "${claim}"`,
  advice: "The operator should see that the sign-in gives the claim in KUMIKI_OIDC_NAME_CLAIM.",
});

/** A username is the most readable name, but OpenID Connect promises neither that it is unique nor who chooses it. */
function nameOf(claims: Claims, email: string | undefined, nameClaim: string | undefined) {
  const [trusted, ...more] = nameClaim ? listed(claimAt(claims, nameClaim)).filter(textIn) : [];
  if (trusted && more.length === 0) return { name: trusted };
  // The `name` claim is left out, since people can usually change it and two can share it.
  const name =
    [claims.preferred_username, claims.upn, email, claims.sub].map(textIn).find(Boolean) ?? "(unverified)";
  if (nameClaim) return { name, problem: lacksClaim(nameClaim) };
  return name === email || name === claims.sub ? { name } : { name, problem: SELF_CHOSEN };
}

/** The person whom a provider's claims describe. */
export function personOf(
  given: Claims,
  { oidcGroupsClaim, oidcNameClaim }: Pick<CoreSettings, "oidcGroupsClaim" | "oidcNameClaim">,
  scopes: string[],
): Principal {
  const claims = withoutUnverifiedEmail(given);
  const email = textIn([claims.email].flat()[0]);
  const { name, problem } = nameOf(claims, email, oidcNameClaim);
  // A client chooses its scopes and an administrator its groups, so neither may pass for the other.
  const groups = groupsIn([...new Set(oidcGroupsClaim.flatMap((path) => listed(claimAt(claims, path))))]);
  return createPrincipal(
    // As a string, every subject that is an object would be the same person.
    `oidc:${typeof given.sub === "string" ? given.sub : JSON.stringify(given.sub)}`,
    { name, ...(email && { email }), groups, claims },
    scopes,
    problem,
  );
}

/** For the log: a caller's groups or, if the provider's `groupsClaims` gave none, the likely cause. */
export function describeGroups({ groups, claims }: Caller, groupsClaims: string[]): string {
  const more = groups.length > MAX_LOGGED_GROUPS ? ` and ${groups.length - MAX_LOGGED_GROUPS} more` : "";
  const held =
    groups.length > 0
      ? `their groups are ${JSON.stringify(groups.slice(0, MAX_LOGGED_GROUPS))}${more}`
      : "they have no groups";
  if (claimAt(claims, "_claim_names.groups") !== undefined || claims.hasgroups)
    return `${held}, because the provider leaves groups out when there are too many (overage). Use app roles, or send only the groups that are assigned to the application`;
  if (groups.length > 0 || groupsClaims.length === 0) return held;
  return `${held} in the claim ${groupsClaims.join(" or ")} (KUMIKI_OIDC_GROUPS_CLAIM), and their claims are ${JSON.stringify(Object.keys(claims))}`;
}
