import { forEachInTurns, groupBy } from "@kumiki/core/internal";
import { foldText, fuseRankings, tokenizeQuery } from "@kumiki/core/text";
import { listOf, nodeOf, textOf } from "../description/nodes.js";
import { endpointOf, type Operation } from "../description/operations.js";
import type { References } from "../description/references.js";
import { VARIABLE } from "../description/variables.js";
import { oneLine } from "../prose.js";
import { type Action, actionIn, actionsOf, fitOf, type Intent, intentWithoutVerb } from "./intent.js";
import { readQuery, type QueryConcept } from "../../word-search/query.js";
import { WordIndex } from "../../word-search/word-index.js";

const RERANKED = 200;
/** Below any weight that reranking gives, so that the rest stay behind. */
const NOT_RERANKED_WEIGHT = 0.1;
const DEPRECATED_WEIGHT = 0.8;
/** A Japanese or Korean word is found if this share of its pairs of characters is. */
const FOUND_SHARE = 0.6;
const MAX_INPUTS = 40;
const VERBS: Record<string, string | undefined> = {
  POST: "create",
  PUT: "update",
  PATCH: "update",
  DELETE: "delete",
};

const verbOf = ({ method, path }: Operation) => VERBS[method] ?? (path.endsWith("}") ? "get" : "get list");

/** Where there is no summary, the description's first sentence does its job. */
const titleOf = ({ node, pathItem }: Operation): string =>
  textOf(node.summary || pathItem.summary).slice(0, 300) ||
  oneLine(node.description, 120).replace(/(\. |。).*/s, "");

/** The names of its query parameters and body fields. Often only `muted` or `email` shows what it can do. */
function inputsOf({ node }: Operation, references: References): string {
  const follow = (written: unknown) => references.tryToFollow(written ?? {});
  const parameters = listOf(node.parameters).map(follow);
  const [media] = Object.values(nodeOf(follow(node.requestBody).content));
  const { properties } = follow(nodeOf(media ?? parameters.find((one) => one.in === "body")).schema);
  const named = parameters.filter((one) => one.in === "query" || one.in === "formData");
  return [...named.map(({ name }) => textOf(name)), ...Object.keys(nodeOf(properties))]
    .slice(0, MAX_INPUTS)
    .join(" ");
}

/** Each field's weight, and its text. */
const FIELDS: [number, (operation: Operation, references: References) => string][] = [
  [3, titleOf],
  [2, ({ id }) => id],
  [1.5, ({ path }) => path.replace(VARIABLE, " ")],
  [1, ({ tags }) => tags.join(" ")],
  [0.7, verbOf],
  [0.7, ({ node }) => oneLine(node.description, 300)],
  [0.4, inputsOf],
];

/** What reranking needs to know of an operation. */
interface Profile {
  actions: Action[];
  /** The terms of its title, its id and its path, each with its rarity. */
  names: [term: string, rarity: number][][];
}

export interface Ranked {
  /** Those that match at all, best first. */
  operations: Operation[];
  /** The words that no operation has, if they are most of every phrasing. Words such as 一覧 do not count. */
  unknownWords: string[];
}

