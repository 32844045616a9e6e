import { foldSpelling } from "@kumiki/core/text";
import type { DocumentInfo, StoredSection } from "../library/document.js";
import { labelOf } from "../library/scoring.js";
import { isContentsPage } from "./contents-page.js";
import { bySentence, type Match, type Sentence } from "./matches.js";
import type { Query } from "./query.js";

/** What a term's weight earns beyond BM25: in the best sentence, in a phrase of the query, in a heading. */
const IN_BEST_SENTENCE = 0.7;
const IN_PHRASE = 0.25;
const IN_LABEL = 0.4;
/** What it earns in the section's own heading, if the query is all that the heading says. */
const AS_HEADING = 0.5;
const CONTENTS_SHARE = 0.4;

/** Room for a particle or a short word between two terms of a phrase. */
const PHRASE_GAP = 4;
const NUMBERING = /^(?:第|제)? ?\d[\d.]* ?[条章節項조장절]?(?:の\d+)?|[^\p{L}\p{N}]/gu;

/** Room for a section's heading, and for those above it that have no text of their own. */
const OPENING_LENGTH = 120;

const bare = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** A section that some phrasing found. */
export interface Passage {
  document: DocumentInfo;
  section: StoredSection;
  /** Why the file has no text, if it was found by its name alone. */
  unreadable?: string | undefined;
  folded: string;
  label: string;
  heading: string;

  isContents: boolean;
}

export function passageOf(document: DocumentInfo, section: StoredSection): Passage {
  const folded = foldSpelling(section.text);
  const label = foldSpelling(labelOf(document, section));
  const heading = label.slice(label.lastIndexOf("\n") + 1);
  return { document, section, folded, label, heading, isContents: isContentsPage(section, folded) };
}

/** Whether it begins under its heading, and is not a later piece or page of what does. */
const isOpening = ({ section, folded, heading }: Passage) =>
  section.offset === 0 || bare(folded.slice(0, OPENING_LENGTH)).includes(heading.replace(NUMBERING, ""));

/** How one phrasing matches a passage. */
export interface Ranked {
  passage: Passage;
  query: Query;
  score: number;
  /** The sentence that has most of the query. */
  best: Sentence | undefined;
}

const termsOf = (matches: Match[]) => new Set(matches.map(({ term }) => term));

const follows = (first: Match | undefined, second: Match | undefined) =>
  first && second && second.start >= first.end && second.start - first.end <= PHRASE_GAP;

function termsInPhrases(matches: Match[], { places }: Query): Set<number> {
  const terms = new Set<number>();
  for (const [index, first] of matches.entries()) {
    for (
      let next = index + 1, second;
      (second = matches[next]) && second.start <= first.end + PHRASE_GAP;
      next++
    ) {
      if (follows(first, second) && follows(places[first.term], places[second.term]))
        terms.add(first.term).add(second.term);
    }
  }
  return terms;
}

function weightOfTerms(terms: Iterable<number>, query: Query, except?: Set<number>): number {
  let sum = 0;
  for (const term of terms) if (!except?.has(term)) sum += query.terms[term]?.weight ?? 0;
  return sum;
}

/** Puts 休日 before 休日労働 for the query 休日. */
function headingBonus(passage: Passage, query: Query): number {
  const { heading } = passage;
  const matches = query.match(heading);
  if (matches.length === 0 || !isOpening(passage)) return 0;
  let [covered, end] = [0, 0];
  for (const match of matches) {
    covered += Math.max(0, match.end - Math.max(end, match.start));
    end = Math.max(end, match.end);
  }
  const share = Math.min(1, covered / (heading.replace(NUMBERING, "").length || Infinity));
  return share * weightOfTerms(termsOf(matches), query);
}

/** Adds to BM25 for phrase, proximity and headings. */
export function rerank(passage: Passage, score: number, query: Query): Ranked {
  const matches = query.match(passage.folded);
  const labelled = termsOf(query.match(passage.label));
  let best: Sentence | undefined;
  let gain = 0;
  let mostShown = 0;
  for (const sentence of bySentence(passage.folded, matches)) {
    const terms = termsOf(sentence.matches);
    const beyondLabel = weightOfTerms(terms, query, labelled);
    gain = Math.max(gain, beyondLabel);
    // For a summary, words that the heading already shows count for less.
    const shown = beyondLabel + weightOfTerms(terms, query);
    if (shown > mostShown) [best, mostShown] = [sentence, shown];
  }
  const label = weightOfTerms(labelled, query);
  const bonus =
    IN_BEST_SENTENCE * (label + gain) +
    IN_PHRASE * weightOfTerms(termsInPhrases(matches, query), query) +
    IN_LABEL * label +
    AS_HEADING * headingBonus(passage, query);
  const loses = passage.isContents && !query.words.some(({ text }) => foldSpelling(text) === passage.heading);
  return { passage, query, best, score: (score + bonus) * (loses ? CONTENTS_SHARE : 1) };
}
