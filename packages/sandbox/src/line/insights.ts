import type { Account, JsonObject } from "./account.js";
import { ok, refuse, type Routes } from "./route.js";

/** A day's figures are ready once that day is over in Japan. */
function daily(query: URLSearchParams, figures: JsonObject) {
  const date = query.get("date") ?? "";
  if (!/^\d{8}$/.test(date)) return refuse(400, "The value for the 'date' parameter is invalid");
  const today = new Date(Date.now() + 9 * 3_600_000).toISOString().slice(0, 10).replaceAll("-", "");
  if (date < "20170301") return ok({ status: "out_of_service" });
  return ok(date < today ? { status: "ready", ...figures } : { status: "unready" });
}

export const insightRoutes = ({ friends }: Account): Routes => ({
  "GET /insight/message/delivery": ({ query }) => daily(query, { apiPush: 9, apiMulticast: 3, apiReply: 4 }),
  "GET /insight/followers": ({ query }) =>
    daily(query, { followers: friends.size + 1, targetedReaches: friends.size, blocks: 1 }),
  "GET /insight/demographic": () =>
    ok(
      friends.size < 20
        ? { available: false, genders: [], ages: [], areas: [], appTypes: [], subscriptionPeriods: [] }
        : { available: true, genders: [{ gender: "unknown", percentage: 100 }] },
    ),
  "GET /insight/message/event": ({ query }) =>
    query.get("requestId")
      ? ok({
          overview: { requestId: query.get("requestId"), delivered: null, uniqueClick: null },
          messages: [],
          clicks: [],
        })
      : refuse(400, "The value for the 'requestId' parameter is invalid"),
});
