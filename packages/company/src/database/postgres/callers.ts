import { groupBy, stringifyJson } from "@kumiki/core/internal";
import { type Caller, fillCaller, type Finding, namesCaller, ToolError } from "@kumiki/core/toolset";
import { type CallerTemplates, mapTexts } from "../caller-settings.js";
import { listNames } from "../catalog/doctor.js";
import type { Identity, Select } from "../engine.js";
import { createShortCache } from "../server/inspection.js";
import {
  examineRoles,
  grantedRoles,
  identityChangers,
  type Obstacle,
  type Routine,
  unguardedRelations,
} from "./roles.js";

/** PostgreSQL cuts a longer name short without an error, and it could then be another person's. */
const LONGEST_NAME_BYTES = 63;
const MOST_STATEMENTS = 20;

function remedyFor(obstacles: Obstacle[]): string {
  const statements = [...new Set(obstacles.flatMap(({ remedy }) => remedy))];
  if (statements.length === 0) return "Give each person an ordinary role, and name it in INTERNAL_DB_ROLE.";
  return [
    "Have an administrator run this in the same database:",
    ...statements.slice(0, MOST_STATEMENTS),
    ...(statements.length > MOST_STATEMENTS ? ["More will be shown once these have been run."] : []),
    ...(statements.some((statement) => /^REVOKE.*PUBLIC/.test(statement))
      ? ["Then grant EXECUTE back to other programs' accounts that need it. pg_dump calls set_config."]
      : []),
  ].join("\n");
}

const reasonsOf = (obstacles: Obstacle[]) =>
  [...new Set(obstacles.map(({ reason }) => reason))].join(", and ");

/** Matches the roles that a template can give. */
function patternOf(template: string): RegExp {
  const parts = template
    .split(/\{caller\.[^{}]+\}/)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join(".+")}$`, "s");
}

/** Runs queries under a role or with settings that stand for the caller, so that row security applies to them. */
export function createCallers({ role: roleTemplate, sessionSettings = [] }: CallerTemplates) {
  const acceptedRoles = createShortCache<true>();
  // Reading every function's text is the slow part, and is the same for all roles.
  const currentRoutines = createShortCache<Routine[]>();

  async function examine(roles: (string | undefined)[], select: Select) {
    const known = currentRoutines();
    const routines = known.get("") ?? (await identityChangers(select));
    known.set("", routines);
    return examineRoles(roles, routines, select);
  }

  function identityOf(caller: Caller): Identity {
    const refuse = (reason: string) =>
      new ToolError(`The database cannot be used as ${caller.name}: ${reason}.`, {
        advice: "Nothing was run.",
      });
    function fill(template: string): string {
      const text = fillCaller(template, caller);
      if (text.includes("\0") || !text.isWellFormed())
        throw refuse("their sign-in has a character that it cannot hold");
      return text;
    }

    const role = roleTemplate && fill(roleTemplate);
    if (role === "none") throw refuse('to PostgreSQL, the role "none" means the server\'s own account');
    if (role && Buffer.byteLength(role) > LONGEST_NAME_BYTES)
      throw refuse(`the name of their role is longer than ${LONGEST_NAME_BYTES} bytes`);
    const settings = sessionSettings.map(([name, template]): [string, string] => {
      const value = mapTexts(template, fill);
      return [name, typeof value === "string" ? value : stringifyJson(value)];
    });
    return { role, settings };
  }

  /** Refuses a role that could see past row security. `select` runs as the account, and reads only the catalog. */
  async function checkRole({ role }: Identity, select: Select): Promise<void> {
    const accepted = acceptedRoles();
    if (accepted.has(role ?? "")) return;
    for (const { label, obstacles } of await examine([role], select)) {
      if (obstacles.length === 0) accepted.set(role ?? "", true);
      else {
        throw new ToolError(`Queries cannot run as the role ${label}, because ${reasonsOf(obstacles)}.`, {
          advice: remedyFor(obstacles),
        });
      }
    }
  }

  /** For `doctor`, which has no caller: examines every role that one could have, and gives one that may be used. */
  async function check(select: Select): Promise<{ findings: Finding[]; sample?: Identity }> {
    const roles =
      roleTemplate && namesCaller(roleTemplate)
        ? (await grantedRoles(select)).filter((name) => patternOf(roleTemplate).test(name))
        : [roleTemplate];
    if (roles.length === 0) {
      const message = `No role that matches INTERNAL_DB_ROLE has been granted to the account, so every caller is refused. Create each person's role, and GRANT it TO the account.`;
      return { findings: [{ level: "fail", message }] };
    }

    const examined = await examine(roles, select);
    const usable = examined.filter(({ obstacles }) => obstacles.length === 0);
    const refused = groupBy(
      examined.filter(({ obstacles }) => obstacles.length > 0),
      ({ obstacles }) => reasonsOf(obstacles),
    );
    const findings = Array.from(refused, ([reasons, group]): Finding => {
      const remedy = remedyFor(group.flatMap(({ obstacles }) => obstacles));
      return {
        level: "fail",
        message: `Queries cannot run as ${listNames(group.map(({ label }) => label))}, because ${reasons}. ${remedy}`,
      };
    });
    const [first] = usable;
    if (!first) return { findings };

    const settings =
      sessionSettings.length > 0 ? `, with ${sessionSettings.map(([name]) => name).join(", ")} set` : "";
    const sampled = usable.length > 1 ? ` The checks below are made as ${first.label}.` : "";
    findings.push({
      level: "ok",
      message: `Queries run as ${listNames(usable.map(({ label }) => label))}${settings}, and cannot change that.${sampled}`,
    });
    const unguarded = await unguardedRelations(
      usable.map(({ role }) => role),
      select,
    );
    if (unguarded.length > 0) {
      findings.push({
        level: "warn",
        message: `These show rows of a table without its row security: ${listNames(unguarded)}. Unless that is meant, revoke SELECT on them, or give a view SET (security_invoker).`,
      });
    }
    return { findings, sample: { role: first.role, settings: [] } };
  }

  return { identityOf, checkRole, check };
}
