import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { Library } from "../create-library.js";

export const readInternalDoc = (openLibrary: () => Promise<Library | undefined>) =>
  defineTool({
    name: "read-internal-doc",
    description: "Read a document that search-internal-docs found, or one section or page of it.",
    effect: "read",
    input: {
      path: boundedText(4096).min(1).describe("A result's path"),
      section: boundedText(2000)
        .trim()
        .optional()
        .describe("A result's heading, to read only that section. With saveAs: a sheet or table"),
      page: z.number().int().min(1).optional().describe("One PDF page or slide"),
      offset: z.number().int().min(0).optional().describe("A result's offset or nextOffset"),
      outline: z.boolean().optional().describe("Show only the headings"),
      image: z
        .boolean()
        .optional()
        .describe("Show that page of a PDF, or a picture file, to see a chart or a scan"),
    },
    run: async (reading, context) => (await openLibrary())?.read(reading, context),
    async *rows(reading, context) {
      yield* (await openLibrary())?.rows(reading, context) ?? [];
    },
  });
