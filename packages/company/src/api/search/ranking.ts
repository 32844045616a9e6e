import { foldText, tokenize, tokenizeQuery } from "@kumiki/core/text";
import { textOf } from "../../openapi/nodes.js";
import { endpointOf, type Operation } from "../../openapi/operations.js";
import { VARIABLE } from "../../openapi/route.js";
import { gist } from "../prose.js";
import { SYNONYMS } from "./glossary.js";

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;
const SYNONYM_WEIGHT = 0.7;
const RERANKED = 200;
const DEPRECATED_WEIGHT = 0.8;
const VERBS: Record<string, string | undefined> = {
  POST: "create",
  PUT: "update",
  PATCH: "update",
  DELETE: "delete",
};

const verbOf = ({ method, path }: Operation) => VERBS[method] ?? (path.endsWith("}") ? "get" : "get list");

/** Each field's weight, and its text. */
const FIELDS: [number, (operation: Operation) => string][] = [
  [3, ({ node, pathItem }) => textOf(node.summary || pathItem.summary).slice(0, 300)],
  [2, ({ id }) => id],
  [1.5, ({ path }) => path.replace(VARIABLE, " ")],
  [1, ({ tags }) => tags.join(" ")],
  [0.7, verbOf],
  [0.7, ({ node }) => gist(node.description, 300)],
];

type Scores = Map<Operation, number>;

function add(scores: Scores, more: Scores): Scores {
  for (const [operation, score] of more) scores.set(operation, (scores.get(operation) ?? 0) + score);
  return scores;
}

const bestFirst = (scores: Scores) =>
  [...scores].sort(([, a], [, b]) => b - a).map(([operation]) => operation);

/** How much of an operation's title was asked for. It puts "Create an issue" before "Create an issue comment". */
function focusOf({ id, node, path }: Operation, meant: Set<string>): number {
  const words = id.replace(/(?<=[a-z])(?=[A-Z])|[\W_]/g, " ");
  const nouns = path.replace(VARIABLE, " ").replace(/\b(api|v\d+|json)\b|[\d/._-]/g, " ");
  const [ofSummary = 0, ofId = 0, ofPath = 0] = [textOf(node.summary).slice(0, 300), words, nouns]
    .map(tokenizeQuery)
    .map((terms) => terms.filter((term) => meant.has(term)).length / (terms.length || 1));
  return Math.max(ofSummary, ofId) ** 2 + ofPath ** 2 / 2;
}

/** BM25F over operations. A word of the question also finds its synonyms in the other two languages. */
export class Ranking {
  /** For each term, the fields that have it, once for each time that they do. */
  readonly #postings = new Map<string, { operation: Operation; share: number }[]>();
  readonly #synonyms = SYNONYMS.map((words) => words.map((word) => ({ word, terms: tokenize(word) })));

  constructor(private readonly operations: Operation[]) {
    for (const [weight, textIn] of FIELDS) {
      const documents = operations.map((operation) => ({ operation, terms: tokenize(textIn(operation)) }));
      const usual = documents.reduce((sum, { terms }) => sum + terms.length, 0) / documents.length;
      for (const { operation, terms } of documents) {
        const field = {
          operation,
          share: weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / usual),
        };
        for (const term of terms)
          if (!this.#postings.get(term)?.push(field)) this.#postings.set(term, [field]);
      }
    }
  }

  /** The operations that match at all, best first. */
  rank(question: string): Operation[] {
    const asked = tokenizeQuery(question);
    const folded = foldText(question).trim();
    const scores = asked.reduce((sum, term) => add(sum, this.#scoresFor(term)), new Map() as Scores);

    const meant = new Set(asked);
    for (const words of this.#synonyms) {
      const isAsked = ({ word, terms }: (typeof words)[number]) =>
        /^\w/.test(word) ? terms.every((term) => asked.includes(term)) : folded.includes(word);
      if (!words.some(isAsked)) continue;
      for (const { terms } of words) for (const term of terms) meant.add(term);
      // A concept counts once: a synonym only makes up what the word that was used did not score.
      const used = this.#bestOf(words.filter(isAsked));
      for (const [operation, score] of this.#bestOf(words)) {
        const gain = score * SYNONYM_WEIGHT - (used.get(operation) ?? 0);
        if (gain > 0) scores.set(operation, (scores.get(operation) ?? 0) + gain);
      }
    }

    for (const operation of bestFirst(scores).slice(0, RERANKED)) {
      const weight =
        (1 + focusOf(operation, meant)) * (operation.node.deprecated === true ? DEPRECATED_WEIGHT : 1);
      scores.set(operation, (scores.get(operation) ?? 0) * weight);
    }
    const named = this.operations.filter((one) =>
      [one.id, one.path, endpointOf(one)].some((name) => name.toLowerCase() === folded),
    );
    return [...new Set([...named, ...bestFirst(scores)])];
  }

  #scoresFor(term: string): Scores {
    const posting: Scores = new Map();
    for (const { operation, share } of this.#postings.get(term) ?? [])
      posting.set(operation, (posting.get(operation) ?? 0) + share);
    const rarity = Math.log(1 + (this.operations.length - posting.size + 0.5) / (posting.size + 0.5));
    return new Map(
      Array.from(posting, ([operation, frequency]) => [
        operation,
        (rarity * frequency) / (frequency + SATURATION),
      ]),
    );
  }

  /** Each operation's score for the one of `words` that suits it best. A word needs all of its terms. */
  #bestOf(words: { terms: string[] }[]): Scores {
    const best: Scores = new Map();
    for (const { terms } of words) {
      const [first = new Map() as Scores, ...rest] = terms.map((term) => this.#scoresFor(term));
      for (const [operation, score] of first) {
        if (!rest.every((others) => others.has(operation))) continue;
        const highest = Math.max(score, ...rest.map((others) => others.get(operation) ?? 0));
        best.set(operation, Math.max(best.get(operation) ?? 0, highest));
      }
    }
    return best;
  }
}
