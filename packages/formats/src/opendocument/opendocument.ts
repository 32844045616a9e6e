import { decodeText } from "@kumiki/core/text";
import { Archive } from "../archive.js";
import { asLine, distinctMargins } from "../blocks.js";
import type { Aside, Block } from "../model.js";
import type { Reader, Reading } from "../reading.js";
import { plainText } from "../render/inline.js";
import { parseXml, streamElements, type XmlElement } from "../xml.js";
import { Styles } from "./styles.js";
import type { TableBuilder } from "./table.js";
import { OpenText } from "./text.js";

const DEFINITIONS = new Set(["styles", "automatic-styles", "master-styles", "meta"]);
const BODIES = new Set(["text", "presentation", "drawing"]);

/** Definitions, each top-level piece of a text or a presentation, and each column, row and shape of a sheet. */
const isUnit = (name: string, parent: XmlElement) =>
  DEFINITIONS.has(name) || BODIES.has(parent.name) || /^(?:table-row|table-column|shapes)$/.test(name);

function sheetOf(element: XmlElement | undefined): XmlElement | undefined {
  return !element || element.parent?.name === "spreadsheet" ? element : sheetOf(element.parent);
}

/** A text, a workbook or a presentation, which is given its units in the order of the file. */
class OpenDocument {
  title: string | undefined;
  blocks: Block[] = [];
  readonly #masters = new Map<string | undefined, XmlElement>();
  readonly #usedMasters = new Set<string | undefined>();
  readonly #margins: Aside[] = [];
  readonly #sheets = new Map<XmlElement, { builder: TableBuilder; blocks: Block[] }>();
  /** A presentation's footers, by name. */
  readonly #footers = new Map<string | undefined, string>();
  #slides = 0;

  constructor(
    private readonly styles: Styles,
    private readonly text: OpenText,
  ) {}

  add(unit: XmlElement): void {
    const { name, attributes } = unit;
    const sheet = sheetOf(unit);
    if (name === "meta") this.title = unit.child("title")?.text;
    else if (name === "master-styles")
      for (const page of unit.all("master-page")) this.#masters.set(page.attributes.name, page);
    else if (DEFINITIONS.has(name)) this.styles.add(unit);
    else if (name === "footer-decl" || name === "header-decl") this.#footers.set(attributes.name, unit.text);
    else if (name === "page") this.#addSlide(unit);
    else if (sheet) this.#addToSheet(sheet, unit);
    else {
      this.#usedMasters
        .add("Standard")
        .add(this.styles.property("paragraph", attributes["style-name"], "master-page-name"));
      for (const block of this.text.blocksOf(unit)) this.blocks.push(block);
    }
  }

  /** Headers, footers and what is drawn on the master pages in use. */
  margins(): Aside[] {
    for (const name of this.#usedMasters) {
      const master = this.#masters.get(name);
      // The pages after the first may have a master of their own, which this loop reaches in its turn.
      this.#usedMasters.add(master?.attributes["next-style-name"]);
      for (const element of master?.all() ?? []) {
        if (element.attributes.class || element.attributes.display === "false" || element.name === "notes")
          continue;
        const kind = element.name.startsWith("header") ? "Header" : "Footer";
        this.#margins.push({ type: "aside", kind, text: asLine(this.text.blocksOf(element)) });
      }
    }
    return distinctMargins(this.#margins);
  }

  #addToSheet(table: XmlElement, unit: XmlElement): void {
    if (table.name !== "table") return;
    let sheet = this.#sheets.get(table);
    if (!sheet) {
      const { name = "", "style-name": style } = table.attributes;
      const builder = this.text.tableBuilder((shapes) => sheet?.blocks.push(...shapes));
      const isHidden = this.styles.property("table", style, "display", "table") === "false";
      const blocks: Block[] = [{ type: "heading", level: 1, text: name }, builder.table(name)];
      this.#sheets.set(table, (sheet = { builder, blocks }));
      if (isHidden) this.blocks.push({ type: "hidden", kind: "sheet", blocks });
      else {
        this.#usedMasters.add(this.styles.property("table", style, "master-page-name"));
        this.blocks.push(...blocks);
        sheet.blocks = this.blocks;
      }
    }
    if (unit.name === "shapes") sheet.blocks.push(...this.text.childrenOf(unit));
    else sheet.builder.add(unit);
  }

  #addSlide(page: XmlElement): void {
    const { "style-name": style, "master-page-name": master } = page.attributes;
    const read = (wanted: (role: string) => boolean, parent = page) =>
      parent
        .all()
        .flatMap((shape) => (wanted(shape.attributes.class ?? shape.name) ? this.text.blocksOf(shape) : []));
    const title = asLine(read((role) => role === "title"));
    const notes = page
      .all("notes")
      .flatMap((parent) => read((role) => role === "notes" || role === "frame", parent));
    const blocks: Block[] = [
      { type: "page", number: ++this.#slides, endsHeadings: true },
      { type: "heading", level: 1, text: title },
      ...read((role) => !/^(?:title|notes|page-number|footer)$/.test(role)),
      { type: "aside", kind: "Speaker notes", text: asLine(notes) },
    ];
    const setting = (name: string) => this.styles.property("drawing-page", style, name, "drawing-page");
    if (setting("visibility") === "hidden")
      return void this.blocks.push({ type: "hidden", kind: "slide", blocks });
    this.blocks = this.blocks.concat(blocks);
    if (this.#slides === 1) this.title = plainText(title) || this.title;
    if (setting("background-objects-visible") !== "false") this.#usedMasters.add(master);
    const declared =
      setting("display-footer") === "false" ? "" : this.#footers.get(page.attributes["use-footer-name"]);
    const onMaster = this.#masters.get(master);
    const inherited =
      setting("display-footer") === "true" && onMaster ? read((role) => role === "footer", onMaster) : [];
    for (const text of [declared ?? "", asLine(inherited), asLine(read((role) => role === "footer"))])
      this.#margins.push({ type: "aside", kind: "Footer", text });
  }
}

/** The parts of a zipped file, in the order in which a flat one has them. */
async function partsOf(bytes: Buffer, reading: Reading, objects: Map<string, XmlElement>): Promise<string[]> {
  if (/^\W*<\?xml/.test(bytes.toString("latin1", 0, 20))) return [await decodeText(bytes, "utf-8")];
  const archive = new Archive(bytes, reading);
  await archive.assertNotEncrypted();
  if (!archive.has("content.xml")) throw new Error("it has no content.xml");
  for (const name of archive.names(/.\/content\.xml$/))
    objects.set(name.replace("/content.xml", ""), parseXml(await archive.read(name)));
  return Promise.all(["meta.xml", "styles.xml", "content.xml"].map((name) => archive.read(name)));
}

export const readOpenDocument: Reader = async (bytes, reading) => {
  const [styles, objects] = [new Styles(), new Map<string, XmlElement>()];
  const text = new OpenText(styles, objects, reading);
  const document = new OpenDocument(styles, text);
  for (const xml of await partsOf(bytes, reading, objects))
    for (const unit of streamElements(xml, isUnit)) document.add(unit);
  return { title: text.title || document.title, blocks: document.blocks.concat(document.margins()) };
};
