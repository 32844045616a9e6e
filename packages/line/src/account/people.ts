import { type HttpClient, path } from "@kumiki/core/toolset";
import { adviseOn } from "../api.js";
import * as replies from "../replies.js";

/** More IDs than this would not fit into one result. */
const LARGEST_PAGE = 500;

const NO_PROFILE =
  "LINE gives no profile for someone who is not a friend, blocked the account or withheld consent, or whose ID " +
  "is from another provider. A message to them may be accepted and never arrive.";
const NO_GROUP = "The account is not in that group. line_list_contacts shows the groups that it knows.";
const UNVERIFIED =
  "Only verified and premium accounts can list followers. Any account can learn user IDs by webhook: the " +
  "operator sets LINE_CHANNEL_SECRET, runs this server with --http and registers /line/webhook with LINE, and " +
  "line_list_contacts then lists whoever follows or writes. The developer's own user ID is on the Basic " +
  "settings tab of the LINE Developers Console. line_broadcast with all: true needs no IDs.";

export async function profileOf(api: HttpClient, id: string, signal: AbortSignal) {
  if (!id.startsWith("C")) {
    return api
      .get(path`/v2/bot/profile/${id}`, { schema: replies.profile, signal })
      .catch(adviseOn(404, NO_PROFILE));
  }
  const [group, { count }] = await Promise.all([
    api.get(path`/v2/bot/group/${id}/summary`, { schema: replies.group, signal }),
    api.get(path`/v2/bot/group/${id}/members/count`, { schema: replies.memberCount, signal }),
  ]).catch(adviseOn(404, NO_GROUP));
  return { ...group, memberCount: count };
}

export async function followersOf(
  api: HttpClient,
  { start, limit }: { start?: string | undefined; limit?: number | undefined },
  signal: AbortSignal,
) {
  const query = { start: start?.trim() || undefined, limit: limit && Math.min(limit, LARGEST_PAGE) };
  const { userIds, next } = await api
    .get("/v2/bot/followers/ids", { query, schema: replies.followerIds, signal })
    .catch(adviseOn(403, UNVERIFIED));
  return { user_ids: userIds, ...(next && { next, note: "There are more: pass `next` as `start`." }) };
}
