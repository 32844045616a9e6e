import { foldText } from "@kumiki/core/text";
import { type Lookup, SECTIONS_PER_DOCUMENT } from "../library/engine.js";
import type { Term } from "../library/query.js";
import { B, K1, weightOf } from "../library/scoring.js";
import { COUNT_BITS, type Entry, MOST_COUNTED } from "./layout.js";
import type { Segment } from "./segment.js";
import type { Stored } from "./store.js";

/** The part of a segment that is current. */
interface Part {
  segment: Segment;
  entries: Entry[];
  /** BM25's damping for each section. It is infinite for an outdated one, which therefore scores nothing. */
  damping: Float32Array;
  scores: Float32Array;
}

interface Scored {
  part: Part;
  entry: Entry;
  score: number;
}

export interface Hit extends Stored {
  section: number;
  score: number;
}

const ahead = (a: Scored, b: Scored) => b.score - a.score || (a.entry.path < b.entry.path ? -1 : 1);

export function groupBySegment(files: Stored[]): Map<Segment, Entry[]> {
  const groups = new Map<Segment, Entry[]>();
  for (const { segment, entry } of files) {
    if (!groups.get(segment)?.push(entry)) groups.set(segment, [entry]);
  }
  return groups;
}

function countCurrent({ segment, entries, damping }: Part, postings: Uint32Array): number {
  if (entries.length === segment.catalog.entries.length) return postings.length;
  let count = 0;
  for (const posting of postings) if (damping[posting >>> COUNT_BITS] !== Infinity) count++;
  return count;
}

function accumulate({ scores, damping }: Part, postings: Uint32Array, weight: number): void {
  for (let index = 0; index < postings.length; index++) {
    const posting = postings[index] ?? 0;
    const section = posting >>> COUNT_BITS;
    const count = posting & MOST_COUNTED;
    scores[section] = (scores[section] ?? 0) + (weight * count) / (count + (damping[section] ?? 0));
  }
}

/** Exact BM25 over the current documents. Scores do not depend on how those are spread over segments. */
export class Snapshot {
  readonly #parts: Part[];
  readonly #sections: number = 0;
  readonly #inCategory = new Map<string, Set<Entry>>();

  constructor(readonly documents: Stored[]) {
    let terms = 0;
    for (const { segment, entry } of documents) {
      this.#sections += entry.to - entry.from;
      for (let section = entry.from; section < entry.to; section++)
        terms += segment.tables.sectionLengths[section] ?? 0;
      for (const category of entry.categories.map(foldText)) {
        this.#inCategory.set(category, (this.#inCategory.get(category) ?? new Set<Entry>()).add(entry));
      }
    }
    const average = terms / this.#sections;
    this.#parts = Array.from(groupBySegment(documents), ([segment, entries]) => {
      const lengths = segment.tables.sectionLengths;
      const damping = new Float32Array(lengths.length).fill(Infinity);
      for (const { from, to } of entries) {
        for (let section = from; section < to; section++) {
          damping[section] = K1 * (1 - B + (B * (lengths[section] ?? 0)) / average);
        }
      }
      return { segment, entries, damping, scores: new Float32Array(lengths.length) };
    });
  }

  search(lookup: Lookup): { hits: Hit[]; weights: number[] } {
    for (const { scores } of this.#parts) scores.fill(0);
    const weights = lookup.terms.map((term) => this.#score(term));
    const best = this.#bestDocuments(lookup);
    const least = best.length < lookup.documents ? Number.MIN_VALUE : (best.at(-1)?.score ?? 0);
    const hits = best.flatMap(({ part: { segment, scores }, entry }) => {
      const sections: Hit[] = [];
      for (let section = entry.from; section < entry.to; section++) {
        const score = scores[section] ?? 0;
        if (score >= least) sections.push({ segment, entry, section, score });
      }
      return sections.sort((a, b) => b.score - a.score).slice(0, SECTIONS_PER_DOCUMENT);
    });
    return { hits, weights };
  }

  /** Adds a term's share to each section's score, and returns its weight. */
  #score({ text, boost }: Term): number {
    const lists = this.#parts.flatMap((part) => {
      const postings = part.segment.postingsOf(text);
      return postings ? [{ part, postings }] : [];
    });
    const having = lists.reduce((sum, { part, postings }) => sum + countCurrent(part, postings), 0);
    const weight = boost * weightOf(having, this.#sections);
    for (const { part, postings } of lists) accumulate(part, postings, weight);
    return weight;
  }

  #bestDocuments({ category, documents }: Lookup): Scored[] {
    const allowed = category === undefined ? undefined : (this.#inCategory.get(category) ?? new Set());
    let best: Scored[] = [];
    let least = Number.MIN_VALUE;
    for (const part of this.#parts) {
      for (const entry of part.entries) {
        let score = 0;
        for (let section = entry.from; section < entry.to; section++)
          score = Math.max(score, part.scores[section] ?? 0);
        if (score < least || allowed?.has(entry) === false) continue;
        if (best.push({ part, entry, score }) < 2 * documents) continue;
        best = best.sort(ahead).slice(0, documents);
        least = best.at(-1)?.score ?? least;
      }
    }
    return best.sort(ahead).slice(0, documents);
  }
}
