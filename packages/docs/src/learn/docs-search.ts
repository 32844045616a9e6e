import { defineTool } from "@kumiki/core/toolset";
import { offset, query } from "./inputs.js";
import type { Learn } from "./learn.js";

export const docsSearch = (learn: () => Promise<Learn>) =>
  defineTool({
    name: "microsoft_docs_search",
    description: "Search Microsoft's public docs (Azure, .NET, Microsoft 365). Send nothing confidential.",
    effect: "read",
    input: { query: query.describe("Topic or question"), offset },
    run: async (args, { signal }) => (await learn()).searchDocs(args, signal),
  });
