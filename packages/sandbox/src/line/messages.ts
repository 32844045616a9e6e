import type { Reply } from "../reply.js";
import { type Account, BLOCKED_USER_ID, GROUP, type JsonObject, USER_ID } from "./account.js";
import { invalid, ok, refuse, type RouteRequest, type Routes } from "./route.js";
import { messagesBody, multicastBody } from "./rules/bodies.js";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const BROADCASTS_AN_HOUR = 60;

const malformed = (property: string) =>
  refuse(400, `The property, ${property}, in the request body is invalid (line: -, column: -)`);

export function messageRoutes(account: Account): Routes {
  const accepted = new Map<string, { requestId: string; answer: JsonObject }>();
  let lastMessageId = 461_230_966_842_064_896n;
  let broadcasts: number[] = [];

  function deliver(request: RouteRequest, recipients: string[], answer: JsonObject = {}): Reply {
    const key = request.headers["x-line-retry-key"]?.toString();
    if (key !== undefined && !UUID.test(key)) return refuse(400, "The retry key must be a UUID");
    const earlier = key && accepted.get(key);
    if (earlier) {
      return {
        status: 409,
        headers: { "x-line-accepted-request-id": earlier.requestId },
        json: { message: "The retry key is already accepted", ...earlier.answer },
      };
    }
    const reached = recipients.filter((id) => account.friends.has(id) || id === GROUP.groupId);
    const cost = reached.includes(GROUP.groupId) ? GROUP.members : reached.length;
    const { quota } = account;
    if (quota.used + cost > (quota.limit ?? Number.POSITIVE_INFINITY)) {
      return refuse(429, "You have reached your monthly limit.");
    }
    quota.used += cost;
    for (const to of reached) account.delivered.push({ to, messages: request.json.messages as JsonObject[] });
    if (key) accepted.set(key, { requestId: request.requestId, answer });
    return ok(answer);
  }

  function push(request: RouteRequest): Reply {
    const to = String(request.json.to);
    if (!/^[UCR][0-9a-f]{32}$/.test(to)) return malformed("'to'");
    if (!account.friends.has(to) && to !== BLOCKED_USER_ID && to !== GROUP.groupId) {
      return refuse(400, "Failed to send messages");
    }
    const sentMessages = (request.json.messages as unknown[]).map(() => ({ id: String(++lastMessageId) }));
    return deliver(request, [to], { sentMessages });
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
    "POST /message/push": (request) => invalid(messagesBody(request.json, "")) ?? push(request),
    "POST /message/multicast": (request) => invalid(multicastBody(request.json, "")) ?? multicast(request),
    "POST /message/broadcast": (request) => invalid(messagesBody(request.json, "")) ?? broadcast(request),
    "POST /message/validate/{}": ({ json }) => invalid(messagesBody(json, "")) ?? ok(),
    "GET /message/quota": () =>
      ok(
        account.quota.limit === undefined
          ? { type: "none" }
          : { type: "limited", value: account.quota.limit },
      ),
    "GET /message/quota/consumption": () => ok({ totalUsage: account.quota.used }),
  };
}
