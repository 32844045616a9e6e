import { connect as dial, type Socket } from "node:net";
import mysql, { type Connection } from "mysql2";
import { impatient, type TlsOptions } from "../connect.js";
import type { ServerLocation } from "../location.js";

export interface Link {
  connection: Connection;
  socket: Socket;
  /** Awaits a callback of the connection's, or else the connection's end. */
  call: <Result>(
    start: (done: (error: Error | null, result?: unknown) => void) => unknown,
  ) => Promise<Result>;
  /** Runs a statement of our own, outside the guard. */
  command: (sql: string) => Promise<(string | null)[][]>;
}

export async function openLink(location: ServerLocation, tls: TlsOptions | undefined): Promise<Link> {
  const { host, port, user, password, database, parameters } = location;
  const socket = impatient(
    dial(host.startsWith("/") ? { path: host } : { host, port, noDelay: true, keepAlive: true }),
  );
  // mysql2 gives TLS no name for an IP address, and Node then checks the certificate against this one.
  Object.assign(socket, { _host: host });

  const connection = mysql.createConnection({
    stream: socket,
    host,
    port,
    user,
    password,
    database,
    ssl: tls,
    allowPublicKeyRetrieval: parameters.get("allowpublickeyretrieval") === "true",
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

  const call: Link["call"] = (start) =>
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
    throw error;
  });
  return { connection, socket, call, command: (sql) => call((done) => connection.query(sql, done)) };
}
