import { foldSpelling, foldText, tokenize, tokenizeQuery } from "@kumiki/core/text";
import { normalizeSpelling } from "@kumiki/core/text/internal";
import type { View } from "../library/engine.js";
import { type Language, languageOf } from "../library/language.js";
import { weightOf } from "../library/scoring.js";
import { findDates } from "./dates.js";
import { createMatcher, type Match, type Matcher } from "./matches.js";
import { findGeneralSynonyms, type Synonyms, type Thesaurus } from "./thesaurus.js";
import { mainWordsOf, partsOf, type Word } from "./words.js";

/** Only a pasted page has more, and OpenSearch refuses many more. */
const MOST_TERMS = 500;
const MOST_SYNONYM_PARTS = 300;

/** What a general synonym is worth beside its word: little if the documents use the word too, and more if not. */
const BESIDE_ITS_WORD = 0.12;
const INSTEAD_OF_ITS_WORD = 0.5;

const UNSPACED_WORD = /\p{sc=Han}+|[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|\p{sc=Hangul}+/gu;
const SPACED_WORD = /[\w.\u2010-\u2013\u2212-]+/g;
/** Usually the end of a word with its particle, such as 害の. */
const ACROSS_WORDS = /^(?:\p{sc=Hiragana}\P{sc=Hiragana}|\P{sc=Hiragana}\p{sc=Hiragana})$/u;
const ACROSS_WORDS_BOOST = 0.2;
/** Usually an ending or a particle. */
const GRAMMAR = /^\p{sc=Hiragana}+$/u;
const GRAMMAR_BOOST = 0.7;

export interface Term {
  /** How it is spelt in folded text. */
  text: string;
  parts: string[];
  weight: number;
  /** For a synonym: the query's word, and whether they surely mean the same, as the company's own and dates do. */
  standsFor?: { word: string; isCertain: boolean };
}

export interface WeighedWord extends Word {
  weight: number;
  /** No document has it. */
  isMissing: boolean;
}

/** One phrasing, weighed against the documents that the caller may read. */
export interface Query {
  text: string;
  language: Language | undefined;
  terms: Term[];
  words: WeighedWord[];
  /** It has more terms than are used. */
  isCut: boolean;
  match: Matcher;
  /** Where each term is in the query itself, for recognising its phrases. */
  places: (Match | undefined)[];
}

function boostsOf(text: string): (term: string) => number {
  const boosts = new Map<string, number>();
  // A long word has many pairs, and should not outvote the other words.
  for (const terms of text.match(UNSPACED_WORD)?.map(tokenize) ?? []) {
    for (const term of terms) boosts.set(term, Math.max(boosts.get(term) ?? 0, terms.length ** -0.5));
  }
  // An identifier as a whole outweighs all of its parts.
  for (const [whole, ...parts] of text.match(SPACED_WORD)?.map(tokenize) ?? []) {
    if (whole && parts.length > 0) boosts.set(whole, 1 + parts.length);
  }
  return (term) =>
    (boosts.get(term) ?? (ACROSS_WORDS.test(term) ? ACROSS_WORDS_BOOST : 1)) *
    (GRAMMAR.test(term) ? GRAMMAR_BOOST : 1);
}

async function synonymsIn(text: string, own: Thesaurus | undefined): Promise<Omit<Term, "weight">[]> {
  const folded = foldSpelling(text);
  const general = languageOf(text) === "ja" ? await findGeneralSynonyms(foldText(text)) : [];
  const termsOf = (found: Synonyms[], isCertain: boolean) =>
    found.flatMap(({ word, others }) =>
      others.map((other) => {
        const parts = partsOf(other);
        const spelling = parts.length === 1 ? (parts[0] ?? "") : foldSpelling(other);
        return { text: spelling, parts, standsFor: { word: foldSpelling(word), isCertain } };
      }),
    );
  const seen = new Set<string>();
  let room = MOST_SYNONYM_PARTS;
  const certain = [...(own?.find(folded) ?? []), ...findDates(folded)];
  return [...termsOf(certain, true), ...termsOf(general, false)].filter(
    ({ text: spelling, parts, standsFor }) =>
      parts.length > 0 &&
      (standsFor.isCertain || !folded.includes(spelling)) &&
      !seen.has(spelling) &&
      seen.add(spelling) &&
      (room -= parts.length) >= 0,
  );
}

/** A compound is there if its words are, wherever those meet: 出張宿泊費 in 出張 and 宿泊費. */
function isMissing({ text, parts, isCompound }: Word, having: (parts: string[]) => number): boolean {
  const lacks = parts.map((part) => having([part]) === 0);
  if (isCompound)
    return lacks.some((isAbsent, at) => isAbsent && (lacks[at - 1] !== false || lacks[at + 1] !== false));
  // The same goes for real-time and "real time", but DEC-0054 is a name.
  return /^[a-z]+(?:-[a-z]+)+$/i.test(text) ? lacks.slice(1).includes(true) : having(parts) === 0;
}

export async function prepareQuery(text: string, view: View, own: Thesaurus | undefined): Promise<Query> {
  const all = tokenizeQuery(text);
  const searched = all.slice(0, MOST_TERMS);
  const words = mainWordsOf(text, new Set(searched));
  const synonyms = await synonymsIn(text, own);

  const wanted = [
    ...searched.map((term) => [term]),
    ...words.map(({ parts }) => parts),
    ...synonyms.flatMap(({ parts, standsFor }) => [parts, partsOf(standsFor?.word ?? "")]),
  ];
  const distinct = new Map(
    wanted.filter((parts) => parts.length > 0).map((parts) => [parts.join(" "), parts]),
  );
  const { sections, having: counts } = await view.count([...distinct.values()]);
  const countOf = new Map([...distinct.keys()].map((key, index) => [key, counts[index] ?? 0]));
  const having = (parts: string[]) => countOf.get(parts.join(" ")) ?? 0;
  const rarity = (parts: string[]) => weightOf(having(parts), sections);

  function weighSynonym({ parts, standsFor }: Omit<Term, "weight">): number {
    if (standsFor?.isCertain) return Math.sqrt(parts.length + 1) * rarity(parts);
    const word = partsOf(standsFor?.word ?? "");
    return (having(word) > 0 ? BESIDE_ITS_WORD : INSTEAD_OF_ITS_WORD) * Math.min(rarity(parts), rarity(word));
  }
  const boostOf = boostsOf(normalizeSpelling(text));
  // If the documents have only the company's synonym of a word, its single characters mislead: 副 of 副業 in 副委員長.
  const misleading = new Set(
    synonyms.flatMap(({ parts, standsFor }) =>
      standsFor?.isCertain && having(parts) > 0 && having(partsOf(standsFor.word)) === 0
        ? tokenize(standsFor.word).filter((term) => term.length === 1 && term !== standsFor.word)
        : [],
    ),
  );
  const terms: Term[] = [
    ...searched
      .filter((term) => !misleading.has(term))
      .map((term) => ({ text: term, parts: [term], weight: boostOf(term) * rarity([term]) })),
    ...synonyms
      .filter(({ parts }) => having(parts) > 0)
      .map((synonym) => ({ ...synonym, weight: weighSynonym(synonym) })),
  ];
  const match = createMatcher(terms.map((term) => term.text));
  const inQuery = match(foldSpelling(text));
  return {
    text,
    language: languageOf(foldText(text)),
    terms,
    words: words.map((word) => ({ ...word, weight: rarity(word.parts), isMissing: isMissing(word, having) })),
    isCut: all.length > MOST_TERMS,
    match,
    places: terms.map((_, index) => inQuery.find(({ term }) => term === index)),
  };
}
