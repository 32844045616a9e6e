import { asLine, commentBy, hiddenIf, type Marks, runOf } from "../blocks.js";
import type { Block, Inline, Row, Table } from "../model.js";
import { plainText } from "../render/inline.js";
import { isOn, type XmlElement } from "../xml.js";
import { graphicOf, type DrawingContext } from "./drawing.js";
import { Fields } from "./fields.js";
import { mathOf } from "./math.js";
import { createCellMerger } from "./merged-cells.js";
import { inFont } from "../symbol-fonts.js";
import type { ParagraphStyle, WordStyles } from "./word-styles.js";

const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));

/** Tracked deletions, text that was moved away, furigana, and second copies for older programs. */
const NOT_SHOWN = new Set(["del", "moveFrom", "rt", "Fallback"]);
const CONTENTS = /^\s*(?:TOC|INDEX)\b/i;

/** Comments, footnotes and endnotes, which the text refers to by id. */
export interface References {
  /** A note's label, such as 1, and its text. Each call counts one. */
  note(kind: "footnote" | "endnote", id: string | undefined, isNumbered: boolean): [string, Block[]];
  comment(id: string | undefined): [author: string | undefined, Block[]];
}

/** Rows and cells may be wrapped in content controls and the like. */
const wrapped = (parent: XmlElement, name: string): XmlElement[] =>
  parent
    .all()
    .flatMap((child) =>
      child.name === name ? child : NOT_SHOWN.has(child.name) ? [] : wrapped(child, name),
    );

/** What a check box or a drop-down list shows. */
function formTextOf(form: XmlElement | undefined): string | undefined {
  const [box, list] = [form?.child("checkBox"), form?.child("ddList")];
  if (box) return (box.flag("checked") ?? box.flag("default")) ? "☑" : "☐";
  const chosen = Number(list?.value("result") ?? list?.value("default") ?? 0);
  return list && (list.all("listEntry")[chosen]?.attributes.val ?? "");
}

/** A paragraph that is being read. */
interface Line {
  style: ParagraphStyle;
  text: Inline[];
  /** Its text boxes, charts and footnotes. */
  after: Block[];
}

/** Reads the paragraphs and tables of one part of a Word document. */
export class WordText {
  /** The first paragraph in the Title style. */
  title: string | undefined;
  readonly #fields: Fields;
  /** The text of paragraphs whose end was deleted or hidden, which joins the next one. */
  #carried: Inline[] = [];

  constructor(
    private readonly styles: WordStyles,
    private readonly context: DrawingContext,
    private readonly references?: References,
  ) {
    this.#fields = new Fields(!references);
  }

  blocksOf(elements: Iterable<XmlElement>): Block[] {
    const outer = this.#carried;
    const blocks: Block[] = [];
    this.#carried = [];
    for (const element of elements) this.#block(element, blocks, false);
    this.#endCarried(blocks);
    this.#carried = outer;
    return blocks;
  }

  #endCarried(blocks: Block[]): void {
    if (this.#carried.length > 0) blocks.push({ type: "paragraph", text: this.#carried.splice(0) });
  }

  #block(element: XmlElement, blocks: Block[], inContents: boolean): void {
    if (element.name === "p") this.#paragraph(element, blocks, inContents);
    else if (element.name === "tbl") {
      this.#endCarried(blocks);
      blocks.push(this.#table(element));
    } else if (element.name === "altChunk")
      this.context.reading.note("It has an inserted file, which was not read.");
    else if (!NOT_SHOWN.has(element.name)) {
      const gallery = element.child("sdtPr")?.child("docPartObj")?.value("docPartGallery");
      for (const child of element.all())
        this.#block(child, blocks, inContents || gallery === "Table of Contents");
    }
  }

  #paragraph(paragraph: XmlElement, blocks: Block[], inContents: boolean): void {
    const properties = paragraph.child("pPr");
    const style = this.styles.ofParagraph(properties);
    const neverHeading = inContents || this.#fields.within(CONTENTS) || /^toc ?\d/.test(style.name);
    const line: Line = { style, text: this.#carried.splice(0), after: [] };
    this.#inlines(paragraph, line, undefined);
    const { text } = line;

    const end = properties?.child("rPr");
    const isDeleted = end?.child("del") ?? end?.child("moveFrom");
    // A section break on a line of its own takes no number.
    const isOnlyBreak = properties?.child("sectPr") && text.length === 0;
    // A hidden paragraph still counts, which is how Word itself makes a list skip ahead.
    const { number, depth } = isDeleted || isOnlyBreak ? {} : this.styles.nextNumber(properties, style);
    if (isDeleted || (this.styles.marks(end, style).hidden && !plainText(text).trim())) this.#carried = text;
    else {
      const level = style.headingLevel;
      if (style.name === "title") this.title ||= plainText(text);
      if (level && !neverHeading)
        blocks.push({ type: "heading", level, text, number: number === "-" ? "" : number });
      else blocks.push({ type: "paragraph", text, number, depth, neverHeading });
    }
    for (const block of line.after) blocks.push(block);
  }

