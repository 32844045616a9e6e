import { randomBytes } from "node:crypto";
import type { Reply } from "../reply.js";
import type { Account } from "./account.js";
import { checked, ok, refuse, type RouteRequest, type Routes } from "./route.js";
import { BODY_LIMITS } from "./rules/bodies.js";

const NO_COUPON = refuse(404, "coupon not found");

export function couponRoutes({ coupons }: Account): Routes {
  function create({ json }: RouteRequest): Reply {
    if (Number(json.endTimestamp) < Math.max(Date.now() / 1000, Number(json.startTimestamp)))
      return refuse(400, "endTimestamp must be after the current time and startTimestamp");
    const couponId = `01${randomBytes(12).toString("hex").toUpperCase()}`;
    coupons.set(couponId, { ...json, couponId, status: "RUNNING" });
    return ok({ couponId });
  }

  function list({ query }: RouteRequest): Reply {
    const [start, limit] = [Number(query.get("start") ?? 0), Number(query.get("limit") ?? 20)];
    if (!(start >= 0 && limit >= 1 && limit <= 100))
      return refuse(400, "The value for the 'start' or 'limit' parameter is invalid");
    const found = [...coupons.values()].filter(
      ({ status }) => query.get("status")?.includes(String(status)) ?? true,
    );
    const items = found.slice(start, start + limit).map(({ couponId, title }) => ({ couponId, title }));
    return ok({ items, ...(start + limit < found.length && { next: String(start + limit) }) });
  }

  function close({ ids: [id = ""] }: RouteRequest): Reply {
    const coupon = coupons.get(id);
    if (!coupon) return NO_COUPON;
    if (coupon.status === "CLOSED") return refuse(410, "The coupon has already been closed.");
    coupon.status = "CLOSED";
    return ok();
  }

  return {
    "POST /coupon": checked(BODY_LIMITS.createCoupon, create),
    "GET /coupon": list,
    "GET /coupon/{}": ({ ids: [id = ""] }) => (coupons.has(id) ? ok(coupons.get(id)) : NO_COUPON),
    "PUT /coupon/{}/close": close,
  };
}
