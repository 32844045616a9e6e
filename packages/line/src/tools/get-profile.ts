import { defineTool, z } from "@kumiki/core/toolset";
import type { Open } from "../channel.js";

export const getProfile = (open: Open) =>
  defineTool({
    name: "line_get_profile",
    description: "Get a LINE user's name and language, or a group's name and size.",
    effect: "read",
    input: { user_id: z.string().optional().describe("User or group ID; omit for the default user") },
    async run({ user_id }, { signal }) {
      const channel = await open();
      return channel.profile(channel.recipients.named(user_id), signal);
    },
  });
