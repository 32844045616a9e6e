import type { Workbench } from "./workbench.js";

/** Who is calling. On stdio it is the local user, whose name is `local`. */
export interface Caller {
  /** A name to show. It may not be unique, so use the context's `callerId` to record who owns something. */
  readonly name: string;
  /** Their email address, if the sign-in gives one. */
  readonly email?: string;
  /** The groups and roles that the sign-in gives them. */
  readonly groups: readonly string[];
  /** What the sign-in says of them, such as the claims of a JWT. It never holds their token. */
  readonly claims: Readonly<Record<string, unknown>>;
}

/** The options of `tools.call`. */
export interface CallOptions {
  /**
   * Says that the preview of the calling tool covered this call, so the person is not asked again. It has no effect
   * unless they did confirm that preview.
   */
  confirmed?: boolean | undefined;
}

/** The other tools of the server, as the present caller may use them. */
export interface Tools {
  /**
   * Calls a tool through the pipeline and returns its data, uncut. It throws a `ToolError` if the tool fails, or
   * is not served to this caller. A prefix need not be given. Only a tool that writes can call one that does.
   */
  call: <Result = unknown>(
    tool: string,
    args?: Record<string, unknown>,
    options?: CallOptions,
  ) => Promise<Result>;
}

/** What a call's audit line says beyond who called which tool. These are names and counts, never values. */
export interface AuditFacts {
  /** The API operation that was called. */
  operation?: string | undefined;
  /** The tables that were read. */
  tables?: string[] | undefined;
  /** The document that was read. */
  document?: string | undefined;
  /** The HTTP status that the upstream answered with. */
  status?: number | undefined;
  /** How many rows were read or written. */
  rowCount?: number | undefined;
  /** In a write of many rows, how many were refused. */
  failedRows?: number | undefined;
  /** In a write of many rows, how many may or may not have been written. */
  unknownRows?: number | undefined;
  /** The workbench table that the call made. */
  savedAs?: string | undefined;
}

/** What a handler is given beside its arguments. */
export interface CallContext {
  /** Who is calling. */
  caller: Caller;
  /**
   * Identifies the caller. Two people can have one name but never one id, so key what a caller owns by this. It is
   * absent for the local user.
   */
  callerId?: string | undefined;
  /** The caller is at this machine, as on stdio, so its paths mean something to them and may be shown. */
  isLocal?: boolean | undefined;
  /** The caller's access token from the identity provider, where they have one. It is only for token exchange. */
  signInToken?: (() => Promise<string>) | undefined;
  /** Calls the server's other tools as this caller. */
  tools: Tools;
  /** The caller's own tables and files, if they are served a workbench. */
  workbench?: Workbench | undefined;
  /** Adds names and counts to this call's line in the audit log. Never pass values. */
  audit: (facts: AuditFacts) => void;
  /**
   * Aborts when the client cancels or the deadline passes. Pass it to all I/O. It also tells the HTTP client how much
   * time is left and whose call it is, even through `AbortSignal.any`.
   */
  signal: AbortSignal;
  /** When the call runs out of time, on the `Date.now()` clock. */
  deadline: number;
  /**
   * Where this caller reaches the server, without `/mcp`, for links to its downloads. It is absent on stdio and on
   * a server of your own, where core serves no downloads.
   */
  serverUrl?: string | undefined;
  /** Reports progress to a client that asked for it. */
  progress: (done: number, total?: number, message?: string) => void;
  /**
   * Present when a token confirmed this call, and the same if that token is ever used again. Derive the
   * upstream's idempotency key from it.
   */
  confirmationId?: string | undefined;
}

/** What a tool's `rows` function is given beside its arguments. */
export interface RowsContext extends CallContext {
  /** The `next` of the last batch that was kept, when an unfinished load is continued. */
  resume?: unknown;
}