  #inlines(parent: XmlElement, line: Line, link: string | undefined): void {
    for (const element of parent.all()) {
      const { name, attributes } = element;
      if (name === "r") {
        const marks = this.styles.marks(element.child("rPr"), line.style);
        this.#run(element, line, { ...marks, link: link ?? this.#fields.link });
      } else if (name === "oMath") line.text.push(mathOf(element));
      else if (name === "hyperlink") {
        const address = this.context.part.link(attributes.id)?.target;
        this.#inlines(
          element,
          line,
          address && attributes.anchor ? `${address}#${attributes.anchor}` : address,
        );
      } else if (name === "fldSimple") {
        this.#fields.begin();
        this.#fields.shows(attributes.instr ?? "");
        this.#fields.separate();
        this.#inlines(element, line, link);
        this.#fields.end();
      } else if (!NOT_SHOWN.has(name) && !name.endsWith("Pr")) this.#inlines(element, line, link);
    }
  }

  #run(run: XmlElement, line: Line, marks: Marks): void {
    const fields = this.#fields;
    const write = (text: string) => {
      if (fields.shows(text)) line.text.push(runOf(text, marks));
    };
    const place = (blocks: Block[]) => {
      if (blocks.length === 0) return;
      line.after = line.after.concat(hiddenIf(marks.hidden, blocks));
    };

    for (const element of run.all()) {
      const { name, attributes } = element;
      if (name === "t") write(inFont(element.text, run.child("rPr")?.child("rFonts")?.attributes.ascii));
      else if (CHARACTERS.has(name)) write(attributes.type === "page" ? " " : (CHARACTERS.get(name) ?? ""));
      else if (name === "sym" || name === "symEx")
        write(inFont(String.fromCodePoint(parseInt(attributes.char ?? "", 16) || 32), attributes.font));
      else if (name === "instrText") fields.shows(element.text);
      else if (name === "fldChar") {
        if (attributes.fldCharType === "begin") fields.begin(formTextOf(element.child("ffData")));
        else if (attributes.fldCharType === "separate") fields.separate();
        else write(fields.end());
      } else if (name === "ruby") this.#inlines(element, line, marks.link);
      else if (name === "AlternateContent") this.#run(element.all()[0] ?? element, line, marks);
      else if (name === "commentReference" && this.references) {
        const [author, blocks] = this.references.comment(attributes.id);
        line.text.push(commentBy(author, asLine(blocks)));
      } else if ((name === "footnoteReference" || name === "endnoteReference") && this.references) {
        const isFoot = name === "footnoteReference";
        const isNumbered = !isOn(attributes.customMarkFollows);
        const [label, blocks] = this.references.note(
          isFoot ? "footnote" : "endnote",
          attributes.id,
          isNumbered,
        );
        if (label) line.text.push({ text: `[^${label}]`, hidden: marks.hidden });
        place([{ type: "aside", kind: isFoot ? "Footnote" : "Endnote", label, text: asLine(blocks) }]);
      } else if (name !== "rPr") place(this.#drawing(element));
    }
  }

  #drawing(element: XmlElement): Block[] {
    const { name, attributes } = element;
    if (name === "txbxContent") return this.blocksOf(element.all());
    // WordArt, and watermarks.
    if (name === "textpath") return [{ type: "paragraph", text: attributes.string ?? "" }];
    if (NOT_SHOWN.has(name)) return [];
    const blocks = graphicOf(element, this.context) ?? element.all().flatMap((child) => this.#drawing(child));
    const properties = element.child("docPr") ?? element.child("cNvPr");
    const isHidden =
      isOn(properties?.attributes.hidden) || /visibility:\s*hidden/.test(attributes.style ?? "");
    return hiddenIf(isHidden, blocks);
  }

  #table(table: XmlElement): Table {
    const rows: Row[] = [];
    const merge = createCellMerger();
    for (const row of wrapped(table, "tr")) {
      const properties = row.child("trPr");
      if (properties?.child("del")) continue;
      let end = Number(properties?.value("gridBefore")) || 0;
      const stored = wrapped(row, "tc").map((element) => {
        const format = element.child("tcPr");
        const joins = (name: string) => format?.child(name) && format.value(name) !== "restart";
        const [column, columnSpan] = [end, Number(format?.value("gridSpan")) || 1];
        end += columnSpan;
        const read = () => (format?.child("cellDel") ? [] : this.blocksOf(element.all()));
        return { column, columnSpan, joinsAbove: joins("vMerge"), joinsLeft: joins("hMerge"), read };
      });
      const cells = merge(stored);
      rows.push({ cells, header: properties?.flag("tblHeader"), hidden: properties?.flag("hidden") });
    }
    return { type: "table", rows };
  }
}
