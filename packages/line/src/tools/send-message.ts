import { defineTool } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";
import { contentInput } from "../content/input.js";
import { recipient } from "./inputs.js";

export const sendMessage = (open: Open) =>
  defineTool({
    name: "line_send_message",
    description:
      "Send any mix of content to one LINE user or group. Prefer cards to Flex. It cannot be recalled.",
    effect: "write",
    input: { user_id: recipient, ...contentInput },
    workbenchArguments: ["image"],
    async run({ user_id, ...args }, context) {
      const { recipients, withPicture, push, dryRun } = await open();
      if (!args.dry_run) return push(recipients.one(user_id), await withPicture(args, context), context);
      if (user_id !== undefined) recipients.one(user_id);
      return dryRun("push", await withPicture(args, context), context.signal);
    },
  });