/** A phrasing without a verb asks for what most of the others do. */
function usualAction(actions: (Action | undefined)[]): Action | undefined {
  const groups = [...groupBy(actions.filter(Boolean), (action) => action).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Ranks operations by their words, and by whether they do what the query's verb asks for. */
export class Ranking {
  readonly #profiles: (Profile | undefined)[] = [];
  readonly #byName: Map<string, { operation: Operation }[]>;

  private constructor(
    private readonly operations: Operation[],
    private readonly index: WordIndex,
  ) {
    const names = operations.flatMap((operation) =>
      [operation.id, operation.path, endpointOf(operation), textOf(operation.node.summary)].map((name) => ({
        name,
        operation,
      })),
    );
    this.#byName = groupBy(names, ({ name }) => foldText(name));
  }

  static async of(operations: Operation[], references: References): Promise<Ranking> {
    const index = new WordIndex(operations.length);
    for (const [weight, textIn] of FIELDS)
      await index.addField(weight, (at) => textIn(operations[at] as Operation, references));
    return new Ranking(operations, index);
  }

  /** One ranking for all the phrasings of a question. */
  async rank(phrasings: string[]): Promise<Ranked> {
    const folded = phrasings.map((phrasing) => foldText(phrasing).trim());
    const actions = folded.map(actionIn);
    const usual = usualAction(actions) ?? intentWithoutVerb(folded[0] ?? "");
    const queries = phrasings.map(readQuery);
    const scores: Map<number, number>[] = [];
    for (const [at, query] of queries.entries()) scores.push(await this.#score(query, actions[at] ?? usual));

    // A phrasing's vote counts by how well it matched, so one in the wrong language cannot outvote a good one.
    const fused = fuseRankings(scores.map(bestFirst), (item, at) => scores[at]?.get(item) ?? 0);
    const named = (this.#byName.get(folded[0] ?? "") ?? []).map(({ operation }) => operation);
    const operations = [...new Set([...named, ...fused.flatMap((item) => this.operations[item] ?? [])])];
    return { operations, unknownWords: named.length > 0 ? [] : this.#unknownWords(queries) };
  }

  #unknownWords(queries: QueryConcept[][]): string[] {
    const isFound = ({ forms }: QueryConcept) =>
      forms.some(({ terms }) => terms.every((term) => this.index.matchesOf(term).size > 0));
    const unknown = new Set<string>();
    for (const query of queries) {
      const main = query.filter(({ word, isGeneral }) => word && !isGeneral);
      const words = [...groupBy(main, ({ word = "" }) => word)];
      const missing = words.filter(([, parts]) => parts.filter(isFound).length < parts.length * FOUND_SHARE);
      if (words.length > 0 && missing.length * 2 <= words.length) return [];
      for (const [word] of missing) unknown.add(word);
    }
    return [...unknown];
  }

  async #score(query: QueryConcept[], asked: Intent): Promise<Map<number, number>> {
    const scores = new Map<number, number>();
    await forEachInTurns(query, ({ forms }) => {
      // Synonyms count once, and are as common as all of them together.
      const matches = this.index.matchesOfAny(forms);
      const rarity = this.index.rarityOf(matches);
      for (const [item, match] of matches) scores.set(item, (scores.get(item) ?? 0) + match * rarity);
    });

    const meant = new Set(query.flatMap(({ forms }) => forms.flatMap(({ terms }) => terms)));
    for (const [rank, item] of bestFirst(scores).entries()) {
      const weight = rank < RERANKED ? this.#weightOf(item, meant, asked) : NOT_RERANKED_WEIGHT;
      scores.set(item, (scores.get(item) ?? 0) * weight);
    }
    return scores;
  }

  #weightOf(item: number, meant: Set<string>, asked: Intent): number {
    const operation = this.operations[item] as Operation;
    const { actions, names } = (this.#profiles[item] ??= this.#profileOf(operation));
    // How much of its name was asked for. This puts "Create an issue" before "Create an issue comment".
    const [ofTitle = 0, ofId = 0, ofPath = 0] = names.map((terms) => {
      let [found, all] = [0, 0];
      for (const [term, rarity] of terms) {
        all += rarity;
        if (meant.has(term)) found += rarity;
      }
      return found / (all || 1);
    });
    const focus = 1 + Math.max(ofTitle, ofId) ** 2 + ofPath ** 2 / 2;
    const fit = Math.max(...actions.map((action) => fitOf(asked, action)));
    return focus * fit * (operation.node.deprecated === true ? DEPRECATED_WEIGHT : 1);
  }

  #profileOf(operation: Operation): Profile {
    const title = titleOf(operation);
    const words = operation.id.replace(/(?<=[a-z])(?=[A-Z])|[\W_]/g, " ");
    const nouns = operation.path.replace(VARIABLE, " ").replace(/\b(api|v\d+|json)\b|[\d/._-]/g, " ");
    const withRarity = (term: string): [string, number] => [
      term,
      this.index.rarityOf(this.index.matchesOf(term)),
    ];
    return {
      actions: actionsOf(operation, foldText(title)),
      names: [title, words, nouns].map((text) => tokenizeQuery(text).map(withRarity)),
    };
  }
}

const bestFirst = (scores: Map<number, number>) =>
  [...scores].sort(([one, a], [other, b]) => b - a || one - other).map(([item]) => item);
