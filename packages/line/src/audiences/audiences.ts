import {
  type CallContext,
  type HttpClient,
  messageOf,
  path,
  type Scope,
  ToolError,
  UpstreamError,
  withDeadline,
} from "@kumiki/core/toolset";
import { adviseOn, repeatable } from "../api.js";
import type { Recipients } from "../recipients.js";
import * as replies from "../replies.js";
import { idsOf } from "../table-ids.js";
import type { AudienceInput } from "./input.js";

const UPLOAD = "/v2/bot/audienceGroup/upload";
const IDS_A_REQUEST = 10_000;
/** That is 30 requests, and LINE takes 60 a minute. */
const MAX_MEMBERS = 300_000;
const PAGE_SIZE = 40;
const CLEAN_UP_MS = 5000;
const NO_SUCH_AUDIENCE = "line_list_audiences gives the IDs.";

const rowOf = ({ audienceGroupId, description, status, audienceCount, type }: replies.AudienceGroup) => ({
  audience_id: audienceGroupId,
  name: description,
  status,
  count: audienceCount,
  type,
});

export function createAudiences(api: HttpClient, scope: Scope, recipients: Recipients) {
  // LINE never tells who is in an audience, so an allow-list can only be held against members that were noted here.
  const members = scope.collection<string[]>("line-audiences");

  async function prepare(input: AudienceInput, context: CallContext) {
    const found = await idsOf(input, MAX_MEMBERS, context);
    const ids = [
      ...new Set(recipients.many(found.ids, input.table === undefined ? "user_ids" : "The table")),
    ];
    if (ids.length === 0) throw new ToolError("An audience needs at least one user ID.");
    return { ids, source: found.source };
  }

  /** Part of an audience would pass for the whole, so one that could not be finished is deleted. */
  async function discard(id: number, cause: unknown): Promise<never> {
    const outcome = await withDeadline(CLEAN_UP_MS, undefined, (signal) =>
      api.send("DELETE", path`/v2/bot/audienceGroup/${id}`, repeatable(signal)),
    ).then(
      () => "The unfinished audience was deleted.",
      () => `Audience ${id} holds only some of the IDs and could not be deleted. Do not send to it.`,
    );
    throw new UpstreamError(`${messageOf(cause)} ${outcome}`, {
      advice: cause instanceof ToolError ? cause.advice : undefined,
    });
  }

  async function assertAllowed(id: number, count: number, jobs: number): Promise<void> {
    const [ids] = await members.get([String(id)]);
    if (!ids || count > ids.length || jobs > Math.ceil(ids.length / IDS_A_REQUEST)) {
      throw new ToolError(
        `Audience ${id} is refused: its members cannot be checked against LINE_ALLOWED_RECIPIENTS.`,
        {
          advice:
            "Nothing was sent. Only an audience that line_create_audience made under that list, and that nobody has added to, can be used.",
        },
      );
    }
    recipients.many(ids);
  }

  return {
    async preview(input: AudienceInput, context: CallContext) {
      const { ids, source } = await prepare(input, context);
      const action = "Give LINE these user IDs as an audience. No message is sent.";
      return { action, name: input.name, users: ids.length, first_users: ids.slice(0, 5), ...source };
    },

    async create(input: AudienceInput, context: CallContext) {
      const { signal } = context;
      const { ids, source } = await prepare(input, context);
      const from = (start: number) => ids.slice(start, start + IDS_A_REQUEST).map((id) => ({ id }));
      const json = { description: input.name, audiences: from(0) };
      const { audienceGroupId } = await api.post(UPLOAD, { json, schema: replies.audienceGroup, signal });
      try {
        for (let start = IDS_A_REQUEST; start < ids.length; start += IDS_A_REQUEST) {
          context.progress(start, ids.length);
          await api.send("PUT", UPLOAD, {
            ...repeatable(signal),
            json: { audienceGroupId, audiences: from(start) },
          });
        }
        if (recipients.isLimited) await members.update([String(audienceGroupId)], () => ({ value: ids }));
      } catch (error) {
        await discard(audienceGroupId, error);
      }
      context.audit({ rowCount: ids.length });
      const note =
        "LINE builds it in the background, and may leave out people who withheld consent. line_list_audiences shows when it is READY.";
      return {
        audience_id: audienceGroupId,
        name: input.name,
        uploaded: ids.length,
        ...source,
        note: scope.hint(note),
      };
    },

    async list(page: number, signal: AbortSignal) {
      const { audienceGroups, hasNextPage, totalCount } = await api.get("/v2/bot/audienceGroup/list", {
        query: { page, size: PAGE_SIZE },
        schema: replies.audienceGroups,
        signal,
      });
      return {
        total: totalCount,
        ...(hasNextPage && { next_page: page + 1 }),
        audiences: audienceGroups.map(rowOf),
      };
    },

    /** An audience that may be sent to, and that LINE has finished. */
    async ready(id: number, signal: AbortSignal) {
      const { audienceGroup, jobs } = await api
        .get(path`/v2/bot/audienceGroup/${id}`, { schema: replies.audience, signal })
        .catch(adviseOn([400, 404], NO_SUCH_AUDIENCE));
      const row = rowOf(audienceGroup);
      if (recipients.isLimited) await assertAllowed(id, row.count ?? 0, jobs.length);
      // An audience stays READY while more IDs are being added, and after that has failed.
      const unfinished = jobs.find(({ jobStatus }) => jobStatus !== "FINISHED");
      if (row.status === "READY" && !unfinished) return row;
      const state =
        row.status === "READY" ? `an upload to it is ${unfinished?.jobStatus}` : `it is ${row.status}`;
      throw new ToolError(`Audience ${id} is not ready: ${state}.`, {
        advice: /FAILED|EXPIRED/.test(state)
          ? "Nothing was sent. Make it again."
          : "Nothing was sent. Try again later: LINE can take hours.",
      });
    },
  };
}

export type Audiences = ReturnType<typeof createAudiences>;
