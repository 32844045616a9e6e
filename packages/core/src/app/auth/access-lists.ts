import { LRUCache } from "lru-cache";
import { SettingsError } from "../../errors.js";
import type { Principal } from "../../pipeline/principal.js";
import { groupsIn, rightOf, scopesIn } from "../../runtime/access.js";
import type { InstanceConfig } from "../../runtime/instance.js";
import type { Services } from "../../runtime/services.js";
import { describeGroups } from "./claims.js";

const LOG_AGAIN_AFTER_MS = 10 * 60_000;

export const entriesOf = (configs: InstanceConfig[]): string[] => [
  ...new Set(configs.flatMap(({ access }) => (access ? [...access.read, ...access.write] : []))),
];

/** Where some instances are restricted, one without a list was probably forgotten, and would be open to all. */
export function assertNoneForgotten(configs: InstanceConfig[]): void {
  const open = configs.filter(({ access }) => !access).map(({ name }) => `instances.${name}`);
  if (open.length === 0 || open.length === configs.length) return;
  throw new SettingsError(`${open.join(" and ")} must have "access", because other instances do.`, {
    advice:
      'Name its groups, or write access: { write: ["*"] } to let everyone who is signed in use all of it.',
  });
}

/** What an operator should know about each list that names a scope. */
export function scopeNotices(configs: InstanceConfig[]): string[] {
  return configs.flatMap(({ name, access }) =>
    (["read", "write"] as const).flatMap((right) => {
      const [groups, scopes] = [groupsIn(access?.[right] ?? []), scopesIn(access?.[right] ?? [])];
      if (scopes.length === 0) return [];
      const list = `instances.${name}.access.${right}`;
      return groups.length > 0
        ? `${list}: a JWT needs both a group (${groups.join(", ")}) and a scope (${scopes.join(", ")}). To admit a client that has only the scope, add a group or role of its own to the list.`
        : `${list} names only scopes, which any client can ask for. Add a group, unless the provider restricts who gets them.`;
    }),
  );
}

/** A caller who matches no list just sees no tools. The function that this returns tells the operator why. */
export function createNoAccessLog(configs: InstanceConfig[], { settings, log }: Services) {
  const seen = new WeakSet<Principal>();
  const logged = new LRUCache<string, true>({ max: 1000, ttl: LOG_AGAIN_AFTER_MS });
  const entries = entriesOf(configs);

  return (principal: Principal): void => {
    if (seen.has(principal)) return;
    seen.add(principal);
    const { id, caller, scopes } = principal;
    if (configs.length === 0 || logged.has(id)) return;
    if (configs.some(({ access }) => rightOf(access, principal) !== "none")) return;
    logged.set(id, true);
    const reasons = [
      describeGroups(caller, id.startsWith("oidc:") ? settings.oidcGroupsClaim : []),
      scopes && scopesIn(entries).length > 0 && `their scopes are ${JSON.stringify(scopes)}`,
      `the lists name ${JSON.stringify(entries)}`,
    ];
    log(
      `${JSON.stringify(caller.name)} signed in but matches no access list, and so gets no tools: ${reasons.filter(Boolean).join("; ")}.`,
    );
  };
}
