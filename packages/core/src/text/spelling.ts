import { normalizeText } from "./fold.js";
import { foldNumerals } from "./numerals.js";
import { foldVariants } from "./variants.js";

const JAPANESE = "[\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff]";
const HAS_JAPANESE = /[\u3041-\u9fff\ufa0e-\ufa29\ud840-\ud87f]/;
const HAS_KOREAN = /[가-힣]/;

/** Forms and titles put spaces between a word's characters: 稟 議 書. */
const SPACED_JAPANESE = new RegExp(`(?<!${JAPANESE})${JAPANESE}(?: {1,8}${JAPANESE}(?!${JAPANESE}))+`, "g");
/** Korean has words of one syllable, so two of them are one word only as a whole label: 성 명. */
const SPACED_KOREAN =
  /(?<![가-힣])[가-힣](?:(?: {1,8}[가-힣](?![가-힣])){2,}|(?<![가-힣] .) {1,8}[가-힣](?= {0,8}[:|\t\r\n]))/g;

const closeUp = (word: string) => word.replaceAll(" ", "");

/**
 * Normalised text with one spelling for what a search treats as the same: old and variant kanji, numbers in kanji,
 * and words that are spaced out. Case is kept.
 */
export function normalizeSpelling(source: string): string {
  let text = normalizeText(source);
  if (HAS_KOREAN.test(text)) text = text.replace(SPACED_KOREAN, closeUp);
  return HAS_JAPANESE.test(text) ? foldNumerals(foldVariants(text).replace(SPACED_JAPANESE, closeUp)) : text;
}

/**
 * Text in lower case, with one spelling for variant kanji, numbers in kanji and words that are spaced out. It is for
 * finding words, and too loose for telling names or paths apart.
 */
export const foldSpelling = (text: string): string => normalizeSpelling(text).toLowerCase();
