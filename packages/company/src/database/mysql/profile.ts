import type { Link } from "./connection.js";

const VARIABLES = `
  SHOW VARIABLES WHERE Variable_name IN ('sql_mode', 'max_statement_time', 'max_execution_time', 'tx_read_only')`;

/** What differs between MySQL, MariaDB and their versions, told by the variables that the server has. */
export async function readProfile(command: Link["command"]) {
  const variables = new Map((await command(VARIABLES)).map(([name, value]) => [name, value]));
  const isMariaDb = !variables.has("max_execution_time");
  const [timeout, msPerUnit] = isMariaDb ? ["max_statement_time", 1000] : ["max_execution_time", 1];
  const readOnly = variables.has("tx_read_only") ? "tx_read_only" : "transaction_read_only";

  return {
    engine: isMariaDb ? "MariaDB" : "MySQL",
    sqlMode: variables.get("sql_mode") ?? "",
    ownTimeoutMs: Math.round(Number(variables.get(timeout) ?? 0) * msPerUnit),
    /** The whole session is read-only, because DDL would commit a read-only transaction and then run. */
    guardSql: (limit: number, timeoutMs: number) =>
      `SET NAMES utf8mb4, SESSION ${readOnly} = 1, autocommit = 0, ` +
      `${timeout} = ${timeoutMs / msPerUnit}, sql_select_limit = ${limit + 1}`,
  };
}
