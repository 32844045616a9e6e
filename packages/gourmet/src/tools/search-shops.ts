import { defineTool, z } from "@kumiki/core/toolset";
import { count, criteriaInput } from "../search/criteria.js";
import type { Service } from "../service.js";
import { SHOWS_CARDS } from "../view/resource.js";

export const searchShops = (service: Service) =>
  defineTool({
    name: "search_shops",
    description:
      "Find restaurants in Japan that meet a whole request, on HotPepper. " +
      "Needs a station, area, lat/lng or keyword. It cannot see free tables or book.",
    effect: "read",
    input: {
      ...criteriaInput,
      count,
      cursor: z.string().optional().describe("Any shop search's next_cursor"),
    },
    meta: SHOWS_CARDS,
    run: service.search,
  });
