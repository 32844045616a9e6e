import { tokenize } from "@kumiki/core/text";
import { normalizeSpelling } from "@kumiki/core/text/internal";

const HIRAGANA_ENDING = "(?:(?![はがをにのでともへやか])\\p{sc=Hiragana}){1,3}";
const WORD = new RegExp(
  [
    "(?<han>(?:(?![何誰])\\p{sc=Han})+)" + `(?<ending>${HIRAGANA_ENDING})?`,
    "(?<katakana>\\p{sc=Katakana}[\\p{sc=Katakana}ー]+)",
    "(?<hangul>[가-힣]+)",
    // Hiragana are a word only when they stand by themselves, as a keyword does.
    "(?<!\\S)[ぁ-ゖ][ぁ-ゖー]{1,5}(?!\\S)",
    "[\\p{sc=Latin}\\d][\\p{sc=Latin}\\d_.\\u2010-\\u2013\\u2212-]*(?<![_.-])",
  ].join("|"),
  "gu",
);
const KOREAN_ENDING =
  /(?<=..)(?:[하되합됩해돼했됐할될].*|[한된])$|(?<=.)(?:에서|으로|에게|부터|까지|이란|이나|처럼)[는도의]?$|(?<=.)[은는을를]$|(?<=..)[이가의에로와과도만란]$/;
const KOREAN_VERB = /.(?:요|니다|니까|려면|으면|는데|죠)$/;

/** A word that says what a query is about, as far as that can be told without a dictionary. */
export interface Word {
  text: string;
  /** The terms that a section needs in order to have it. */
  parts: string[];
  /** Kanji and Hangul are written without spaces, so it may be several words. */
  isCompound: boolean;
}

/** The terms that make up a word. Pairs of characters say all that the single ones do. */
export function partsOf(word: string): string[] {
  const terms = [...new Set(tokenize(word))];
  const longer = terms.filter((term) => term.length > 1);
  return longer.length > 0 ? longer : terms;
}

/** `searched` has the terms that are looked up, which leave out stop words. */
export function mainWordsOf(query: string, searched: Set<string>): Word[] {
  const words = new Map<string, Word>();
  for (const { 0: written, groups = {} } of normalizeSpelling(query).matchAll(WORD)) {
    const { han, hangul, katakana } = groups;
    const stem = han ?? hangul?.replace(KOREAN_ENDING, "") ?? written;
    if (stem === hangul && KOREAN_VERB.test(stem)) continue;
    // サーバー and サーバ are one word.
    const parts = partsOf(katakana ? stem.replace(/(?<=...)ー$/, "") : stem).filter((part) =>
      searched.has(part),
    );
    const text = han?.length === 1 ? written : stem;
    if (parts.length > 0) words.set(text, { text, parts, isCompound: Boolean(han ?? hangul) });
  }
  return [...words.values()];
}
