import { ToolError } from "@kumiki/core/toolset";
import { ID_ADVICE, tidyId, USER_ID } from "./ids.js";
import type { Settings } from "./settings.js";

const SHOWN = 5;
const ASK_OPERATOR = "Nothing was sent. Only the operator can change that list.";

export type Audience = string[] | "all";

const some = (ids: string[]) =>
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
    throw new ToolError(`LINE_ALLOWED_RECIPIENTS does not include ${some(refused)}.`, {
      advice: ASK_OPERATOR,
    });
  }

  function one(typed: string | undefined): string {
    const id = named(typed);
    permit([id]);
    return id;
  }

  /** Checked before the first batch goes, since LINE refuses a whole batch for one malformed ID. */
  function many(typed: string[]): string[] {
    const ids = typed.map(tidyId);
    const malformed = ids.filter((id) => !USER_ID.test(id)).map((id) => `"${id.slice(0, 40)}"`);
    if (malformed.length > 0) {
      throw new ToolError(`user_ids holds what is not a user ID: ${some(malformed)}.`, {
        advice: `Nothing was sent. Groups take line_send_message. ${ID_ADVICE}`,
      });
    }
    permit(ids);
    return ids;
  }

  function audience(userIds: string[] | undefined, all = false): Audience {
    if (!all && userIds?.length) return many(userIds);
    if (!all || userIds?.length) {
      throw new ToolError("Pass either user_ids, with at least one ID, or all: true.", {
        advice: "Nothing was sent.",
      });
    }
    if (!allowed) return "all";
    throw new ToolError("all: true is refused, because LINE_ALLOWED_RECIPIENTS limits who may be sent to.", {
      advice: `${ASK_OPERATOR} Pass allowed recipients in user_ids.`,
    });
  }

  return { named, one, audience };
}

export type Recipients = ReturnType<typeof createRecipients>;
