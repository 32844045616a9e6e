import { setting, type SettingsOf } from "@kumiki/core/toolset";
import { operationList, serviceSettings } from "../service/settings.js";

export const apiSettings = {
  ...serviceSettings,
  spec: { ...serviceSettings.spec, schema: setting.path() },
  reads: operationList("INTERNAL_API_READS", "Searches done by POST, which call-api may run"),
  writes: operationList("INTERNAL_API_WRITES", "Operations that write-api may run"),
  tools: operationList("INTERNAL_API_TOOLS", "Operations that get a typed tool of their own"),
};

export type ApiSettings = SettingsOf<typeof apiSettings>;
