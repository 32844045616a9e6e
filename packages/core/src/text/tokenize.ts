import { normalizeText } from "./fold.js";
import { STOP_WORDS } from "./stop-words.js";
import { JOINER, termsOfWord } from "./words.js";

const KANA_AND_HAN =
  "\\u3005-\\u3007\\u3041-\\u3096\\u309d\\u309e\\u30a1-\\u30fa\\u30fc-\\u30fe\\u3400-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{323af}";
const HANGUL = "\\uac00-\\ud7a3";
const LETTER = `[[\\p{L}\\p{N}\\p{M}]--[${KANA_AND_HAN}${HANGUL}]]`;
const WORD = `${LETTER}{1,256}(?:${JOINER}{1,2}${LETTER}{1,256}){0,16}(?:(?<=\\b[CcFf])(?:\\+\\+|#))?`;
const GROUPED_NUMBER = "\\d{1,3}(?:,\\d{3}){1,6}(?![\\w\\-])";
const RUN = new RegExp(`${GROUPED_NUMBER}|${WORD}|[${KANA_AND_HAN}]{1,4096}|[${HANGUL}]{1,4096}`, "gv");
const UNSPACED = new RegExp(`^[${KANA_AND_HAN}${HANGUL}]`, "u");

const isHangul = (code: number) => code >= 0xac00 && code <= 0xd7a3;
const isHan = (code: number) => code >= 0x3400 && !isHangul(code);

/**
 * Overlapping pairs find words without a dictionary. A Han character is a word by itself (鍵), and so is the
 * syllable before a Korean particle (키를).
 */
function addPairs(run: string, terms: string[]): void {
  let previous = "";
  for (const character of run) {
    const code = character.charCodeAt(0);
    if (previous) terms.push(previous + character);
    if (isHan(code) || (!previous && (isHangul(code) || run.length === 1))) terms.push(character);
    previous = character;
  }
}

const runsOf = (text: string): string[] => normalizeText(text).match(RUN) ?? [];

function termsOf(runs: string[]): string[] {
  const terms: string[] = [];
  for (const run of runs) {
    if (run.charCodeAt(0) >= 0x3005 && UNSPACED.test(run)) addPairs(run, terms);
    else for (const term of termsOfWord(run)) terms.push(term);
  }
  return terms;
}

/** The terms to index for Japanese, Korean or English text, in order and with repeats. None has a space. */
export const tokenize = (text: string): string[] => termsOf(runsOf(text));

/** The distinct terms to look up for a question. Stop words count only when there is nothing else. */
export function tokenizeQuery(text: string): string[] {
  const runs = runsOf(text);
  // In capitals, IT, WHO and US are names.
  const telling = runs.filter((run) => /^[A-Z]{2,3}$/.test(run) || !STOP_WORDS.has(run.toLowerCase()));
  return [...new Set(termsOf(telling.length > 0 ? telling : runs))];
}
