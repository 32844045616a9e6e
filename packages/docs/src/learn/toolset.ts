import { defineToolset, setting, z } from "@kumiki/core/toolset";
import type { Learn } from "./learn.js";
import { codeSampleSearch, docsFetch, docsSearch } from "./tools.js";

const PUBLIC_URL = "https://learn.microsoft.com/api/mcp";

const onOrOff = setting.flag().transform((on) => on && PUBLIC_URL);

/** The tools that search and read Microsoft's public documentation. */
export const microsoftLearn = defineToolset({
  name: "microsoft-learn",
  description: "Search and read Microsoft's public documentation and code samples",
  settings: {
    url: {
      env: "MICROSOFT_LEARN_URL",
      schema: z.union([onOrOff, setting.url()], { error: "must be on, off, or an http:// or https:// URL" }),
      description: `"on" for ${PUBLIC_URL}, which sends queries to Microsoft; "off"; or another server's URL`,
    },
  },
  setup({ url }, scope) {
    if (!url) return { tools: [] };
    let loaded: Promise<Learn> | undefined;
    const learn = () => (loaded ??= import("./learn.js").then(({ createLearn }) => createLearn(url, scope)));
    return {
      tools: [docsSearch(learn), docsFetch(learn), codeSampleSearch(learn)],
      check: async ({ signal }) => (await learn()).check(signal),
      close: async () => (await loaded)?.close(),
    };
  },
});
