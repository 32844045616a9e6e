import type { Image } from "../../define/result.js";
import type { HttpClientOptions } from "../../http-client/types.js";

/** The options of `connectRemote`. */
export interface RemoteOptions extends Pick<
  HttpClientOptions,
  "headers" | "authorize" | "concurrency" | "requestsPerSecond"
> {
  /** Names the server in errors. The default is its host. */
  service?: string | undefined;
  /** Sent as a bearer token. */
  token?: string | undefined;
  /** Told of each entry that `listTools` leaves out, because it is malformed or repeats a name. */
  onWarning?: ((message: string) => void) | undefined;
}

/** A tool as the remote server lists it. */
export interface RemoteTool {
  /** The name to pass to `callTool`. */
  name: string;
  /** A name for people to read. */
  title?: string | undefined;
  /** What the server says that the tool does. */
  description?: string | undefined;
  /** JSON Schema, as the server wrote it. */
  inputSchema: Record<string, unknown>;
  /** The server's hints, such as `readOnlyHint`. */
  annotations?: Record<string, unknown> | undefined;
}

/** The options of `callTool`. */
export interface RemoteCallOptions {
  /** Cancels the call when it aborts. */
  signal?: AbortSignal | undefined;
  /** The call changes nothing, so it may be repeated after a failure. */
  readOnly?: boolean | undefined;
  /** Reuses the result of a `readOnly` call for this long. Callers share it, so they must not change it. */
  cacheMs?: number | undefined;
  /** Throws for a result that is really a failure, which keeps it out of the cache. */
  verify?: ((result: RemoteResult) => unknown) | undefined;
  /** Receives the progress that the server reports. */
  onProgress?: ((done: number, total?: number, message?: string) => void) | undefined;
}

/** What a remote tool returned. */
export interface RemoteResult {
  /** Everything in the result's content that can be read as text. */
  text: string;
  /** The structured content, or else `text` if that is JSON. Numbers are exact. */
  data: unknown;
  /** The pictures in the result. */
  images: Image[];
}

/**
 * A client for another MCP server. Every method throws an `UpstreamError` on failure, which includes a result marked
 * `isError`.
 */
export interface Remote {
  /** All pages of the list. It is kept for five minutes, unless `fresh` is asked for. */
  listTools: (options?: { signal?: AbortSignal | undefined; fresh?: boolean }) => Promise<RemoteTool[]>;
  /** Calls one of the server's tools. */
  callTool: (
    name: string,
    args?: Record<string, unknown>,
    options?: RemoteCallOptions,
  ) => Promise<RemoteResult>;
  /** Ends the session and drops the connections. A later call opens new ones. */
  close: () => Promise<void>;
}
