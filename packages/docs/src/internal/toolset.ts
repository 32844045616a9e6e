import { defineToolset } from "@kumiki/core/toolset";
import { createApiSource } from "./api-source.js";
import { settings } from "./settings.js";
import { searchInternalDocs } from "./tools/search-internal-docs.js";

export const internalDocs = defineToolset({
  name: "internal-docs",
  description: "Search a company's own documents",
  settings,
  needsOneOf: ["dir", "apiUrl", "openSearchUrl"],
  setup({ apiUrl, apiToken }) {
    const sources = apiUrl ? [createApiSource(apiUrl, apiToken)] : [];
    return {
      tools: [searchInternalDocs(async () => sources)],
      check: async (context) => (await Promise.all(sources.map((source) => source.check(context)))).flat(),
      close: () => Promise.all(sources.map((source) => source.close())),
    };
  },
});
