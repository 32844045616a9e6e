import { groupBy } from "@kumiki/core/internal";
import { lazy } from "@kumiki/core/toolset";

const LONGEST_WORD = 40;
const LATIN = /[a-z\d]/;
const KATAKANA = /[ァ-ー]/;
const HANGUL = /[가-힣]/;
/** Katakana words are joined without spaces, but a short one is found inside others by chance: パス in パスワード. */
const SHORTEST_IN_COMPOUND = 4;

/** A word of a query, and others that mean the same. */
export interface Synonyms {
  word: string;
  others: string[];
}

function standsAlone(text: string, start: number, end: number): boolean {
  const joins = (script: RegExp, at: number) =>
    script.test(text.charAt(at - 1)) && script.test(text.charAt(at));
  const isPlural = text[end] === "s" && !joins(LATIN, end + 1);
  if (joins(LATIN, start) || (joins(LATIN, end) && !isPlural) || joins(HANGUL, start)) return false;
  return end - start >= SHORTEST_IN_COMPOUND || !(joins(KATAKANA, start) || joins(KATAKANA, end));
}

/** Groups of folded words that mean the same. */
export class Thesaurus {
  /** For each word, its groups as one tab-separated text, which is split only when it is needed. */
  readonly #groups = new Map<string, string>();

  get size(): number {
    return this.#groups.size;
  }

  add(word: string, group: string): void {
    const known = this.#groups.get(word);
    this.#groups.set(word, known ? `${known}\t${group}` : group);
  }

  /** The longest words that it has, from the left of a folded text. */
  find(text: string): Synonyms[] {
    const found: Synonyms[] = [];
    for (let start = 0; start < text.length && this.size > 0; start++) {
      for (let end = Math.min(text.length, start + LONGEST_WORD); end > start; end--) {
        const word = text.slice(start, end);
        const group = this.#groups.get(word);
        if (!group || !standsAlone(text, start, end)) continue;
        const others = new Set(group.split("\t").map((other) => other.replace(/^\*/, "")));
        others.delete(word);
        found.push({ word, others: [...others] });
        start = end - 1;
        break;
      }
    }
    return found;
  }
}

/** A pasted page needs no synonyms. */
const LONGEST_EXPANDED = 200;
/** Where a word of the dictionary may begin. A few hiragana would be found in every sentence. */
const WORD_START =
  /(?=([^\s\p{P}]\S))(?<![a-z\d](?=[a-z\d]))(?![ぁ-ゖー]{2}(?![ぁ-ゖー]{2})(?![\p{sc=Han}ァ-ヶ]))/gu;

/** The dictionary as one string, which takes far less memory than a map, and where its words begin, by first character. */
const loadDictionary = lazy(async () => {
  const { dictionary } = await import("./dictionary.js");
  const starts: number[] = [];
  for (let at = 0; (at = dictionary.indexOf("\t", at) + 1) > 0;) starts.push(at);
  return { dictionary, starts: groupBy(starts, (at) => dictionary.charCodeAt(at)) };
}).get;

/** The general Japanese synonyms for the words of a folded text. */
export async function findGeneralSynonyms(folded: string): Promise<Synonyms[]> {
  const { dictionary, starts } = await loadDictionary();
  const text = folded.slice(0, LONGEST_EXPANDED);
  const thesaurus = new Thesaurus();
  for (const pair of new Set(Array.from(text.matchAll(WORD_START), (match) => match[1] ?? ""))) {
    for (const at of starts.get(pair.charCodeAt(0)) ?? []) {
      if (!dictionary.startsWith(pair, at)) continue;
      const word = dictionary.slice(at, dictionary.indexOf("\t", at));
      if (!text.includes(word)) continue;
      const line = dictionary.slice(dictionary.lastIndexOf("\n", at), dictionary.indexOf("\n", at));
      thesaurus.add(word, line.slice("\n\t".length, -"\t".length));
    }
  }
  return thesaurus.find(text);
}
