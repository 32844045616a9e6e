import { once } from "node:events";
import { connect as dial, Socket } from "node:net";
import pg from "pg";
import { connect, impatient, type TlsOptions } from "../connect.js";
import type { Query } from "../engine.js";
import { type Fault, StatementError } from "../errors.js";
import type { ServerLocation } from "../location.js";
import { selectOn } from "../reader.js";
import type { Driver } from "../server-session.js";
import { powersOf } from "./account.js";
import { Batch, CLEAN_UP } from "./batch.js";
import { syntax } from "./syntax.js";

const CANCEL_REQUEST = 80_877_102;

const FAULTS: Record<string, Fault> = {
  "42P01": "unknown table",
  "42703": "unknown column",
  "42501": "denied",
  "25001": "write",
  "25006": "write",
};

export const openDriver = (location: ServerLocation) => connect(location, (tls) => attempt(location, tls));

async function attempt(location: ServerLocation, tls: TlsOptions | undefined): Promise<Driver> {
  const { host, port, user, password, database, parameters } = location;
  const schema = parameters.get("schema") ?? parameters.get("currentschema");
  const socket = impatient(new Socket());
  const client = new pg.Client({
    host,
    port,
    user,
    password,
    database,
    ssl: tls ? { ...tls, ...(!tls.verifyIdentity && { checkServerIdentity: () => undefined }) } : false,
    enableChannelBinding: parameters.get("channelbinding") !== "disable",
    options: parameters.get("options") ?? (schema && `-c search_path=${schema}`),
    application_name: parameters.get("applicationname") ?? "kumiki",
    stream: () => socket,
    keepAlive: true,
  });
  client.on("error", () => socket.destroy());

  let ownTimeoutMs: number;
  try {
    await client.connect();
    const { rows } = await client.query<{ ms: string }>(
      "SELECT extract(epoch FROM current_setting('statement_timeout')::interval) * 1000 AS ms",
    );
    ownTimeoutMs = Math.round(Number(rows[0]?.ms));
  } catch (error) {
    socket.destroy();
    throw error;
  }
  const address = host.startsWith("/")
    ? { path: `${host}/.s.PGSQL.${port}` }
    : { host: socket.remoteAddress ?? host, port };

  return {
    engine: "PostgreSQL",
    syntax,
    socket,
    stream: client.connection.stream as Socket,
    ownTimeoutMs,
    async run(query, timeoutMs, sink) {
      const error = await new Promise<Error | undefined>((settle) => {
        client.query(new Batch(query, timeoutMs, sink, settle));
      });
      if (!error) return;
      if (!(error instanceof pg.DatabaseError)) throw error;
      // Failing to clean up means that the error ended the connection.
      for (const step of CLEAN_UP) await client.query(step).catch(() => Promise.reject(error));
      throw explain(error, query);
    },
    async cancel() {
      const { processID, secretKey } = client as unknown as { processID: number; secretKey: number };
      const request = Buffer.alloc(16);
      [16, CANCEL_REQUEST, processID, secretKey].forEach((value, i) => request.writeInt32BE(value, i * 4));
      const line = impatient(dial(address));
      line.resume().write(request);
      await once(line, "close");
    },
    powers: (session, deadline) => powersOf(selectOn(session, deadline)),
    end: () => void client.end(),
  };
}

function explain(error: pg.DatabaseError, { sql, params }: Query): StatementError {
  const { message, code = "", detail, hint, position } = error;
  const text = [`PostgreSQL: ${message}${position ? ` (at character ${position})` : ""}.`, detail, hint];
  if (params.length > 0 && !/\$\d/.test(sql)) text.push("Write the placeholders as $1, $2…");
  // The server may speak any language, but the name is either quoted or the only dotted word.
  const subject = /"([^"]+)"/.exec(message)?.[1] ?? /[\p{L}\d_]+\.[\p{L}\d_]+/u.exec(message)?.[0];
  return new StatementError(text.filter(Boolean).join(" "), FAULTS[code] ?? "other", subject);
}
