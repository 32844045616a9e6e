import { nearest, type Query, ToolError } from "@kumiki/core/toolset";
import type { Shop } from "../api/shops.js";
import { type Coded, fetchMiddleAreas, fetchPrefectures, fetchSmallAreas } from "../api/tables.js";
import type { Call } from "../service.js";
import { foldName } from "./spelling.js";

/** The API silently drops further area codes. */
const MAX_CODES = 5;

export interface Area {
  name: string;
  /** Limits a search to the area. */
  query: Query;
  /** Limits a search to where a station of the area can be, which may be just outside it. */
  surroundings: Query;
  contains: (shop: Shop) => boolean;
}

interface District extends Coded {
  level: "middle_area" | "small_area";
  large_area: Coded;
}

/** HotPepper names many areas by a list: 銀座・有楽町・新橋. */
const partsOf = (name: string) =>
  name
    .normalize("NFKC")
    .split(/[・/()~]/)
    .map(foldName);

const whole = (name: string, query: Query): Area => ({
  name,
  query,
  surroundings: query,
  contains: () => true,
});

function byAddress(town: string, prefecture?: Coded): Area {
  // An address alone is not a condition that the API accepts.
  const query = { address: town, ...(prefecture ? { large_area: prefecture.code } : { keyword: town }) };
  return whole(`addresses with ${town}${prefecture ? ` in ${prefecture.name}` : ""}`, query);
}

/** Ways for a name to mean a district, best first. */
const namings = (wanted: string): ((district: District) => boolean)[] => [
  ({ level, name }) => level === "middle_area" && foldName(name) === wanted,
  ({ level, name }) =>
    level === "small_area" && (foldName(name) === wanted || partsOf(name).includes(wanted)),
  ({ level, name }) => level === "middle_area" && partsOf(name).includes(wanted),
];

const mentions = (wanted: string) =>
  ["middle_area", "small_area"].map(
    (wantedLevel) => (district: District) =>
      district.level === wantedLevel && foldName(district.name).includes(wanted),
  );

/** The districts that pass the best test that any passes. Matches in several prefectures are a question. */
function choose(
  text: string,
  districts: District[],
  tests: ((district: District) => boolean)[],
): Area | undefined {
  const matches = tests.map((test) => districts.filter(test));
  const best = matches.find((found) => found.length > 0) ?? [];
  const [first] = best;
  if (!first) return undefined;
  const { level, large_area: prefecture } = first;
  const all = matches.flat();
  if (best.length > MAX_CODES || all.some(({ large_area }) => large_area.code !== prefecture.code)) {
    const choices = new Set(all.map(({ name, large_area }) => `"${large_area.name} ${name}"`));
    throw new ToolError(
      `"${text}" names several areas: ${[...choices].slice(0, 20).join(", ")}. Which is meant?`,
      {
        advice: "Call again with one of these as area.",
      },
    );
  }
  const codes = best.map(({ code }) => code);
  return {
    name: `${best.map(({ name }) => name).join(", ")} (${prefecture.name})`,
    query: { [level]: codes.join() },
    surroundings: { large_area: prefecture.code },
    contains: (shop) => codes.includes(shop[level]?.code ?? ""),
  };
}

async function loadDistricts(call: Call): Promise<District[]> {
  const [middle, small] = await Promise.all([fetchMiddleAreas(call), fetchSmallAreas(call)]);
  return [
    ...middle.map((area) => ({ ...area, level: "middle_area" as const })),
    ...small.map((area) => ({ ...area, level: "small_area" as const })),
  ];
}

/** Reads a region, a prefecture, a district or a municipality. The last two may follow their prefecture. */
export async function findArea(call: Call, text: string): Promise<Area> {
  const typed = text.normalize("NFKC").trim();
  const prefectures = await fetchPrefectures(call);
  const prefecture = prefectures.find(({ name }) => typed.startsWith(name));
  const rest = typed.slice(prefecture?.name.length).replace(prefecture ? /^[都府県]?[\s,、]*/ : /^/, "");
  if (prefecture && rest === "") return whole(prefecture.name, { large_area: prefecture.code });

  const wanted = foldName(typed);
  const region = prefectures
    .map((row) => row.large_service_area)
    .find((row) => row && [foldName(row.name), ...partsOf(row.name)].includes(wanted.replace(/地方$/, "")));
  if (region) return whole(region.name, { large_service_area: region.code });

  const districts = await loadDistricts(call);
  const local = districts.filter(({ large_area }) => large_area.code === prefecture?.code);
  // 大阪市 and 東京タワー begin with a prefecture's name without being qualified by it.
  const isQualified = prefecture !== undefined && rest !== typed.slice(prefecture.name.length);
  const [name, scope] = isQualified ? [rest, local] : [typed, districts];
  const town = name.replace(/\s/g, "");
  const area = /.[市区郡]$/.test(town)
    ? byAddress(town, isQualified ? prefecture : undefined)
    : (choose(text, scope, namings(foldName(name))) ??
      choose(text, local, namings(foldName(rest))) ??
      (/.[市区郡].|.[町村]$/.test(town)
        ? byAddress(town, isQualified ? prefecture : undefined)
        : undefined) ??
      (foldName(name).length > 1 ? choose(text, scope, mentions(foldName(name))) : undefined));
  if (area) return area;

  const similar = nearest(name, new Set([...prefectures, ...scope].map((known) => known.name)));
  throw new ToolError(
    `HotPepper has no area "${text}".${similar.length > 0 ? ` Similar: ${similar.join(", ")}.` : ""}`,
    {
      advice:
        "Name a prefecture, city or district in Japanese (東京, 港区, 銀座), or use station or keyword.",
    },
  );
}
