import type { Caller } from "./context.js";
import type { RowMapper } from "./rows.js";
import type { Effect } from "./tool.js";
import type { Workbench } from "./workbench.js";

/** One call of a tool, or one read of a resource. */
export interface Call {
  /** Whether a tool is being called or a resource read. */
  readonly kind: "tool" | "resource";
  /** The tool's name as it is served, with any prefix. For a resource, it is the URI. */
  readonly tool: string;
  /** Whether the call reads, writes or destroys. */
  readonly effect: Effect;
  /** The parsed arguments. Assign others before `next` to change what is previewed and run. */
  args: Record<string, unknown>;
  /** Who is calling. */
  readonly caller: Caller;
  /** Aborts when the client cancels or the deadline passes. */
  readonly signal: AbortSignal;
  /** The caller's tables and files, if they are served a workbench. */
  readonly workbench?: Workbench | undefined;
  /** With `saveAs`, rows go to a table and are not in the result. Call this before `next` to filter them too. */
  mapRows(map: RowMapper): void;
}

/**
 * Runs around every call. `next` confirms and runs it, and gives the handler's own data, before that is redacted
 * and cut to size. Return the data, or other data in its place, or throw a `ToolError` to refuse the call.
 */
export type Middleware = (call: Call, next: () => Promise<unknown>) => unknown;
