import type { QueryError } from "mysql2";
import { connect, type TlsOptions } from "../server/connect.js";
import type { Query } from "../engine.js";
import { type Fault, StatementError } from "../errors.js";
import type { ServerLocation } from "../location.js";
import { CATALOG_LIMIT } from "../rows.js";
import { type Driver, serverTimeout, type Sink } from "../server/session.js";
import { powersOf } from "./account.js";
import { openClient } from "./connection.js";
import { execute } from "./execute.js";
import { readSettings } from "./settings.js";

const FAULTS: Record<number, Fault> = {
  1054: "unknown column",
  1143: "unknown column",
  1046: "unknown table",
  1109: "unknown table",
  1146: "unknown table",
  // An account with grants on single tables is told this of a missing table too.
  1142: "denied",
  1792: "write",
  // "Illegal mix of collations", of two, three and more values.
  1267: "charset",
  1270: "charset",
  1271: "charset",
  // MySQL 8 says instead that a parameter cannot be converted.
  3988: "charset",
};

export const openDriver = (location: ServerLocation) => connect(location, (tls) => open(location, tls));

async function open(location: ServerLocation, tls: TlsOptions | undefined): Promise<Driver> {
  const client = await openClient(location, tls);
  const { connection, socket, stream, call, command } = client;
  const settings = await readSettings(command).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });

  /** The last `guardSql` that was sent since the session was reset. */
  let guard: { sql: string; done: Promise<unknown> } | undefined;
  /** Whether a statement has run since then. */
  let isUsed = false;
  let isResetting = false;

  function setGuard(sql: string): Promise<unknown> {
    if (guard?.sql !== sql) guard = { sql, done: command(sql) };
    return guard.done;
  }

  /** Rolls back, frees named locks, and forgets variables, warnings and prepared statements. */
  function reset(): Promise<unknown> {
    const lastGuard = guard?.sql;
    [guard, isUsed, isResetting] = [undefined, false, true];
    const done = call((callback) => connection.reset(callback));
    done.catch(() => socket.destroy());
    // The next statement most likely needs the same guard. If setting it fails, that statement gets the error.
    const ready = lastGuard ? setGuard(lastGuard) : done;
    void ready.catch(() => {}).then(() => (isResetting = false));
    return done;
  }

  async function run(query: Query, timeoutMs: number, sink: Sink): Promise<void> {
    isUsed = true;
    try {
      await setGuard(settings.guardSql(query.limit, timeoutMs));
      const hasWarned = await execute(client, settings, query, sink);
      // A reset takes three round trips, so one call's reads of the catalog share the one that ends the call.
      if (hasWarned || !query.readsCatalog) void reset();
    } catch (error) {
      // If the reset fails, the error ended the connection.
      await reset().catch(() => Promise.reject(error));
      throw (error as QueryError).sqlState ? explain(settings.engine, error as QueryError) : error;
    }
  }

  return {
    engine: settings.engine,
    syntax: settings.syntax,
    socket,
    stream,
    run,
    cleanUp: () => void (isUsed && reset()),
    isResetting: () => isResetting,
    async cancel() {
      const other = await openClient(location, tls);
      await other.command(`KILL ${connection.threadId}`).finally(() => other.connection.end());
    },
    async powers(_session, deadline) {
      await setGuard(settings.guardSql(CATALOG_LIMIT, serverTimeout(deadline)));
      return powersOf(command, settings.engine === "MariaDB");
    },
    end: () => connection.end(),
  };
}

function explain(engine: string, { message, errno = 0 }: QueryError): StatementError {
  const names = Array.from(message.matchAll(/(?<!\w)['`]([^'`]+)['`]/g), ([, name]) => name);
  const subject = errno === 1143 ? names.at(-2) : errno === 1142 ? names.at(-1) : names[0];
  return new StatementError(`${engine}: ${message}`, FAULTS[errno] ?? "other", subject);
}
