import type { Reply } from "../reply.js";
import { type Account, BLOCKED_USER_ID, GROUP, type JsonObject, USER_ID } from "./account.js";
import { checked, NOT_FOUND, ok, refuse, type RouteRequest, type Routes } from "./route.js";
import { BODY_LIMITS, messagesBody, multicastBody } from "./rules/bodies.js";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const BROADCASTS_AN_HOUR = 60;
/** To protect privacy, a filter needs this many friends to choose from, and this many who match. */
const FEWEST = { friends: 100, matches: 50 };

const malformed = (property: string) =>
  refuse(400, `The property, ${property}, in the request body is invalid (line: -, column: -)`);

export function messageRoutes(account: Account): Routes {
  const byRetryKey = new Map<string, { requestId: string; answer: JsonObject }>();
  let lastMessageId = 461_230_966_842_064_896n;
  let broadcasts: number[] = [];
  const narrowcasts = new Map<string, JsonObject[]>();

  const sentMessagesOf = ({ json }: RouteRequest) =>
    (json.messages as unknown[]).map(() => ({ id: String(++lastMessageId) }));

  const unknownCoupon = ({ json }: RouteRequest) =>
    (json.messages as JsonObject[]).some(
      ({ type, couponId }) =>
        type === "coupon" && account.coupons.get(String(couponId))?.status !== "RUNNING",
    )
      ? refuse(400, "The coupon is not available")
      : undefined;

  function deliver(request: RouteRequest, recipients: string[], answer: JsonObject = {}): Reply {
    const key = request.headers["x-line-retry-key"]?.toString();
    if (key !== undefined && !UUID.test(key)) return refuse(400, "The retry key must be a UUID");
    const earlier = key && byRetryKey.get(key);
    if (earlier) {
      return {
        status: 409,
        headers: { "x-line-accepted-request-id": earlier.requestId },
        json: { message: "The retry key is already accepted", ...earlier.answer },
      };
    }
    const refused = unknownCoupon(request);
    if (refused) return refused;
    const reached = recipients.filter((id) => account.friends.has(id) || id === GROUP.groupId);
    const cost = reached.includes(GROUP.groupId) ? GROUP.members : reached.length;
    const { quota } = account;
    if (quota.used + cost > (quota.limit ?? Number.POSITIVE_INFINITY)) {
      return refuse(429, "You have reached your monthly limit.");
    }
    quota.used += cost;
    for (const to of reached) account.delivered.push({ to, messages: request.json.messages as JsonObject[] });
    if (key) byRetryKey.set(key, { requestId: request.requestId, answer });
    return ok(answer);
  }

  function push(request: RouteRequest): Reply {
    const to = String(request.json.to);
    if (!/^[UCR][0-9a-f]{32}$/.test(to)) return malformed("'to'");
    if (!account.friends.has(to) && to !== BLOCKED_USER_ID && to !== GROUP.groupId) {
      return refuse(400, "Failed to send messages");
    }
    return deliver(request, [to], { sentMessages: sentMessagesOf(request) });
  }

  function reply(request: RouteRequest): Reply {
    const token = String(request.json.replyToken);
    const { chat = "", until = 0 } = account.replyTokens.get(token) ?? {};
    if (until < Date.now()) return refuse(400, "Invalid reply token");
    account.replyTokens.delete(token);
    account.delivered.push({ to: chat, messages: request.json.messages as JsonObject[] });
    return ok({ sentMessages: sentMessagesOf(request) });
  }

  /** The invented friends have no ages or addresses, so any filter matches every second one. */
  function narrowcast(request: RouteRequest): Reply {
    const { recipient, filter, limit } = request.json as Record<string, Record<string, number> | undefined>;
    const audience = account.audiences.get(recipient?.audienceGroupId ?? 0);
    if (recipient && audience?.status !== "READY") return refuse(400, "Invalid audience group id");
    if (filter && account.friends.size < FEWEST.friends)
      return refuse(403, "Your account does not have enough friends");
    const matches = [...(audience?.ids ?? account.friends.keys())]
      .filter((id, index) => account.friends.has(id) && (!filter || index % 2 === 0))
      .slice(0, limit?.max);
    const isTooFew = filter && matches.length < FEWEST.matches;
    const answer = deliver(request, isTooFew ? [] : matches);
    if (answer.status) return answer;
    const end = isTooFew
      ? { phase: "failed", errorCode: 2, failedDescription: "There weren't enough recipients" }
      : { phase: "succeeded", targetCount: matches.length, successCount: matches.length, failureCount: 0 };
    narrowcasts.set(request.requestId, [{ phase: "waiting" }, end]);
    return { ...answer, status: 202 };
  }

  /** It is waiting when first asked, and over after that. */
  function progress({ query }: RouteRequest): Reply {
    const phases = narrowcasts.get(query.get("requestId") ?? "");
    return phases ? ok(phases.length > 1 ? phases.shift() : phases[0]) : NOT_FOUND;
  }

  function content({ ids: [id = ""] }: RouteRequest): Reply {
    const found = account.contents.get(id);
    return found ? { headers: { "content-type": found.mediaType }, body: found.bytes } : NOT_FOUND;
  }

  function multicast(request: RouteRequest): Reply {
    const to = (request.json.to as unknown[]).map(String);
    const wrong = to.findIndex((id) => !USER_ID.test(id));
    return wrong >= 0 ? malformed(`to[${wrong}]`) : deliver(request, to);
  }

  function broadcast(request: RouteRequest): Reply {
    broadcasts = [...broadcasts.filter((at) => at > Date.now() - 3_600_000), Date.now()];
    return broadcasts.length > BROADCASTS_AN_HOUR
      ? refuse(429, "The API rate limit has been exceeded. Try again later.")
      : deliver(request, [...account.friends.keys()]);
  }

  return {
    "POST /message/push": checked(messagesBody, push),
    "POST /message/multicast": checked(multicastBody, multicast),
    "POST /message/broadcast": checked(messagesBody, broadcast),
    "POST /message/reply": checked(
      BODY_LIMITS.replyMessage,
      (request) => unknownCoupon(request) ?? reply(request),
    ),
    "POST /message/narrowcast": checked(BODY_LIMITS.narrowcast, narrowcast),
    "GET /message/progress/narrowcast": progress,
    "GET /message/{}/content": content,
    "POST /message/validate/{}": checked(messagesBody, () => ok()),
    "GET /message/quota": () =>
      ok(
        account.quota.limit === undefined
          ? { type: "none" }
          : { type: "limited", value: account.quota.limit },
      ),
    "GET /message/quota/consumption": () => ok({ totalUsage: account.quota.used }),
  };
}
