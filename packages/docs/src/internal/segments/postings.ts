import { COUNT_BITS, MOST_COUNTED } from "./layout.js";
import { grown } from "./string-table.js";
import { packBlocks } from "./term-blocks.js";
import { Vocabulary } from "./vocabulary.js";

const doubled = (numbers: Uint32Array) => grown(numbers, new Uint32Array(2 * numbers.length));

/** A vocabulary is kept for the next segment until it has this many terms, since most words come again. */
const MOST_TERMS_KEPT = 150_000;

/** Turns each section's text into each term's sections, for one segment after another. */
export class PostingsBuilder {
  readonly #onTerm = (term: number) => this.#count(term);
  #vocabulary = new Vocabulary(this.#onTerm);
  #lengths: number[] = [];
  /** Pairs of a term's number and a posting, in the order of the sections. */
  #pairs: Uint32Array = new Uint32Array(2 ** 18);
  #end = 0;
  /** For each term, where its latest pair ends. */
  #latest: Uint32Array = new Uint32Array(2 ** 15);
  #sectionStart = 0;
  #sectionLength = 0;

  add(text: string): void {
    [this.#sectionStart, this.#sectionLength] = [this.#end, 0];
    this.#vocabulary.read(text);
    this.#lengths.push(this.#sectionLength);
  }

  finish() {
    const { terms } = this.#vocabulary;
    const pairs = this.#pairs;
    // Each term's count becomes its start, and filling in its postings moves that to its end.
    const postingEnds = new Uint32Array(terms.size);
    for (let at = 0; at < this.#end; at += 2) {
      const term = pairs[at] ?? 0;
      postingEnds[term] = (postingEnds[term] ?? 0) + 1;
    }
    for (let term = 0, start = 0; term < terms.size; term++) {
      const count = postingEnds[term] ?? 0;
      postingEnds[term] = start;
      start += count;
    }
    const postings = new Uint32Array(this.#end / 2);
    for (let at = 0; at < this.#end; at += 2) {
      const term = pairs[at] ?? 0;
      const place = postingEnds[term] ?? 0;
      postings[place] = pairs[at + 1] ?? 0;
      postingEnds[term] = place + 1;
    }
    const blocks = packBlocks(terms, postingEnds, postings);
    const sectionLengths = Uint32Array.from(this.#lengths);
    [this.#lengths, this.#end] = [[], 0];
    this.#latest.fill(0);
    if (terms.size > MOST_TERMS_KEPT) this.#vocabulary = new Vocabulary(this.#onTerm);
    return { sectionLengths, blocks };
  }

  #count(term: number): void {
    this.#sectionLength++;
    if (term >= this.#latest.length) this.#latest = doubled(this.#latest);
    const latest = this.#latest[term] ?? 0;
    if (latest > this.#sectionStart) {
      const posting = this.#pairs[latest - 1] ?? 0;
      if ((posting & MOST_COUNTED) < MOST_COUNTED) this.#pairs[latest - 1] = posting + 1;
      return;
    }
    if (this.#end === this.#pairs.length) this.#pairs = doubled(this.#pairs);
    this.#pairs[this.#end++] = term;
    this.#pairs[this.#end++] = (this.#lengths.length << COUNT_BITS) | 1;
    this.#latest[term] = this.#end;
  }
}
