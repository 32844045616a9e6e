import type { Prompt, Resource } from "../define/toolset.js";
import type { Tool } from "../define/tool.js";
import type { Instance } from "./instance.js";

export interface Named {
  /** Each with the name that its toolset gave it. */
  tools: { ownName: string; tool: Tool }[];
  resources: Resource[];
  prompts: Prompt[];
}

/** An instance's tools, resources and prompts under its prefix, with their mentions of one another kept true. */
export function underPrefix({ prefix: given = "", description: lead, parts }: Instance): Named {
  const prefix = /[a-z0-9]$/i.test(given) ? `${given}_` : given;
  const { tools, resources = [], prompts = [] } = parts;
  const uriOf = (uri: string) => uri.replace(/:(\/\/)?/, (scheme) => scheme + prefix);
  // A one-word name is left alone, since in a sentence it is probably just the word.
  const mentionable = new Set(tools.map(({ name }) => name).filter((name) => /[_-]/.test(name)));
  const uris = new Set<unknown>(resources.map(({ uri }) => uri));

  function rename(tool: Tool): Tool {
    if (!prefix && !lead) return tool;
    const description = tool.description.replace(/[\w-]+/g, (word) =>
      mentionable.has(word) ? prefix + word : word,
    );
    const relink = (_key: string, value: unknown) => (uris.has(value) ? uriOf(value as string) : value);
    return {
      ...tool,
      name: prefix + tool.name,
      description: lead ? `[${lead}] ${description}` : description,
      meta: tool.meta && (JSON.parse(JSON.stringify(tool.meta), relink) as Tool["meta"]),
    };
  }

  return {
    tools: tools.map((tool) => ({ ownName: tool.name, tool: rename(tool) })),
    resources: resources.map((resource) => ({
      ...resource,
      name: prefix + resource.name,
      uri: uriOf(resource.uri),
    })),
    prompts: prompts.map((prompt) => ({ ...prompt, name: prefix + prompt.name })),
  };
}
