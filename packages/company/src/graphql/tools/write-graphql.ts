import { defineTool } from "@kumiki/core/toolset";
import type { Open } from "../client.js";
import { requestArguments } from "./arguments.js";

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
