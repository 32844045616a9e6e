import { defineTool } from "@kumiki/core/toolset";
import type { Open } from "../client.js";
import { requestArguments } from "./arguments.js";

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
