import type { Finding } from "@kumiki/core/toolset";
import type { Reader } from "../reader.js";
import { columnNamesIfFew } from "./list.js";
import { columnsByTable, labelOf } from "./names.js";
import { looksPersonal } from "./personal.js";

const MOST_NAMED = 50;

/** Names for a sentence: the first few, and how many more there are. */
export function listNames(names: string[]): string {
  const shown = names.slice(0, MOST_NAMED).join(", ");
  return names.length > MOST_NAMED ? `${shown} and ${names.length - MOST_NAMED} more` : shown;
}

/** For `doctor`: what the account can read, and which of that looks personal. */
export async function checkAccess(
  { engine, catalog, select }: Reader,
  encrypted: boolean | undefined,
  powers: string[],
): Promise<Finding[]> {
  const [about] = await select<{ summary: string }>(engine.summarySql);
  const tables = await catalog.tables();
  const allColumns = await columnNamesIfFew(catalog);
  const columnsOf = columnsByTable(allColumns ?? []);
  const personal = tables.flatMap((table) =>
    columnsOf(table)
      .filter(looksPersonal)
      .map(({ name }) => `${labelOf(table)}.${name}`),
  );

  const tls = encrypted === undefined ? "" : `, ${encrypted ? "with" : "without"} TLS`;
  const findings: Finding[] = [{ level: "ok", message: `Connected to ${about?.summary}${tls}.` }];
  const warn = (message: string) => findings.push({ level: "warn", message });
  if (powers.length > 0) {
    warn(
      `The account ${powers.join(", and ")}. Outside local development, use a reader:\n${engine.readerSql}`,
    );
  }
  if (tables.length === 0) warn("There is no table or view that this account can read.");
  else {
    findings.push({
      level: "ok",
      message: `Can read these tables and views (${tables.length}): ${listNames(tables.map(labelOf))}.`,
    });
  }
  if (!allColumns) warn("There are too many columns to look for personal ones.");
  if (personal.length > 0) {
    const remedy = engine.readerSql
      ? "To hide them, grant SELECT on the other columns only."
      : "SQLite has no grants: to hide them, serve a copy of the file without them.";
    warn(`These readable columns look personal: ${listNames(personal)}. ${remedy}`);
  }
  return findings;
}
