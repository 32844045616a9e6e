import { isDeepStrictEqual } from "node:util";
import { HIDDEN, listOf, type Node, nodeOf, ONLY_LISTED, textOf, textsOf } from "../description/nodes.js";

export interface Variant {
  schema: unknown;
  shape: Shape;
  /** The values of the discriminator's property that select it. */
  tags: string[];
}

/** A `oneOf`, an `anyOf`, or a parent whose discriminator leads to its subtypes. */
export interface Choice {
  owner: Node;
  variants: Variant[];
  property: string | undefined;
  /** Whether the description lists the tags, so that any other is a mistake. */
  isMapped: boolean;
  /** Whether a value must be one of the variants. A parent can also stand by itself. */
  isListed: boolean;
}

/** What a shape needs from the description around it. */
export interface SchemaLookup {
  shapeOf: (schemas: unknown[], decided?: Node[]) => Shape;
  nameOf: (schema: unknown) => string | undefined;
  choiceIn: (owner: Node) => Choice | undefined;
}

const TYPES = new Set(["string", "number", "integer", "boolean", "array", "object", "null"]);
const STRUCTURE = ["properties", "required", "items", "oneOf", "anyOf", "additionalProperties", "enum"];

/** What every list has. Where they contradict each other, an override was meant, so any of them will do. */
function common<Item>(lists: Item[][], has: (list: Item[], item: Item) => boolean): Item[] | undefined {
  if (lists.length <= 1) return lists[0];
  const all = lists.flat().filter((item, index, items) => !has(items.slice(0, index), item));
  const shared = all.filter((item) => lists.every((list) => has(list, item)));
  return shared.length > 0 ? shared : all;
}

const typesIn = ({ type }: Node) =>
  (Array.isArray(type) ? type : [type])
    .map((name) =>
      name === "file" ? "string" : name === null && Array.isArray(type) ? "null" : textOf(name),
    )
    .filter((name) => TYPES.has(name));

/** Servers take `Salary`, `salary[]` and `salary.amount` for `salary`, and often `base_pay` for `basePay`. */
export const looseName = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/(?<=\w)[[.].*/s, "")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();

/** A schema with its references followed and its `allOf` merged. What it contains is worked out on demand. */
export class Shape {
  /** Without `null`. It is empty where only null is allowed, and absent where anything is. */
  readonly types: string[] | undefined;
  readonly nullable: boolean;
  /** Its `enum` or `const`. */
  readonly values: unknown[] | undefined;
  readonly required: Set<string>;
  /** The properties that an overlay has removed or that the server fills in, by `looseName`. */
  readonly hidden: Set<string>;
  /** The schemas that an overlay has limited to the properties that they list themselves. */
  readonly #limits: Node[];
  #properties: Map<string, Shape> | undefined;
  #choices: { choice: Choice; made: Variant | undefined }[] | undefined;

  constructor(
    private readonly schemas: SchemaLookup,
    readonly members: Node[],
    private readonly decided: Node[],
  ) {
    const types = common(
      members.map(typesIn).filter((list) => list.length > 0),
      (list, type) => list.includes(type) || (type === "integer" && list.includes("number")),
    );
    this.types = types?.filter((type) => type !== "null");
    this.nullable = Boolean(types?.includes("null")) || this.is("nullable") || this.is("x-nullable");
    this.values = common(
      members
        .map((node) => ("const" in node ? [node.const] : listOf(node.enum)))
        .filter((list) => list.length > 0),
      (list, value) => list.some((other) => isDeepStrictEqual(other, value)),
    );
    const removedFrom = (node: Node) =>
      textsOf(listOf(node[HIDDEN])).filter((name) => !(name in nodeOf(node.properties)));
    this.hidden = new Set(members.flatMap(removedFrom).map(looseName));
    this.#limits = members.filter((node) => node[ONLY_LISTED] && node.properties);
    const required = members.flatMap((node) => textsOf(listOf(node.required)));
    this.required = new Set(required.filter((name) => !this.withholds(name)));
  }

  get isRestricted(): boolean {
    return this.hidden.size > 0 || this.is(ONLY_LISTED);
  }

  /** Whether the operator keeps this property from being sent. */
  withholds(name: string): boolean {
    return (
      (this.hidden.size > 0 && this.hidden.has(looseName(name))) ||
      this.#limits.some(({ properties }) => !Object.hasOwn(nodeOf(properties), name))
    );
  }

  /** Whether it allows just one value. */
  get isConstant(): boolean {
    return this.values?.length === 1 && !this.items;
  }

