import { createHttpClient, defineToolset, setting } from "@kumiki/core/toolset";
import { getStock } from "./get-stock.js";

export const inventory = defineToolset({
  name: "inventory",
  description: "Stock levels in the warehouse",
  settings: {
    url: { env: "INVENTORY_URL", schema: setting.url(), description: "Base URL of the inventory API" },
    token: {
      env: "INVENTORY_TOKEN",
      schema: setting.token(),
      description: "API token, from the inventory system's admin page",
      secret: true,
      sentTo: "url",
    },
  },
  setup({ url, token }) {
    const headers = { authorization: `Bearer ${token}` };
    const api = createHttpClient({ service: "Inventory", baseUrl: url, headers });
    return {
      tools: [getStock(api)],
      async check({ signal }) {
        await api.get("/health", { signal });
        return [{ level: "ok", message: "The inventory API answers." }];
      },
      close: api.close,
    };
  },
});
