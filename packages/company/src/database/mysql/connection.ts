import { connect as dial, type Socket } from "node:net";
import mysql, { type Connection, type QueryError } from "mysql2";
import {
  accountOf,
  allowsClearPassword,
  CLEAR_PASSWORD,
  type TlsOptions,
  withConnectTimeout,
} from "../server/connect.js";
import type { ServerLocation } from "../location.js";

const END_WITHOUT_WARNINGS = Buffer.from([0xfe, 0, 0]);

/** A mysql2 connection, with promises that reject when it is lost. */
export interface Client {
  connection: Connection;
  socket: Socket;
  /** The socket that gives decrypted data. */
  stream: Socket;
  /** False if the last result ended by saying that it had no warnings. */
  mayHaveWarned: () => boolean;
  /** Awaits a callback of the connection's, or else the connection's end. */
  call: <Result>(
    start: (done: (error: Error | null, result?: unknown) => void) => unknown,
  ) => Promise<Result>;
  /** Runs a statement of our own, outside the guard. */
  command: (sql: string) => Promise<(string | null)[][]>;
}

export async function openClient(location: ServerLocation, tls: TlsOptions | undefined): Promise<Client> {
  const { host, port, parameters } = location;
  const socket = withConnectTimeout(
    dial(host.startsWith("/") ? { path: host } : { host, port, noDelay: true, keepAlive: true }),
    location,
  );
  // mysql2 gives TLS no name for an IP address, and Node then checks the certificate against this one.
  Object.assign(socket, { _host: host });

  const connection = mysql.createConnection({
    stream: socket,
    ...accountOf(location),
    // This tells mysql2 that the connection is private, so that it signs in as it would with TLS.
    ...(host.startsWith("/") && { socketPath: host }),
    ssl: tls,
    allowPublicKeyRetrieval: parameters.get("allowpublickeyretrieval") === "true",
    enableCleartextPlugin: allowsClearPassword(location, tls),
    connectTimeout: 0,
    flags: ["-LOCAL_FILES", "-IGNORE_SPACE"],
    trace: false,
    // Each reset empties this cache, at a cost that grows with its size.
    maxPreparedStatements: 8,
    rowsAsArray: true,
    supportBigNumbers: true,
    bigNumberStrings: true,
    dateStrings: true,
    jsonStrings: true,
  });

  // mysql2 leaves some commands unanswered when their connection goes.
  const pending = new Set<(error: Error) => void>();
  let lost: Error | undefined;
  connection.on("error", (error: Error) => {
    lost ??= error;
    socket.destroy();
  });
  socket.on("close", () => {
    lost ??= new Error("the server closed the connection.");
    for (const fail of pending) fail(lost);
  });

  const call: Client["call"] = (start) =>
    new Promise((resolve, reject) => {
      if (lost) throw lost;
      pending.add(reject);
      start((error, result) => {
        pending.delete(reject);
        if (error) reject(error);
        else resolve(result as never);
      });
    });

  await call((done) => connection.connect(done)).catch((error: unknown) => {
    socket.destroy();
    throw (error as QueryError).code === "MYSQL_CLEAR_PASSWORD_NOT_ENABLED"
      ? new Error(CLEAR_PASSWORD)
      : error;
  });

  // A result's last packet counts its warnings, but mysql2 does not pass that on.
  const { stream } = connection as unknown as { stream: Socket };
  let lastChunk: Buffer = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => (lastChunk = chunk));
  const mayHaveWarned = () => !lastChunk.subarray(-5, -2).equals(END_WITHOUT_WARNINGS);

  return {
    connection,
    socket,
    stream,
    mayHaveWarned,
    call,
    command: (sql) => call((done) => connection.query(sql, done)),
  };
}
