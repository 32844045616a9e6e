import { once } from "node:events";
import { connect as dial, Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import pg from "pg";
import { brief } from "../catalog/list.js";
import { accountOf, connect, type TlsOptions, withConnectTimeout } from "../server/connect.js";
import type { Query } from "../engine.js";
import { type Fault, StatementError } from "../errors.js";
import type { ServerLocation } from "../location.js";
import { selectOn } from "../reader.js";
import { type Driver, MOST_WARNINGS, serverWarning } from "../server/session.js";
import { powersOf } from "./account.js";
import { messagesOf, Pipeline } from "./pipeline.js";
import { identityStatements, setLocal, settingsOf } from "./settings.js";
import { signIn } from "./sign-in.js";
import { syntax } from "./syntax.js";

const CANCEL_REQUEST = 80_877_102;

const CANCEL_PAUSES_MS = [5, 50, 200, 1000, 0];

const FAULTS: Record<string, Fault> = {
  "42P01": "unknown table",
  "42703": "unknown column",
  "42501": "denied",
  "25001": "write",
  "25006": "write",
};

/** Behind a pooler the session is anyone's, so nothing in it is relied on. The rollback restores it. */
const BEGIN = ["BEGIN ISOLATION LEVEL READ COMMITTED, READ ONLY", "RESET ALL", "RESET ROLE"];

/** `mayLock` says that a statement may take an advisory lock, which outlives a rollback. */
export const openDriver = (location: ServerLocation, mayLock: boolean) =>
  connect(location, (tls) => open(location, tls, mayLock));

/** The timeout that the account or the URL already has, and the decimals of the money type. */
async function readServerSettings(client: pg.Client, begin: string[]) {
  const question = `
    SELECT extract(epoch FROM current_setting('statement_timeout')::interval) * 1000 AS ms, 1::money AS unit`;
  const results = [
    await client.query<{ ms: string; unit: string }>([...begin, question, "ROLLBACK"].join(";")),
  ].flat();
  const { ms, unit = "1" } = results.at(-2)?.rows[0] ?? {};
  return { ownTimeoutMs: Math.round(Number(ms)) || Infinity, moneyScale: unit.replace(/\D/g, "").length - 1 };
}

async function open(
  location: ServerLocation,
  tls: TlsOptions | undefined,
  mayLock: boolean,
): Promise<Driver> {
  const { host, port, parameters } = location;
  const { settings, otherOptions } = settingsOf(parameters);
  const socket = withConnectTimeout(new Socket(), location);
  const client = new pg.Client({
    ...accountOf(location),
    ssl: tls ? { ...tls, ...(!tls.verifyIdentity && { checkServerIdentity: () => undefined }) } : false,
    enableChannelBinding: parameters.get("channelbinding") !== "disable",
    options: otherOptions,
    application_name: settings.get("application_name"),
    stream: () => socket,
    keepAlive: true,
  });
  client.on("error", () => socket.destroy());
  const begin = [...BEGIN, ...Array.from(settings, ([name, value]) => setLocal(name, value))];
  const { ownTimeoutMs, moneyScale } = await signIn(client, location, tls)
    .then(() => readServerSettings(client, begin))
    .catch((error: unknown) => {
      socket.destroy();
      throw error;
    });
  // Never COMMIT: EXPLAIN ANALYZE can create a table in a read-only transaction.
  const after = ["ROLLBACK", ...(mayLock ? ["SELECT pg_catalog.pg_advisory_unlock_all()"] : [])];
  const [opening, closing] = [messagesOf(begin), messagesOf(after)];

  /** Whether the server may still be at work, which it may be even after the socket has closed. */
  let isRunning = false;
  let notices: string[] = [];
  client.on("notice", ({ message = "" }) => {
    if (notices.length < MOST_WARNINGS && !notices.includes(message)) notices.push(message);
  });
  const address = host.startsWith("/")
    ? { path: `${host}/.s.PGSQL.${port}` }
    : { host: socket.remoteAddress ?? host, port };

  return {
    engine: "PostgreSQL",
    syntax,
    socket,
    stream: client.connection.stream as Socket,
    async run(query, timeoutMs, sink) {
      [notices, isRunning] = [[], true];
      const timeout = `SET LOCAL statement_timeout = ${Math.min(timeoutMs, ownTimeoutMs)}`;
      const own = messagesOf([timeout, ...(query.identity ? identityStatements(query.identity) : [])]);
      const transaction = { before: Buffer.concat([opening, own]), after: closing, moneyScale };
      const error = await new Promise<Error | undefined>((settle) => {
        client.query(new Pipeline(query, transaction, sink, settle));
      });
      isRunning = error !== undefined && !(error instanceof pg.DatabaseError);
      if (!error) return notices.length > 0 ? sink.warn(serverWarning(notices, false)) : undefined;
      if (!(error instanceof pg.DatabaseError)) throw error;
      // One message, so that a pooler sends it all to one session. If it fails, the error ended the connection.
      await client.query(after.join(";")).catch(() => Promise.reject(error));
      throw explain(error, query);
    },
    async cancel() {
      const { processID, secretKey } = client as unknown as { processID: number; secretKey: number };
      const request = Buffer.alloc(16);
      [16, CANCEL_REQUEST, processID, secretKey].forEach((value, i) => request.writeInt32BE(value, i * 4));
      // The server drops a request that comes between two steps of a pipeline, so it is repeated.
      for (const pauseMs of CANCEL_PAUSES_MS) {
        const canceller = withConnectTimeout(dial(address), location);
        canceller.resume().write(request);
        await once(canceller, "close");
        if (isRunning) await delay(pauseMs, undefined, { ref: false });
        if (!isRunning) return;
      }
    },
    powers: (session, deadline) => powersOf(selectOn(session, deadline)),
    end: () => void client.end(),
  };
}

function explain(error: pg.DatabaseError, { sql, params }: Query): StatementError {
  const { code = "", position } = error;
  // An error repeats the value that caused it, however long that is.
  const [message = "", detail, hint] = [error.message, error.detail, error.hint].map(
    (part) => part && brief(part, 1000),
  );
  const text = [`PostgreSQL: ${message}${position ? ` (at character ${position})` : ""}.`, detail, hint];
  if (params.length > 0 && !/\$\d/.test(sql)) text.push("Write the placeholders as $1, $2…");
  // The server may speak any language, but the name is either quoted or the only dotted word.
  const subject = /"([^"]+)"/.exec(message)?.[1] ?? /[\p{L}\d_]{1,63}\.[\p{L}\d_]+/u.exec(message)?.[0];
  return new StatementError(text.filter(Boolean).join(" "), FAULTS[code] ?? "other", subject);
}
