import type { Section } from "../library/document.js";
import { Unindexable } from "./unindexable.js";

const LONGEST_SECTION = 3000;
const LONGEST_HEADING = 200;
const MOST_TEXT = 110_000_000;
const MOST_SECTIONS = 1_000_000;

/** What a format makes of a file. Joined, the sections' texts are the whole document. */
export interface Content {
  title?: string | undefined;
  categories?: string[];
  sections: Section[];
}

export const asLabel = (text: string): string =>
  text
    .slice(0, 4 * LONGEST_HEADING)
    .replace(/\s+/g, " ")
    .trim()
    .normalize()
    .slice(0, LONGEST_HEADING)
    .toWellFormed();

function endOfPiece(text: string): number {
  for (const boundary of ["\n\n", "\n", "。", ". ", " "]) {
    const at = text.lastIndexOf(boundary);
    if (at > text.length / 2) return at + boundary.length;
  }
  return text.isWellFormed() ? text.length : text.length - 1;
}

function* piecesOf(text: string): Generator<string> {
  let start = 0;
  while (text.length - start > LONGEST_SECTION) {
    // Cutting early leaves enough for the last piece to be more than a scrap.
    const longest = text.slice(start, start + Math.min(LONGEST_SECTION, text.length - start - 300));
    yield text.slice(start, (start += endOfPiece(longest)));
  }
  yield text.slice(start);
}

/** Gathers text into sections, which end at each heading, page and sheet. */
export class Outline {
  readonly #sections: Section[] = [];
  #trail: { level: number; name: string }[] = [];
  #page: number | undefined;
  #text = "";
  #hasBody = false;
  #size = 0;

  /** `line` is how the heading reads in the text. One with nothing under it joins the next section. */
  heading(level: number, name: string, line = `${"#".repeat(level)} ${name.trim()}\n`): void {
    if (this.#hasBody) this.#endSection();
    this.#trail = [...this.#trail.filter((above) => above.level < level), { level, name: asLabel(name) }];
    this.#append(line);
  }

  page(number: number): void {
    this.#endSection();
    this.#trail = [];
    this.#page = number;
  }

  write(text: string): void {
    this.#hasBody ||= /\S/.test(text);
    this.#append(text);
  }

  finish(): Section[] {
    this.#endSection();
    return this.#sections;
  }

  #append(text: string): void {
    this.#size += text.length;
    if (this.#size > MOST_TEXT || this.#sections.length > MOST_SECTIONS)
      throw new Unindexable("has too much text");
    this.#text += text;
  }

  #endSection(): void {
    if (!/\S/.test(this.#text)) return;
    const headings = this.#trail.map(({ name }) => name).filter(Boolean);
    for (const text of piecesOf(this.#text)) this.#sections.push({ headings, page: this.#page, text });
    this.#text = "";
    this.#hasBody = false;
  }
}
