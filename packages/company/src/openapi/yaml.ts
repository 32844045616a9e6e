import { messageOf, ToolError } from "@kumiki/core/toolset";
// Version 5 refuses the loose indentation of real descriptions, which other tools accept.
import yaml from "js-yaml";
import type { Node } from "./nodes.js";
import { cutBlocks } from "./yaml-blocks.js";

const { types } = yaml as unknown as {
  types: Record<"null" | "bool" | "int" | "float" | "merge", yaml.Type>;
};

/** Below this size, parsing takes too little time to put off. */
const LARGE = 300_000;

class Later {
  constructor(readonly index: number) {}
}

/** A code such as `007`, or an id over 2^53, would not be the same as a number. */
const digitsAsText = new yaml.Type("!digits", {
  kind: "scalar",
  resolve: (text: string) => /^\d+$/.test(text) && (/^0./.test(text) || !Number.isSafeInteger(Number(text))),
});

/** The bracket cannot stand within `{ … }`, where indentation means nothing, so that a cut there fails. */
const later = new yaml.Type("!later", {
  kind: "scalar",
  resolve: (text: string) => /^\d+\[$/.test(text),
  construct: (text: string) => new Later(Number.parseInt(text, 10)),
});

/** Dates are left as the text that was written. */
const schema = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [digitsAsText, types.null, types.bool, types.int, types.float, types.merge],
  explicit: [later],
});

export function parseWhole(text: string, options: yaml.LoadOptions = {}): unknown {
  try {
    // `json` lets a repeated key pass.
    return yaml.loadAll(text, null, { schema, json: true, ...options }).find((document) => document !== null);
  } catch (error) {
    // The rest of the message quotes the file.
    throw new ToolError(`it is neither JSON nor YAML: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Turns each `!later` under `node` into a property that is parsed when it is first read, and counts them. */
function defer(node: unknown, trail: string[], read: (index: number, trail: string[]) => unknown): number {
  if (typeof node !== "object" || node === null) return 0;
  let count = 0;
  for (const [key, member] of Object.entries(node)) {
    if (member instanceof Later) {
      const settle = (value: unknown) =>
        Object.defineProperty(node as Node, key, { value, writable: true })[key];
      Object.defineProperty(node, key, { get: () => settle(read(member.index, [...trail, key])) });
      count++;
    } else if (typeof member === "object") count += defer(member, [...trail, key], read);
  }
  return count;
}

/** An alias in the outline may mean a later anchor of the same name, in a block that was cut out. */
function refuseAnchors(_event: string, state: yaml.State): void {
  if ((state as { anchor?: string | null }).anchor) throw new Error("an anchor");
}

/**
 * Returns nothing where the parts may not add up to the whole, as when a heavy key is quoted in prose. A block
 * that cannot be parsed alone, such as one with an alias, is taken from the whole.
 */
export function parseInParts(text: string): unknown {
  const { outline, blocks } = cutBlocks(text);
  let whole: unknown;
  const at = (root: unknown, trail: string[]) =>
    trail.reduce((node, key): unknown => Reflect.get(Object(node), key), root);

  function read(index: number, trail: string[]): unknown {
    try {
      return at(parseWhole(blocks[index] ?? ""), trail.slice(-1));
    } catch {
      return at((whole ??= parseWhole(text)), trail);
    }
  }

  try {
    const root = parseWhole(outline, { listener: refuseAnchors });
    return defer(root, [], read) === blocks.length ? root : undefined;
  } catch {
    return undefined;
  }
}

export const parseYaml = (text: string): unknown =>
  (text.length > LARGE && parseInParts(text)) || parseWhole(text);
