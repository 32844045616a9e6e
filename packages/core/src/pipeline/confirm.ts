import type { Preview, Tool } from "../define/tool.js";
import { ToolError } from "../errors.js";
import { fittingStart } from "../json/size.js";
import { stringifyJson } from "../json/values.js";
import type { Masker } from "../secrets/masker.js";
import type { Redactor } from "../secrets/redactor.js";
import type { Tokens } from "../state/shared-state.js";
import { Approvals, isToken } from "./approvals.js";
import type { ActiveCall, Stage } from "./call.js";
import type { RequestContext } from "./request.js";

const MAX_QUESTION = 6000;

export class Declined extends ToolError {
  constructor() {
    super("The person declined, so nothing was done.", {
      advice: "Do not try again unless they ask you to.",
    });
  }
}

/** Ends a call that cannot wait for the person. The client repeats the call with the token once they agree. */
export class ConfirmationNeeded extends ToolError {
  override name = "ConfirmationNeeded";

  constructor(
    readonly tool: string,
    readonly preview: Preview,
    readonly token: string,
    /** The text of the dialog, where the client shows one. Otherwise the model is given the preview and token. */
    readonly question: string | undefined,
  ) {
    super(`${tool} has not run, because the person must confirm it first.`);
  }
}

export interface ConfirmationRules {
  tokens: Tokens;
  tokenOnly: boolean;
  sample: boolean;
  redactor: Redactor;
  masker?: Masker | undefined;
  /** A reload can point a tool at another system, and what the person agreed to does not go with it. */
  destinations: () => string[];
}

function asQuestion(tool: string, preview: Preview, redactor: Redactor): string {
  const line = ([name, value]: [string, unknown]) =>
    `${name}: ${typeof value === "string" ? value : stringifyJson(value)}`;
  const lines =
    typeof preview === "string"
      ? [preview]
      : Object.entries(preview)
          .filter(([, value]) => value !== undefined)
          .map(line);
  // Each line is cut by itself, so that a long message cannot push the number of recipients out of sight.
  const shown = lines.map((whole) => {
    const redacted = redactor.data(whole);
    const start = fittingStart(redacted, Math.max(200, MAX_QUESTION / lines.length));
    return start === redacted ? start : `${start}…[${redacted.length - start.length} more characters]`;
  });
  return `Allow ${tool} to do this?\n\n${shown.join("\n")}`;
}

/**
 * Takes `confirmation` out of the client's arguments. A tool that does not list it accepts a token all the same,
 * since it may call one that asks.
 */
export const takeToken =
  (isListed: boolean): Stage =>
  (call, next) => {
    const { confirmation } = call.args;
    if (isListed ? confirmation !== undefined : isToken(confirmation)) {
      const { confirmation: _token, ...args } = call.args;
      call.args = args;
      call.state.token = confirmation === null ? undefined : stringifyJson(confirmation).replaceAll('"', "");
    }
    return next();
  };

/** Answers the client with the preview and the token, where it shows no dialog. */
export const offerToken: Stage = (call, next) =>
  next().catch((error: unknown) => {
    if (!(error instanceof ConfirmationNeeded) || error.question !== undefined) throw error;
    call.state.asked = true;
    const status = error.tool === call.tool ? "Nothing was done yet." : `${error.tool} has not run yet.`;
    return {
      preview: error.preview,
      confirmation: error.token,
      next: `${status} Show the preview to the person. If they agree, repeat this call with this confirmation.`,
    };
  });

/** A token makes the client repeat its whole call, which would also repeat the changes that it has made so far. */
function assertRepeatable(call: ActiveCall): void {
  const { chain, root } = call;
  const done = root.state.writes?.filter((write) => !chain.includes(write)) ?? [];
  if (done.length === 0) return;
  const names = [...new Set(done.map(({ tool }) => tool))].join(", ");
  throw new ToolError(
    `${root.tool} stopped part way. It has already run ${names}, and ${call.tool} now needs a confirmation.`,
    { advice: `Do not repeat it. Check what was done, and call ${call.tool} directly for the rest.` },
  );
}

/** Lets a call go on only once the person has agreed to its preview, if it has one. */
export function confirm(makePreview: Tool["preview"], rules: ConfirmationRules): Stage {
  const { tokenOnly, redactor, masker, destinations } = rules;

  async function obtainConsent(
    call: ActiveCall,
    { ask, rounds }: RequestContext,
    presented: string | undefined,
  ) {
    const { root, state } = call;
    const approvals = (root.state.approvals ??= new Approvals(root, rounds !== undefined, rules));
    if (presented) {
      const isValid = await approvals.redeem(presented);
      if (rounds?.answer?.agreed === false) throw new Declined();
      if (!isValid) {
        throw new ToolError(
          "That confirmation is used up, over 10 minutes old, or for other arguments. Nothing was done.",
          {
            advice:
              "If the action is still wanted and has not happened, call again without it for a new preview.",
          },
        );
      }
    }
    if (!makePreview) return;
    state.confirmationId = approvals.use(call, destinations());
    state.confirmed = state.confirmationId !== undefined;
    if (state.confirmed) return;

    state.onTable = (table) => approvals.pin(table);
    const whole = await makePreview(call.args, call.contextFor({ mayWrite: false }));
    if (whole === undefined) return;
    const preview = (masker?.data(whole) ?? whole) as Preview;
    const question = ask || rounds ? asQuestion(call.tool, preview, redactor) : undefined;
    if (ask && question) {
      state.confirmed = await call.pauseFor(ask(question));
      if (state.confirmed) return;
      throw new Declined();
    }
    assertRepeatable(call);
    throw new ConfirmationNeeded(call.tool, preview, await approvals.issue(call, destinations()), question);
  }

  function proceed(call: ActiveCall, next: () => Promise<unknown>): Promise<unknown> {
    const { root, parent, effect, state } = call;
    state.onTable = state.confirmed ? (table) => root.state.approvals?.assertAsPreviewed(table) : undefined;
    if (parent && effect !== "read") (root.state.writes ??= []).push(call);
    return next();
  }

  return (call, next) => {
    const request: RequestContext = tokenOnly ? {} : call.request;
    // Where the client has a dialog, a token from the model does not stand in for the person's answer.
    const token = request.rounds ? request.rounds.answer?.token : request.ask ? undefined : call.state.token;
    const presented = call.parent ? undefined : token;
    const { state } = call;
    if (state.coveredByParent) {
      // The parent's confirmation covers one run. If a middleware calls `next` again, the person is asked.
      [state.confirmed, state.coveredByParent] = [true, false];
      return proceed(call, next);
    }
    if (!makePreview && !presented) return proceed(call, next);
    return obtainConsent(call, request, presented).then(() => proceed(call, next));
  };
}
