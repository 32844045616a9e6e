import type { z } from "zod";

/** What a tool does to the world. It sets the annotations, and read-only mode keeps only `read`. */
export type Effect = "read" | "write" | "destructive";

export interface CallContext {
  /** Aborts when the client cancels or the deadline passes. Pass it to all I/O. */
  signal: AbortSignal;
  /** When the call runs out of time, on the `Date.now()` clock. */
  deadline: number;
  progress: (done: number, total?: number, message?: string) => void;
}

/** What a person reads before agreeing to an action. */
export type Preview = string | Record<string, unknown>;

export interface ToolDefinition<Arguments, Input> {
  name: string;
  title?: string;
  description: string;
  effect: Effect;
  /** One described zod schema for each argument. */
  input: Input;
  /** Tells the model how to get the rest when core has to cut a result. */
  whenCut?: string;
  /** Extra `_meta` for the tool list. */
  meta?: Record<string, unknown>;
  /**
   * Makes core ask for confirmation before `run`, unless it returns `undefined` for these arguments.
   * It must change nothing. A destructive tool without one is previewed by its arguments.
   */
  preview?: (args: Arguments, context: CallContext) => Preview | undefined | Promise<Preview | undefined>;
  /** Returns an object, text, other JSON data or `rich(…)`, or throws a `ToolError`. */
  run: (args: Arguments, context: CallContext) => unknown;
}

export type Tool = ToolDefinition<Record<string, unknown>, z.ZodRawShape>;

export function defineTool<Input extends z.ZodRawShape>(
  tool: ToolDefinition<z.output<z.ZodObject<Input>>, Input>,
): Tool {
  // Core parses the arguments with `input` before it calls the tool, so their type can be forgotten.
  return tool as unknown as Tool;
}

export interface Image {
  mimeType: string;
  base64: string;
}

export class RichResult {
  constructor(
    readonly data: unknown,
    readonly images: Image[],
    readonly meta?: Record<string, unknown>,
  ) {}
}

/** A result with images, or with `meta` for the client's own use. Neither counts against the size budget. */
export const rich = (
  data: unknown,
  extras: { images?: Image[]; meta?: Record<string, unknown> },
): RichResult => new RichResult(data, extras.images ?? [], extras.meta);
