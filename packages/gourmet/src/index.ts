import { defineToolset, setting } from "@kumiki/core/toolset";
import { createApi } from "./api/client.js";
import { createService } from "./service.js";
import { getShop } from "./tools/get-shop.js";
import { searchShops } from "./tools/search-shops.js";
import { searchShopsByKeyword } from "./tools/search-shops-by-keyword.js";
import { searchShopsByName } from "./tools/search-shops-by-name.js";
import { searchShopsByStation } from "./tools/search-shops-by-station.js";
import { shopCards } from "./view/resource.js";

/** The tools that find restaurants in Japan through HotPepper Gourmet. */
export const gourmet = defineToolset({
  name: "gourmet",
  description: "Restaurant search in Japan, through HotPepper Gourmet",
  settings: {
    apiKey: {
      env: "HOTPEPPER_API_KEY",
      schema: setting.token(),
      description: "Recruit Web Service API key, issued at https://webservice.recruit.co.jp/",
      secret: true,
      sentTo: "apiUrl",
    },
    apiUrl: {
      env: "HOTPEPPER_API_URL",
      schema: setting.url().default("https://webservice.recruit.co.jp/hotpepper"),
      description: "Base URL of the HotPepper API",
    },
  },
  setup({ apiKey, apiUrl }, scope) {
    const api = createApi(apiUrl, apiKey);
    const service = createService(api, scope);
    const tools = [searchShopsByName, searchShopsByStation, searchShopsByKeyword, searchShops, getShop];
    return {
      tools: tools.map((tool) => tool(service)),
      resources: [shopCards],
      check: service.check,
      close: api.close,
    };
  },
});
