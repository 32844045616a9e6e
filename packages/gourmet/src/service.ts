import type { CallContext, Finding, HttpClient } from "@kumiki/core/toolset";
import type { SearchRequest } from "./search/criteria.js";

/** What a piece of work needs in order to ask HotPepper. */
export interface Call {
  api: HttpClient;
  signal: AbortSignal;
}

export type Service = ReturnType<typeof createService>;

/** The work behind the tools. It is loaded on first use, so that listing them stays quick. */
export function createService(api: HttpClient) {
  let searching: Promise<typeof import("./search/search.js")> | undefined;
  return {
    search: async (request: SearchRequest, { signal }: CallContext) =>
      (await (searching ??= import("./search/search.js"))).search({ api, signal }, request),

    details: async (id: string, { signal }: CallContext) =>
      (await import("./shop/details.js")).shopDetails({ api, signal }, id),

    check: async ({ signal }: CallContext): Promise<Finding[]> => {
      const bands = await (await import("./search/budget.js")).loadBands({ api, signal });
      return [{ level: "ok", message: `HotPepper accepts the key, and lists ${bands.length} budget bands.` }];
    },
  };
}
