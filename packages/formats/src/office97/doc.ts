import { CompoundFile } from "../binary/compound-file.js";
import { bits, Cursor } from "../binary/cursor.js";
import { asLine, commentBy, distinctMargins, EMBEDDED_OBJECT, hiddenIf } from "../blocks.js";
import type { Aside, Block, Document } from "../model.js";
import { inFont } from "../symbol-fonts.js";
import type { Reading } from "../reading.js";
import { type Part, type StoryKind, WordFile } from "./doc-file.js";
import { listNumberer } from "./doc-lists.js";
import { fontNamesOf, marksOf, type Properties, rowFormatOf, SPRM, WordStyles } from "./doc-styles.js";
import { ART, ArtRecord, propertiesOf } from "./office-art.js";
import { pastedWorkbook } from "./pasted-workbook.js";
import { Story } from "./story.js";

const MARK = {
  cell: "\x07",
  section: "\f",
  fieldStart: "\x13",
  fieldResult: "\x14",
  fieldEnd: "\x15",
};
const CHARACTERS: Record<string, string> = { "\t": "\t", "\v": "\n", "\f": "\n", "\x0e": "\n", "\x1e": "-" };
/** Before each section's six headers and footers come six separators of notes. */
const SEPARATORS = 6;
const FOOTERS = new Set([2, 3, 5]);
const FORM = { checkBox: 1, list: 2, unchanged: 25 };

/** What a check box or a drop-down list shows ([MS-DOC] 2.9.78). */
function formFieldText(data: Buffer, offset: number | undefined): string | undefined {
  const cursor = new Cursor(data, (offset ?? data.length) + 68);
  if (cursor.remaining < 10 || cursor.u32() !== 0xffffffff) return undefined;
  const flags = cursor.u16();
  const kind = bits(flags, 0, 2);
  if (kind !== FORM.checkBox && kind !== FORM.list) return undefined;
  cursor.skip(4).text();
  const byDefault = cursor.skip(2).u16();
  const value = bits(flags, 2, 5) === FORM.unchanged ? byDefault : bits(flags, 2, 5);
  if (kind === FORM.checkBox) return value ? "☑" : "☐";
  // Its format, two help texts and two macros precede the choices.
  for (let skipped = 0; skipped < 5; skipped++) cursor.skip(2 * cursor.u16() + 2);
  const count = cursor.skip(2).u16();
  cursor.skip(2);
  return Array.from({ length: count }, () => cursor.text())[value];
}

class WordReader {
  readonly #styles: WordStyles;
  readonly #fonts: string[];
  readonly #sectionEnds: Set<number>;
  readonly #nextNumber: ReturnType<typeof listNumberer>;
  /** By position, what adds the note, comment or drawing that is anchored there. */
  readonly #anchored = new Map<number, (story: Story, hidden: boolean | undefined) => void>();

  constructor(
    private readonly file: WordFile,
    private readonly embedded: (id: number) => Block[],
  ) {
    this.#styles = new WordStyles(file);
    this.#fonts = fontNamesOf(file);
    this.#sectionEnds = new Set(file.ranges("sections", 12).map(({ end }) => end));
    this.#nextNumber = listNumberer(file);
    this.#anchorNotes("footnoteMarks", "footnotes", "Footnote");
    this.#anchorNotes("endnoteMarks", "endnotes", "Endnote");
    this.#anchorComments();
    this.#anchorDrawings();
  }

  read(): Block[] {
    const { start, end } = this.file.story("body");
    const body = this.#blocks(start, end);
    const margins = this.#texts("headers", 0)
      .slice(SEPARATORS, -1)
      .map(({ read }, index): Aside => ({
        type: "aside",
        kind: FOOTERS.has(index % 6) ? "Footer" : "Header",
        text: asLine(read()),
      }));
    return body.concat(distinctMargins(margins));
  }

