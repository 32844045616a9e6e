import type { Principal } from "../pipeline/principal.js";

/** Each entry is a group, `scope:NAME` for an OAuth scope, or `*` for anyone who is signed in. */
export interface Access {
  /** Who may use the reading tools, the resources and the prompts. */
  read: string[];
  /** Who may use everything. */
  write: string[];
}

const SCOPE = "scope:";

export const groupsIn = (list: readonly string[]): string[] =>
  list.filter((entry) => !entry.startsWith(SCOPE));

export const scopesIn = (list: readonly string[]): string[] =>
  list.flatMap((entry) => (entry.startsWith(SCOPE) ? [entry.slice(SCOPE.length)] : []));

/** Entra is asked for a scope as `api://APP/hr.write` or `APP_ID/hr.write`, and writes `hr.write` in the token. */
export const shortScope = (scope: string): string =>
  scope.replace(/^(?:(?:api|https):\/\/.+|[\da-f-]{36})\//i, "");

/** A client can ask for any scope, so where a list names groups, a scope only narrows it. */
function admits(list: string[], { caller, scopes: held }: Principal): boolean {
  const [groups, scopes] = [groupsIn(list), scopesIn(list)];
  const hasScope = scopes.some((scope) => held?.includes(scope) || held?.includes(shortScope(scope)));
  if (groups.length === 0) return hasScope;
  const isMember = groups.some((group) => group === "*" || caller.groups.includes(group));
  return isMember && (hasScope || scopes.length === 0 || held === undefined);
}

/** The most that a caller may do with an instance. The local user may do everything. */
export function rightOf(
  access: Access | undefined,
  principal: Principal | undefined,
): "write" | "read" | "none" {
  if (!access || !principal || admits(access.write, principal)) return "write";
  return admits(access.read, principal) ? "read" : "none";
}
