import { forEachInTurns, getOrInsert } from "@kumiki/core/internal";
import { tokenize } from "@kumiki/core/text";
import type { QueryConcept } from "./query.js";

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;
/** How strongly each item has a term, from 0 to 1, by the item's position. */
export type Matches = ReadonlyMap<number, number>;

const NONE: Matches = new Map();

/** BM25F over items that each have a few fields of text. */
export class WordIndex {
  /** For each term, the fields that have it, once for each time that they do. */
  readonly #postings = new Map<string, { item: number; share: number }[]>();
  readonly #matches = new Map<string, Matches>();

  constructor(private readonly size: number) {}

  async addField(weight: number, textOf: (item: number) => string): Promise<void> {
    const fields: { item: number; share: number; length: number }[] = [];
    await forEachInTurns(Array(this.size).keys(), (item) => {
      const terms = tokenize(textOf(item));
      const field = { item, share: 0, length: terms.length };
      for (const term of terms) getOrInsert(this.#postings, term, () => []).push(field);
      fields.push(field);
    });
    const usual = fields.reduce((sum, { length }) => sum + length, 0) / fields.length;
    for (const field of fields)
      field.share = weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * field.length) / usual);
  }

  /** Call it only once every field has been added. */
  matchesOf(term: string): Matches {
    const known = this.#matches.get(term);
    const postings = this.#postings.get(term);
    if (known || !postings) return known ?? NONE;
    const matches = new Map<number, number>();
    for (const { item, share } of postings) matches.set(item, (matches.get(item) ?? 0) + share);
    for (const [item, frequency] of matches) matches.set(item, frequency / (frequency + SATURATION));
    this.#matches.set(term, matches);
    this.#postings.delete(term);
    return matches;
  }

  /** Each item's match for the form that suits it best. An item needs all of a form's terms, and its weakest counts. */
  matchesOfAny(forms: QueryConcept["forms"]): Matches {
    const best = new Map<number, number>();
    for (const { terms, weight } of forms) {
      const [first = [], ...rest] = terms.map((term) => this.matchesOf(term));
      for (const [item, own] of first) {
        const match = weight * rest.reduce((least, other) => Math.min(least, other.get(item) ?? 0), own);
        if (match > (best.get(item) ?? 0)) best.set(item, match);
      }
    }
    return best;
  }

  rarityOf({ size }: Matches): number {
    return Math.log(1 + (this.size - size + 0.5) / (size + 0.5));
  }
}
