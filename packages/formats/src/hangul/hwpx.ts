import { Archive } from "../archive.js";
import { asLine, commentBy, distinctMargins, EMBEDDED_OBJECT } from "../blocks.js";
import type { Aside, Block, Document } from "../model.js";
import { formatNumber } from "../numbering.js";
import { chartOf } from "../office/chart.js";
import type { Reading } from "../reading.js";
import { isOn, parseXml, streamElements, type XmlElement } from "../xml.js";
import { equationText, linkOfCommand, ParagraphBuilder } from "./paragraph.js";
import { listLevel, numberFormatOf, Styles } from "./styles.js";
import { blocksOfTable } from "./table.js";

const CHARACTERS = new Map([
  ["tab", "\t"],
  ["lineBreak", "\n"],
  ["hyphen", "-"],
  ["hypen", "-"],
  ["nbSpace", " "],
  ["fwSpace", " "],
]);
const CAPTION_NUMBERS = new Set(["PICTURE", "TABLE", "EQUATION"]);

const attributesOf = (parent: XmlElement, name: string) => parent.child(name)?.attributes ?? {};
const numberOf = (text: string | undefined) => (text === undefined ? undefined : Number(text));

function stylesOf(header: XmlElement): Styles {
  const styles = new Styles();
  const each = (name: string, add: (element: XmlElement, id: number) => void) =>
    header.findAll(name).forEach((element) => add(element, Number(element.attributes.id)));

  each("charPr", (element, id) =>
    styles.characters.set(id, {
      // Hangul writes the shape "3D" on plain text, and does not draw it.
      struck: !/^(?:NONE|.*3D.*)$/.test(attributesOf(element, "strikeout").shape ?? "NONE"),
      raised: element.child("supscript") !== undefined,
      lowered: element.child("subscript") !== undefined,
    }),
  );
  each("paraPr", (element, id) => {
    const { type = "NONE", level = 0, idRef } = element.find("heading")?.attributes ?? {};
    styles.paragraphs.set(id, { head: type, level: Math.min(Number(level), 9), numbering: Number(idRef) });
  });
  each("numbering", (element, id) => {
    const levels = element
      .findAll("paraHead")
      .map((head, depth) =>
        listLevel(head.text, head.attributes.numFormat, depth, numberOf(head.attributes.start)),
      );
    styles.numberings.set(id, { continues: element.attributes.start === "0", levels });
  });
  each("style", ({ attributes }, id) => styles.addStyle(id, [attributes.name, attributes.engName]));
  return styles;
}

export class SectionReader {
  /** A tracked deletion may run on over paragraphs and tables. */
  #isDeleting = false;

  readonly #styles: Styles;

  constructor(
    header: XmlElement,
    private readonly reading: Reading,
    private readonly charts = new Map<string, XmlElement>(),
  ) {
    this.#styles = stylesOf(header);
  }

  /** The paragraphs of a cell, a note or anything else with a `subList`. */
  paragraphs(parent: XmlElement | undefined): Block[] {
    if (!parent) return [];
    return (parent.child("subList") ?? parent).all("p").flatMap((p) => this.paragraph(p));
  }

  paragraph(element: XmlElement): Block[] {
    const runs = element.all("run");
    for (const run of runs)
      this.#styles.outline = Number(attributesOf(run, "secPr").outlineShapeIDRef) || this.#styles.outline;

    const { paraPrIDRef, styleIDRef } = element.attributes;
    // A paragraph that was deleted takes no number.
    const [shape, style] = this.#isDeleted(runs) ? [-1, -1] : [Number(paraPrIDRef), Number(styleIDRef)];
    const paragraph = new ParagraphBuilder(this.#styles, shape, style);
    for (const run of runs) {
      for (const child of run.all()) this.#content(child, paragraph, Number(run.attributes.charPrIDRef));
    }
    return paragraph.finish();
  }

  #isDeleted(runs: XmlElement[]): boolean {
    let isDeleting = this.#isDeleting;
    let hasDeletion = isDeleting;
    for (const node of runs.flatMap((run) => run.all("t")).flatMap(({ children }) => children)) {
      if (typeof node === "string" && !isDeleting) return false;
      if (typeof node === "string" || !node.name.startsWith("delete")) continue;
      isDeleting = node.name === "deleteBegin";
      hasDeletion = true;
    }
    return hasDeletion;
  }

