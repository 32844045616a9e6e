import { Archive } from "../archive.js";
import { asLine, commentBy, distinctMargins } from "../blocks.js";
import type { Aside, Block } from "../model.js";
import type { Reader, Reading } from "../reading.js";
import { plainText } from "../render/inline.js";
import { isOn, type XmlElement } from "../xml.js";
import { placeholderOf, shapesOf } from "./drawing.js";
import { Part } from "./part.js";
import { graphicsOf } from "./workbook.js";

const typeOf = (shape: XmlElement) => {
  const placeholder = placeholderOf(shape);
  return placeholder && (placeholder.type ?? "body").replace("ctrTitle", "title");
};
const shapesIn = (slide: XmlElement) => (slide.find("spTree") ?? slide).all();
const hidesTemplate = ({ attributes }: XmlElement) => !isOn(attributes.showMasterSp ?? "1");

class Presentation {
  /** Headers, footers, and text that is drawn on layouts and masters. */
  readonly margins: Aside[] = [];
  readonly #templates = new Map<string, XmlElement>();

  constructor(
    private readonly reading: Reading,
    private readonly authors: Map<string | undefined, string | undefined>,
  ) {}

  async slide(part: Part): Promise<{ title: string; blocks: Block[]; isHidden: boolean }> {
    const slide = await part.tree();
    const isHidden = !isOn(slide.attributes.show ?? "1");
    const layoutPart = await part.linked("slideLayout");
    const layout = await this.#template(layoutPart);
    const master = await this.#template(await layoutPart.linked("slideMaster"));

    function inherited(shape: XmlElement) {
      const [type, index] = [typeOf(shape), placeholderOf(shape)?.idx];
      if (!type) return [];
      const inLayout = shapesIn(layout).find(
        (other) => placeholderOf(other) && placeholderOf(other)?.idx === index,
      );
      const inMaster = shapesIn(master).find((other) => typeOf(other) === type);
      const general = master.child("txStyles")?.child(type === "body" ? "bodyStyle" : "titleStyle");
      return [inLayout?.find("lstStyle"), inMaster?.find("lstStyle"), general];
    }
    const context = {
      part,
      reading: this.reading,
      graphics: await graphicsOf(part, this.reading),
      inherited,
    };
    const read = (shapes: XmlElement[]) => shapes.flatMap((shape) => shapesOf(shape, context));

    const shapes = shapesIn(slide);
    const titles = read(shapes.filter((shape) => shape.name === "sp" && typeOf(shape) === "title"));
    const text = asLine(titles);
    const isApart = (shape: XmlElement) =>
      shape.name === "sp" && /^(?:title|ftr|sldNum)$/.test(typeOf(shape) ?? "");
    const blocks: Block[] = [
      { type: "heading", level: 1, text },
      ...titles.filter(({ type }) => type === "hidden"),
      ...read(shapes.filter((shape) => !isApart(shape))),
      ...(await this.#notes(await part.linked("notesSlide"))),
      ...(await this.#comments(await part.linked("comments"))),
    ];

    const templates = hidesTemplate(slide) ? [] : hidesTemplate(layout) ? [layout] : [layout, master];
    const drawn = templates.flatMap(shapesIn).filter((shape) => !placeholderOf(shape));
    for (const shape of isHidden ? [] : [...shapes.filter((one) => typeOf(one) === "ftr"), ...drawn])
      this.margins.push({ type: "aside", kind: "Footer", text: asLine(read([shape])) });
    return { title: plainText(text), blocks, isHidden };
  }

  async #template(part: Part): Promise<XmlElement> {
    const tree = this.#templates.get(part.name) ?? (await part.tree());
    this.#templates.set(part.name, tree);
    return tree;
  }

  async #notes(part: Part): Promise<Block[]> {
    const context = { part, reading: this.reading, graphics: await graphicsOf(part, this.reading) };
    const shapes = shapesIn(await part.tree()).filter((shape) => (typeOf(shape) ?? "body") === "body");
    const text = asLine(shapes.flatMap((shape) => shapesOf(shape, context)));
    return [{ type: "aside", kind: "Speaker notes", text }];
  }

  async #comments(part: Part): Promise<Block[]> {
    const threads = (await part.tree()).all("cm").flatMap((first) => [first, ...first.findAll("reply")]);
    return threads.map((comment) => {
      const lines = comment.child("txBody")?.all("p") ?? comment.all("text");
      return commentBy(
        this.authors.get(comment.attributes.authorId),
        lines.map(({ text }) => text).join(" "),
      );
    });
  }
}

export const readPptx: Reader = async (bytes, reading) => {
  const main = await Part.main(new Archive(bytes, reading), "ppt/presentation.xml");
  const authors = [await main.linked("commentAuthors"), await main.linked("authors")];
  const people = (await Promise.all(authors.map((part) => part.tree()))).flatMap((list) => list.all());
  const presentation = new Presentation(reading, new Map(people.map(({ attributes: a }) => [a.id, a.name])));

  const blocks: Block[] = [];
  let title: string | undefined;
  // Slides keep their file names when they are reordered. Sections list them again, without a link.
  const listed = (await main.tree()).findAll("sldId").filter(({ attributes }) => main.link(attributes.id));
  for (const [at, { attributes }] of listed.entries()) {
    const slide = await presentation.slide(await main.required(attributes.id));
    const content: Block[] = [{ type: "page", number: at + 1, endsHeadings: true }, ...slide.blocks];
    if (slide.isHidden) blocks.push({ type: "hidden", kind: "slide", blocks: content });
    else {
      title ??= slide.title;
      for (const block of content) blocks.push(block);
    }
  }
  return { title, blocks: [...blocks, ...distinctMargins(presentation.margins)] };
};
