import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "./client.js";

/** What query-graphql and write-graphql both take. */
const requestArguments = (kind: string) => ({
  query: z.string().min(1).describe(`One GraphQL ${kind}`),
  variables: z.record(z.string(), z.unknown()).optional().describe("Its variables. Give long ids as strings"),
});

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

export const queryGraphql = (open: Open) =>
  defineTool({
    name: "query-graphql",
    description: "Run a query, which only reads, on the company's GraphQL API.",
    effect: "read",
    input: requestArguments("query"),
    whenCut: "Select fewer fields or items.",
    run: async (args, context) => (await open()).run("query", args, context),
    async *rows(args, context) {
      yield* (await open()).rows(args, context);
    },
  });

export const writeGraphql = (open: Open) =>
  defineTool({
    name: "write-graphql",
    description: "Run an allowed mutation on the company's GraphQL API. Some ask for confirmation.",
    effect: "destructive",
    input: requestArguments("mutation"),
    whenCut: "The change was made, so do not repeat the call.",
    preview: async (args, context) => (await open()).preview(args, context),
    run: async (args, context) => (await open()).run("mutation", args, context),
  });
