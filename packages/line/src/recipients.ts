import { ToolError } from "@kumiki/core/toolset";
import type { Filter } from "./filter.js";
import { ID_ADVICE, tidyId, USER_ID } from "./ids.js";
import type { Settings } from "./settings.js";

const SHOWN = 5;
const ASK_OPERATOR = "Nothing was sent. Only the operator can change that list.";

/** Those of an audience, or those whom a filter picks from an audience or from every friend. */
export interface Narrowed {
  audienceId: number | undefined;
  /** Its size when the call began, to which a confirmation is bound. */
  audienceSize: number | undefined;
  filter: Filter | undefined;
}

export type Target = string[] | "all" | Narrowed;

export interface TargetInput {
  user_ids?: string[] | undefined;
  all?: boolean | undefined;
  audience_id?: number | undefined;
  audienceSize?: number | undefined;
  filter?: Filter | undefined;
}

const listed = (ids: string[]) =>
  ids.slice(0, SHOWN).join(", ") + (ids.length > SHOWN ? ` and ${ids.length - SHOWN} more` : "");

/** Decides whom a call means. Every send gets its recipients here, which is what makes the allow-list hold. */
export function createRecipients({ defaultUserId, allowedRecipients }: Settings) {
  const allowed = allowedRecipients && new Set(allowedRecipients);

  function named(typed: string | undefined): string {
    // A blank ID is a mistake, and must not send someone else's message to the default user.
    const id = typed === undefined ? defaultUserId : tidyId(typed);
    if (id) return id;
    const problem = typed === undefined ? "is needed, because LINE_DEFAULT_USER_ID is not set" : "is blank";
    throw new ToolError(`user_id ${problem}.`, { advice: ID_ADVICE });
  }

  function permit(ids: string[]): void {
    const refused = allowed ? ids.filter((id) => !allowed.has(id)) : [];
    if (refused.length === 0) return;
    throw new ToolError(`LINE_ALLOWED_RECIPIENTS does not include ${listed(refused)}.`, {
      advice: ASK_OPERATOR,
    });
  }

  function one(typed: string | undefined): string {
    const id = named(typed);
    permit([id]);
    return id;
  }

  /** Checked before the first batch goes, since LINE refuses a whole batch for one malformed ID. */
  function many(typed: string[], source = "user_ids"): string[] {
    const ids = typed.map(tidyId);
    const malformed = ids.filter((id) => !USER_ID.test(id)).map((id) => `"${id.slice(0, 40)}"`);
    if (malformed.length > 0) {
      throw new ToolError(`${source} holds what is not a user ID: ${listed(malformed)}.`, {
        advice: `Nothing was sent. Groups take line_send_message. ${ID_ADVICE}`,
      });
    }
    permit(ids);
    return ids;
  }

  /** An audience's members are checked against the list when it is looked up. */
  function target(input: TargetInput): Target {
    const { user_ids = [], all = false, audience_id: audienceId, audienceSize, filter } = input;
    const hasIds = user_ids.length > 0;
    const chosen = [hasIds, all, audienceId !== undefined].filter(Boolean).length;
    if (chosen > 1 || (filter ? hasIds : chosen === 0)) {
      throw new ToolError(
        "Pass either user_ids, with at least one ID, or all: true, or audience_id or filter.",
        {
          advice: "Nothing was sent. A filter can narrow an audience, but not user_ids.",
        },
      );
    }
    if (hasIds) return many(user_ids);
    if (audienceId !== undefined || !allowed)
      return all && !filter ? "all" : { audienceId, audienceSize, filter };
    const what = filter ? "A filter of every friend" : "all: true";
    throw new ToolError(`${what} is refused, because LINE_ALLOWED_RECIPIENTS limits who may be sent to.`, {
      advice: `${ASK_OPERATOR} Pass allowed recipients in user_ids.`,
    });
  }

  return { named, one, many, target, isLimited: allowed !== undefined };
}

export type Recipients = ReturnType<typeof createRecipients>;
