import { getOrInsert, isRecord } from "@kumiki/core/internal";
import { type Node, nodeOf, percentDecoded } from "./nodes.js";

export type Reference = Node & { $ref: string };

/** What a reference points at, or why it points at nothing. */
export type Target = { node: unknown; name: string } | { problem: string };

export const isReference = (value: unknown): value is Reference =>
  isRecord(value) && typeof value.$ref === "string";

export const unresolved = ({ $ref }: Reference, reason: string): Target => ({
  problem: `the reference ${$ref} cannot be followed: ${reason}`,
});

/** The key that one step of a JSON Pointer stands for. */
export const keyOfStep = (step: string): string => step.replaceAll("~1", "/").replaceAll("~0", "~");

/** Follows the part of a reference after its `#` within `document`. */
export function pointInto(document: unknown, reference: Reference, documentName = ""): Target {
  const pointer = percentDecoded(/#\/?(.*)/s.exec(reference.$ref)?.[1] ?? "");
  let node = document;
  let name = documentName;
  for (const step of pointer ? pointer.split("/") : []) {
    name = keyOfStep(step);
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, name)) {
      return unresolved(reference, "nothing is there");
    }
    node = (node as Node)[name];
  }
  return { node, name };
}

/** A discriminator's mapping holds either references or the names of schemas. */
export const isSchemaName = (mapped: string): boolean => !/[#/]|\.(ya?ml|json)$/i.test(mapped);

/** Resolves references when they are needed, so a large description costs no more than parsing it. */
export class References {
  /** By their text, since thousands of references point at the same few places. */
  readonly #inRoot = new Map<string, Target>();

  constructor(
    readonly root: Node,
    /** Those that were followed while the description's other files were read. */
    readonly targets = new Map<Reference, Target>(),
  ) {}

  target(reference: Reference): Target {
    const known = this.targets.get(reference);
    if (known) return known;
    const target = reference.$ref.startsWith("#")
      ? getOrInsert(this.#inRoot, reference.$ref, () => pointInto(this.root, reference))
      : unresolved(reference, "its file was not read");
    this.targets.set(reference, target);
    return target;
  }

  /** Each reference that `values` lead to, directly or through others, and that is not yet in `seen`. */
  *reachableFrom(values: unknown[], seen: Set<unknown>): Generator<[Reference, Target]> {
    const waiting = [...values];
    for (const value of waiting) {
      for (const reference of referencesIn(value, seen)) {
        const target = this.target(reference);
        yield [reference, target];
        if ("node" in target) waiting.push(target.node);
      }
    }
  }

  /** The object that `value` is or refers to. Beside a reference only a description counts, except in a path. */
  follow(value: unknown, keepsSiblings = false): Node {
    const passed = new Set<unknown>();
    let beside: Node | undefined;
    while (isReference(value)) {
      const target = passed.has(value) ? unresolved(value, "it leads back to itself") : this.target(value);
      if ("problem" in target) throw new Error(target.problem);
      passed.add(value);
      if (keepsSiblings) {
        const { $ref: _followed, ...siblings } = value;
        beside = { ...siblings, ...beside };
      } else if (value.description !== undefined) beside ??= { description: value.description };
      value = target.node;
    }
    if (!isRecord(value)) throw new Error("an object was expected in the description");
    return beside ? { ...value, ...beside } : value;
  }

  /** The same, for what may as well be absent if it is broken. */
  tryToFollow(value: unknown): Node {
    try {
      return this.follow(value);
    } catch {
      return {};
    }
  }
}

/** Under these keys the author chooses the names, so `example` or `x-trace` is no keyword there. */
const NAMED_MEMBERS =
  /^(properties|patternProperties|schemas|definitions|\$defs|parameters|headers|responses)$/;
const DATA = /^(x-.*|examples?|default|enum|const|webhooks|callbacks)$/;

/** Each reference under `value` that is part of the API, rather than of an example or an extension. */
export function* referencesIn(value: unknown, seen: Set<unknown>, holdsNames = false): Generator<Reference> {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  if (isReference(value)) yield value;
  for (const [key, member] of Object.entries(value)) {
    if (typeof member !== "object" || (!holdsNames && DATA.test(key))) continue;
    if (!holdsNames && key === "discriminator") spellOutMapping(nodeOf(nodeOf(member).mapping));
    yield* referencesIn(member, seen, !holdsNames && NAMED_MEMBERS.test(key));
  }
}

function spellOutMapping(mapping: Node): void {
  for (const [tag, mapped] of Object.entries(mapping)) {
    if (typeof mapped === "string" && !isSchemaName(mapped)) mapping[tag] = { $ref: mapped };
  }
}
