import { defineTool, z } from "@kumiki/core/toolset";
import { offset, query } from "./inputs.js";
import type { Learn } from "./learn.js";

export const codeSampleSearch = (learn: () => Promise<Learn>) =>
  defineTool({
    name: "microsoft_code_sample_search",
    description: "Find code samples in Microsoft's public docs.",
    effect: "read",
    input: {
      query: query.describe("Task or API name"),
      language: z.string().optional().describe("Such as csharp or python"),
      offset,
    },
    run: async (args, { signal }) => (await learn()).searchCode(args, signal),
  });
