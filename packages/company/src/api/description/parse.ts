import { type PackedJson, packJson, roughSize, unpackJson } from "@kumiki/core/internal";
import { decodeText } from "@kumiki/core/subprocess";
import { type Node, nodeOf } from "./nodes.js";

async function parse(bytes: Uint8Array): Promise<{ document: unknown; isYaml: boolean }> {
  const text = await decodeText(bytes, "utf-8");
  if (/^\s*</.test(text)) {
    throw new Error("it is a web page, perhaps a viewer or a sign-in page, rather than JSON or YAML");
  }
  try {
    return { document: JSON.parse(text), isYaml: false };
  } catch {
    return { document: (await import("./yaml.js")).parseYaml(text), isYaml: true };
  }
}

/** Reads JSON or YAML in UTF-8, whatever the file is called. */
export const parseDocument = async (bytes: Uint8Array): Promise<unknown> => (await parse(bytes)).document;

/** A document on its way from a child process or the cache. */
export interface PackedDocument {
  json: PackedJson;
  /** YAML can use one node in many places, and within itself. JSON cannot, so these are the keys that lead there. */
  aliases: { at: string[]; target: string[] }[];
  /** For each of `componentsOf`, the JSON of its members by name. */
  components: [name: string, json: string][][];
}

/** A larger component would hold up other calls when it is first used, so it is parsed in pieces with the rest. */
const LARGEST_DEFERRED = 200_000;

/** The named schemas, examples and so on. They are most of a large description, and a call needs few of them. */
function componentsOf(document: unknown): Node[] {
  const { components, definitions } = nodeOf(document);
  return [...Object.values(nodeOf(components)), definitions].map(nodeOf);
}

function takeOutMembers(section: Node): PackedDocument["components"][number] {
  return Object.entries(section)
    .filter(([, member]) => roughSize(member, LARGEST_DEFERRED) <= LARGEST_DEFERRED)
    .map(([name, member]) => {
      section[name] = null;
      return [name, JSON.stringify(member)];
    });
}

function parseOnFirstUse(section: Node, name: string, json: string): void {
  function set(value: unknown): unknown {
    Object.defineProperty(section, name, { value, writable: true });
    return value;
  }
  Object.defineProperty(section, name, { get: () => set(JSON.parse(json)), set });
}

/** Parses a document for another process. */
export async function packDocument(bytes: Uint8Array): Promise<PackedDocument> {
  const { document, isYaml } = await parse(bytes);
  const aliases: PackedDocument["aliases"] = [];
  const firstPlaces = new Map<unknown, string[]>();

  function detachAliases(node: object, trail: string[]): void {
    firstPlaces.set(node, trail);
    for (const [key, member] of Object.entries(node as Node)) {
      if (typeof member !== "object" || member === null) continue;
      const target = firstPlaces.get(member);
      if (target) {
        aliases.push({ at: [...trail, key], target });
        (node as Node)[key] = null;
      } else detachAliases(member, [...trail, key]);
    }
  }

  if (isYaml && typeof document === "object" && document) detachAliases(document, []);
  const components = componentsOf(document).map(takeOutMembers);
  return { json: await packJson(document), aliases, components };
}

export async function unpackDocument({ json, aliases, components }: PackedDocument): Promise<unknown> {
  const document = await unpackJson(json);
  for (const [index, section] of componentsOf(document).entries())
    for (const [name, member] of components[index] ?? []) parseOnFirstUse(section, name, member);
  const nodeAt = (trail: string[]) => trail.reduce((node, key) => node[key] as Node, document as Node);
  for (const { at, target } of aliases) nodeAt(at.slice(0, -1))[at.at(-1) ?? ""] = nodeAt(target);
  return document;
}
