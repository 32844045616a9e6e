import { foldSpelling, tokenize, tokenizeQuery } from "@kumiki/core/text";
import { GENERAL_WORDS, SYNONYMS } from "./glossary.js";

const SYNONYM_WEIGHT = 0.7;
/** A verb such as "list" counts mostly through the operation's action, and only a little as a word. */
const GENERAL_WEIGHT = 0.5;
/** For pairs of characters that span two words, or are an ending or a particle. */
const GRAMMAR_WEIGHT = 0.2;

/** One thing that a query asks for. An operation has it if it has all the terms of one of its forms. */
export interface QueryConcept {
  forms: { terms: string[]; weight: number }[];
  /** The query's word that this is, or is a part of. It is absent for grammar. */
  word: string | undefined;
  /** The word is one such as 一覧, which says nothing of what an operation is about. */
  isGeneral: boolean;
}

const CONCEPTS = [...GENERAL_WORDS, ...SYNONYMS].map((words, row) => ({
  isGeneral: row < GENERAL_WORDS.length,
  words: words.map((word) => ({ word, terms: tokenize(word), isEnglish: /^\w/.test(word) })),
}));

/** The longest first, so that ログイン is not taken for ログ. */
const ASIAN_WORD = new RegExp(
  CONCEPTS.flatMap(({ words }) => words.filter(({ isEnglish }) => !isEnglish).map(({ word }) => word))
    .sort((a, b) => b.length - a.length)
    .join("|"),
  "g",
);

/** With the ending that a Korean word takes. */
const GENERAL_WORD = new RegExp(
  `(${GENERAL_WORDS.flat()
    .filter((word) => !/^\w/.test(word))
    .join("|")})\\p{sc=Hangul}*`,
  "gu",
);
export const ASIAN = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}\p{sc=Hangul}]/u;
const WORD = /[\p{sc=Katakana}ー]+|(?<!\d)\d*(?:\p{sc=Han}+|\p{sc=Hangul}+)/gu;
const PARTICLE = /(?<=..)([을를은는이가의에]|에서|으로)$/;

/** A Japanese or Korean word is several terms, which together should count about as one English word does. */
function partsOfWords(text: string): Map<string, { weight: number; word: string | undefined }> {
  const words = (text.replace(GENERAL_WORD, " ").match(WORD) ?? []).map((word) => word.replace(PARTICLE, ""));
  return new Map(
    words.flatMap((word) =>
      tokenize(word).map((term, _, { length }) => [
        term,
        // One character of a longer word is in too many others to show that the word was found.
        {
          weight: term === word ? 1 : 1 / Math.sqrt(length),
          word: term === word || term.length > 1 ? word : undefined,
        },
      ]),
    ),
  );
}

export function readQuery(query: string): QueryConcept[] {
  const asked = tokenizeQuery(query);
  const folded = foldSpelling(query);
  const written = new Set(folded.match(ASIAN_WORD));
  const covered = new Set<string>();

  const concepts = CONCEPTS.flatMap(({ isGeneral, words }): QueryConcept[] => {
    const used = words.filter(({ word, terms, isEnglish }) =>
      isEnglish ? terms.every((term) => asked.includes(term)) : written.has(word),
    );
    if (used.length === 0) return [];
    for (const { terms } of used) for (const term of terms) covered.add(term);
    const forms = words.map((one) => ({
      terms: one.terms,
      weight: (used.includes(one) ? 1 : SYNONYM_WEIGHT) * (isGeneral ? GENERAL_WEIGHT : 1),
    }));
    return [{ forms, word: used[0]?.word, isGeneral }];
  });

  const parts = partsOfWords(folded);
  const others = asked
    .filter((term) => !covered.has(term))
    .map((term) => {
      const { weight, word } =
        parts.get(term) ?? (ASIAN.test(term) ? { weight: GRAMMAR_WEIGHT } : { weight: 1, word: term });
      return { forms: [{ terms: [term], weight }], word, isGeneral: false };
    });
  return [...concepts, ...others];
}
