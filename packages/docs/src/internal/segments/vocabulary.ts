import {
  analyseWord,
  CodeBuffer,
  forEachUnit,
  normalizeSpelling,
  type UnitVisitor,
} from "@kumiki/core/text/internal";
import { StringTable } from "./string-table.js";

/** Tokenises a great deal of text. It finds the terms that `tokenize` does, but gives their numbers. */
export class Vocabulary {
  readonly terms = new StringTable();
  readonly #words = new StringTable();
  /** The numbers of each word's terms, one word after another, and where each word's begin. */
  readonly #numbers: number[] = [];
  readonly #starts = [0];
  readonly #buffer = new CodeBuffer();
  #text = "";
  #codes = this.#buffer.load("");

  constructor(private readonly onTerm: (term: number) => void) {}

  read(text: string): void {
    this.#text = normalizeSpelling(text);
    this.#codes = this.#buffer.load(this.#text);
    forEachUnit(this.#text, this.#codes, this.#visitor);
  }

  readonly #visitor: UnitVisitor = {
    term: (start, end) => this.onTerm(this.terms.addCodes(this.#codes, start, end)),
    word: (start, end) => {
      const starts = this.#starts;
      const word = this.#words.addCodes(this.#codes, start, end);
      if (word + 1 === starts.length) this.#learn(this.#text.slice(start, end));
      for (let at = starts[word] ?? 0, last = starts[word + 1] ?? 0; at < last; at++)
        this.onTerm(this.#numbers[at] ?? 0);
    },
  };

  #learn(word: string): void {
    for (const term of analyseWord(word)) this.#numbers.push(this.terms.add(term));
    this.#starts.push(this.#numbers.length);
  }
}
