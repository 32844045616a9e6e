import { Unreadable } from "../unreadable.js";
import { withoutLookAlikes } from "./look-alikes.js";

const LONGEST_SECTION = 3000;
const LONGEST_HEADING = 200;
const MOST_TEXT = 110_000_000;
const MOST_SECTIONS = 1_000_000;
const CONTENTS = /^[<＜【[]?(?:目次|もくじ|목차|차례|(?:tableof)?contents)[>＞】\]]?$/i;

/** Where some rows of a table stand in a section's text. */
export interface TableRows {
  /** The header that the rows stand under. */
  header: string;
  /** The offset at which they start. */
  start: number;
  /** The offset at which they end. */
  end: number;
}

/** The text under one heading or on one page, or a piece of it. */
export interface Section {
  /** The trail of headings, outermost first. */
  headings: string[];
  /** The page or slide that it is on, where the format has them. */
  page?: number | undefined;
  /** The section's text. */
  text: string;
  /** Where the rows of tables are in `text`, and the header that each stands under. */
  tables?: TableRows[] | undefined;
  /** The text was recognised from a picture. */
  ocr?: boolean | undefined;
  /** Only the first section of a Markdown file has this. */
  frontMatter?: string | undefined;
}

/** The table whose rows are at this position of a section's text. */
export const tableAt = ({ tables }: Section, position: number): TableRows | undefined =>
  tables?.find(({ start, end }) => start <= position && position < end);

/** One heading of a document. */
export interface OutlineEntry {
  /** How deeply the heading is nested. The outermost is 1. */
  depth: number;
  /** The heading's text. */
  heading: string;
  /** Where it starts in the document's text. */
  offset: number;
  /** The page or slide that it is on, where the format has them. */
  page?: number | undefined;
}

/** Text as a title or heading: on one short line. */
export const asLabel = (text: string): string =>
  withoutLookAlikes(text.slice(0, 4 * LONGEST_HEADING))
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

/** Gathers text into sections, which end at each heading and page. */
export class SectionWriter {
  readonly #sections: Section[] = [];
  readonly #outline: OutlineEntry[] = [];
  #trail: { level: number; name: string }[] = [];
  #page: number | undefined;
  #ocr: boolean | undefined;
  #text = "";
  #hasBody = false;
  #size = 0;
  /** Of the table that is being written. */
  #header = "";
  /** Of the table that the present section continues. */
  #continuedHeader = "";
  #tables: TableRows[] = [];

  /** `line` is how the heading reads in the text. One with nothing under it joins the next section. */
  heading(level: number, text: string, line: string): void {
    if (this.#hasBody) this.#endSection();
    const name = asLabel(text);
    this.endHeadings(level);
    // A table of contents lists the chapters that follow it, and does not contain them.
    if (CONTENTS.test(this.#trail.at(-1)?.name.replaceAll(" ", "") ?? "")) this.#trail.pop();
    if (name) {
      this.#trail.push({ level, name });
      this.#outline.push({ depth: this.#trail.length, heading: name, offset: this.#size, page: this.#page });
    }
    this.#append(line);
  }

  /** Leaves the headings of this level and deeper. */
  endHeadings(level: number): void {
    this.#trail = this.#trail.filter((above) => above.level < level);
  }

  page(number: number | undefined, ocr?: boolean): void {
    this.#endSection();
    this.#page = number;
    this.#ocr = ocr;
  }

  write(text: string): void {
    this.#hasBody ||= /\S/.test(text);
    this.#append(text);
  }

  /** Says whether what was written since the last heading is more than that heading's own line. */
  setHasBody(hasBody: boolean): void {
    this.#hasBody = hasBody;
  }

  line(text: string): void {
    if (text) this.write(`${text}\n`);
  }

  startTable(header: string): void {
    if (this.#hasBody && this.#text.length + header.length > 0.8 * LONGEST_SECTION) this.#endSection();
    this.line(header);
    this.#header = header;
  }

  /** A long table is cut between rows, and each piece starts with the header. */
  row(line: string): void {
    const header = this.#header;
    // Under a very long header, a piece still has as much of rows as of header.
    if (this.#hasBody && this.#text.length + line.length > Math.max(LONGEST_SECTION, 2 * header.length)) {
      this.#endSection(this.#text.length <= 2 * header.length);
      this.#continuedHeader = header;
      this.line(header);
    }
    const start = this.#text.length;
    const rows = this.#tables.at(-1);
    if (rows?.end === start) rows.end += line.length;
    else if (header)
      this.#tables.push({ header: withoutLookAlikes(header), start, end: start + line.length });
    this.write(line);
  }

  endTable(): void {
    if (this.#continuedHeader) this.#endSection(this.#text.length <= 2 * this.#header.length);
    this.#header = "";
  }

  finish(frontMatter?: string): { sections: Section[]; outline: OutlineEntry[] } {
    this.#endSection();
    if (frontMatter) this.#sections[0] = { headings: [], text: "", ...this.#sections[0], frontMatter };
    return { sections: this.#sections, outline: this.#outline };
  }

  #append(text: string): void {
    this.#size += text.length;
    if (this.#size > MOST_TEXT || this.#sections.length > MOST_SECTIONS)
      throw new Unreadable(
        `has too much text: over ${MOST_TEXT / 1e6} million characters, or a million sections`,
      );
    this.#text += text;
  }

  #endSection(inOnePiece = false): void {
    if (!/\S/.test(this.#text)) return;
    const headings = this.#trail.map(({ name }) => name);
    const whole = withoutLookAlikes(this.#text);
    let offset = 0;
    for (const text of inOnePiece ? [whole] : piecesOf(whole)) {
      const section: Section = { headings, page: this.#page, text };
      const tables = this.#tables
        .map(({ header, start, end }) => ({
          header,
          start: Math.max(0, start - offset),
          end: Math.min(text.length, end - offset),
        }))
        .filter(({ start, end }) => start < end);
      if (tables.length > 0) section.tables = tables;
      offset += text.length;
      if (this.#ocr) section.ocr = true;
      this.#sections.push(section);
    }
    this.#text = this.#continuedHeader = "";
    this.#tables = [];
    this.#hasBody = false;
  }
}
