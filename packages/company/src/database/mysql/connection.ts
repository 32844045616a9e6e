import { connect as dial, type Socket } from "node:net";
import mysql, { type Connection } from "mysql2";
import { connect, CONNECT_TIMEOUT_MS, type TlsOptions } from "../connect.js";
import type { ServerLocation } from "../location.js";

export interface Link {
  connection: Connection;
  socket: Socket;
  /** Runs a statement of our own, outside the guard. */
  command: (sql: string) => Promise<(string | null)[][]>;
}

export const openLink = (location: ServerLocation) => connect(location, (tls) => attempt(location, tls));

async function attempt(location: ServerLocation, tls: TlsOptions | undefined): Promise<Link> {
  const { host, port, user, password, database, parameters } = location;
  const socket = dial(host.startsWith("/") ? { path: host } : { host, port, noDelay: true, keepAlive: true });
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
    connectTimeout: CONNECT_TIMEOUT_MS,
    flags: ["-LOCAL_FILES", "-IGNORE_SPACE"],
    pipelining: true,
    trace: false,
    rowsAsArray: true,
    supportBigNumbers: true,
    bigNumberStrings: true,
    dateStrings: true,
    jsonStrings: true,
  });
  connection.on("error", () => socket.destroy());
  await called((done) => connection.connect(done)).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  return {
    connection,
    socket,
    command: (sql) => called((done) => connection.query(sql, done as () => void)),
  };
}

/** A callback's outcome as a promise. */
export const called = <Result>(start: (done: (error: Error | null, result?: Result) => void) => unknown) =>
  new Promise<Result>((resolve, reject) => {
    start((error, result) => (error ? reject(error) : resolve(result as Result)));
  });
