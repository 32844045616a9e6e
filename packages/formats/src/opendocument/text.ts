import { asLine, commentBy, EMBEDDED_OBJECT, hiddenIf, type Marks, runOf } from "../blocks.js";
import type { Block, Inline } from "../model.js";
import { ListCounter, type ListLevel } from "../numbering.js";
import type { Reading } from "../reading.js";
import { plainText } from "../render/inline.js";
import { isOn, type XmlElement } from "../xml.js";
import { Styles } from "./styles.js";
import { TableBuilder } from "./table.js";

/** Deleted text, templates for indexes, furigana, descriptions of pictures, and the like. */
const NOT_SHOWN =
  /^(?:tracked-changes|.*-source|.*-decls|ruby-text|title|desc|number|forms|binary-data|annotation-end|page-count|page-number)$/;
const INDEX = /^(?:table-of-content|.*-index)$/;
const SHAPE = /^(?:frame|g|custom-shape|rect|ellipse|circle|polygon|path|line|connector|caption)$/;

interface List {
  levels: ListLevel[] | undefined;
  counter: ListCounter;
  depth: number;
}

/** What holds for the blocks inside an element. */
interface Scope {
  marks: Marks;
  list?: List | undefined;
  /** Only the first paragraph of a list item has a number. */
  item?: { start: string | undefined; isCounted: boolean } | undefined;
  neverHeading?: boolean | undefined;
}

/** Reads paragraphs, lists, tables and shapes, which are alike in every kind of OpenDocument file. */
export class OpenText {
  /** The first paragraph in the Title style. */
  title: string | undefined;
  readonly #outline = new ListCounter();
  /** By id, and by style, the lists that a later one may continue. */
  readonly #counters = new Map<string | undefined, ListCounter>();

  constructor(
    private readonly styles: Styles,
    /** By path, the charts and equations in the file. */
    private readonly objects: Map<string, XmlElement>,
    private readonly reading: Reading,
  ) {}

  childrenOf(parent: XmlElement | undefined, scope: Scope = { marks: {} }): Block[] {
    return parent?.all().flatMap((child) => this.blocksOf(child, scope)) ?? [];
  }

  blocksOf(element: XmlElement, scope: Scope = { marks: {} }): Block[] {
    const { name, attributes } = element;
    if (name === "p" || name === "h") return this.#paragraph(element, scope);
    if (name === "list") return this.#list(element, scope);
    if (name === "annotation") return [this.#comment(element)];
    if (name === "object" || name === "object-ole") return this.#object(element);
    if (NOT_SHOWN.test(name) || isOn(attributes.placeholder)) return [];
    if (name === "table") {
      const builder = this.tableBuilder();
      builder.add(element);
      return [builder.table()];
    }
    const marks = SHAPE.test(name)
      ? this.styles.marks("graphic", attributes["style-name"], scope.marks)
      : scope.marks;
    const blocks = this.childrenOf(element, { marks, neverHeading: scope.neverHeading || INDEX.test(name) });
    const isHidden = attributes.display === "none" || isOn(attributes["is-hidden"]);
    return hiddenIf(isHidden, blocks);
  }

  /** `place` takes the shapes of a sheet. In a text they stay in their cells. */
  tableBuilder(place?: (blocks: Block[]) => void): TableBuilder {
    const contentOf = (cell: XmlElement, style: string | undefined) => {
      const blocks = this.childrenOf(cell, { marks: this.styles.marks("table-cell", style, {}) });
      // A comment is stored before the text that it is about.
      return blocks.sort((a, b) => Number(a.type === "aside") - Number(b.type === "aside"));
    };
    return new TableBuilder(
      this.reading,
      contentOf,
      place && ((shape, isHidden) => place(hiddenIf(isHidden, this.blocksOf(shape)))),
    );
  }

  #comment(annotation: XmlElement) {
    return commentBy(annotation.child("creator")?.text, asLine(this.childrenOf(annotation)));
  }

