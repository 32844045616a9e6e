import { createHmac, randomBytes } from "node:crypto";
import { type Account, BOT, CHANNEL, type Delivery, type JsonObject } from "./account.js";

/** The signed request with which LINE would post these events to `url`. */
export function webhookRequest(
  url: string,
  events: unknown[],
  { destination = BOT.userId, secret = CHANNEL.secret } = {},
): Request {
  const body = JSON.stringify({ destination, events });
  const signature = createHmac("sha256", secret).update(body).digest("base64");
  return new Request(url, {
    method: "POST",
    headers: { "content-type": "application/json", "x-line-signature": signature },
    body,
  });
}

/** Where an event comes from. */
export interface Source {
  /** The user who caused it. */
  userId?: string;
  /** The group that it happened in, if any. */
  groupId?: string;
}

let lastMessageId = 590_000_000_000_000_000n;

/** An event as LINE would make it now. */
export const eventFrom = (source: Source, type: string, more: JsonObject = {}) => ({
  type,
  mode: "active",
  timestamp: Date.now(),
  webhookEventId: randomBytes(13).toString("hex").toUpperCase(),
  deliveryContext: { isRedelivery: false },
  source: { type: source.groupId ? "group" : "user", ...source },
  ...more,
});

/** The event of a customer's message, with a reply token that the account takes for a minute. */
export function messageFrom(
  account: Account,
  source: Source,
  content: string | JsonObject,
  more: JsonObject = {},
) {
  const replyToken = randomBytes(16).toString("hex");
  account.replyTokens.set(replyToken, {
    chat: source.groupId ?? source.userId ?? "",
    until: Date.now() + 60_000,
  });
  const message = {
    id: String(++lastMessageId),
    ...(typeof content === "string" ? { type: "text", text: content } : content),
  };
  return { ...eventFrom(source, "message", more), replyToken, message };
}

/** What tapping each postback button of a delivery would send, in order. */
export function votesIn({ messages }: Delivery): { data: string }[] {
  const found: { data: string }[] = [];
  JSON.stringify(messages, (_key, value: JsonObject | null) => {
    if (value?.type === "postback") found.push({ data: String(value.data) });
    return value;
  });
  return found;
}
