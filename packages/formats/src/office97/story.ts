// .doc and RTF both describe text as a flat stream with marks for paragraphs, cells, rows and fields.
import { hiddenIf, type Marks } from "../blocks.js";
import type { Aside, Block, Inline, Paragraph, Row, Run, Table } from "../model.js";
import { Fields } from "../office/fields.js";
import { gridLines } from "../grid-lines.js";
import { createCellMerger } from "../office/merged-cells.js";

/** About 4 mm, in twips. */
const EDGE_TOLERANCE = 240;
const DEEPEST_TABLE = 64;

export interface ParagraphFormat extends Pick<Paragraph, "number" | "depth" | "neverHeading"> {
  headingLevel?: number | undefined;
  /** How many tables it is inside. */
  tableDepth: number;
}

export interface RowFormat {
  left: number;
  cells: { right: number; joinsAbove?: boolean; joinsLeft?: boolean }[];
  header?: boolean;
  hidden?: boolean;
}

interface OpenTable {
  rows: { format: RowFormat; cells: Block[][] }[];
  cells: Block[][];
  blocks: Block[];
}

function tableOf(given: OpenTable["rows"]): Table {
  const placed = given.map(({ format, cells }) => {
    let right = format.left;
    return cells.map((blocks, at) => {
      const left = right;
      right = Math.max(left + 1, format.cells[at]?.right ?? left + 1000);
      return { ...format.cells[at], left, right, blocks };
    });
  });
  const lineOf = gridLines(
    placed.flat().map(({ left, right }) => [left, right]),
    EDGE_TOLERANCE,
  );

  const merge = createCellMerger();
  const rows = placed.map((row, index): Row => {
    const cells = merge(
      row.map(({ left, right, blocks, ...joins }) => ({
        ...joins,
        column: lineOf(left),
        columnSpan: lineOf(right) - lineOf(left),
        read: () => blocks,
      })),
    );
    return { cells, header: given[index]?.format.header, hidden: given[index]?.format.hidden };
  });
  return { type: "table", rows };
}

const openTable = (): OpenTable => ({ rows: [], cells: [], blocks: [] });

/** Builds the blocks of one run of text: the body, a note, a header or a text box. */
export class Story {
  readonly #body = openTable();
  /** Outermost first. */
  readonly #tables: OpenTable[] = [];
  readonly fields: Fields;
  #inlines: Inline[] = [];
  #floating: Block[][] = [];

  constructor(isInMargin: boolean) {
    this.fields = new Fields(isInMargin);
  }

  text(run: Run): void {
    if (this.fields.shows(run.text)) this.#inlines.push({ ...run, link: this.fields.link });
  }

  get hasText(): boolean {
    return this.#inlines.length > 0;
  }

  comment(comment: Aside): void {
    this.#inlines.push(comment);
  }

  /** A footnote or endnote leaves its number in the line, and follows the paragraph. */
  note(note: Aside, isHidden = false): void {
    if (note.label && !isHidden) this.#inlines.push(`[^${note.label}]`);
    this.float([note], isHidden);
  }

  /** A text box follows the paragraph that it is anchored in. */
  float(blocks: Block[], isHidden = false): void {
    this.#floating.push(hiddenIf(isHidden, blocks));
  }

  /** `shown` is what a form field shows. It and some other fields store no result. */
  endField(marks: Marks, shown?: string): void {
    this.text({ ...marks, text: this.fields.end(shown) });
  }

  endParagraph({ tableDepth, headingLevel: level, ...format }: ParagraphFormat): void {
    const { blocks } = this.#enter(tableDepth);
    const text = this.#inlines;
    if (level) blocks.push({ type: "heading", level, number: format.number, text });
    else if (text.length > 0 || format.number) blocks.push({ type: "paragraph", ...format, text });
    for (const block of this.#floating.flat()) blocks.push(block);
    this.#inlines = [];
    this.#floating = [];
  }

  endCell(format: ParagraphFormat): void {
    const tableDepth = Math.max(1, format.tableDepth);
    this.endParagraph({ ...format, tableDepth });
    const table = this.#enter(tableDepth);
    table.cells.push(table.blocks.splice(0));
  }

  endRow(tableDepth: number, format: RowFormat): void {
    const table = this.#enter(Math.max(1, tableDepth));
    table.rows.push({ format, cells: table.cells.splice(0) });
  }

  finish(): Block[] {
    this.endParagraph({ tableDepth: 0 });
    return this.#body.blocks;
  }

  /** Opens or closes tables until there are `depth` of them, and returns the innermost. */
  #enter(depth: number): OpenTable {
    while (this.#tables.length < Math.min(depth, DEEPEST_TABLE)) this.#tables.push(openTable());
    for (let table; this.#tables.length > depth && (table = this.#tables.pop());) {
      const { blocks } = this.#tables.at(-1) ?? this.#body;
      if (table.rows.length > 0) blocks.push(tableOf(table.rows));
      // Text in a row that never ended is still text.
      for (const block of [...table.cells.flat(), ...table.blocks]) blocks.push(block);
    }
    return this.#tables.at(-1) ?? this.#body;
  }
}
