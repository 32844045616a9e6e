import { messageOf } from "@kumiki/core/toolset";
// Version 5 refuses the loose indentation of real descriptions, which other tools accept.
import yaml from "js-yaml";
import type { Node } from "./nodes.js";

const { merge } = (yaml as unknown as { types: { merge: yaml.Type } }).types;

/** Below this size, parsing takes too little time to put off. */
const LARGE = 300_000;
/** Nine tenths of a description are under these keys, and a call needs those of one operation. */
const HEAVY_KEY = /^( *)(schemas|definitions|requestBody|parameters|responses):(?=\r?\n)/gm;
const ANCHOR = /[:,[-]\s*&[\w-]+\s/;

class Later {
  constructor(readonly index: number) {}
}

/** The core schema leaves dates as the text that was written. */
const schema = yaml.CORE_SCHEMA.extend({
  implicit: [merge],
  explicit: [new yaml.Type("!later", { kind: "scalar", construct: (index) => new Later(Number(index)) })],
});

export function parseWhole(text: string): unknown {
  try {
    // `json` lets a repeated key pass.
    return yaml.loadAll(text, null, { schema, json: true }).find((document) => document !== null);
  } catch (error) {
    // The rest of the message quotes the file.
    throw new Error(`it is neither JSON nor YAML: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Cuts out the block under each heavy key, by its indentation, and leaves a numbered `!later` in its place. */
function cutBlocks(text: string): { outline: string; blocks: string[] } {
  const blocks: string[] = [];
  const keys = new RegExp(HEAVY_KEY);
  let outline = "";
  let done = 0;
  for (let key; (key = keys.exec(text));) {
    const depth = key[1]?.length ?? 0;
    // A list's dashes may stand at the depth of its key.
    const nextKey = new RegExp(`\\n(?! {${depth}}-\\s) {0,${depth}}[^\\s#]`, "g");
    nextKey.lastIndex = keys.lastIndex;
    const end = nextKey.exec(text)?.index ?? text.length - 1;
    outline += `${text.slice(done, keys.lastIndex)} !later ${blocks.length}\n`;
    blocks.push(text.slice(key.index, end + 1));
    done = keys.lastIndex = end + 1;
  }
  return { outline: outline + text.slice(done), blocks };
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

/** Returns nothing where indentation misleads, as it does when a heavy key is quoted in a description's prose. */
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
    const root = parseWhole(outline);
    return defer(root, [], read) === blocks.length ? root : undefined;
  } catch {
    return undefined;
  }
}

/** A large description is parsed a part at a time, unless anchors tie its parts together. */
export const parseYaml = (text: string): unknown =>
  (text.length > LARGE && !ANCHOR.test(text) && parseInParts(text)) || parseWhole(text);