  #content(element: XmlElement, paragraph: ParagraphBuilder, shape: number): void {
    const { name, attributes } = element;
    if (name === "deleteBegin" || name === "deleteEnd") {
      this.#isDeleting = name === "deleteBegin";
    } else if (name === "t" || name === "ctrl") {
      for (const child of element.children) {
        if (typeof child !== "string") this.#content(child, paragraph, shape);
        else if (name === "t" && !this.#isDeleting) paragraph.text(child, shape);
      }
    } else if (name === "switch") {
      for (const child of element.all()[0]?.all() ?? []) this.#content(child, paragraph, shape);
    } else if (this.#isDeleting) {
      return;
    } else if (name === "footNote" || name === "endNote") {
      const label = attributes.number ?? element.find("autoNum")?.attributes.num;
      paragraph.note(name === "footNote" ? "Footnote" : "Endnote", label, this.paragraphs(element));
    } else if (name === "header" || name === "footer") {
      paragraph.margin(name === "header" ? "Header" : "Footer", this.paragraphs(element));
    } else if (name === "hiddenComment") {
      paragraph.hiddenComment(this.paragraphs(element));
    } else if (name === "fieldBegin") {
      this.#field(element, paragraph);
    } else if (name === "fieldEnd") {
      paragraph.endField();
    } else {
      paragraph.text(inlineText(element), shape);
      const blocks = name === "tbl" ? this.#table(element) : this.#drawing(element);
      paragraph.object(blocks, isOn(attributesOf(element, "pos").treatAsChar));
    }
  }

  #field(field: XmlElement, paragraph: ParagraphBuilder): void {
    const parameters = field.findAll("stringParam");
    const valueOf = (name: string) =>
      parameters.find(({ attributes }) => attributes.name === name)?.text ?? "";
    const { type, command = valueOf("Command") } = field.attributes;
    paragraph.startField({
      link: type === "HYPERLINK" ? linkOfCommand(command) : undefined,
      comment: type === "MEMO" ? commentBy(valueOf("Author"), asLine(this.paragraphs(field))) : undefined,
    });
  }

  #table(table: XmlElement): Block[] {
    const caption = this.paragraphs(table.child("caption"));
    const cells = table.all("tr").flatMap((tr, row) =>
      tr.all("tc").map((cell, column) => {
        const { rowAddr = row, colAddr = column } = attributesOf(cell, "cellAddr");
        const { rowSpan = 1, colSpan = 1 } = attributesOf(cell, "cellSpan");
        return {
          row: Number(rowAddr),
          column: Number(colAddr),
          rowSpan: Number(rowSpan),
          columnSpan: Number(colSpan),
          width: Number(attributesOf(cell, "cellSz").width),
          blocks: this.paragraphs(cell),
        };
      }),
    );
    return caption.concat(blocksOfTable(cells));
  }

  /** The caption and the text of each shape in a group. */
  #drawing(element: XmlElement): Block[] {
    if (element.name === "subList") return this.paragraphs(element);
    const inner = element.all().flatMap((child) => this.#drawing(child));
    const chart = this.charts.get(element.attributes.chartIDRef ?? "");
    if (chart) return [...inner, ...chartOf(chart)];
    if (element.name === "ole") this.reading.note(EMBEDDED_OBJECT);
    const art = element.name === "textart" && element.attributes.text?.replace(/␍?␊/g, "\n");
    return art ? [{ type: "paragraph", text: [art] }, ...inner] : inner;
  }
}

/** What an element that stands in a line of text shows. */
function inlineText(element: XmlElement): string {
  const { name, attributes } = element;
  switch (name) {
    case "autoNum":
      return CAPTION_NUMBERS.has(attributes.numType ?? "")
        ? formatNumber(Number(attributes.num), numberFormatOf(attributesOf(element, "autoNumFormat").type))
        : "";
    case "equation":
      return equationText(element.child("script")?.text ?? "");
    case "dutmal":
      return element.child("mainText")?.text ?? "";
    case "compose":
      return attributes.composeText ?? "";
    case "checkBtn":
    case "radioBtn":
      return `${attributes.value === "CHECKED" ? "☑" : "☐"} ${attributes.caption ?? ""} `;
    case "comboBox":
      return attributes.selectedValue ?? "";
    case "edit":
      return attributes.passwordChar ? "" : (element.child("text")?.text ?? "");
    default:
      return CHARACTERS.get(name) ?? "";
  }
}

export async function readHwpx(bytes: Buffer, reading: Reading): Promise<Document> {
  const archive = new Archive(bytes, reading);
  await archive.assertNotEncrypted();
  const trees = async (names: RegExp) =>
    new Map(
      await Promise.all(
        archive.names(names).map(async (name) => [name, parseXml(await archive.read(name))] as const),
      ),
    );
  const reader = new SectionReader(
    parseXml(await archive.read("Contents/header.xml")),
    reading,
    await trees(/^Chart\//),
  );
  const paragraphs: Block[][] = [];
  for (const name of archive.names(/^Contents\/section\d+\.xml$/)) {
    for (const element of streamElements(await archive.read(name), (tag) => tag === "p"))
      paragraphs.push(reader.paragraph(element));
  }
  // Master pages are drawn behind each page.
  const masters = [...(await trees(/^Contents\/masterpage/)).values()];
  const margins = masters.map((master): Aside => ({
    type: "aside",
    kind: "Header",
    text: asLine(reader.paragraphs(master)),
  }));
  return { blocks: paragraphs.flat().concat(distinctMargins(margins)) };
}
