import { defineTool } from "@kumiki/core/toolset";
import { count, words } from "../search/criteria.js";
import type { Service } from "../service.js";
import { SHOWS_CARDS } from "../view/resource.js";

export const searchShopsByName = (service: Service) =>
  defineTool({
    name: "search_shops_by_name",
    description: "Find restaurants in Japan by name, on HotPepper.",
    effect: "read",
    input: { name: words.describe("Part of the name, or of its reading in kana"), count },
    meta: SHOWS_CARDS,
    run: service.search,
  });
