import { boundedText, defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../client.js";
import { callArguments, WHEN_CUT } from "./arguments.js";

export const callApi = (open: Open) =>
  defineTool({
    name: "call-api",
    description: "Run an internal API operation that only reads. The server adds the credentials.",
    effect: "read",
    input: {
      ...callArguments,
      download: boundedText(500)
        .min(1)
        .optional()
        .describe("Get the file that this field of the reply links to, such as assets[0].download_url"),
      paging: z
        .strictObject({
          parameter: z.string().describe("The one that chooses a page"),
          style: z.enum(["page", "offset", "cursor"]).describe("What it takes"),
          field: z.string().optional().describe("Where the reply or its last row has the cursor"),
        })
        .optional()
        .describe("Only if saveAs could not tell how to page"),
    },
    workbenchArguments: ["download", "paging"],
    whenCut: WHEN_CUT,
    run: async ({ operation, ...call }, context) =>
      (await open(context.signal)).call(operation, "read", call, context),
    async *rows({ operation, ...call }, context) {
      yield* (await open(context.signal)).rows(operation, call, context);
    },
  });
