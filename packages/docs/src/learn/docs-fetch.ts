import { defineTool, z } from "@kumiki/core/toolset";
import { offset } from "./inputs.js";
import type { Learn } from "./learn.js";

export const docsFetch = (learn: () => Promise<Learn>) =>
  defineTool({
    name: "microsoft_docs_fetch",
    description: "Read a Microsoft docs page as Markdown.",
    effect: "read",
    input: { url: z.string().trim().min(1).describe("Page URL"), offset },
    run: async (args, { signal }) => (await learn()).fetchPage(args, signal),
  });
