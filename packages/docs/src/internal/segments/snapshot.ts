import { forEachInTurns } from "@kumiki/core/internal";
import { type Hit, isInScope, type Lookup } from "../library/engine.js";
import { B, K1, PHRASE_SHARE } from "../library/scoring.js";
import { COUNT_BITS, type Entry, MOST_COUNTED } from "./layout.js";
import { ClosedSegment, type Segment } from "./segment.js";
import { groupBySegment, type Stored } from "./store.js";
import { termKeyOf } from "./term-blocks.js";

/** Postings are cached up to this many, since a search reads each term's twice and its phrasings share terms. */
const POSTINGS_REMEMBERED = 2 ** 21;

/** The documents of one segment. Sections are numbered across all segments, and these start at `first`. */
interface Part {
  segment: Segment;
  entries: Entry[];
  first: number;
}

// Every snapshot uses these, so that memory does not grow with the kinds of caller.
let gathered = new Uint32Array(0);
let spareScores: Float32Array | undefined;
let remembered = { by: {}, postings: new Map<string, Uint32Array>(), size: 0 };

const ahead = (a: Hit, b: Hit) =>
  b.score - a.score ||
  (a.document === b.document ? a.number - b.number : a.document.path < b.document.path ? -1 : 1);

/** Puts a hit in its place among the best ones, of which `most` are kept. */
function insert(best: Hit[], hit: Hit, most: number): void {
  let at = best.length;
  for (; at > 0 && ahead(hit, best[at - 1] as Hit) < 0; at--) best[at] = best[at - 1] as Hit;
  best[at] = hit;
  if (best.length > most) best.pop();
}

function intersect(some: Uint32Array, others: Uint32Array): Uint32Array {
  let at = 0;
  return some.filter((posting) => {
    const section = posting >>> COUNT_BITS;
    while (at < others.length && (others[at] ?? 0) >>> COUNT_BITS < section) at++;
    return at < others.length && (others[at] ?? 0) >>> COUNT_BITS === section;
  });
}

/** Exact BM25 over some documents. Scores depend neither on other documents nor on how these are spread over segments. */
export class Snapshot {
  readonly sections: number = 0;
  readonly #parts: Part[] = [];
  /** BM25's damping for each section. It is 0 for a section of any other document. */
  readonly #damping: Float32Array;
  /** Marks the cached postings as this snapshot's, without keeping the snapshot itself in memory. */
  readonly #identity = {};

  constructor(documents: Stored[]) {
    let [numbered, terms] = [0, 0];
    for (const [segment, entries] of groupBySegment(documents)) {
      const lengths = segment.tables.sectionLengths;
      this.#parts.push({ segment, entries, first: numbered });
      numbered += lengths.length;
      for (const { from, to } of entries) {
        this.sections += to - from;
        for (let section = from; section < to; section++) terms += lengths[section] ?? 0;
      }
    }
    const average = terms / this.sections || 1;
    this.#damping = new Float32Array(numbered);
    for (const { segment, entries, first } of this.#parts) {
      const lengths = segment.tables.sectionLengths;
      for (const { from, to } of entries) {
        for (let section = from; section < to; section++)
          this.#damping[first + section] = K1 * (1 - B + (B * (lengths[section] ?? 0)) / average);
      }
    }
  }

  segmentOf(entry: Entry): Segment {
    const part = this.#parts.find(({ entries }) => entries.includes(entry));
    if (!part) throw new ClosedSegment();
    return part.segment;
  }

  /** How many sections have all the parts of each term. */
  async count(terms: string[][]): Promise<number[]> {
    const counts: number[] = [];
    await forEachInTurns(terms, (parts) => counts.push(this.#postingsOf(parts).length));
    return counts;
  }

  /** The sections that have all of these terms, in order. */
  #postingsOf([first = "", ...others]: string[]): Uint32Array {
    let postings = this.#recall(first);
    for (const term of others) if (postings.length > 0) postings = intersect(postings, this.#recall(term));
    return postings;
  }

  async search(lookup: Lookup): Promise<Hit[]> {
    const damping = this.#damping;
    const sums =
      spareScores?.length === damping.length ? spareScores.fill(0) : new Float32Array(damping.length);
    spareScores = undefined;
    await forEachInTurns(lookup.terms, ({ parts, weight }) => {
      const postings = this.#postingsOf(parts);
      const isPhrase = parts.length > 1;
      for (let index = 0; index < postings.length; index++) {
        const posting = postings[index] ?? 0;
        const section = posting >>> COUNT_BITS;
        const count = posting & MOST_COUNTED;
        const share = isPhrase ? PHRASE_SHARE : count / (count + (damping[section] ?? 0));
        sums[section] = (sums[section] ?? 0) + weight * share;
      }
    });
    spareScores = sums;
    return this.#best(lookup, sums);
  }

  #best({ scope, limit, perDocument }: Lookup, sums: Float32Array): Hit[] {
    const best: Hit[] = [];
    let least = Number.MIN_VALUE;
    for (const { entries, first } of this.#parts) {
      for (const document of entries) {
        const { from, to } = document;
        let own: Hit[] | undefined;
        for (let section = from; section < to; section++) {
          const score = sums[first + section] ?? 0;
          if (score < least) continue;
          if (!own && !isInScope(document, scope)) break;
          insert((own ??= []), { document, number: section - from, score }, perDocument);
        }
        if (!own) continue;
        for (const hit of own) insert(best, hit, limit);
        least = best[limit - 1]?.score ?? least;
      }
    }
    return best;
  }

  #recall(term: string): Uint32Array {
    if (remembered.by !== this.#identity || remembered.size > POSTINGS_REMEMBERED)
      remembered = { by: this.#identity, postings: new Map(), size: 0 };
    let postings = remembered.postings.get(term);
    if (!postings) {
      remembered.postings.set(term, (postings = this.#read(term)));
      // A term that no section has takes room too.
      remembered.size += postings.length + 100;
    }
    return postings;
  }

  #read(term: string): Uint32Array {
    const key = termKeyOf(term);
    const damping = this.#damping;
    if (gathered.length < damping.length) gathered = new Uint32Array(damping.length);
    const all = gathered;
    let count = 0;
    for (const { segment, first } of this.#parts) {
      const postings = segment.postingsOf(key);
      if (!postings) continue;
      const shift = first * 2 ** COUNT_BITS;
      for (let index = 0; index < postings.length; index++) {
        const posting = (postings[index] ?? 0) + shift;
        if (damping[posting >>> COUNT_BITS] !== 0) all[count++] = posting;
      }
    }
    return all.slice(0, count);
  }
}
