import { type HttpClient, ToolError } from "@kumiki/core/toolset";
import { adviseOn } from "../api.js";
import * as replies from "../replies.js";

const NO_PROGRESS =
  "LINE tells the progress only of a send to an audience or a filter, for 14 days. Pass the request_id that it gave.";

const MEANINGS: Record<string, string> = {
  waiting: "LINE has not begun. Ask again later.",
  sending: "LINE is still sending. Ask again later.",
  succeeded: "LINE has sent it, which does not mean that everyone has received it.",
  failed: "LINE could not send it.",
};

export async function progressOf(api: HttpClient, requestId: string | undefined, signal: AbortSignal) {
  if (!requestId?.trim()) throw new ToolError("request_id is needed.", { advice: NO_PROGRESS });
  const progress = await api
    .get("/v2/bot/message/progress/narrowcast", {
      query: { requestId: requestId.trim() },
      schema: replies.progress,
      signal,
    })
    .catch(adviseOn([400, 404], NO_PROGRESS));
  return { ...progress, note: MEANINGS[progress.phase] };
}
