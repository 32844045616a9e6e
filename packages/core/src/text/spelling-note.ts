const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const NOTE =
  "Nothing matched. Japanese text may be stored in another form: half-width kana, old kanji such as 髙 and 﨑, ㈱, or a full-width space. Look at some stored values before you say that there is none.";

const hasJapanese = (value: unknown): boolean =>
  typeof value === "object" && value !== null
    ? Object.values(value).some(hasJapanese)
    : typeof value === "string" && JAPANESE.test(value);

/**
 * Older business systems spell names in ways that nobody types, so a search for one finds nothing and looks right.
 * `asked` holds the values of a request that found nothing.
 */
export const spellingNotesFor = (asked: unknown): string[] => (hasJapanese(asked) ? [NOTE] : []);

/** No rows, or the one row that a count or a sum of none gives. */
export const isNothing = ([first, second]: unknown[][]): boolean =>
  !second && (first ?? []).every((value) => value === null || String(value as number) === "0");
