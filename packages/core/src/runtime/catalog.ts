import type { Prompt, ServedName } from "../define/toolset.js";
import { SettingsError } from "../errors.js";
import type { Caller } from "../pipeline/client-link.js";
import { type ServedResource, serveResource } from "../pipeline/served-resource.js";
import { type ServedTool, serveTool } from "../pipeline/served-tool.js";
import type { Instance } from "./instance.js";
import { underPrefix } from "./naming.js";
import type { Services } from "./services.js";

/** What one caller may see and use. */
export interface View {
  tools: ServedTool[];
  resources: ServedResource[];
  prompts: Prompt[];
  servedName: ServedName;
}

export type Catalog = (caller?: Caller) => View;

function assertUnique(kind: string, owned: { name: string; owner: string }[]): void {
  const owners = new Map<string, string>();
  for (const { name, owner } of owned) {
    const first = owners.get(name);
    if (first)
      throw new SettingsError(
        `The ${kind} ${name} comes from both ${first} and ${owner}. Give one a prefix.`,
      );
    owners.set(name, owner);
  }
}

const admits = (groups: string[] | undefined, caller: Caller | undefined) =>
  !caller || !groups || groups.some((group) => group === "*" || caller.groups.includes(group));

/** Applies prefixes, filters and read-only mode once, and each caller's groups on request. */
export function createCatalog(instances: Instance[], services: Services): Catalog {
  const named = instances.map((instance) => ({ instance, ...underPrefix(instance) }));

  // One filter may span several toolsets, as it does in `mount`.
  for (const only of new Set(instances.map((instance) => instance.only))) {
    const filtered = named.filter(({ instance }) => instance.only === only);
    const offered = filtered.flatMap(({ tools }) => tools);
    const stray = only?.find(
      (name) => !offered.some(({ ownName, tool }) => name === ownName || name === tool.name),
    );
    if (stray === undefined) continue;
    const choices = offered.map(({ ownName }) => ownName).join(", ");
    const owners = filtered.map(({ instance }) => instance.name).join(" or ");
    throw new SettingsError(
      `"only" names ${stray}, which is not a tool of ${owners}. The tools are ${choices}.`,
    );
  }

  const entries = named.map(({ instance, tools, resources, prompts }) => ({
    instance,
    prompts,
    resources: resources.map((resource) => serveResource(resource, services)),
    tools: tools
      .filter(
        ({ ownName, tool }) => instance.only?.some((name) => name === ownName || name === tool.name) ?? true,
      )
      .filter(({ tool }) => tool.effect === "read" || !services.readOnly)
      .map(({ ownName, tool }) => ({ ownName, tool: serveTool(tool, services) })),
  }));
  const owned = (namesOf: (entry: (typeof entries)[number]) => string[]) =>
    entries.flatMap((entry) => namesOf(entry).map((name) => ({ name, owner: entry.instance.name })));
  assertUnique(
    "tool",
    owned(({ tools }) => tools.map(({ tool }) => tool.name)),
  );
  assertUnique(
    "resource",
    owned(({ resources }) => resources.map(({ uri }) => uri)),
  );
  assertUnique(
    "prompt",
    owned(({ prompts }) => prompts.map(({ name }) => name)),
  );

  return (caller) => {
    const visible = entries.filter(({ instance }) => admits(instance.read, caller));
    const tools = visible.flatMap(({ instance, tools: all }) =>
      admits(instance.write, caller) ? all : all.filter(({ tool }) => tool.effect === "read"),
    );
    const servedName: ServedName = (name) => tools.find(({ ownName }) => ownName === name)?.tool.name;
    return {
      tools: tools.map(({ tool }) => tool),
      resources: visible.flatMap(({ resources }) => resources),
      prompts: visible.flatMap(({ prompts }) => prompts).filter(({ needs = [] }) => needs.every(servedName)),
      servedName,
    };
  };
}
