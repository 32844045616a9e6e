import type { Shop } from "../api/shops.js";

/** What the model is told about a shop. HotPepper's `""` for an unknown value becomes a missing field. */
export function summaryOf(shop: Shop) {
  const coupons = shop.coupon_urls?.pc;
  const photo = shop.photo?.pc?.l;
  return {
    id: shop.id,
    name: shop.name,
    address: shop.address,
    station: shop.station_name,
    url: shop.urls?.pc || `https://www.hotpepper.jp/str${shop.id}/`,
    menu_url: coupons?.includes("/map/") ? coupons.replace("/map/", "/food/") : undefined,
    genre: shop.genre?.name || undefined,
    budget: shop.budget?.name || undefined,
    average_price: shop.budget?.average || undefined,
    party_capacity: shop.party_capacity ?? ("unknown" as const),
    seats: shop.capacity,
    hours: shop.open || undefined,
    closed: shop.close || undefined,
    access: shop.access || undefined,
    slogan: shop.genre?.catch || shop.catch || undefined,
    photo_url: photo && !photo.includes("noimage") ? photo : undefined,
  };
}
