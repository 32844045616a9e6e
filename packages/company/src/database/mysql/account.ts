import type { Client } from "./connection.js";
import { quote } from "./syntax.js";

const GLOBAL_POWERS: [RegExp, string][] = [
  [/\b(?:ALL PRIVILEGES|SUPER|SYSTEM_USER|SYSTEM_VARIABLES_ADMIN)\b/, "is a superuser"],
  [/\bFILE\b/, "reaches the server's files"],
  [/REPLICATION[ _](?:SLAVE|REPLICA|MASTER|APPLIER)|BINLOG[ _](?:ADMIN|REPLAY)/, "is a replication account"],
  [/\b(?:CREATE USER|ROLE_ADMIN|SET USER|SET_USER_ID|SET_ANY_DEFINER)\b/, "can take over other accounts"],
];

/** The powers in the lines of SHOW GRANTS that no read-only transaction contains. */
function powersIn(grants: string[]): string[] {
  const powers = grants.flatMap((grant) => {
    const [, privileges = "", target = ""] = /^GRANT (.+?) ON (.+?) TO /s.exec(grant) ?? [];
    const power = target === "*.*" && GLOBAL_POWERS.find(([pattern]) => pattern.test(privileges))?.[1];
    if (power) return [power];
    const editsGrants =
      /^(?:\*|[`"]mysql[`"])\./.test(target) && /\b(?:ALL|INSERT|UPDATE)\b/.test(privileges);
    return editsGrants ? ["can rewrite the grant tables"] : [];
  });
  return [...new Set(powers)];
}

/** Also switches to each role that the account has been granted, since its grants show only while it is active. */
export async function powersOf(command: Client["command"], isMariaDb: boolean): Promise<string[]> {
  const showGrants = async () => (await command("SHOW GRANTS")).map(([line]) => line ?? "");
  const grants = await showGrants();
  const own = powersIn(grants);
  const roles = grants.flatMap((grant) => /^GRANT ([`"].*?[`"]) TO .+@/s.exec(grant)?.[1] ?? []);
  if (own.length > 0 || roles.length === 0) return own;

  const active = (await command("SELECT CURRENT_ROLE()"))[0]?.[0];
  const powers = [];
  for (const role of roles) {
    await command(`SET ROLE ${role}`);
    powers.push(...powersIn(await showGrants()).map((power) => `can become ${role}, which ${power}`));
  }
  await command(`SET ROLE ${active && isMariaDb ? quote(active) : (active ?? "NONE")}`);
  return powers;
}
