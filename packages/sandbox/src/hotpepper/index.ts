import { type Sandbox, type SandboxRequest, startServer } from "../server.js";
import type { Reply } from "../reply.js";
import { BUDGET_TABLES } from "./codes.js";
import { searchShops } from "./gourmet.js";
import { masterTables, searchMaster } from "./masters.js";
import { Refusal } from "./parameters.js";
import { inventShops, type ShopSeed } from "./shops.js";

export type { ShopSeed };

const KEY = "sandbox-hotpepper-key";

/** The options of `startHotPepper`. */
export interface HotPepperOptions {
  /** The budget table: 17 bands by default, or the older 13. */
  budgets?: "new" | "old";
  /** Shops to serve in place of the usual sample. */
  shops?: ShopSeed[];
}

/** A stand-in for the HotPepper Gourmet Web API, with invented shops around real stations. */
export async function startHotPepper(options: HotPepperOptions = {}): Promise<Sandbox> {
  const bands = BUDGET_TABLES[options.budgets ?? "new"];
  const shops = inventShops(bands, options.shops);
  const masters = masterTables(bands);

  function results(endpoint: string, query: URLSearchParams) {
    try {
      if (!query.get("key")) throw new Refusal("keyは必須パラメーターです");
      if (query.get("key") !== KEY) throw new Refusal("APIキーまたはIPアドレスの認証エラーです", 2000);
      const table = masters.get(endpoint);
      return table ? searchMaster(endpoint, table, query) : searchShops(shops, query);
    } catch (error) {
      if (error instanceof Refusal) return { error: [{ code: error.code, message: error.message }] };
      throw error;
    }
  }

  function answer({ method, path, query }: SandboxRequest): Reply {
    const endpoint = /^\/hotpepper\/(\w+)\/v1\/$/.exec(path)?.[1] ?? "";
    if (method !== "GET" || (endpoint !== "gourmet" && !masters.has(endpoint))) {
      return { status: 404, headers: { "content-type": "text/html" }, body: "<h1>Not Found</h1>" };
    }
    // The real service answers in XML by default. Nothing here reads XML, so only its envelope is imitated.
    if (query.get("format") !== "json") {
      return { headers: { "content-type": "text/xml" }, body: '<?xml version="1.0"?><results/>' };
    }
    return {
      headers: { "content-type": "text/javascript;charset=utf-8" },
      json: { results: { api_version: "1.30", ...results(endpoint, query) } },
    };
  }

  const server = await startServer(answer);
  return { ...server, env: { HOTPEPPER_API_KEY: KEY, HOTPEPPER_API_URL: `${server.url}/hotpepper` } };
}
