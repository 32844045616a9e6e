import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";

export const getInsights = (open: Open) =>
  defineTool({
    name: "line_get_insights",
    description: "Get LINE account statistics.",
    effect: "read",
    input: {
      kind: z
        .enum(["deliveries", "followers", "demographics", "broadcast"])
        .describe("broadcast: opens and clicks"),
      date: z.string().optional().describe("YYYY-MM-DD; default yesterday"),
      request_id: z.string().optional().describe("Of the broadcast"),
    },
    run: async (query, { signal }) => (await open()).insights(query, signal),
  });
