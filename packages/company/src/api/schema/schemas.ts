import { getOrInsert, isRecord } from "@kumiki/core/internal";
import type { Description } from "../description/load.js";
import { listOf, type Node } from "../description/nodes.js";
import { isReference, type Reference } from "../description/references.js";
import { readChoice } from "./choices.js";
import { Inheritance } from "./inheritance.js";
import { type Choice, type SchemaLookup, Shape } from "./shape.js";

/** Before 3.1, constraints beside a `$ref` have no effect. These are what authors mean by writing there. */
const BESIDE_REFERENCE = [
  "description",
  "nullable",
  "x-nullable",
  "readOnly",
  "writeOnly",
  "deprecated",
  "default",
];

export type SchemaSource = Pick<Description, "root" | "version" | "references">;

/** Turns a description's schemas into shapes as they are needed, one shape for each distinct schema. */
export class Schemas implements SchemaLookup {
  readonly #ids = new Map<Node, number>();
  readonly #shapes = new Map<string, Shape>();
  readonly #names = new Map<unknown, string>();
  readonly #namesTaken = new Set<string>();
  readonly #annotations = new Map<Node, Node>();
  readonly #choices = new Map<Node, Choice | undefined>();
  readonly #inheritance: Inheritance;

  constructor(readonly description: SchemaSource) {
    this.#inheritance = new Inheritance(description);
  }

  /** The shape that satisfies all of `schemas`. The choices written in `decided` have been made. */
  shapeOf(schemas: unknown[], decided: Node[] = []): Shape {
    const found = new Set<Node>();
    for (const schema of schemas) this.#collect(schema, found);
    const members = [...found];
    const key = [members, decided].map((nodes) => nodes.map((node) => this.#idOf(node)).join()).join("/");
    return getOrInsert(this.#shapes, key, () => new Shape(this, members, decided));
  }

  /** The name under which a schema was referred to, made unique across files. */
  nameOf(schema: unknown): string | undefined {
    return this.#names.get(schema);
  }

  /** What a reference leads to at its first step. */
  #resolve(schema: Reference): unknown {
    const target = this.description.references.target(schema);
    if ("problem" in target) return undefined;
    if (!this.#names.has(target.node)) {
      let name = target.name;
      for (let count = 2; this.#namesTaken.has(name); count++) name = `${target.name}~${count}`;
      this.#names.set(target.node, name);
      this.#namesTaken.add(name);
    }
    return target.node;
  }

  choiceIn(owner: Node): Choice | undefined {
    if (!owner.oneOf && !owner.anyOf && !owner.discriminator) return undefined;
    if (!this.#choices.has(owner)) this.#choices.set(owner, readChoice(owner, this, this.#inheritance));
    return this.#choices.get(owner);
  }

  #idOf(node: Node): number {
    return getOrInsert(this.#ids, node, () => this.#ids.size);
  }

  #collect(schema: unknown, found: Set<Node>, passed = new Set<unknown>()): void {
    if (!isRecord(schema) || passed.has(schema)) return;
    passed.add(schema);
    const own = isReference(schema) ? this.#beside(schema) : schema;
    if (Object.keys(own).length > 0) found.add(own);
    if (isReference(schema)) this.#collect(this.#resolve(schema), found, passed);
    for (const part of listOf(own.allOf)) this.#collect(part, found, passed);
  }

  /** What a reference adds to its target. A broken one allows anything, and says why. */
  #beside(reference: Reference): Node {
    const known = this.#annotations.get(reference);
    if (known) return known;
    const counts = (key: string) =>
      this.description.version === "3.1" ? key !== "$ref" : BESIDE_REFERENCE.includes(key);
    const own = Object.fromEntries(Object.entries(reference).filter(([key]) => counts(key)));
    const target = this.description.references.target(reference);
    if ("problem" in target) own.description = `Not known, because ${target.problem}`;
    this.#annotations.set(reference, own);
    return own;
  }
}
