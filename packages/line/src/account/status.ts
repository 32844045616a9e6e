import type { HttpClient } from "@kumiki/core/toolset";
import * as replies from "../replies.js";

export const botOf = (api: HttpClient, signal: AbortSignal, cacheMs?: number) =>
  api.get("/v2/bot/info", { schema: replies.bot, signal, cacheMs });

/** This month's messages. LINE counts one for each person that a send reaches. */
export async function quotaOf(api: HttpClient, signal: AbortSignal) {
  const [{ value: limit }, { totalUsage: used }] = await Promise.all([
    api.get("/v2/bot/message/quota", { schema: replies.quota, signal }),
    api.get("/v2/bot/message/quota/consumption", { schema: replies.consumption, signal }),
  ]);
  return limit == null
    ? ({ limit: "unlimited", used, left: "unlimited" } as const)
    : { limit, used, left: Math.max(0, limit - used) };
}

export async function statusOf(api: HttpClient, signal: AbortSignal) {
  const [account, quota] = await Promise.all([botOf(api, signal), quotaOf(api, signal)]);
  return { account, quota };
}
