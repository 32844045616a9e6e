import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";
import { contentInput } from "../content/input.js";

export const broadcast = (open: Open) =>
  defineTool({
    name: "line_broadcast",
    description:
      "Send the same content to many LINE users, or to every friend. It always asks for confirmation, showing the reach and the quota left.",
    effect: "destructive",
    input: {
      user_ids: z
        .array(z.string())
        .max(20_000)
        .optional()
        .describe("Recipients; sent and reported in batches of 500"),
      all: z.boolean().optional().describe("Every friend, instead of user_ids"),
      ...contentInput,
    },
    async preview({ user_ids, all, ...content }, { signal }) {
      if (content.dry_run) return undefined;
      const channel = await open();
      return channel.previewBroadcast(channel.recipients.audience(user_ids, all), content, signal);
    },
    async run({ user_ids, all, ...content }, context) {
      const channel = await open();
      const audience = channel.recipients.audience(user_ids, all);
      return content.dry_run
        ? channel.dryRun(audience === "all" ? "broadcast" : "multicast", content, context.signal)
        : channel.broadcast(audience, content, context);
    },
  });
