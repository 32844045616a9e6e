import type { ServerResponse } from "node:http";

/** What a stand-in answers. */
export interface Reply {
  /** The HTTP status. The default is 200. */
  status?: number;
  /** The reply's headers. */
  headers?: Record<string, string>;
  /** A body to send as JSON. */
  json?: unknown;
  /** A body to send as it is. */
  body?: string | Uint8Array;
}

export function writeReply(response: ServerResponse, { status = 200, headers, json, body }: Reply): void {
  response.writeHead(status, {
    ...(json !== undefined && { "content-type": "application/json" }),
    ...headers,
  });
  response.end(json === undefined ? body : JSON.stringify(json));
}
