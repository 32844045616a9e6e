import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import { combine } from "../combine.js";
import { type Language, namesOf } from "../library/language.js";
import type { Source } from "../source.js";

export const searchInternalDocs = (openSources: () => Promise<Source[]>, languages: Language[]) =>
  defineTool({
    name: "search-internal-docs",
    description:
      "Search the company's own documents, best section first. Words are matched, not understood, so always fill also " +
      "with the formal terms that a rule or manual would use, and with translations. " +
      (languages.length > 0
        ? `The documents are in ${namesOf(languages)}.`
        : "A result names the documents' languages."),
    effect: "read",
    input: {
      query: boundedText(2000).trim().min(1).describe("Plain text, with no search operators"),
      also: z.array(boundedText(500).trim()).max(5).optional().describe("Other phrasings or translations"),
      path: boundedText(4096).optional().describe("Search only this folder or file"),
      category: boundedText(200).trim().optional().describe("A category or top folder, such as runbook"),
      limit: z.number().int().min(1).max(50).default(10).describe("Most results"),
    },
    async run({ query, also = [], path, category, limit }, context) {
      const phrasings = [...new Set([query, ...also])].filter(Boolean);
      const question = {
        phrasings,
        path: path?.trim() ? path : undefined,
        category: category || undefined,
        limit,
      };
      const searches = (await openSources()).map((source) => source.search(question, context));
      const found = combine(await Promise.allSettled(searches), limit);
      context.audit({ rowCount: found.results.length });
      return found;
    },
  });
