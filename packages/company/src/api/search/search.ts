import { foldText } from "@kumiki/core/text";
import { getOrInsert, nearest } from "@kumiki/core/internal";
import { RESULT_BUDGET, type Scope, takeFitting, ToolError } from "@kumiki/core/toolset";
import { listOf, nodeOf, textOf } from "../description/nodes.js";
import { endpointOf, type Operation } from "../description/operations.js";
import type { DescribedApi } from "../described-api.js";
import { oneLine, summaryOf } from "../prose.js";
import { languageOf } from "./language.js";
import { Ranking } from "./ranking.js";

export interface SearchArguments {
  query?: string | undefined;
  also?: string[] | undefined;
  tag?: string | undefined;
  limit?: number | undefined;
  offset?: number | undefined;
}

const TOOLS = { read: "call-api", write: "write-api", refused: "none: not allowed", hidden: "" };
const ROOM = RESULT_BUDGET - 2000;
/** An API this small is listed whole in its overview. */
const FEW_OPERATIONS = 30;

/** Where there are no tags, the path's first telling segment stands in. */
const tagsOf = ({ tags, path }: Operation): string[] =>
  tags.length > 0
    ? tags
    : [path.split("/").find((segment) => !/^(|api|rest|v?[\d.-]+|\{.*)$/i.test(segment)) ?? "other"];

export class Search {
  readonly #byTag = new Map<string, Operation[]>();
  #ranking: Promise<Ranking> | undefined;

  constructor(
    private readonly api: DescribedApi,
    private readonly languages: string[],
    private readonly hint: Scope["hint"],
  ) {
    for (const operation of api.operations) {
      for (const tag of tagsOf(operation)) getOrInsert(this.#byTag, tag, () => []).push(operation);
    }
  }

  async answer({ query = "", also = [], tag, limit, offset = 0 }: SearchArguments): Promise<object> {
    const phrasings = [...new Set([query, ...also].map((text) => text.trim()).filter(Boolean))];
    const isAsked = phrasings.length > 0;
    if (!isAsked && !tag) return this.#overview(offset);
    const tagged = tag ? this.#tagged(tag) : undefined;
    const { operations: ranked, unknownWords } = isAsked
      ? await this.#rank(phrasings)
      : { operations: [...(tagged ?? [])], unknownWords: [] };
    const found = tagged ? ranked.filter((operation) => tagged.has(operation)) : ranked;
    const page = found.slice(offset, offset + (limit ?? (isAsked ? 10 : 100)));
    const operations = takeFitting(
      page.map((operation) => this.#entry(operation)),
      ROOM,
    );
    const note = this.#noteOn(phrasings, found.length, unknownWords);
    const end = offset + operations.length;
    return {
      api: this.api.title,
      operations,
      matches: found.length,
      ...(end < found.length && { nextOffset: end }),
      ...(note && { note }),
    };
  }

  async #rank(phrasings: string[]) {
    const { operations, description } = this.api;
    this.#ranking ??= Ranking.of(operations, description.references);
    return (await this.#ranking).rank(phrasings);
  }

  /** Says when the results are no answer, or when the description's own language would find better ones. */
  #noteOn(phrasings: string[], count: number, unknownWords: string[]): string | undefined {
    const written = this.languages.join(" or ");
    const retry = `Try other words in ${written}, the description's language, or leave query out for an overview.`;
    if (count === 0) return `Nothing matches. ${retry}`;
    if (unknownWords.length > 0) {
      const words = unknownWords.map((word) => `"${word}"`).join(", ");
      return `No operation has ${words}, so these are probably not what you want. ${retry}`;
    }
    // Paths and ids are in English whatever the prose is in.
    const understood = [...this.languages, "English"];
    if (phrasings.length === 0 || phrasings.some((text) => understood.includes(languageOf(text))))
      return undefined;
    return `The description is in ${written}, so only common words were understood. Search again with a translation in also.`;
  }

  #entry(operation: Operation) {
    return {
      operation: operation.name,
      ...(operation.name === operation.id && { endpoint: endpointOf(operation) }),
      summary: summaryOf(operation, 140) || undefined,
      tool: this.hint(TOOLS[this.api.accessOf(operation)]),
      ...(operation.node.deprecated === true && { deprecated: true }),
    };
  }

  #tagged(tag: string): Set<Operation> {
    const tags = [...this.#byTag.keys()];
    const matching = tags.filter((one) => foldText(one) === foldText(tag).trim());
    if (matching.length > 0) return new Set(matching.flatMap((one) => this.#byTag.get(one) ?? []));
    throw new ToolError(`There is no tag "${tag}".`, {
      advice: [
        ...nearest(tag, tags, 1).map((one) => `Did you mean ${one}?`),
        "With no arguments, search-api lists the tags.",
      ].join(" "),
    });
  }

  #overview(offset: number): object {
    const { description, operations } = this.api;
    const info = nodeOf(description.root.info);
    const purposes = new Map(
      listOf(description.root.tags)
        .map(nodeOf)
        .map((tag) => [textOf(tag.name), tag.description]),
    );
    const all = Array.from(this.#byTag, ([tag, members]) => ({
      tag,
      description: oneLine(purposes.get(tag), 100) || undefined,
      count: members.length,
      ...(operations.length <= FEW_OPERATIONS && {
        operations: members.map((operation) => this.#entry(operation)),
      }),
    }));
    const tags = takeFitting(all.slice(offset), ROOM);
    return {
      api: this.api.title,
      description: oneLine(info.description, 600) || undefined,
      language: this.languages.join(", "),
      count: operations.length,
      tags,
      ...(offset + tags.length < all.length && { nextOffset: offset + tags.length }),
      note: this.hint(
        "Call search-api with a query or a tag, then describe-api for an operation's arguments.",
      ),
    };
  }
}
