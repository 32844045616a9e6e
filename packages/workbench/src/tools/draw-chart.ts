import { defineTool, z } from "@kumiki/core/toolset";
import type { OpenBackend } from "../backend.js";

export const drawChart = (open: OpenBackend) =>
  defineTool({
    name: "draw-chart",
    description:
      "Draw a query-tables SELECT as a PNG. The first column is the category or x, and each other is a series " +
      "of numbers. A scatter also takes name, x, y.",
    effect: "read",
    annotations: { openWorldHint: false },
    input: {
      sql: z.string().trim().min(1).describe("One SELECT"),
      type: z.enum(["bar", "line", "pie", "scatter"]).describe("Kind of chart"),
      title: z.string().optional().describe("Heading"),
      stacked: z.boolean().optional().describe("For bars"),
      params: z.array(z.unknown()).optional().describe("For $1, $2…"),
    },
    run: async (args, context) =>
      (await import("../hand-over/draw.js")).drawChart(args, await open(context), context),
  });
