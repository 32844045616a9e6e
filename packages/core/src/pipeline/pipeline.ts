// The order of the stages. Each one runs around those below it, so a result passes through them from the bottom up.
import type { Middleware } from "../define/middleware.js";
import type { Resource } from "../define/resource.js";
import { type Effect, inputOf, mayAsk, type Tool } from "../define/tool.js";
import type { Masker } from "../secrets/masker.js";
import { parseArguments } from "./arguments.js";
import type { AuditLog } from "./audit-log.js";
import { audit } from "./audit.js";
import { ActiveCall, type Origin, type Stage, type Callee } from "./call.js";
import { confirm, ConfirmationNeeded, type ConfirmationRules, offerToken, takeToken } from "./confirm.js";
import { enforceDeadline } from "./deadline.js";
import { describeError, explainErrors } from "./errors.js";
import { fitToSize } from "./fit.js";
import { type Listing, listingOf } from "./listing.js";
import { mask, refuseMasked } from "./mask.js";
import { observe, type Observer } from "./observe.js";
import { keepToListed, parseOutput } from "./output.js";
import { redact } from "./redact.js";
import type { RequestContext } from "./request.js";
import { asText, dataOf, errorResult, markAsSample, type ToolResult, toToolResult } from "./result.js";
import { saveRows, withSaveAs } from "./save-rows.js";

export interface PipelineOptions extends ConfirmationRules, Pick<Callee, "callOther" | "workbenchFor"> {
  instance: string;
  /** Absent where the toolset's results hold no other system's fields. */
  masker: Masker | undefined;
  timeoutMs: number;
  audit: AuditLog | undefined;
  observers: Observer[];
  log: (message: string) => void;
  /** The server's, and then the toolset's own. */
  middleware: Middleware[];
  /** Absent where the toolset's own names for its tools and settings are the ones in use. */
  rename: ((text: string) => string) | undefined;
}

type Arguments = Record<string, unknown>;

/** A tool with the pipeline around its handler. */
export interface ServedTool {
  effect: Effect;
  timeoutMs: number;
  listing: Listing;
  /** Answers a client. A `ConfirmationNeeded` comes back only where the request has `rounds`. */
  call: (args: Arguments, request: RequestContext) => Promise<ToolResult | ConfirmationNeeded>;
  /** Answers another tool with the data, uncut. It throws on failure. */
  callFrom: (args: Arguments, origin: Origin) => Promise<unknown>;
}

export interface ServedResource extends Omit<Resource, "read"> {
  read: (uri: string, params: Record<string, string>, request: RequestContext) => Promise<string>;
}

const present = (stages: (Stage | false | undefined)[]) =>
  stages.filter((stage) => typeof stage === "function");

/** A middleware that forgets to return would otherwise answer "Done.", whether or not anything was. */
const asStage =
  (middleware: Middleware): Stage =>
  async (call, next) => {
    let gaveNothing = false;
    const result = await middleware(call, async () => {
      const data = await next();
      gaveNothing = data === undefined;
      return data;
    });
    if (result === undefined && !gaveNothing)
      throw new TypeError("a middleware returned nothing. It must return the result of next(), or its own");
    return result;
  };

function calleeOf(kind: Callee["kind"], effect: Effect, timeoutMs: number, options: PipelineOptions): Callee {
  const { redactor, callOther, workbenchFor, rename = (text) => text } = options;
  return { kind, effect, timeoutMs, redactor, callOther, workbenchFor, rename };
}

export function serveTool(tool: Tool, options: PipelineOptions): ServedTool {
  const { name, effect, output, rows, timeoutMs = options.timeoutMs } = tool;
  const { redactor, masker, sample, rename } = options;
  const callee = calleeOf("tool", effect, timeoutMs, options);
  const input = rows ? withSaveAs(inputOf(tool)) : inputOf(tool);
  const listing = listingOf(tool, input, rename);
  const preview = mayAsk(tool) ? (tool.preview ?? ((args) => args)) : undefined;

  const stagesFor = (client: boolean) =>
    present([
      observe(options.observers, options.instance),
      options.audit && audit(options.audit, options.instance, masker),
      explainErrors(options.log),
      client && listing.outputSchema && keepToListed(listing.outputSchema),
      client && sample && markAsSample,
      client && fitToSize(tool.whenCut && callee.rename(tool.whenCut), sample),
      masker && !tool.unmasked && mask(masker),
      redact(redactor),
      client && offerToken,
      enforceDeadline(timeoutMs, tool.timeoutMs !== undefined),
      (mayAsk(tool) || !listing.inputSchema.properties?.confirmation) && takeToken(mayAsk(tool)),
      parseArguments(input, listing.inputSchema),
      ...options.middleware.map(asStage),
      masker && effect !== "read" && refuseMasked,
      confirm(preview, options),
      output && parseOutput(output),
    ]);
  // Most tools are never called, so a start does not build their stages.
  let forClients: Stage[] | undefined;
  let forTools: Stage[] | undefined;

  function handler(call: ActiveCall): unknown {
    // A slow middleware or preview can outlast the call, which has then been reported as not done.
    call.signal.throwIfAborted();
    if (rows && call.args.saveAs !== undefined) return saveRows(call, rows, options);
    call.state.mayHaveActed = effect !== "read";
    return tool.run(call.args, call.contextFor({ mayWrite: effect !== "read" }));
  }

  return {
    effect,
    timeoutMs,
    listing,
    call: (args, request) =>
      new ActiveCall(name, args, callee, request).run((forClients ??= stagesFor(true)), handler).then(
        (result) => toToolResult(result, sample),
        (error: unknown) =>
          error instanceof ConfirmationNeeded ? error : errorResult(describeError(error, redactor)),
      ),
    callFrom(args, { parent, confirmed }) {
      const call = new ActiveCall(name, args, callee, parent);
      call.state.coveredByParent = confirmed;
      return call.run((forTools ??= stagesFor(false)), handler);
    },
  };
}

/** A resource has no pages, so it is never cut. */
export function serveResource(resource: Resource, options: PipelineOptions): ServedResource {
  const { redactor, masker, sample, timeoutMs } = options;
  const callee = calleeOf("resource", "read", timeoutMs, options);
  const stages = present([
    observe(options.observers, options.instance),
    options.audit && audit(options.audit, options.instance, masker),
    explainErrors(options.log),
    sample && markAsSample,
    masker && mask(masker),
    redact(redactor),
    enforceDeadline(timeoutMs),
    ...options.middleware.map(asStage),
  ]);
  const handler = (call: ActiveCall) =>
    resource.read({ ...call.contextFor({ mayWrite: false }), params: call.args as Record<string, string> });

  return {
    ...resource,
    description: callee.rename(resource.description),
    read: (uri, params, request) =>
      new ActiveCall(uri, params, callee, request).run(stages, handler).then(
        (result) => asText(dataOf(result) ?? null),
        (error: unknown) => Promise.reject(new Error(describeError(error, redactor))),
      ),
  };
}
