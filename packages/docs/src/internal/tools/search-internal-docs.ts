import { defineTool, z } from "@kumiki/core/toolset";
import { combine } from "../combine.js";
import type { Source } from "../source.js";

export const searchInternalDocs = (openSources: () => Promise<Source[]>) =>
  defineTool({
    name: "search-internal-docs",
    title: "Search internal documents",
    description:
      "Search the company's own documents by keyword or question, best match first. " +
      "Words are matched, not translated: use the language that the documents are written in.",
    effect: "read",
    input: {
      query: z.string().trim().min(1).max(2000).describe("Plain text, with no search operators"),
      category: z
        .string()
        .trim()
        .max(200)
        .optional()
        .describe("A category or top folder, such as architecture, runbook, api-spec or onboarding"),
      limit: z.number().int().min(1).max(50).default(10).describe("The most results to return"),
    },
    async run({ query, category, limit }, context) {
      const question = { query, category: category || undefined, limit };
      const searches = (await openSources()).map((source) => source.search(question, context));
      return combine(await Promise.allSettled(searches), limit);
    },
  });
