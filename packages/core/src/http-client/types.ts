import type { SecureContextOptions } from "node:tls";
import type { z } from "zod";
import type { Diagnosis } from "./failures.js";
import type { Query } from "./path.js";
import type { HttpReply } from "./reply.js";
import type { RequestKind } from "./retry.js";

/** What `authorize` returns. */
export interface Credential {
  /** The headers that carry the credential. */
  headers: Record<string, string>;
  /** Called when the service answers 401 to this credential. The request is then made once more. */
  discard?: () => void;
}

/** A private CA or a client certificate. All are in PEM but `pfx`, a PKCS #12 file with a certificate and its key. */
export type TlsOptions = Pick<SecureContextOptions, "ca" | "cert" | "key" | "pfx" | "passphrase">;

/** The options of `createHttpClient`. */
export interface HttpClientOptions {
  /** Names the upstream in errors, such as "LINE". */
  service: string;
  /** The URL that paths are added to. It may have a path, a query, and a user and password for basic authentication. */
  baseUrl: string;
  /** Sent with every request, and never to another origin. A request cannot override them. */
  headers?: Record<string, string> | undefined;
  /** Query parameters that are sent in the same way as `headers`. */
  query?: Query | undefined;
  /** Supplies a credential for each request. Use it for one that expires. */
  authorize?: ((signal: AbortSignal) => Promise<Credential>) | undefined;
  /** Sees every reply. A diagnosis refines a failed status, and turns a successful one into a failure. */
  diagnose?: ((reply: HttpReply) => Diagnosis | undefined | Promise<Diagnosis | undefined>) | undefined;
  /** Requests in flight at once. The default is 64. On a team server, one caller can use half of them. */
  concurrency?: number | undefined;
  /** The most requests to start in a second. By default there is no limit. */
  requestsPerSecond?: number | undefined;
  /** Refuses redirects to another origin, which are otherwise followed without credentials. */
  sameOriginOnly?: boolean | undefined;
  /** `ca` replaces the usual authorities. A client certificate is shown to the base URL's origin alone. */
  tls?: TlsOptions | undefined;
}

/** The options of one request. */
export interface RequestOptions {
  /** Pass the call's `signal`, so that the request keeps to its deadline and counts as that caller's. */
  signal?: AbortSignal | undefined;
  /** Query parameters to add. */
  query?: Query | undefined;
  /** Headers to add. */
  headers?: Record<string, string> | undefined;
  /** The credential of this request alone, such as its caller's. It takes the place of the client's `authorize`. */
  authorize?: HttpClientOptions["authorize"];
  /** A body to send as JSON. */
  json?: unknown;
  /** A body to send as it is. Set `content-type` in `headers`. */
  body?: string | Uint8Array | undefined;
  /** Decides whether it may be retried. GET and HEAD default to `read`, and the rest to `write`. */
  kind?: RequestKind | undefined;
  /** Statuses beyond 2xx that are answers rather than failures. */
  accept?: number[] | undefined;
  /**
   * Reuses the result of an equal read with the same credential for this long. Callers share it, so they must not
   * change it. A write is never cached.
   */
  cacheMs?: number | undefined;
  /** The most bytes to accept, after decompression. The default is 32 MB. */
  maxBytes?: number | undefined;
  /** Can refuse a redirect within the base URL, which it is shown as a path under it. */
  follows?: ((path: string, method: string) => boolean) | undefined;
  /** Can change the URL of a redirect before it is followed. */
  beforeRedirect?: ((url: URL) => void) | undefined;
  /** Sees each chunk of each attempt, and ends a stream that would stay open by returning true. */
  isComplete?: ((chunk: Buffer, isFirst: boolean) => boolean) | undefined;
}

/** The options of a request whose reply is JSON. */
export interface JsonOptions<Value> extends RequestOptions {
  /** Parses the reply. One of another shape is an error. */
  schema?: z.ZodType<Value>;
}

/** A method of `HttpClient` that returns the JSON reply. */
export type JsonRequest = <Value = unknown>(path: string, options?: JsonOptions<Value>) => Promise<Value>;

/**
 * `path` is appended to the base URL as it is, so build it with the `path` tag. Every method throws an
 * `UpstreamError` on failure. All but `send` return the JSON reply with exact numbers, or null for a 204.
 */
export interface HttpClient {
  /** Sends a GET, and returns the JSON reply. */
  get: JsonRequest;
  /** Sends a POST, and returns the JSON reply. */
  post: JsonRequest;
  /** Sends a PUT, and returns the JSON reply. */
  put: JsonRequest;
  /** Sends a PATCH, and returns the JSON reply. */
  patch: JsonRequest;
  /** Sends a DELETE, and returns the JSON reply. */
  delete: JsonRequest;
  /** Gives the reply, or what `read` makes of it. Few large replies are held at once, and one counts until it is read. */
  send: <Value = HttpReply>(
    method: string,
    path: string,
    options?: RequestOptions,
    read?: (reply: HttpReply) => Promise<Value>,
  ) => Promise<Value>;
  /** Drops the connections and the cache. A later request opens new ones. */
  close: () => Promise<void>;
}
