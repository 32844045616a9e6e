import { defineTool } from "@kumiki/core/toolset";
import { words } from "../search/criteria.js";
import type { Service } from "../service.js";

export const getShop = (service: Service) =>
  defineTool({
    name: "get_shop",
    description: "Get one restaurant's full record: hours, prices, capacity, amenities and links.",
    effect: "read",
    input: { id: words.describe("Shop id from a search, such as J001234567") },
    run: ({ id }, context) => service.details(id, context),
  });
