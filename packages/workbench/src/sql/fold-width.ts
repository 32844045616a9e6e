// Bank statements and older systems hold ﾀｸｼｰ and ＡＢＣ where people type タクシー and ABC. DuckDB has no NFKC.
import { quoteText } from "./names.js";

const OTHER_WIDTHS = ["\u3000", ...Array.from({ length: 0x9f }, (_, at) => String.fromCharCode(0xff01 + at))];
const USUAL_WIDTHS = OTHER_WIDTHS.map((character) => character.normalize("NFKC"));

/** SQL that defines `fold_width(text)`. `translate` is slow, so text that needs none is passed over. */
export const FOLD_WIDTH = String.raw`
  CREATE TEMP MACRO fold_width(text) AS CASE WHEN regexp_matches(text, '[\x{3000}\x{ff01}-\x{ff9f}]')
    THEN nfc_normalize(translate(text, ${quoteText(OTHER_WIDTHS.join(""))}, ${quoteText(USUAL_WIDTHS.join(""))}))
    ELSE text END`;

/** Half-width kana, and full-width letters, digits and spaces, as UTF-8 that was read as Latin-1. */
export const OTHER_WIDTH_BYTES =
  /\xef(?:\xbc[\x90-\x99\xa1-\xba]|\xbd[\x81-\x9a\xa6-\xbf]|\xbe[\x80-\x9f])|\xe3\x80\x80/g;
