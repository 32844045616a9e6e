import type { ServerResponse } from "node:http";

export interface Reply {
  /** The default is 200. */
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string | Uint8Array;
}

export function writeReply(response: ServerResponse, { status = 200, headers, json, body }: Reply): void {
  response.writeHead(status, {
    ...(json !== undefined && { "content-type": "application/json" }),
    ...headers,
  });
  response.end(json === undefined ? body : JSON.stringify(json));
}