  /** The separate texts, such as the footnotes, that a story is divided into. */
  #texts(kind: StoryKind & Part, entrySize: number) {
    const story = this.file.story(kind);
    return this.file.ranges(kind, entrySize).map(({ start, end, data }) => ({
      data,
      read: () => this.#blocks(story.start + start, Math.min(story.start + end, story.end)),
    }));
  }

  #anchorNotes(marks: Part, story: "footnotes" | "endnotes", kind: Aside["kind"]): void {
    const texts = this.#texts(story, 0);
    let count = 0;
    for (const [index, { start, data }] of this.file.ranges(marks, 2).entries()) {
      const isNumbered = data.readUInt16LE(0) !== 0;
      this.#anchored.set(start, (story, hidden) => {
        const label = isNumbered ? String(++count) : undefined;
        story.note({ type: "aside", kind, label, text: asLine(texts[index]?.read() ?? []) }, hidden);
      });
    }
  }

  #anchorComments(): void {
    const authors: string[] = [];
    for (const cursor = new Cursor(this.file.part("authors")); cursor.remaining >= 2;)
      authors.push(cursor.text());
    const texts = this.#texts("comments", 0);
    for (const [index, { start, data }] of this.file.ranges("commentMarks", 30).entries()) {
      const author = authors[data.readUInt16LE(20)];
      // Word hides the mark of a comment, but not the comment.
      this.#anchored.set(start, (story) =>
        story.comment(commentBy(author, asLine(texts[index]?.read() ?? []))),
      );
    }
  }

  #anchorDrawings(): void {
    const boxes = [
      ...this.#texts("textBoxes", 22).slice(0, -1),
      ...this.#texts("headerTextBoxes", 22).slice(0, -1),
    ];
    const textOfShape = new Map(boxes.map(({ data, read }) => [data.readUInt32LE(14), read]));
    const idOf = (shape: ArtRecord | undefined) => shape?.child(ART.shapeId)?.data.readUInt32LE(0) ?? 0;

    // After the list of pictures come the body's drawing and the headers', each after one byte.
    const data = this.file.part("drawings");
    const groups = new Map<number, ArtRecord[]>();
    for (let at = data.length > 0 ? new ArtRecord(data).size + 1 : 0; at + 8 < data.length;) {
      const drawing = new ArtRecord(data, at);
      for (const top of drawing.child(ART.group)?.children ?? []) {
        const shapes = top.type === ART.group ? top.all(ART.shape) : [top];
        groups.set(idOf(shapes[0]), shapes);
      }
      at += drawing.size + 1;
    }

    const blocksOf = (shape: ArtRecord): Block[] => {
      const { isHidden, wordArt } = propertiesOf(shape);
      const blocks =
        textOfShape.get(idOf(shape))?.() ?? (wordArt ? [{ type: "paragraph", text: wordArt }] : []);
      return hiddenIf(isHidden, blocks);
    };
    for (const [part, kind] of [
      ["anchors", "body"],
      ["headerAnchors", "headers"],
    ] as const) {
      for (const { start, data: anchor } of this.file.ranges(part, 26)) {
        const id = anchor.readUInt32LE(0);
        this.#anchored.set(this.file.story(kind).start + start, (story, hidden) => {
          const blocks = groups.get(id)?.flatMap(blocksOf) ?? textOfShape.get(id)?.() ?? [];
          story.float(blocks, hidden);
        });
      }
    }
  }

  #blocks(start: number, end: number): Block[] {
    const { text } = this.file;
    if (end > text.length) throw new Error("its text is cut short");
    // The body comes first in the text.
    const story = new Story(start > 0);
    const formFields: (string | undefined)[] = [];
    for (let at = start, mark = start; at < end; at = ++mark) {
      while (mark < end - 1 && !"\r\x07".includes(text.charAt(mark)) && !this.#sectionEnds.has(mark + 1))
        mark++;
      const paragraph = this.#styles.paragraph(mark);
      while (at <= mark) {
        const run = this.#styles.characters(at, paragraph.style);
        const runEnd = Math.min(run.end, mark + 1);
        this.#run(story, at, runEnd, run.properties, formFields);
        if ((at = runEnd) > mark) this.#endParagraph(story, text.charAt(mark), paragraph, run.properties);
      }
    }
    return story.finish();
  }

  #run(
    story: Story,
    start: number,
    end: number,
    properties: Properties,
    formFields: (string | undefined)[],
  ): void {
    const marks = marksOf(properties);
    const isDeleted = Boolean(properties.number(SPRM.deleted));
    const symbol = properties.number(SPRM.special) ? properties.get(SPRM.symbol) : undefined;
    for (const { 0: piece, index } of this.file.text.slice(start, end).matchAll(/[ -\uffff]+|[^]/g)) {
      if (piece === MARK.fieldStart) {
        story.fields.begin();
        formFields.push(undefined);
      } else if (piece === MARK.fieldResult) {
        story.fields.separate();
        if (properties.number(SPRM.embeds) && !isDeleted)
          story.float(this.embedded(properties.number(SPRM.dataOffset) ?? 0), marks.hidden);
      } else if (piece === MARK.fieldEnd) {
        const shown = formFields.pop();
        story.endField(marks, isDeleted ? "" : shown);
      } else if (!isDeleted) {
        if (piece === "\x01" && formFields.length > 0)
          formFields[formFields.length - 1] = formFieldText(
            this.file.data,
            properties.number(SPRM.dataOffset),
          );
        const text = symbol ? symbol.toString("utf16le", 2).repeat(piece.length) : piece;
        const font = this.#fonts[symbol?.readUInt16LE(0) ?? properties.number(SPRM.font) ?? 0];
        story.text({ ...marks, text: piece < " " ? (CHARACTERS[piece] ?? "") : inFont(text, font, !symbol) });
        const anchored = this.#anchored.get(start + index);
        // Reading each only once also stops a note that is anchored in itself.
        this.#anchored.delete(start + index);
        anchored?.(story, marks.hidden);
      }
    }
  }

  #endParagraph(
    story: Story,
    mark: string,
    paragraph: ReturnType<WordStyles["paragraph"]>,
    ofMark: Properties,
  ): void {
    const { properties, headingLevel, isContents } = paragraph;
    const tableDepth = properties.number(SPRM.tableDepth) ?? properties.number(SPRM.inTable) ?? 0;
    const [isDeleted, hidden] = [ofMark.number(SPRM.deleted), Boolean(ofMark.number(SPRM.hidden))];
    if (properties.number(SPRM.endsRow) || properties.number(SPRM.endsInnerRow))
      return story.endRow(tableDepth, rowFormatOf(properties));

    const endsCell = mark === MARK.cell || properties.number(SPRM.endsInnerCell);
    // Without its mark, a paragraph joins the next one.
    if (!endsCell && (isDeleted || hidden)) return;
    if (mark === MARK.section && !story.hasText) return;
    const depth = properties.number(SPRM.listLevel) ?? 0;
    const list = properties.number(SPRM.list) ?? 0;
    const number = this.#nextNumber(list, depth);
    const format = { tableDepth, headingLevel, number, depth: number ? depth : 0, neverHeading: isContents };
    return endsCell ? story.endCell(format) : story.endParagraph(format);
  }
}

export async function readDoc(bytes: Buffer, reading: Reading): Promise<Document> {
  const file = new CompoundFile(bytes);
  const word = new WordFile(file);
  const workbooks = new Map<number, Block | undefined>();
  for (const path of file.paths) {
    const id = /^objectpool\/_(\d+)\/$/.exec(path)?.[1];
    if (id) workbooks.set(Number(id), await pastedWorkbook(file, path, reading));
  }
  const reader = new WordReader(word, (id) => {
    const table = workbooks.get(id);
    if (!table) reading.note(EMBEDDED_OBJECT);
    return table ? [table] : [];
  });
  return { title: file.title(), blocks: reader.read() };
}
