import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Setting, Toolset } from "@kumiki/core";
import { isRequired } from "../../packages/core/src/settings/resolve.js";
import { APPS, LIBRARIES, type Package, ROOT } from "../workspace.js";
import { plain } from "./markdown.js";

/** Toolsets by the name that they are exported under. */
type Exports = Record<string, () => Toolset>;

async function toolsetsExportedBy({ folder }: Package): Promise<Exports> {
  const module = (await import(pathToFileURL(join(ROOT, folder, "src/index.ts")).href)) as object;
  const isToolset = (value: unknown) => typeof value === "function" && "toolsetName" in value;
  return Object.fromEntries(Object.entries(module).filter(([, value]) => isToolset(value)));
}

const BY_LIBRARY = new Map(
  await Promise.all(
    LIBRARIES.map(async (library) => [library.folder, await toolsetsExportedBy(library)] as const),
  ),
);
const EVERY_EXPORT = new Map([...BY_LIBRARY.values()].flatMap((exported) => Object.entries(exported)));

/** The toolsets that an app's `cli.ts` calls, in its order. */
function servedBy({ folder }: Package): string[] {
  const source = readFileSync(join(ROOT, folder, "src/cli.ts"), "utf8");
  return (source.match(/\b\w+(?=\()/g) ?? []).filter((name) => EVERY_EXPORT.has(name));
}

const pick = (names: Iterable<string>): Exports =>
  Object.fromEntries(Array.from(names, (name) => [name, EVERY_EXPORT.get(name) as () => Toolset]));

const [fullestApp = []] = APPS.map(servedBy).sort((a, b) => b.length - a.length);

/** Every toolset, in the order of the all-in-one app. */
export const ALL_EXPORTS = pick(new Set([...fullestApp, ...EVERY_EXPORT.keys()]));

export function exportsOf(published: Package): Exports {
  const own = BY_LIBRARY.get(published.folder);
  return pick(own ? Object.keys(ALL_EXPORTS).filter((name) => name in own) : servedBy(published));
}

export const meaningOf = (setting: Setting) =>
  [isRequired(setting) && "Required.", setting.secret && "Secret.", plain(setting.description)]
    .filter(Boolean)
    .join(" ");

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
