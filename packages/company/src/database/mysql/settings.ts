import { SettingsError } from "@kumiki/core/toolset";
import type { QueryError } from "mysql2";
import type { Client } from "./connection.js";
import { syntaxFor } from "./syntax.js";

const VARIABLES = `
  SHOW VARIABLES WHERE Variable_name IN ('sql_mode', 'max_statement_time', 'max_execution_time', 'transaction_read_only', 'version', 'time_zone', 'system_time_zone')`;

/** Zones that have had one offset since 1970, when TIMESTAMP begins. */
const OFFSETS: Record<string, string> = {
  UTC: "+00:00",
  "Etc/UTC": "+00:00",
  JST: "+09:00",
  "Asia/Tokyo": "+09:00",
};

export type Settings = Awaited<ReturnType<typeof readSettings>>;

/** What differs between MySQL, MariaDB and their versions, told by the variables that the server has. */
export async function readSettings(command: Client["command"]) {
  const variables = new Map((await command(VARIABLES)).map(([name, value]) => [name, value]));
  const isMariaDb = !variables.has("max_execution_time");
  const [timeout, msPerUnit] = isMariaDb ? ["max_statement_time", 1000] : ["max_execution_time", 1];
  const transaction = variables.has("transaction_read_only") ? "transaction" : "tx";
  const ownTimeoutMs = Math.round(Number(variables.get(timeout) ?? 0) * msPerUnit) || Infinity;

  // The whole session is read-only, because DDL would commit a read-only transaction and then run.
  // Under SERIALIZABLE, every SELECT would lock the rows that it reads.
  // The check of the account expects SHOW GRANTS to quote names.
  const readOnlySql =
    `SET NAMES utf8mb4, SESSION ${transaction}_read_only = 1, ` +
    `SESSION ${transaction}_isolation = 'READ-COMMITTED', autocommit = 0, sql_quote_show_create = 1`;
  await command(readOnlySql).catch((error: QueryError) => {
    if (!error.sqlState) throw error;
    throw new SettingsError(
      `The server (version ${variables.get("version")}) is not supported, because it cannot make a session read-only: ${error.message}`,
      {
        advice:
          "TiDB and some other servers speak MySQL's protocol without that. Read from a MySQL or MariaDB replica.",
      },
    );
  });

  const zone =
    variables.get(variables.get("time_zone") === "SYSTEM" ? "system_time_zone" : "time_zone") ?? "";
  return {
    engine: isMariaDb ? "MariaDB" : "MySQL",
    syntax: syntaxFor(variables.get("sql_mode") ?? ""),
    zone,
    utcOffset: /^[-+]\d\d:\d\d$/.test(zone) ? zone : OFFSETS[zone],
    /** Makes the session read-only, and sets one statement's limits. */
    guardSql: (limit: number, timeoutMs: number) =>
      `${readOnlySql}, ${timeout} = ${Math.min(timeoutMs, ownTimeoutMs) / msPerUnit}, sql_select_limit = ${limit + 1}`,
  };
}
