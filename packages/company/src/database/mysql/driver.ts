import type { Socket } from "node:net";
import type { FieldPacket, QueryError } from "mysql2";
import type { Query } from "../engine.js";
import { type Fault, StatementError, wrongParameterCount } from "../errors.js";
import type { ServerLocation } from "../location.js";
import type { Driver, Sink } from "../server-session.js";
import { scalar } from "../values.js";
import { powersOf } from "./account.js";
import { called, openLink } from "./connection.js";
import { syntaxFor } from "./syntax.js";
import { castFor, decoderOf } from "./values.js";

const FAULTS: Record<number, Fault> = {
  1054: "unknown column",
  1143: "unknown column",
  1109: "unknown table",
  1146: "unknown table",
  // An account with grants on single tables is told this of a missing table too.
  1142: "denied",
  1792: "write",
};

interface Prepared {
  parameters: unknown[];
  columns: FieldPacket[];
}

export async function openDriver(location: ServerLocation): Promise<Driver> {
  const link = await openLink(location);
  const { connection, socket, command } = link;
  let lost: Error = new Error("the server closed it.");
  connection.on("error", (error: Error) => (lost = error));
  // mysql2 tells a streamed statement nothing when its connection goes.
  let onClose = () => {};
  socket.on("close", () => onClose());

  const variables = await command(
    "SHOW VARIABLES WHERE Variable_name IN ('sql_mode', 'max_statement_time', 'max_execution_time', 'tx_read_only')",
  ).then((rows) => new Map(rows.map(([name, value]) => [name, value])));
  const isMariaDb = variables.has("max_statement_time") && !variables.has("max_execution_time");
  const engine = isMariaDb ? "MariaDB" : "MySQL";
  const [timeoutName, msPerUnit] = isMariaDb ? ["max_statement_time", 1000] : ["max_execution_time", 1];
  const readOnlyName = variables.has("tx_read_only") ? "tx_read_only" : "transaction_read_only";

  // A prepared statement is always a single one, and its binary rows carry FLOAT values in full.
  async function execute({ sql, params, limit }: Query, timeoutMs: number, sink: Sink): Promise<void> {
    // A read-only transaction alone would let DDL commit it and run, so the session is read-only too.
    const [, , statement] = await Promise.all([
      command(
        `SET NAMES utf8mb4, SESSION ${readOnlyName} = 1, ` +
          `${timeoutName} = ${timeoutMs / msPerUnit}, sql_select_limit = ${limit + 1}`,
      ),
      command("START TRANSACTION READ ONLY"),
      called<Prepared>((done) => connection.prepare(sql, done as () => void)),
    ]);
    if (statement.parameters.length !== params.length) {
      throw wrongParameterCount(statement.parameters.length, params.length);
    }
    let decoders: ReturnType<typeof decoderOf>[] = [];
    await called((done) =>
      connection
        .execute({ sql, ...castFor(statement.columns) }, params.map(scalar))
        .on("fields", (fields: FieldPacket[] = []) => {
          decoders = fields.map(decoderOf);
          sink.begin(fields.map(({ name }) => name));
        })
        .on("result", (row: unknown) => {
          if (!sink.full && Array.isArray(row)) sink.add(decoders.map((decode, index) => decode(row[index])));
        })
        .on("error", done)
        .on("end", () => done(null)),
    );
  }

  async function run(query: Query, timeoutMs: number, sink: Sink): Promise<void> {
    const error = await execute(query, timeoutMs, sink).catch((failure: QueryError) => failure);
    // Rolls back, frees named locks, and forgets variables and the prepared statement.
    await called((done) => connection.reset(done)).catch((failure: unknown) =>
      Promise.reject(error ?? failure),
    );
    if (error) throw error.sqlState ? explain(engine, error) : error;
  }

  return {
    engine,
    syntax: syntaxFor(variables.get("sql_mode") ?? ""),
    socket,
    stream: (connection as unknown as { stream: Socket }).stream,
    ownTimeoutMs: Math.round(Number(variables.get(timeoutName) ?? 0) * msPerUnit),
    run: (query, timeoutMs, sink) =>
      new Promise((resolve, reject) => {
        onClose = () => reject(lost);
        run(query, timeoutMs, sink).then(resolve, reject);
      }),
    async cancel() {
      const other = await openLink(location);
      await other.command(`KILL ${connection.threadId}`).finally(() => other.connection.end());
    },
    powers: () => powersOf(command, isMariaDb),
    end: () => connection.end(),
  };
}

function explain(engine: string, { message, errno = 0 }: QueryError): StatementError {
  const fault = FAULTS[errno] ?? "other";
  const names = Array.from(message.matchAll(/(?<!\w)['`]([^'`]+)['`]/g), ([, name]) => name);
  const subject = errno === 1143 ? names.at(-2) : errno === 1142 ? names.at(-1) : names[0];
  return new StatementError(`${engine}: ${message}`, fault, subject);
}
