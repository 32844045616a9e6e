import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { ApiClient, Open } from "../client.js";

/** `loaded` is there if the description has been read already. */
export const searchApi = (open: Open, loaded?: ApiClient) =>
  defineTool({
    name: "search-api",
    description:
      `Find operations of the company's internal API${loaded?.api.title ? `, ${JSON.stringify(loaded.api.title)}` : ""}. ` +
      "Then use describe-api. " +
      `It matches words, so always fill also with how API docs would put it, in ${loaded?.languages.join(" and ") ?? "English and the user's language"}. ` +
      "With no arguments it gives an overview by tag.",
    effect: "read",
    unmasked: true,
    input: {
      query: boundedText(1000).optional().describe("What you want to do"),
      also: z
        .array(boundedText(500))
        .max(5)
        .optional()
        .describe('Other phrasings or translations, such as "list refunds"'),
      tag: z.string().optional().describe("Only operations with this tag"),
      limit: z.int().min(1).max(100).optional().describe("Default 10"),
      offset: z.int().min(0).optional().describe("A result's nextOffset"),
    },
    run: async (args, { signal }) => (await open(signal)).search(args, signal),
  });
