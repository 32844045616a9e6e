import { foldText, tokenize, tokenizeQuery } from "@kumiki/core/text";
import { textOf } from "../../openapi/nodes.js";
import type { Operation } from "../../openapi/operations.js";
import { VARIABLE } from "../../openapi/route.js";
import { gist } from "../prose.js";
import { SYNONYMS } from "./glossary.js";

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;
const SYNONYM_WEIGHT = 0.7;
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

/** BM25F over operations. A word of the question also finds its synonyms in the other two languages. */
export class Ranking {
  /** For each term, its weighted frequency in each operation. */
  readonly #postings = new Map<string, Scores>();
  readonly #synonyms = SYNONYMS.map((words) => words.map((word) => ({ word, terms: tokenize(word) })));

  constructor(private readonly operations: Operation[]) {
    for (const [weight, textIn] of FIELDS) {
      const documents = operations.map((operation) => ({ operation, terms: tokenize(textIn(operation)) }));
      const usual = documents.reduce((sum, { terms }) => sum + terms.length, 0) / documents.length;
      for (const { operation, terms } of documents) {
        const share = weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / usual);
        for (const term of terms) {
          const posting = this.#postings.get(term) ?? new Map<Operation, number>();
          this.#postings.set(term, posting.set(operation, (posting.get(operation) ?? 0) + share));
        }
      }
    }
  }

  /** The operations that match at all, best first. */
  rank(question: string): Operation[] {
    const asked = tokenizeQuery(question);
    const folded = foldText(question).trim();
    const scores = asked.reduce((sum, term) => add(sum, this.#scoresFor(term)), new Map() as Scores);

    for (const words of this.#synonyms) {
      const isAsked = ({ word, terms }: (typeof words)[number]) =>
        /^\w/.test(word) ? terms.every((term) => asked.includes(term)) : folded.includes(word);
      if (!words.some(isAsked)) continue;
      // A concept counts once: a synonym only makes up what the word that was used did not score.
      const used = this.#bestOf(words.filter(isAsked));
      for (const [operation, score] of this.#bestOf(words)) {
        const gain = score * SYNONYM_WEIGHT - (used.get(operation) ?? 0);
        if (gain > 0) scores.set(operation, (scores.get(operation) ?? 0) + gain);
      }
    }

    for (const operation of this.operations) {
      const { id, method, path, node } = operation;
      const score = scores.get(operation);
      if ([id, path, `${method} ${path}`].some((name) => name.toLowerCase() === folded))
        scores.set(operation, Number.MAX_VALUE);
      else if (score && node.deprecated === true) scores.set(operation, score * DEPRECATED_WEIGHT);
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([operation]) => operation);
  }

  #scoresFor(term: string): Scores {
    const posting = this.#postings.get(term) ?? new Map<Operation, number>();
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
