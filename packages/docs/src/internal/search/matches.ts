/** One place where a term of the query occurs. */
export interface Match {
  /** The term's position in the query. */
  term: number;
  start: number;
  end: number;
}

export type Matcher = (folded: string, insideWords?: boolean) => Match[];

/** Repeats beyond these say nothing more. */
const MOST_PER_TERM = 40;
const SENTENCE_END = /[.!?](?=\s)|[。\n]|[!?](?=[^ -~])/g;

const isWordCharacter = (code: number) => (code >= 97 && code <= 122) || (code >= 48 && code <= 57);

/**
 * Returns what finds the terms in folded text. It looks for their spelling, which is far quicker than
 * tokenising the text again. A stem matches the words that begin with it.
 */
export function createMatcher(terms: string[]): Matcher {
  const needles = terms.map((spelling, term) => {
    const isStem = /^[a-z]{3,}$/.test(spelling);
    // The stemmer may have put its own last letter on a stem: retri, file.
    const text = isStem && spelling.length > 3 ? spelling.replace(/[ie]$/, "") : spelling;
    const [startsWord, endsWord] = [0, text.length - 1].map((at) => isWordCharacter(text.charCodeAt(at)));
    return { term, text, startsWord, endsWord, longestEnding: isStem ? 2 * spelling.length - 3 : 0 };
  });
  // One pass over the text finds them all: most characters share their low byte with no term's first.
  const byLowByte = Array<typeof needles | undefined>(256).fill(undefined);
  for (const needle of needles) (byLowByte[needle.text.charCodeAt(0) & 255] ??= []).push(needle);

  return (folded, insideWords = false) => {
    const matches: Match[] = [];
    const counts = needles.map(() => 0);
    for (let start = 0; start < folded.length; start++) {
      const candidates = byLowByte[folded.charCodeAt(start) & 255];
      if (!candidates) continue;
      const isInWord = !insideWords && start > 0 && isWordCharacter(folded.charCodeAt(start - 1));
      for (const { term, text, startsWord, endsWord, longestEnding } of candidates) {
        if ((startsWord && isInWord) || !folded.startsWith(text, start)) continue;
        let end = start + text.length;
        if (endsWord && !insideWords)
          while (end < folded.length && isWordCharacter(folded.charCodeAt(end))) end++;
        if (end - start - text.length > longestEnding) continue;
        if ((counts[term] = (counts[term] ?? 0) + 1) <= MOST_PER_TERM) matches.push({ term, start, end });
      }
    }
    return matches;
  };
}

export interface Sentence {
  start: number;
  matches: Match[];
}

/** The sentences, lines or rows that have matches. */
export function bySentence(folded: string, matches: Match[]): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  let end = 0;
  for (const match of matches) {
    if (match.start >= end) {
      while (match.start >= end) {
        SENTENCE_END.lastIndex = start = end;
        end = SENTENCE_END.test(folded) ? SENTENCE_END.lastIndex : folded.length;
      }
      sentences.push({ start, matches: [] });
    }
    sentences.at(-1)?.matches.push(match);
  }
  return sentences;
}
