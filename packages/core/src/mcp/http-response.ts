import { errorMessage } from "../json/rpc.js";

const SERVER_ERROR = -32000;

export const json = (body: unknown, status = 200, headers?: Record<string, string>): Response =>
  new Response(JSON.stringify(body), { status, headers: { "content-type": "application/json", ...headers } });

/** An HTTP refusal in the JSON-RPC form that MCP clients show. */
export const errorResponse = (status: number, reason: string, headers?: Record<string, string>): Response =>
  json(errorMessage(null, SERVER_ERROR, reason), status, headers);
