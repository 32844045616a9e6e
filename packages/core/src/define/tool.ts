import { z } from "zod";
import { isRecord } from "../json/values.js";
import { isPortableName } from "../text/names.js";
import { checkFields, invalidDefinition, isZodSchema, must, optional, type Rule } from "./check.js";
import type { CallContext, RowsContext } from "./context.js";
import type { RichResult } from "./result.js";
import type { RowBatch } from "./rows.js";

/** What a tool does to the world. It sets the annotations, and read-only mode keeps only `read`. */
export type Effect = "read" | "write" | "destructive";

/** What a person reads before agreeing to an action. */
export type Preview = string | Record<string, unknown>;

/** A tool's arguments: a `z.object`, or just its shape. */
export type ToolInput = z.ZodObject | z.ZodRawShape;

/** The arguments as a handler gets them. */
export type ArgumentsOf<Input extends ToolInput> = z.output<ObjectOf<Input>>;

/** An input as a `z.object`, whichever way it was written. */
export type ObjectOf<Input extends ToolInput> = Input extends z.ZodObject
  ? Input
  : z.ZodObject<Extract<Input, z.ZodRawShape>>;

/** A value that is read-only at every depth. */
export type DeepReadonly<Value> = Value extends Date
  ? Value
  : { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

/** What a handler may return, given its `output`. */
export type ResultFor<Output> = Output extends z.ZodObject
  ? z.input<Output> | DeepReadonly<z.input<Output>> | RichResult<DeepReadonly<z.input<Output>>>
  : unknown;

/** A value as it is once it has been sent as JSON. */
export type AsJson<Value> = unknown extends Value
  ? unknown
  : Value extends { toJSON: () => infer Json }
    ? Json
    : Value extends bigint
      ? number | string
      : Value extends object
        ? { -readonly [Key in keyof Value]: AsJson<Value[Key]> }
        : Value;

/** A handler's result as a client gets it: an object, or else text. */
export type Received<Result> = unknown extends Result
  ? unknown
  : Result extends RichResult<infer Data>
    ? Received<Data>
    : Result extends readonly unknown[] | Date
      ? string
      : Result extends object
        ? AsJson<Result>
        : string;

/** Hints for the client that `effect` does not settle. */
export interface ToolAnnotations {
  /** Marks a `write` that can overwrite data, without making it ask for confirmation. */
  destructiveHint?: true;
  /** Repeating the call with the same arguments changes nothing more. */
  idempotentHint?: boolean;
  /** The tool reaches things outside the server's own systems, as a web search does. */
  openWorldHint?: boolean;
}

/** What you pass to `defineTool`. */
export interface ToolDefinition<
  Name extends string = string,
  Input extends ToolInput = ToolInput,
  Output extends z.ZodObject | undefined = z.ZodObject | undefined,
  Result = unknown,
> {
  /** Up to 64 letters, digits, `_`, `-` and dots. */
  name: Name;
  /** A name for people to read. */
  title?: string;
  /** Tells the model what the tool does and when to use it. */
  description: string;
  /** Read-only mode keeps only the tools that `read`, and a `destructive` tool asks the person first. */
  effect: Effect;
  /**
   * The arguments, as a `z.object` or just its shape. Describe each one. Refinements may be async. Leave it out for a
   * tool with no arguments.
   */
  input?: Input;
  /**
   * The shape of the result, which clients are shown as `outputSchema`. The result is parsed with it, so fields that it
   * does not declare are left out.
   */
  output?: Output;
  /** The time that a call may take, in place of `KUMIKI_TIMEOUT_MS`. */
  timeoutMs?: number;
  /** Tells the model how to get the rest of a result that is over 20,000 characters, which core cuts. */
  whenCut?: string;
  /** Spares its result the toolset's masking, for a tool that describes fields and holds none of their values. */
  unmasked?: boolean;
  /** More hints for the client. */
  annotations?: ToolAnnotations;
  /** Extra `_meta` for the tool list. */
  meta?: Record<string, unknown>;
  /**
   * Makes core ask for confirmation before `run`, unless it returns `undefined` for these arguments.
   * It must change nothing. A destructive tool without one is previewed by its arguments. If it opens a workbench table,
   * `run` can open only that version of the table.
   */
  preview?: (
    args: ArgumentsOf<Input>,
    context: CallContext,
  ) => Preview | undefined | Promise<Preview | undefined>;
  /**
   * Does the work. It returns an object, text, other JSON data or `rich(…)`, or throws a `ToolError`. A `Map`, a `Set`,
   * a `Buffer` or a promise inside the result is an error.
   */
  run: (args: ArgumentsOf<Input>, context: CallContext) => Result | Promise<Result>;
  /**
   * Offers all the rows of a tool that reads. Where a workbench is served, the tool then takes `saveAs`, and this runs
   * in place of `run`. Ending normally says that the last row was seen.
   */
  rows?: ((args: ArgumentsOf<Input>, context: RowsContext) => AsyncIterable<RowBatch>) | undefined;
  /** Optional arguments that are of use only with a workbench. A caller who has none is not offered them. */
  workbenchArguments?: string[] | undefined;
}

/** A checked definition. Its type parameters serve the test client. */
export interface Tool<
  Name extends string = string,
  Args = unknown,
  Result = unknown,
> extends ToolDefinition<Name> {
  /** Only a type: it is never set. */
  readonly types?: { args: Args; result: Result };
}

const EFFECTS: unknown[] = ["read", "write", "destructive"];
const MAX_TIMEOUT_MS = 3_600_000;

const isZodObject = (value: unknown): value is z.ZodObject => value instanceof z.ZodObject;

function isUnsendable({ _zod: { def } }: z.core.$ZodType): boolean {
  if ("innerType" in def) return isUnsendable(def.innerType as z.core.$ZodType);
  return ["date", "bigint", "map", "set"].includes(def.type) && !("coerce" in def && def.coerce);
}

const TOOL_FIELDS: Record<keyof ToolDefinition, Rule> = {
  name: [
    (value) => typeof value === "string" && isPortableName(value),
    "up to 64 letters, digits, _, - and dots",
  ],
  title: optional(must.text),
  description: must.text,
  effect: [(value) => EFFECTS.includes(value), "read, write or destructive"],
  input: optional([
    (value) => isZodObject(value) || (isRecord(value) && Object.values(value).every(isZodSchema)),
    "a z.object or its shape, made with zod 4",
  ]),
  output: optional([isZodObject, "a z.object, made with zod 4"]),
  timeoutMs: optional([
    (value) => typeof value === "number" && value >= 1 && value <= MAX_TIMEOUT_MS,
    `a number from 1 to ${MAX_TIMEOUT_MS}`,
  ]),
  whenCut: optional(must.text),
  unmasked: optional(must.flag),
  annotations: optional(must.object),
  meta: optional(must.object),
  preview: optional(must.func),
  run: must.func,
  rows: optional(must.func),
  workbenchArguments: optional(must.list),
};

const ANNOTATION_FIELDS: Record<keyof ToolAnnotations, Rule> = {
  destructiveHint: optional([(value) => value === true, "true, or left out"]),
  idempotentHint: optional(must.flag),
  openWorldHint: optional(must.flag),
};

export const inputOf = ({ input = {} }: Tool): z.ZodObject => (isZodObject(input) ? input : z.object(input));

/** Whether some of its calls need a confirmation. */
export const mayAsk = ({ preview, effect }: Tool): boolean =>
  preview !== undefined || effect === "destructive";

export function checkTool(tool: Tool): void {
  const subject = `The tool ${tool?.name || "without a name"}`;
  checkFields(subject, tool, TOOL_FIELDS);
  if (tool.annotations) checkFields(subject, tool.annotations, ANNOTATION_FIELDS);
  const { input = {} } = tool;
  const shape = isZodObject(input) ? input.shape : input;
  const [unsendable] =
    Object.entries(shape).find(([, schema]) => isUnsendable(schema as z.core.$ZodType)) ?? [];
  if (unsendable)
    throw invalidDefinition(
      subject,
      `JSON cannot carry the type of "${unsendable}". Take text, as with z.iso.date(), or an array`,
    );
  const needed = tool.workbenchArguments?.find((name) => !(shape[name] instanceof z.ZodOptional));
  if (needed)
    throw invalidDefinition(subject, `"${needed}" in workbenchArguments is not an optional argument`);
  if (tool.rows && tool.effect !== "read")
    throw invalidDefinition(subject, 'only a tool that reads can have "rows", since a load may be repeated');
  if (tool.rows && "saveAs" in shape)
    throw invalidDefinition(subject, 'core adds "saveAs" to a tool that has rows, so rename that argument');
  if (mayAsk(tool) && "confirmation" in shape)
    throw invalidDefinition(
      subject,
      'core adds "confirmation" to a tool that asks first, so rename that argument',
    );
}

/**
 * Defines a tool, and infers the types of its handlers from `input` and `output`. It throws at once if a field is
 * misspelt or has a wrong value.
 */
export function defineTool<
  const Name extends string,
  Input extends ToolInput = Record<never, never>,
  Output extends z.ZodObject | undefined = undefined,
  // Without `const`, a returned "x" would widen to a string, and so fail to match an enum in `output`.
  const Result extends ResultFor<Output> = ResultFor<Output>,
>(
  definition: ToolDefinition<Name, Input, Output, Result>,
): Tool<Name, z.input<ObjectOf<Input>>, Received<Output extends z.ZodObject ? z.output<Output> : Result>> {
  // Core parses the arguments with `input` before it calls a handler, so their type can be forgotten.
  const tool = definition as unknown as Tool<Name, never, never>;
  checkTool(tool);
  return tool;
}
