import { FLAGS } from "./codes.js";
import { codeFilter, integerOf, page, Refusal, valuesOf } from "./parameters.js";
import type { Shop } from "./shops.js";

const AREA_LEVELS = [
  "large_service_area",
  "service_area",
  "large_area",
  "middle_area",
  "small_area",
] as const;
const QUALIFYING = ["id", "name", "name_kana", "name_any", "tel", "keyword", "lat", "special", "special_or"];
const RANGE_METRES = [300, 500, 1000, 2000, 3000];
const LITE = ["id", "name", "address", "lat", "lng", "genre", "catch", "access", "urls", "photo"] as const;

type Test = (shop: Shop) => boolean;

function hasFlag(shop: Shop, flag: string): boolean {
  const value = (shop as Record<string, unknown>)[flag];
  // Some flags exist only as filters.
  if (typeof value !== "string") return flag !== "course" && Number(shop.id.slice(-1)) % 2 === 0;
  return !/^$|なし$|不可$|未確認|いない$/.test(value.replace(/ ：.*/s, ""));
}

function testsFor(query: URLSearchParams): Test[] {
  const contains = (name: string, texts: (shop: Shop) => string[], terms = query.getAll(name)) =>
    terms.map(
      (term): Test =>
        (shop) =>
          texts(shop).some((text) => text.includes(term)),
    );
  const coded = (name: string, codes: (shop: Shop) => unknown[]): Test => {
    const passes = codeFilter(query, name);
    return (shop) => passes(...codes(shop));
  };
  const party = integerOf(query, "party_capacity", 0);
  return [
    coded("id", (shop) => [shop.id]),
    coded("genre", (shop) => [shop.genre.code, shop.sub_genre?.code]),
    coded("budget", (shop) => [shop.budget.code]),
    coded("ktai_coupon", (shop) => [String(shop.ktai_coupon)]),
    ...["tel", "special", "special_or"].map((name) => coded(name, () => [])),
    ...AREA_LEVELS.map((level) => coded(level, (shop) => [shop[level].code])),
    ...contains("name", (shop) => [shop.name]),
    ...contains("name_kana", (shop) => [shop.name_kana]),
    ...contains("name_any", (shop) => [shop.name, shop.name_kana]),
    ...contains("address", (shop) => [shop.address]),
    ...contains(
      "keyword",
      (shop) => [shop.name, shop.name_kana, shop.address, shop.station_name, shop.genre.catch, shop.catch],
      valuesOf(query, "keyword").flatMap((value) => value.split(" ")),
    ),
    ...FLAGS.filter((flag) => query.get(flag) === "1").map(
      (flag): Test =>
        (shop) =>
          hasFlag(shop, flag),
    ),
    (shop) => party === 0 || Number(shop.party_capacity) > party,
  ];
}

function withinRange(shops: Shop[], query: URLSearchParams): Shop[] {
  const [lat, lng] = [Number(query.get("lat")), Number(query.get("lng"))];
  if (!lat || !lng) throw new Refusal("latとlngの値が不正です");
  const range = RANGE_METRES[integerOf(query, "range", 3, 5) - 1] ?? 0;
  const metres = (shop: Shop) =>
    111_195 * Math.hypot(shop.lat - lat, (shop.lng - lng) * Math.cos((lat * Math.PI) / 180));
  const near = shops.filter((shop) => metres(shop) <= range);
  return query.get("order") === "4" ? near : near.sort((a, b) => metres(a) - metres(b));
}

export function searchShops(shops: Shop[], query: URLSearchParams) {
  if (![...QUALIFYING, ...AREA_LEVELS].some((name) => query.get(name))) {
    throw new Refusal("少なくとも１つの条件を入れてください。");
  }
  const tests = testsFor(query);
  const matching = shops.filter((shop) => tests.every((test) => test(shop)));
  const found = query.has("lat") || query.has("lng") ? withinRange(matching, query) : matching;
  const rows = query.get("type")?.includes("lite")
    ? found.map((shop) => Object.fromEntries(LITE.map((field) => [field, shop[field]])))
    : found;
  return page("shop", rows, query, 10, 100);
}
