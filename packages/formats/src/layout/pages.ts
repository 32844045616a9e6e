import { toRanges } from "@kumiki/core/internal";
import type { Block } from "../model.js";
import type { Reading } from "../reading.js";
import { labelOf } from "../render/heading-labels.js";
import { heightOf, type PageContent } from "./geometry.js";
import { COLUMNS_UNCLEAR, layOut, type PageLayout, patternOf } from "./page.js";
import { continueTable, type PageTable } from "./page-table.js";
import type { PlacedParagraph } from "./paragraphs.js";

const LONGEST_HEADING = 80;
const MOST_RANGES = 20;
/** In characters. */
const LONGEST_COVER = 150;
/** How much larger than the body's type a heading of each level is. */
const HEADING_SCALES = [1.6, 1.3, 1.12];

/** The titles of a page's bookmarks, without spaces, and their levels. */
export type Bookmarks = Map<string, number>;

export const withoutSpaces = (text: string): string => text.normalize("NFKC").replace(/\s+/g, "");

/** Such as "page 3" or "pages 3-5, 8". */
export function namePages(numbers: number[]): string {
  const ranges = toRanges(numbers);
  const more = ranges.length > MOST_RANGES ? " and others" : "";
  return `${numbers.length === 1 ? "page" : "pages"} ${ranges.slice(0, MOST_RANGES).join(", ")}${more}`;
}

/** The table that runs to the foot of a page, and so may go on over the next. */
function openTableOf({ body, box }: PageLayout): PageTable | undefined {
  const last = body.at(-1);
  return last?.type === "table" && last.bottom > box.bottom - 0.25 * heightOf(box) ? last : undefined;
}

/** Turns the pages of a PDF or a scan into blocks, minding what carries on from one page to the next. */
export class PageAssembler {
  readonly #blocks: Block[] = [];
  /** Paragraphs that may be headings, and the level that a bookmark gives them. */
  readonly #candidates = new Map<Block, [PlacedParagraph, number | undefined]>();
  readonly #charactersBySize = new Map<number, number>();
  readonly #withUnclearColumns: number[] = [];
  readonly #recognised: number[] = [];
  readonly #margins = new Set<string>();
  #openTable: PageTable | undefined;
  #isAfterCover = false;

  constructor(private readonly reading: Reading) {}

  add(
    number: number,
    content: PageContent,
    about: { ocr?: boolean; bookmarks?: Bookmarks | undefined; after?: Block[] },
  ): void {
    const layout = layOut(
      content,
      this.#openTable?.ruled ? undefined : this.#openTable?.columns,
      this.#margins,
    );
    const { head, body, others, foot } = layout;
    const titles = head.filter(
      (line) => !this.#margins.has(patternOf(line.plain)) && /\p{L}/u.test(line.plain),
    );
    const [first] = body;
    if (this.#openTable && first?.type === "table" && titles.length === 0)
      continueTable(this.#openTable, first);
    this.#openTable = openTableOf(layout);
    for (const line of [...head, ...foot]) {
      line.neverHeading = !titles.includes(line) && !/^(?:第|제)/.test(line.plain);
      this.#margins.add(patternOf(line.plain));
    }

    for (const block of [...titles, ...body]) {
      if (block.type !== "paragraph") continue;
      // A line of a table of contents ends with leaders and a page number.
      if (/[.…・‥·]{4}\s*[\d０-９]+$/.test(block.plain)) block.neverHeading = true;
      else if (block.plain.length <= LONGEST_HEADING && !about.ocr)
        this.#candidates.set(block, [block, about.bookmarks?.get(withoutSpaces(block.plain))]);
    }
    for (const { size } of about.ocr ? [] : content.glyphs) {
      const rounded = Math.round(2 * size) / 2;
      this.#charactersBySize.set(rounded, (this.#charactersBySize.get(rounded) ?? 0) + 1);
    }
    if ([...body, ...others].includes(COLUMNS_UNCLEAR)) this.#withUnclearColumns.push(number);
    if (about.ocr) this.#recognised.push(number);
    const blocks = [...head, ...body, ...others, ...foot, ...(about.after ?? [])];
    this.#blocks.push({ type: "page", number, ocr: about.ocr, endsHeadings: this.#isAfterCover });
    // A cover has only large type: the title, a date and the publisher, none of which heads the next pages.
    const lines = body.filter((block) => block.type === "paragraph");
    this.#isAfterCover =
      number === 1 &&
      !about.bookmarks?.size &&
      content.glyphs.length <= LONGEST_COVER &&
      lines.length > 1 &&
      lines.every(({ plain }) => !/[。.]$/.test(plain) && !labelOf(plain));
    for (const block of blocks) this.#blocks.push(block);
  }

  finish(): Block[] {
    if (this.#withUnclearColumns.length > 0)
      this.reading.note(
        `The columns of a table could not be told on ${namePages(this.#withUnclearColumns)}.`,
      );
    if (this.#recognised.length > 0)
      this.reading.note(
        `The text of ${namePages(this.#recognised)} was recognised by OCR, and may have errors.`,
      );
    const [[bodySize] = [0]] = [...this.#charactersBySize].sort(([, a], [, b]) => b - a);
    const hasBookmarks = [...this.#candidates.values()].some(([, level]) => level);
    const levelBySize = ({ size, plain }: PlacedParagraph) =>
      /^\P{L}*\p{L}.*[^。.,、]$/u.test(plain)
        ? 1 + HEADING_SCALES.findIndex((scale) => size >= scale * bodySize)
        : 0;
    return this.#blocks.map((block) => {
      const [paragraph, marked] = this.#candidates.get(block) ?? [];
      const level = paragraph && (hasBookmarks ? marked : levelBySize(paragraph));
      return paragraph && level ? { type: "heading", level, text: paragraph.text } : block;
    });
  }
}
