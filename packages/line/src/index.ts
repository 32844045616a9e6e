import { defineToolset, lazy } from "@kumiki/core/toolset";
import { settings } from "./settings.js";
import { broadcast } from "./tools/broadcast.js";
import { createRichMenu } from "./tools/create-rich-menu.js";
import { deleteRichMenu } from "./tools/delete-rich-menu.js";
import { getInsights } from "./tools/get-insights.js";
import { getProfile } from "./tools/get-profile.js";
import { getStatus } from "./tools/get-status.js";
import { listContacts } from "./tools/list-contacts.js";
import { listFollowers } from "./tools/list-followers.js";
import { listRichMenus } from "./tools/list-rich-menus.js";
import { sendMessage } from "./tools/send-message.js";
import { setDefaultRichMenu } from "./tools/set-default-rich-menu.js";

export type { Card } from "./content/input.js";

const TOOLS = [
  sendMessage,
  getProfile,
  broadcast,
  getStatus,
  listContacts,
  listFollowers,
  getInsights,
  listRichMenus,
  createRichMenu,
  setDefaultRichMenu,
  deleteRichMenu,
];

export const line = defineToolset({
  name: "line",
  description: "Send messages and manage a LINE Official Account",
  settings,
  setup(values, scope) {
    const { get: open, peek } = lazy(async () => (await import("./channel.js")).openChannel(values, scope));
    const { channelSecret } = values;
    return {
      tools: TOOLS.map((tool) => tool(open)),
      webhooks: channelSecret
        ? [
            {
              path: "/line/webhook",
              receive: async (request) => (await open()).receiveEvents(channelSecret, request),
            },
          ]
        : [],
      check: async (context) => (await open()).check(context),
      close: async () => peek()?.close(),
    };
  },
});
