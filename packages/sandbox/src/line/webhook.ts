import { createHmac } from "node:crypto";
import { BOT, CHANNEL } from "./account.js";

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
