import { defineTool } from "@kumiki/core/toolset";
import { count, words } from "../search/criteria.js";
import type { Service } from "../service.js";
import { SHOWS_CARDS } from "../view/resource.js";

export const searchShopsByKeyword = (service: Service) =>
  defineTool({
    name: "search_shops_by_keyword",
    description: "Find restaurants in Japan by words in their name, address, station or slogan.",
    effect: "read",
    input: { keyword: words.describe("Japanese words, all required, such as 新橋 焼き鳥"), count },
    meta: SHOWS_CARDS,
    run: service.search,
  });
