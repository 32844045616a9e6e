import { foldSpelling, tokenize } from "@kumiki/core/text";
import { searchableNames } from "../library/scoring.js";
import type { Query, WeighedWord } from "./query.js";
import type { Ranked } from "./rerank.js";

const RESULTS_EXAMINED = 3;
const LEAST_COVERAGE = 0.5;
const KATAKANA_WORD = /^[ァ-ー]{3,}$/;

/** The synonyms that some document has for a word, or for a part of it. */
function synonymsOf({ text }: WeighedWord, { terms }: Query) {
  const folded = foldSpelling(text);
  return terms.filter(
    ({ standsFor }) => standsFor && (folded.includes(standsFor.word) || standsFor.word.includes(folded)),
  );
}

/** Katakana has so few letters that a word's pairs turn up by chance: メニュー in アルメニア and ニューヨーク. */
function isScattered({ text }: WeighedWord, folded: string): boolean {
  if (!KATAKANA_WORD.test(text)) return false;
  const stem = text.replace(/(?<=...)ー$/, "");
  return !Array.from(stem.slice(2), (_, at) => stem.slice(at, at + 3)).some((run) => folded.includes(run));
}

/** Whether the best results have the query's main words, or synonyms of them. Rare words count for more. */
export function holdsMainWords(query: Query, ranking: Ranked[]): boolean {
  const held = new Set<string>();
  let text = "";
  function shareOf(word: WeighedWord): number {
    if (synonymsOf(word, query).some(({ parts }) => parts.every((part) => held.has(part)))) return 1;
    if (isScattered(word, text)) return 0;
    if (word.isMissing && !word.isCompound && !word.parts.every((part) => held.has(part))) return 0;
    return word.parts.filter((part) => held.has(part)).length / word.parts.length;
  }
  const whole = query.words.reduce((sum, { weight }) => sum + weight, 0);
  // A section's names come first, because they often settle it before its far longer text is tokenised.
  const pieces = ranking
    .slice(0, RESULTS_EXAMINED)
    .flatMap(({ passage: { document, section } }) => [searchableNames(document, section), section.text]);
  return pieces.some((piece) => {
    for (const term of tokenize(piece)) held.add(term);
    if (query.words.some((word) => KATAKANA_WORD.test(word.text))) text += foldSpelling(piece);
    return query.words.reduce((sum, word) => sum + word.weight * shareOf(word), 0) >= LEAST_COVERAGE * whole;
  });
}

/** The query's words that no document has, in that form or in one that surely means the same. */
export function missingWordsOf(query: Query, ranking: Ranked[]): string[] {
  const names = ranking
    .filter(({ passage }) => passage.unreadable)
    .map(({ passage }) => foldSpelling(passage.document.path));
  return query.words
    .filter(
      (word) => word.isMissing && !synonymsOf(word, query).some(({ standsFor }) => standsFor?.isCertain),
    )
    .map(({ text }) => text)
    .filter((text) => !names.some((name) => name.includes(foldSpelling(text))));
}
