import { randomUUID } from "node:crypto";
import type { Reply } from "../reply.js";
import { createRouter } from "../router.js";
import { type Sandbox, type SandboxRequest, startServer } from "../server.js";
import { type Account, CHANNEL, createAccount, type Delivery, FRIENDS } from "./account.js";
import { audienceRoutes } from "./audiences.js";
import { couponRoutes } from "./coupons.js";
import { insightRoutes } from "./insights.js";
import { messageRoutes } from "./messages.js";
import { peopleRoutes } from "./people.js";
import { richMenuRoutes } from "./rich-menus.js";
import { NOT_FOUND, refuse } from "./route.js";
import { isObject } from "./rules/checks.js";

export type { Account, Audience, Delivery, JsonObject, RichMenu } from "./account.js";
export { addFriends, BLOCKED_USER_ID, BOT, CHANNEL, FRIENDS, GROUP } from "./account.js";
export { eventFrom, messageFrom, type Source, votesIn, webhookRequest } from "./webhook.js";

const TAKES_RETRY_KEY = /^\/v2\/bot\/message\/(push|multicast|broadcast|narrowcast)$/;

/** The running stand-in for LINE. */
export interface LineSandbox extends Sandbox {
  /** What LINE remembers, for a test to read and change. */
  account: Account;
  /** One entry for each user or group that a send reached, oldest first. */
  delivered: Delivery[];
}

function jsonOf({ headers, body }: SandboxRequest): unknown {
  if (!headers["content-type"]?.startsWith("application/json")) return {};
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** Stands in for both hosts of the LINE Messaging API. */
export async function startLine(): Promise<LineSandbox> {
  const account = createAccount();
  const findRoute = createRouter("/v2/bot", {
    ...messageRoutes(account),
    ...peopleRoutes(account),
    ...insightRoutes(account),
    ...richMenuRoutes(account),
    ...audienceRoutes(account),
    ...couponRoutes(account),
  });

  function answer(request: SandboxRequest, requestId: string): Reply {
    const { path, headers, body } = request;
    if (headers.authorization !== `Bearer ${CHANNEL.accessToken}`) {
      return refuse(401, "Authentication failed due to the following reason: invalid token.");
    }
    if (body.length > 2_000_000) return refuse(413, "Request Entity Too Large");
    if (headers["x-line-retry-key"] && !TAKES_RETRY_KEY.test(path)) {
      return refuse(400, "The retry key is not supported by this API");
    }
    const json = jsonOf(request);
    if (!isObject(json)) return refuse(400, "The request body could not be parsed as JSON");
    const route = findRoute(request);
    return route ? route.handle({ ...request, ids: route.ids, json, requestId }) : NOT_FOUND;
  }

  const server = await startServer((request) => {
    const requestId = randomUUID();
    const reply = answer(request, requestId);
    return { ...reply, headers: { ...reply.headers, "x-line-request-id": requestId } };
  });

  return {
    ...server,
    account,
    delivered: account.delivered,
    env: {
      LINE_API_URL: server.url,
      LINE_CHANNEL_ACCESS_TOKEN: CHANNEL.accessToken,
      LINE_CHANNEL_SECRET: CHANNEL.secret,
      LINE_DEFAULT_USER_ID: FRIENDS[0].userId,
    },
  };
}
