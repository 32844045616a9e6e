import { COUNT_BITS, MOST_COUNTED } from "./layout.js";

/** Turns each section's terms into each term's sections. */
export class PostingsBuilder {
  readonly #ids = new Map<string, number>();
  readonly #lengths: number[] = [];
  /** For each term: how many sections have it, and where its latest posting is. */
  readonly #sizes: number[] = [];
  readonly #latest: number[] = [];
  /** Pairs of a term's id and a posting, in the order of the sections. */
  #pairs = new Uint32Array(2 ** 16);
  #end = 0;

  add(terms: string[]): void {
    const section = this.#lengths.push(terms.length) - 1;
    const start = this.#end;
    const pairs = this.#reserve(2 * terms.length);
    for (const term of terms) {
      let id = this.#ids.get(term);
      if (id === undefined) this.#ids.set(term, (id = this.#ids.size));
      const latest = this.#latest[id] ?? -1;
      if (latest < start) {
        pairs[this.#end++] = id;
        this.#latest[id] = this.#end;
        this.#sizes[id] = (this.#sizes[id] ?? 0) + 1;
        pairs[this.#end++] = (section << COUNT_BITS) | 1;
      } else {
        const posting = pairs[latest] ?? 0;
        if ((posting & MOST_COUNTED) < MOST_COUNTED) pairs[latest] = posting + 1;
      }
    }
  }

  finish() {
    const terms = [...this.#ids.keys()].sort();
    const termEnds = new Uint32Array(terms.length);
    const postingEnds = new Uint32Array(terms.length);
    const next = new Uint32Array(terms.length);
    for (const [rank, term] of terms.entries()) {
      const id = this.#ids.get(term) ?? 0;
      const start = postingEnds[rank - 1] ?? 0;
      next[id] = start;
      postingEnds[rank] = start + (this.#sizes[id] ?? 0);
      termEnds[rank] = (termEnds[rank - 1] ?? 0) + term.length;
    }
    const postings = new Uint32Array(this.#end / 2);
    for (let at = 0; at < this.#end; at += 2) {
      const id = this.#pairs[at] ?? 0;
      const place = next[id] ?? 0;
      postings[place] = this.#pairs[at + 1] ?? 0;
      next[id] = place + 1;
    }
    return {
      terms: terms.join(""),
      sectionLengths: Uint32Array.from(this.#lengths),
      termEnds,
      postingEnds,
      postings,
    };
  }

  #reserve(more: number): Uint32Array {
    if (this.#end + more > this.#pairs.length) {
      const larger = new Uint32Array(2 * (this.#end + more));
      larger.set(this.#pairs);
      this.#pairs = larger;
    }
    return this.#pairs;
  }
}