  /** The value of something required that is not given: the only one that it can have, or else its default. */
  get implied(): unknown {
    const value = this.isConstant ? this.values?.[0] : this.get("default");
    const isUnquoted = this.types?.join() === "string" && ["number", "boolean"].includes(typeof value);
    return isUnquoted ? JSON.stringify(value) : (value ?? undefined);
  }

  /** A keyword's value, from the outermost schema that has it. */
  get(keyword: string): unknown {
    return this.members.find((node) => node[keyword] !== undefined)?.[keyword];
  }

  is(keyword: string): boolean {
    return this.members.some((node) => node[keyword] === true);
  }

  get description(): string {
    return textOf(this.get("description") || this.get("title"));
  }

  get isFile(): boolean {
    const isRaw = this.get("contentMediaType") !== undefined && this.get("contentEncoding") === undefined;
    return isRaw || this.get("format") === "binary" || this.get("type") === "file";
  }

  /** Where one schema serves both ways, a field that is uploaded as a file is described as the link that is read back. */
  get isLink(): boolean {
    return /^ur[il]$/.test(textOf(this.get("format")));
  }

  /** The named schema that this is, or that it only annotates. */
  get named(): { name: string; shape: Shape } | undefined {
    for (const [index, node] of this.members.entries()) {
      const name = this.schemas.nameOf(node);
      if (name === undefined) {
        if (STRUCTURE.some((keyword) => keyword in node)) return undefined;
        continue;
      }
      const shape = this.schemas.shapeOf([node]);
      return index + shape.members.length >= this.members.length ? { name, shape } : undefined;
    }
    return undefined;
  }

  get properties(): Map<string, Shape> {
    if (this.#properties) return this.#properties;
    const written = new Map<string, unknown[]>();
    for (const { properties } of this.members) {
      for (const [name, schema] of Object.entries(nodeOf(properties))) {
        if (!this.withholds(name)) written.set(name, [...(written.get(name) ?? []), schema]);
      }
    }
    this.#properties = new Map(Array.from(written, ([name, parts]) => [name, this.schemas.shapeOf(parts)]));
    return this.#properties;
  }

  /** The shape of properties that it does not name. */
  get extras(): Shape | undefined {
    if (this.is(ONLY_LISTED)) return undefined;
    const patterned = this.members.flatMap((node) => Object.values(nodeOf(node.patternProperties)));
    // Which pattern a name matches is left to the API.
    if (patterned.length > 0) return this.schemas.shapeOf([]);
    return this.#merged("additionalProperties");
  }

  get isClosed(): boolean {
    const closes = (node: Node) =>
      node.additionalProperties === false || node.unevaluatedProperties === false;
    return this.members.some(closes) && !this.extras;
  }

  get items(): Shape | undefined {
    return this.#merged("items");
  }

  /** The shapes of a tuple's first items. */
  get leadingItems(): Shape[] {
    return listOf(this.get("prefixItems") ?? this.get("items")).map((item) => this.schemas.shapeOf([item]));
  }

  /** The first `oneOf`, `anyOf` or discriminator that is still open. */
  get choice(): Choice | undefined {
    return this.#allChoices().find(({ choice, made }) => !made && !this.decided.includes(choice.owner))
      ?.choice;
  }

  /** The values that a discriminator's property has in this shape, where it is one of the variants. */
  tagsFor(property: string): string[] | undefined {
    const tags = this.#allChoices().find(({ choice, made }) => made && choice.property === property)?.made
      ?.tags;
    return tags?.length ? tags : undefined;
  }

  /** This shape once `choice` is made. Without a schema, it is only what the variants share. */
  choosing({ owner }: Choice, schema?: unknown): Shape {
    return this.schemas.shapeOf([schema, ...this.members], [...this.decided, owner]);
  }

  /** A subtype includes its parent, whose choice it has made by being what it is. */
  #allChoices() {
    return (this.#choices ??= this.members.flatMap((owner) => {
      const choice = this.schemas.choiceIn(owner);
      const includes = ({ shape }: Variant) =>
        shape.members[0] !== owner &&
        shape.members.includes(owner) &&
        shape.members.every((node) => this.members.includes(node));
      const made = choice?.variants
        .filter(includes)
        .sort((a, b) => b.shape.members.length - a.shape.members.length)[0];
      return choice ? [{ choice, made }] : [];
    }));
  }

  #merged(keyword: string): Shape | undefined {
    const parts = this.members.map((node) => node[keyword]).filter((part) => part && !Array.isArray(part));
    return parts.length > 0 ? this.schemas.shapeOf(parts) : undefined;
  }
}
