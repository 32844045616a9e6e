import { defineTool, z } from "@kumiki/core/toolset";
import type { Learn } from "./learn.js";

const query = z.string().trim().min(1);

const offset = z.int().min(0).default(0).describe("A result's nextOffset");

export const docsSearch = (learn: () => Promise<Learn>) =>
  defineTool({
    name: "microsoft_docs_search",
    description: "Search Microsoft's public docs (Azure, .NET, Microsoft 365). Send nothing confidential.",
    effect: "read",
    input: { query: query.describe("Topic or question"), offset },
    run: async (args, { signal }) => (await learn()).searchDocs(args, signal),
  });

export const docsFetch = (learn: () => Promise<Learn>) =>
  defineTool({
    name: "microsoft_docs_fetch",
    description: "Read a Microsoft docs page as Markdown.",
    effect: "read",
    input: { url: z.string().trim().min(1).describe("Page URL"), offset },
    run: async (args, { signal }) => (await learn()).fetchPage(args, signal),
  });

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
