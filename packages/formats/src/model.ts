// What every reader produces. A reader says what the file holds, and `render/` alone decides how it reads:
// marks, spans, table headers, typed headings, look-alike characters and what to do with hidden content.

export interface Document {
  /** The document's own title, if it has one. Not the file's name. */
  title?: string | undefined;
  categories?: string[] | undefined;
  /** A Markdown file's front matter, as it is written. */
  frontMatter?: string | undefined;
  /** In reading order. */
  blocks: Block[];
}

export type Block = Heading | Paragraph | Lines | Table | Aside | Page | Hidden | Attachment;

/** A heading that the format itself marks, a sheet's name or a slide's title. */
export interface Heading {
  type: "heading";
  /** 1 is outermost. */
  level: number;
  text: RichText;
  /** The number that the application computes and shows before the text, such as `第2条`. */
  number?: string | undefined;
  /** How it is written in a text file, with its line end. It replaces the usual `## text`. */
  source?: string | undefined;
}

/** A paragraph or list item. One that starts like `第3条` or `Ⅰ.` may be rendered as a heading. */
export interface Paragraph {
  type: "paragraph";
  text: RichText;
  /** The computed number, such as `(ア)`, or `-` for any bullet. See `numbering.ts`. */
  number?: string | undefined;
  /** How deep a list item is nested, from 0. */
  depth?: number | undefined;
  /** Set where the reader knows that this is no heading, as in a table of contents. */
  neverHeading?: boolean | undefined;
}

/** Plain text that is copied as it is, with its own `\n` line ends. Its lines may be typed headings. */
export interface Lines {
  type: "lines";
  text: string;
  /** Set for code, in which no line is a heading. */
  neverHeading?: boolean | undefined;
  /** Set for the rows of a table that is typed as text: the lines that head them, without the last line end. */
  header?: string | undefined;
}

/** Text beside the body. It reads as `[Comment by 佐藤: …]` or `[Footnote 1: …]`, in a block or within a line. */
export interface Aside {
  type: "aside";
  kind:
    "Comment" | "Footnote" | "Endnote" | "Header" | "Footer" | "Speaker notes" | "Picture" | "Note" | "Field";
  /** Follows the kind: a footnote's number, or `by 佐藤`. */
  label?: string | undefined;
  text: RichText;
}

/** The blocks that follow are on this page or slide. */
export interface Page {
  type: "page";
  /** From 1. Hidden slides count. */
  number: number;
  /** The headings above end here, as they do on a slide. Otherwise they carry on from the page before. */
  endsHeadings?: boolean | undefined;
  /** Its text was recognised from a picture. */
  ocr?: boolean | undefined;
}

/** What the author hid. Readers always pass it on, and the renderer leaves it out and counts it. */
export interface Hidden {
  type: "hidden";
  kind: "sheet" | "slide" | "passage";
  blocks: Block[];
}

/** A file within this one, made by `Reading.attachment`. It reads under a heading with its name. */
export interface Attachment {
  type: "attachment";
  name: string;
  /** Or the reason that it cannot be read, which continues a sentence that begins with its name. */
  content: Document | string;
}

export type RichText = string | Inline[];
export type Inline = string | Run | Aside;

/** Text with marks. Neighbours with the same marks are joined. Text that was deleted is simply left out. */
export interface Run {
  type?: undefined;
  text: string;
  /** Reads as `~~8000~~`. */
  struck?: boolean | undefined;
  /** Reads as `10^6`. */
  raised?: boolean | undefined;
  /** Reads as `CO_2`. */
  lowered?: boolean | undefined;
  /** Reads as `[text](link)`. */
  link?: string | undefined;
  /** Left out and counted. */
  hidden?: boolean | undefined;
}

/** As many as a sheet can have in Excel. */
export const MOST_COLUMNS = 16_384;

/** A table, or a whole sheet with its titles and gaps. */
export interface Table {
  type: "table";
  /** The sheet's name. It is not rendered, so give a heading too. */
  name?: string | undefined;
  /** An array or, for a large sheet, something that parses as it goes. It may be iterated more than once. */
  rows: Iterable<Row>;
  /** Left out and counted. From 0. */
  hiddenColumns?: ReadonlySet<number> | undefined;
  /** It carries on the table that ended the page before, unless its header differs. */
  continues?: boolean | undefined;
  /** Its numbers are typed as in much of Europe: 1.200,5. */
  decimalComma?: boolean | undefined;
}

export interface Row {
  /** From left to right. As in HTML, a place that another cell spans has no cell. */
  cells: Cell[];
  /** From 0, for formats that leave out empty rows. By default it is the next row. */
  index?: number | undefined;
  /** The format says that this is a header row. Where none is marked, the header is found from the cells. */
  header?: boolean | undefined;
  /** Left out and counted. */
  hidden?: boolean | undefined;
}

export interface Cell {
  /** What a person sees, such as `▲1,200`. A blank cell has neither this nor `blocks`. */
  text?: RichText | undefined;
  /** Instead of `text`, for a cell with paragraphs, lists or tables of its own. */
  blocks?: Block[] | undefined;
  /** What a spreadsheet stores, such as -1200. Text has none. */
  value?: CellValue | undefined;
  /** From 0. By default it is the next free place. A cell put in a place that another spans is dropped. */
  column?: number | undefined;
  rowSpan?: number | undefined;
  columnSpan?: number | undefined;
}

/**
 * What a spreadsheet stores in a cell. A date is ISO 8601 with no zone: `2024-04-01`, `2024-04-01T09:30:00` or
 * `09:30:00`.
 */
export type CellValue = number | boolean | { date: string } | { error: string };
