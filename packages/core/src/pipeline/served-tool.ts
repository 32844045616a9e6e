import { z } from "zod";
import type { CallContext, Effect, Tool } from "../define/tool.js";
import { messageOf, SettingsError, ToolError, UpstreamError } from "../errors.js";
import type { Services } from "../runtime/services.js";
import { parseArguments } from "./arguments.js";
import type { Outcome } from "./audit.js";
import { type ClientLink, Question } from "./client-link.js";
import { confirm, Declined } from "./confirm.js";
import { advertise, type JsonSchema } from "./input-schema.js";
import { present, presentError, type ToolResult } from "./present.js";
import { runBounded } from "./run.js";

const NAME = /^[\w.-]{1,64}$/;

/** A tool as clients see it, with the pipeline around its handler. */
export interface ServedTool {
  name: string;
  effect: Effect;
  /** Whether some calls need a confirmation. */
  mayAsk: boolean;
  inputSchema: JsonSchema;
  /** The rest of its entry in the tool list. */
  listing: { title?: string; description: string; annotations: object; _meta?: object };
  call: (args: Record<string, unknown>, link: ClientLink) => Promise<ToolResult | Question>;
}

const ANNOTATIONS: Record<Effect, object> = {
  read: { readOnlyHint: true },
  write: { readOnlyHint: false, destructiveHint: false },
  destructive: { readOnlyHint: false, destructiveHint: true },
};

function outcomeOf(error: unknown, link: ClientLink): Outcome {
  if (error instanceof Declined) return "declined";
  if (error instanceof UpstreamError && error.outcomeUnknown) return "unknown";
  return link.signal?.aborted ? "cancelled" : "error";
}

function schemaOf(name: string, input: z.ZodObject): JsonSchema {
  if (!NAME.test(name))
    throw new SettingsError(`"${name}" is not a tool name: use up to 64 letters, digits, _ - and dots.`);
  try {
    return advertise(input);
  } catch (error) {
    throw new SettingsError(`The input of ${name} cannot be listed: ${messageOf(error)}`);
  }
}

/** parse arguments → policy → confirm → run → redact → fit → audit */
export function serveTool(tool: Tool, services: Services): ServedTool {
  const { name, title, description, effect, whenCut } = tool;
  const { audit, redactor, timeoutMs } = services;
  const changes = effect !== "read";
  const preview: Tool["preview"] = tool.preview ?? (effect === "destructive" ? (args) => args : undefined);
  const input = z.object({
    ...tool.input,
    ...(preview && {
      confirmation: z.string().optional().describe("Only the token that a preview returned"),
    }),
  });
  const inputSchema = schemaOf(name, input);
  const meta = preview ? { ...tool.meta, "anthropic/requiresUserInteraction": true } : tool.meta;

  async function run<Result>(
    handler: (context: CallContext) => Result | Promise<Result>,
    acts: boolean,
    link: ClientLink,
  ): Promise<Result> {
    try {
      return await runBounded(handler, { timeoutMs, redactor, changes: acts }, link);
    } catch (error) {
      if (error instanceof ToolError) throw error;
      services.log(
        `${name} failed unexpectedly: ${(error instanceof Error && error.stack) || messageOf(error)}`,
      );
      throw new UpstreamError(`${name} failed unexpectedly: ${messageOf(error)}`, {
        outcomeUnknown: acts,
      });
    }
  }

  async function call(given: Record<string, unknown>, link: ClientLink): Promise<ToolResult | Question> {
    const startedAt = Date.now();
    let outcome: Outcome = "ok";
    let args: Record<string, unknown> | undefined;
    try {
      args = parseArguments(given, input, inputSchema);
      if (changes) audit?.assertWritable();
      if (preview) {
        const { confirmation, ...rest } = args;
        args = rest;
        const makePreview = () => run((context) => preview(rest, context), false, link);
        const token = confirmation as string | undefined;
        const instead = await confirm({ tool: name, args, token, preview: makePreview }, link, services);
        if (instead) {
          outcome = "asked";
          return instead instanceof Question
            ? instead
            : present(instead, "The whole of it will be used.", services);
        }
      }
      const accepted = args;
      // A result that cannot be presented is no proof that nothing was changed.
      const handler = async (context: CallContext) =>
        present(await tool.run(accepted, context), whenCut, services);
      return await run(handler, changes, link);
    } catch (error) {
      outcome = outcomeOf(error, link);
      return presentError(error, redactor);
    } finally {
      audit?.record({ caller: link.caller?.name ?? "local", tool: name, outcome, startedAt, args });
    }
  }

  const listing = {
    ...(title && { title }),
    description,
    annotations: ANNOTATIONS[effect],
    ...(meta && { _meta: meta }),
  };
  return { name, effect, mayAsk: preview !== undefined, inputSchema, listing, call };
}
