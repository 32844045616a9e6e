import { defineTool, type HttpClient, path, z } from "@kumiki/core/toolset";

const stock = z.object({ sku: z.string(), quantity: z.number() });

export const getStock = (api: HttpClient) =>
  defineTool({
    name: "get-stock",
    description: "Look up how many of one product are in the warehouse.",
    effect: "read",
    input: { sku: z.string().describe("Product code, such as DESK-01") },
    run: ({ sku }, { signal }) => api.get(path`/stock/${sku}`, { signal, schema: stock }),
  });
