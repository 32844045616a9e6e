import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { messageOf, SettingsError, UpstreamError } from "@kumiki/core/toolset";
import type { ServerLocation } from "../location.js";

const CONNECT_TIMEOUT_SECONDS = 10;

export const CLEAR_PASSWORD = "it asks for the password in clear text on a connection without TLS.";

export const allowsClearPassword = ({ host, tls: { mode } }: ServerLocation, tls: TlsOptions | undefined) =>
  tls !== undefined || host.startsWith("/") || mode === "disable";

/** Gives up on a socket that falls silent, until a session takes it over. */
export function withConnectTimeout(socket: Socket, { parameters }: ServerLocation): Socket {
  const seconds = Number(parameters.get("connecttimeout") ?? CONNECT_TIMEOUT_SECONDS);
  return socket.setTimeout(seconds * 1000, () => socket.destroy(new Error("it did not answer in time.")));
}

/** The options that both drivers take under the same names. */
export const accountOf = ({ host, port, user, password, database }: ServerLocation) => ({
  host,
  port,
  user,
  password,
  database,
});

export interface TlsOptions {
  ca?: string;
  cert?: string;
  key?: string;
  rejectUnauthorized: boolean;
  verifyIdentity: boolean;
}

const ADVICE: [RegExp, string][] = [
  [
    /in clear text/,
    "Turn TLS on at the server. On a trusted network, sslmode=disable in INTERNAL_DB_URL allows this.",
  ],
  [
    /channel_binding/,
    "The server needs TLS and a scram-sha-256 password, and a pooler must support binding.",
  ],
  [/public key/i, "Use TLS, or on a trusted network add allowPublicKeyRetrieval=true to INTERNAL_DB_URL."],
  [
    /certificate|altnames/i,
    "Name the server's CA with sslrootcert, and use the host name on its certificate.",
  ],
  [/SSL|TLS|secure|encryption/, "Check sslmode in INTERNAL_DB_URL against the server's TLS settings."],
  [/password|denied|database|role/i, "Check the user, password and database in INTERNAL_DB_URL."],
];

/** Both drivers' words for a server that offers no TLS. */
const NO_TLS = /does not support (?:SSL|secure) connection/;

/** Connects as the URL's TLS mode asks, and explains a failure. */
export async function connect<Connection>(
  location: ServerLocation,
  attempt: (tls: TlsOptions | undefined) => Promise<Connection>,
): Promise<Connection> {
  const { engine, host, port, tls } = location;
  try {
    if (tls.mode === "disable" || host.startsWith("/")) return await attempt(undefined);
    return await attempt(await tlsOptions(location)).catch((error: unknown) => {
      if (tls.mode === "prefer" && NO_TLS.test(messageOf(error))) return attempt(undefined);
      throw error;
    });
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    // A name with several addresses fails with one error for each, and no message of its own.
    const explanation = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    throw new UpstreamError(`Cannot connect to ${engine} at ${host}:${port}: ${explanation}`, {
      advice:
        ADVICE.find(([pattern]) => pattern.test(explanation))?.[1] ??
        "Check that it is running and that INTERNAL_DB_URL is right. The next call tries again.",
    });
  }
}

async function tlsOptions({ tls }: ServerLocation): Promise<TlsOptions> {
  const options: TlsOptions = {
    rejectUnauthorized: tls.mode.startsWith("verify") || tls.ca !== undefined,
    verifyIdentity: tls.mode === "verify-full",
  };
  for (const part of ["ca", "cert", "key"] as const) {
    const path = tls[part];
    if (path) options[part] = await readFile(path, "utf8");
  }
  return options;
}
