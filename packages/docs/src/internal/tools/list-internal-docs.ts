import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { Library } from "../create-library.js";

const text = (description: string) => boundedText(200).trim().optional().describe(description);

export const listInternalDocs = (openLibrary: () => Promise<Library | undefined>) =>
  defineTool({
    name: "list-internal-docs",
    description:
      "List a folder of the company's documents. With a filter or sort: modified, it finds files in subfolders too.",
    effect: "read",
    input: {
      path: boundedText(4096).optional().describe("A folder; default the top"),
      name: text("Words in the file's name or title"),
      type: text("Extensions, such as pdf,xlsx"),
      modifiedFrom: text("A date, such as 2024-04-01"),
      modifiedTo: text("Inclusive"),
      sort: z.enum(["name", "modified"]).optional().describe("modified is newest first"),
      offset: z.number().int().min(0).optional().describe("A previous nextOffset"),
      limit: z.number().int().min(1).max(200).default(50).describe("Most entries"),
    },
    run: async (browsing, context) => (await openLibrary())?.list(browsing, context),
  });