  #object(element: XmlElement): Block[] {
    const object = this.objects.get(element.attributes.href?.replace(/^\.\/|\/$/g, "") ?? "") ?? element;
    const [chart, formula] = [object.find("chart"), object.find("annotation")];
    if (chart) {
      const titles = chart.findAll("title").flatMap((title) => this.childrenOf(title));
      // The values of a chart on a sheet are in the cells already.
      const table = element.attributes["notify-on-update-of-ranges"] ? undefined : chart.find("table");
      return table ? [...titles, ...this.blocksOf(table)] : titles;
    }
    if (formula) return [{ type: "paragraph", text: formula.text }];
    // Of a workbook with several sheets, only one is shown.
    const [sheet, another] = object.find("spreadsheet")?.all("table") ?? [];
    if (sheet && !another) {
      const styles = new Styles();
      styles.add(object.find("automatic-styles"));
      return new OpenText(styles, new Map(), this.reading).blocksOf(sheet);
    }
    this.reading.note(EMBEDDED_OBJECT);
    return [];
  }

  #list(element: XmlElement, scope: Scope): Block[] {
    const {
      id,
      "style-name": style,
      "continue-list": previous,
      "continue-numbering": continues,
    } = element.attributes;
    const outer = scope.list;
    const continued = this.#counters.get(previous ?? (isOn(continues) ? `style ${style}` : "none"));
    const counter = outer?.counter ?? continued ?? new ListCounter();
    if (!outer) this.#counters.set(id, counter).set(`style ${style}`, counter);
    const list = {
      levels: this.styles.list(style) ?? outer?.levels,
      counter,
      depth: (outer?.depth ?? -1) + 1,
    };
    return element.all().flatMap((child) => {
      const item = { start: child.attributes["start-value"], isCounted: child.name === "list-header" };
      return this.childrenOf(child, { ...scope, list, item });
    });
  }

  #numberOf({ name, attributes }: XmlElement, { list, item }: Scope): string | undefined {
    const listStyle = this.styles.property("paragraph", attributes["style-name"], "list-style-name");
    if (list && item) {
      if (item.isCounted) return undefined;
      item.isCounted = true;
      if (item.start) list.counter.restart(list.depth, Number(item.start));
      return list.counter.next(list.levels ?? this.styles.list(listStyle) ?? [], list.depth);
    }
    if (name !== "h" || listStyle === "" || isOn(attributes["is-list-header"])) return undefined;
    const depth = Math.min(10, Number(attributes["outline-level"] ?? 1)) - 1;
    if (isOn(attributes["restart-numbering"]))
      this.#outline.restart(depth, Number(attributes["start-value"] ?? 1));
    return this.#outline.next(this.styles.outline, depth);
  }

  #paragraph(element: XmlElement, scope: Scope): Block[] {
    const style = element.attributes["style-name"];
    const isHidden = isOn(element.child("hidden-paragraph")?.attributes["is-hidden"]);
    const marks = this.styles.marks("paragraph", style, isHidden ? { hidden: true } : scope.marks);
    const after: Block[] = [];
    const text = this.#inlines(element, marks, after);
    const counted = this.#numberOf(element, scope);
    const number = marks.hidden ? undefined : counted;
    const names = this.styles.chain("paragraph", style).map(({ attributes }) => attributes.name);
    if (names.slice(0, 2).includes("Title")) this.title ||= plainText(text);
    const neverHeading = scope.neverHeading || names.some((name) => name?.startsWith("Contents_20_"));
    if (element.name === "p" || neverHeading)
      return [
        { type: "paragraph", text, number, depth: number ? scope.list?.depth : 0, neverHeading },
        ...after,
      ];
    const level = Math.min(9, Number(element.attributes["outline-level"]) || 1);
    return [{ type: "heading", level, text, number: number === "-" ? "" : number }, ...after];
  }

  /** Footnotes and frames go to `after`. */
  #inlines(parent: XmlElement, marks: Marks, after: Block[]): Inline[] {
    const run = (text: string) => runOf(text, marks);
    const place = (blocks: Block[]) => after.push(...hiddenIf(marks.hidden, blocks));
    return parent.children.flatMap((child): Inline | Inline[] => {
      if (typeof child === "string") return run(child.replace(/[ \t\r\n]+/g, " "));
      const { name, attributes } = child;
      if (name === "s") return run(" ".repeat(Math.min(100, Number(attributes.c) || 1)));
      if (name === "tab" || name === "line-break") return run(name === "tab" ? "\t" : "\n");
      if (name === "annotation") return this.#comment(child);
      if (name === "span")
        return this.#inlines(child, this.styles.marks("text", attributes["style-name"], marks), after);
      if (name === "a")
        return this.#inlines(child, { ...marks, link: /^[^#].*/.exec(attributes.href ?? "")?.[0] }, after);
      if (name === "hidden-text" && isOn(attributes["is-hidden"]))
        return { text: attributes["string-value"] ?? "", hidden: true };
      if (name === "fieldmark" && attributes.type?.endsWith("FORMCHECKBOX"))
        return run(child.all().some((parameter) => isOn(parameter.attributes.value)) ? "☑" : "☐");
      if (name === "note") {
        const [label, kind] = [
          child.child("note-citation")?.text,
          attributes["note-class"] === "endnote" ? "Endnote" : "Footnote",
        ] as const;
        place([{ type: "aside", kind, label, text: asLine(this.childrenOf(child.child("note-body"))) }]);
        return { text: `[^${label}]`, hidden: marks.hidden };
      }
      if (!SHAPE.test(name))
        return NOT_SHOWN.test(name) && name !== "title" ? [] : this.#inlines(child, marks, after);
      place(this.blocksOf(child));
      return [];
    });
  }
}
