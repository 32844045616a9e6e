import { api, database, directory } from "@kumiki/company";
import type { Setting, Toolset } from "@kumiki/core";
import { internalDocs, microsoftLearn } from "@kumiki/docs";
import { gourmet } from "@kumiki/gourmet";
import { line } from "@kumiki/line";
import { isRequired } from "../../packages/core/src/settings/resolve.js";
import type { Package } from "../workspace.js";

/** What each library exports, by the folder name that it shares with its app. */
const EXPORTS: Record<string, Record<string, () => Toolset>> = {
  gourmet: { gourmet },
  line: { line },
  company: { directory, api, database },
  docs: { internalDocs, microsoftLearn },
};

export const ALL_EXPORTS = Object.fromEntries(
  Object.values(EXPORTS).flatMap((exported) => Object.entries(exported)),
);

export const exportsOf = ({ folder }: Package): Record<string, () => Toolset> =>
  folder === "apps/kumiki" ? ALL_EXPORTS : (EXPORTS[folder.replace(/.*\//, "")] ?? {});

export interface Variable extends Setting {
  required: boolean;
}

/** An app with several toolsets starts with any one of them, so it requires no variable in particular. */
export function variablesOf(app: Package): Variable[] {
  const toolsets = Object.values(exportsOf(app)).map((create) => create());
  const settings = toolsets.flatMap((toolset) => Object.values(toolset.settings));
  return settings
    .filter(({ env }, index) => settings.findIndex((other) => other.env === env) === index)
    .map((setting) => ({
      ...setting,
      required: toolsets.length === 1 && isRequired(setting),
      // Such a URL usually has a password in it.
      secret: setting.secret ?? /_(DB|OPENSEARCH)_URL$/.test(setting.env),
    }));
}
