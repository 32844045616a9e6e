import { defineTool } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";
import { contentInput } from "../content/input.js";
import { recipient } from "./inputs.js";

export const sendMessage = (open: Open) =>
  defineTool({
    name: "line_send_message",
    description:
      "Send text, cards or LINE message objects, in any mix, to one LINE user or group. Prefer cards to writing Flex. A sent message cannot be recalled.",
    effect: "write",
    input: { user_id: recipient, ...contentInput },
    async run({ user_id, ...content }, { signal }) {
      const channel = await open();
      if (!content.dry_run) return channel.push(channel.recipients.one(user_id), content, signal);
      if (user_id !== undefined) channel.recipients.one(user_id);
      return channel.dryRun("push", content, signal);
    },
  });
