import { defineTool } from "@kumiki/core/toolset";
import { count, words } from "../search/criteria.js";
import type { Service } from "../service.js";
import { SHOWS_CARDS } from "../view/resource.js";

export const searchShopsByStation = (service: Service) =>
  defineTool({
    name: "search_shops_by_station",
    description: "Find restaurants within about 1 km of a station in Japan, nearest first.",
    effect: "read",
    input: { station: words.describe("Station name in Japanese, such as 浜松町"), count },
    meta: SHOWS_CARDS,
    run: service.search,
  });
