import { z } from "zod";
import { UpstreamError } from "../errors.js";
import type { Headers, Wire } from "./wire.js";

/** The last revision in which a server keeps a stream open until it has answered, instead of being polled. */
const HANDSHAKE_REVISION = "2025-06-18";
const STATELESS_REVISION = "2026-07-28";
const CLIENT = { name: "kumiki", version: "1" };

/** What goes with every request. Only the stateless revision has `meta`. */
export interface Session {
  headers: Headers;
  meta?: Record<string, unknown>;
}

const stateless = {
  headers: { "mcp-protocol-version": STATELESS_REVISION },
  meta: {
    "io.modelcontextprotocol/protocolVersion": STATELESS_REVISION,
    "io.modelcontextprotocol/clientInfo": CLIENT,
    "io.modelcontextprotocol/clientCapabilities": {},
  },
} satisfies Session;

export async function shakeHands(wire: Wire, signal: AbortSignal, protocolVersion = HANDSHAKE_REVISION) {
  const { result, reply } = await wire.request({
    method: "initialize",
    params: { protocolVersion, capabilities: {}, clientInfo: CLIENT },
    headers: {},
    result: z.looseObject({ protocolVersion: z.string() }),
    readOnly: true,
    signal,
  });
  const id = reply.headers["mcp-session-id"];
  const headers = { "mcp-protocol-version": result.protocolVersion, ...(id && { "mcp-session-id": id }) };
  await wire.notify({ method: "notifications/initialized" }, headers, signal);
  return { session: { headers }, result };
}

async function discover(wire: Wire, signal: AbortSignal): Promise<Session> {
  const method = "server/discover";
  await wire.request({
    method,
    params: {},
    meta: stateless.meta,
    headers: { ...stateless.headers, "mcp-method": method },
    result: z.object({ supportedVersions: z.array(z.string()) }),
    readOnly: true,
    signal,
  });
  return stateless;
}

/** The server read the request and would not have it, as opposed to being down, busy or closed to us. */
const isRejection = (error: unknown): error is UpstreamError =>
  error instanceof UpstreamError &&
  (error.status === 400 || /\(MCP error -32(022|60[012])/.test(error.message));

/** Nearly every server still takes the handshake, so it is tried first. */
export function openSession(wire: Wire, signal: AbortSignal): Promise<Session> {
  return shakeHands(wire, signal).then(
    ({ session }) => session,
    (error: unknown) => {
      if (!isRejection(error)) throw error;
      return discover(wire, signal).catch((second: unknown) => {
        throw isRejection(second) ? error : second;
      });
    },
  );
}

/** The specification says 404, but many servers answer 400, or an error within 200. */
export function hasExpired(session: Session, error: unknown): error is UpstreamError {
  if (!(error instanceof UpstreamError)) return false;
  if (error.status === 404) return "mcp-session-id" in session.headers;
  return (
    (error.status === 400 || error.status === 200) &&
    /session|not initiali[sz]ed|protocol version/i.test(error.message)
  );
}
