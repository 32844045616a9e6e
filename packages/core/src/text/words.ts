import { stemmer } from "stemmer";

/** What ties the parts of an identifier together: `_`, `.` and the dashes that people type for `-`. */
export const JOINER = "[_.\\-\\u2010-\\u2013\\u2212]";

const JOINERS = new RegExp(`${JOINER}+`, "g");
const DOT_BETWEEN_NAMES = /(?<!\d)\.|\.(?!\d)/;
const PART_BOUNDARY = new RegExp(
  `${JOINER}+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=[\\p{Lu}\\d])(?=\\p{Lu}\\p{Ll}{2})|(?<=\\p{L}{2})(?=\\d{2})`,
  "u",
);
const VERSION = /\d+(?:\.\d+)+/;
const LATIN_ACCENTS = /(?<=[a-z])\p{M}+/gu;

/** A longer word is a key or encoded data. Its start is enough to find it. */
const LONGEST_WORD = 128;
const WORDS_REMEMBERED = 50_000;
const remembered = new Map<string, string[]>();

function termOf(word: string): string {
  const lower = word.toLowerCase();
  const plain = /^[ -~]*$/.test(lower)
    ? lower
    : lower.normalize("NFD").replace(LATIN_ACCENTS, "").normalize();
  return /^[a-z]+$/.test(plain) ? stemmer(plain) : plain;
}

/** `max_retries`, `max-retries` and `maxRetries` are one name, but 1.23 is not 12.3. */
const joined = (name: string) =>
  name.replace(JOINERS, (joiner: string, at: number) => {
    if (!/\d/.test(name.charAt(at - 1)) || !/\d/.test(name.charAt(at + joiner.length))) return "";
    return joiner === "." ? "." : "-";
  });

function analyse(word: string): string[] {
  // 3,000 is a number, or two cells of a table.
  if (word.includes(",")) return [word.replaceAll(",", ""), ...word.split(",")];
  const parts = word.split(PART_BOUNDARY).filter(Boolean);
  if (parts.length === 1) return parts.map(termOf);
  const wholes = [word, ...word.split(DOT_BETWEEN_NAMES), ...(VERSION.exec(word) ?? [])].map(joined);
  return [...new Set([...wholes, ...parts].filter(Boolean).map(termOf))];
}

/** The terms of one word: its stem or, for an identifier, the whole followed by its parts. */
export function termsOfWord(word: string): readonly string[] {
  let terms = remembered.get(word);
  if (!terms) {
    // A copy, because a slice would keep the whole document that it came from in memory.
    const copy = Buffer.from(word.slice(0, LONGEST_WORD)).toString();
    if (remembered.size >= WORDS_REMEMBERED) remembered.clear();
    remembered.set(copy, (terms = analyse(copy)));
  }
  return terms;
}
