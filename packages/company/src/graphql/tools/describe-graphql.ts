import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../client.js";

export const describeGraphql = (open: Open) =>
  defineTool({
    name: "describe-graphql",
    description:
      "Look at the schema of the company's GraphQL API. Without arguments, it lists what a query can start from.",
    effect: "read",
    unmasked: true,
    input: {
      search: boundedText(500).trim().min(1).optional().describe("Words to find among types and fields"),
      name: boundedText(500).trim().min(1).optional().describe("A Type or Type.field to show in full"),
      offset: z.int().min(0).default(0).describe("A result's nextOffset"),
    },
    run: async (args, context) => (await open()).describe(args, context),
  });
