import { isUtf8 } from "node:buffer";
import { Parser } from "htmlparser2";
import { type Marks, runOf } from "../blocks.js";
import type { Block, Cell, Document, Heading, Inline, Paragraph, Row } from "../model.js";
import { formatNumber } from "../numbering.js";
import type { Reader } from "../reading.js";
import { plainText } from "../render/inline.js";
import type { Attributes } from "../xml.js";
import { type Style, StyleSheet } from "./css.js";

const UNSEEN = /^(?:script|style|template|noscript|svg|rt|rp|title|xml|datalist|annotation)$/;
const BLOCK =
  /^(?:address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|option|p|pre|section|summary|t[dhr]|table)$/;

// prettier-ignore
const LIST_STYLES = new Map(Object.entries({
  a: "lowerLetter", A: "upperLetter", i: "lowerRoman", I: "upperRoman",
  "lower-alpha": "lowerLetter", "lower-latin": "lowerLetter", "upper-alpha": "upperLetter", "upper-latin": "upperLetter",
  "lower-roman": "lowerRoman", "upper-roman": "upperRoman", "decimal-leading-zero": "decimalZero", decimal: "decimal",
  "cjk-ideographic": "japaneseCounting", "japanese-informal": "japaneseCounting", "cjk-decimal": "ideographDigital",
  katakana: "aiueoFullWidth", "katakana-iroha": "irohaFullWidth", hiragana: "hiragana", "hiragana-iroha": "hiraganaIroha",
  hangul: "ganada", "hangul-consonant": "chosung", none: "none", disc: "bullet", circle: "bullet", square: "bullet",
}));

/** What holds inside an element. Each starts from its parent's. */
interface Scope {
  tag: string;
  /** Where paragraphs go: the page, a cell or a hidden part. */
  blocks: Block[];
  marks: Marks;
  isUnseen?: boolean;
  isPreformatted?: boolean;
  isNavigation?: boolean;
  headingLevel?: number | undefined;
  list?: { format: string; next: number; step: number; depth: number };
  table?: { rows: Row[]; hiddenColumns: Set<number>; columns: number; groupStart: number; outer: Block[] };
  row?: Row | undefined;
  /** Its rows are a header, or are hidden. */
  rowGroup?: Omit<Row, "cells"> | undefined;
}

function marksOf(tag: string, { href = "" }: Attributes, style: Style, outer: Marks): Marks {
  const marks = { ...outer };
  if (/^(?:s|del|strike)$/.test(tag) || style["text-decoration"]?.includes("line-through"))
    marks.struck = true;
  if (tag === "sup" || style["vertical-align"] === "super") marks.raised = true;
  if (tag === "sub" || style["vertical-align"] === "sub") marks.lowered = true;
  if (tag === "a" && /^(?!#|javascript:|data:)./i.test(href)) marks.link = href.trim();
  return marks;
}

const listFormatOf = ({ type = "" }: Attributes, style: Style) =>
  [...(style["list-style"]?.split(" ") ?? []), type].map((name) => LIST_STYLES.get(name)).find(Boolean);

function fieldText({ type = "text", value = "", checked }: Attributes): string {
  if (/^(?:checkbox|radio)$/i.test(type)) return checked === undefined ? "☐" : "☑";
  return /^(?:hidden|password|submit|reset|button|image)$/i.test(type) ? "" : value;
}

class Page {
  title = "";
  readonly blocks: Block[] = [];
  readonly #sheet = new StyleSheet();
  readonly #outer: Scope[] = [];
  #scope: Scope = { tag: "", blocks: this.blocks, marks: {} };
  #line: ((Omit<Heading, "text"> | Omit<Paragraph, "text">) & { text: Inline[] }) | undefined;
  /** The number of a list item whose text has not begun. */
  #item: { number: string; depth: number } | undefined;
  #last: { text: string; marks: Marks } = { text: "", marks: {} };
  #space = false;

  /** `countItems` says how many items the list that has just opened has. */
  constructor(private readonly countItems: () => number) {}

  onopentag(tag: string, attributes: Attributes): void {
    const outer = this.#scope;
    this.#outer.push(outer);
    const scope = (this.#scope = { ...outer, tag });
    if ((scope.isUnseen ||= UNSEEN.test(tag))) {
      // A drawing has titles of its own.
      if (outer.isUnseen) scope.tag = "";
      return;
    }
    const style = this.#sheet.styleOf(tag, attributes);
    const isHidden =
      attributes.hidden !== undefined ||
      style.display === "none" ||
      style["mso-hide"] === "all" ||
      /hidden|collapse/.test(style.visibility ?? "");
    scope.marks = marksOf(tag, attributes, style, outer.marks);
    if (BLOCK.test(tag) && !outer.headingLevel) this.#line = undefined;

    if (/^(?:col|tr|thead|tbody|tfoot)$/.test(tag)) return this.#openRows(tag, attributes, isHidden);
    if ((tag === "td" || tag === "th") && scope.row) this.#openCell(scope.row, attributes, style);
    if (isHidden && BLOCK.test(tag))
      scope.blocks.push({ type: "hidden", kind: "passage", blocks: (scope.blocks = []) });
    else if (isHidden) scope.marks.hidden = true;

    if (/^h[1-6]$/.test(tag)) scope.headingLevel = Number(tag[1]);
    else if (tag === "pre") scope.isPreformatted = true;
    else if (tag === "nav") scope.isNavigation = true;
    else if (tag === "br") this.#write(scope.headingLevel ? " " : "\n");
    else if (tag === "input") this.#write(fieldText(attributes));
    else if (tag === "img" && attributes.alt?.trim() && !scope.headingLevel)
      this.#write(`[Picture: ${attributes.alt.trim()}]`);
    else if (tag === "option") scope.isUnseen = attributes.selected === undefined;
    else if (tag === "table") this.#openTable();
    else if (tag === "ol" || tag === "ul") {
      const format = listFormatOf(attributes, style) ?? (tag === "ol" ? "decimal" : "bullet");
      const step = attributes.reversed === undefined ? 1 : -1;
      const next = Number(attributes.start ?? (step > 0 ? 1 : this.countItems()));
      scope.list = { format, next, step, depth: (outer.list?.depth ?? -1) + 1 };
    } else if (tag === "li" && scope.list && !isHidden) {
      const { list } = scope;
      const count = Number(attributes.value ?? list.next);
      const format = listFormatOf(attributes, style) ?? list.format;
      const number = format === "bullet" ? "-" : format === "none" ? "" : `${formatNumber(count, format)}.`;
      list.next = count + list.step;
      this.#item = { number, depth: list.depth };
    }
  }

  ontext(text: string): void {
    const { tag, isUnseen, isPreformatted } = this.#scope;
    if (tag === "style") this.#sheet.add(text);
    else if (tag === "title") this.title += text;
    if (isUnseen) return;
    if (isPreformatted) return this.#write(this.#line ? text : text.replace(/^\n/, ""));
    const words = text.replace(/[ \t\n]+/g, " ");
    this.#space ||= words.startsWith(" ");
    this.#write(words.replace(/^ | $/g, ""));
    this.#space ||= words.endsWith(" ");
  }

  onclosetag(): void {
    const { tag, table, isUnseen } = this.#scope;
    this.#scope = this.#outer.pop() ?? this.#scope;
    if (isUnseen) return;
    if (BLOCK.test(tag) && !this.#scope.headingLevel) this.#line = undefined;
    if (tag === "li") this.#item = undefined;
    if (table && /^(?:table|thead|tbody|tfoot)$/.test(tag)) {
      // A cell spans no further than its group of rows, and 0 means as far as that.
      for (const [at, { cells }] of table.rows.slice(table.groupStart).entries()) {
        const left = table.rows.length - table.groupStart - at;
        for (const cell of cells) cell.rowSpan = Math.min(cell.rowSpan || left, left);
      }
      table.groupStart = table.rows.length;
    }
    if (table && tag === "table")
      table.outer.push({ type: "table", rows: table.rows, hiddenColumns: table.hiddenColumns });
  }

  #write(text: string): void {
    if (!text) return;
    const { blocks, marks, headingLevel: level, isPreformatted, isNavigation } = this.#scope;
    if (!this.#line) {
      const neverHeading = isPreformatted || isNavigation || marks.link !== undefined;
      const item = this.#item;
      this.#line = level
        ? { type: "heading", level, text: [], number: item?.number === "-" ? "" : item?.number }
        : { type: "paragraph", text: [], ...item, neverHeading };
      this.#item = undefined;
      blocks.push(this.#line);
    } else if (this.#space && text !== "\n" && !this.#last.text.endsWith("\n")) {
      // A space between words with the same marks has them too.
      const shared = Object.entries(marks).filter(
        ([name, value]) => this.#last.marks[name as keyof Marks] === value,
      );
      this.#line.text.push(runOf(" ", Object.fromEntries(shared)));
    }
    this.#space = false;
    this.#last = { text, marks };
    this.#line.text.push(runOf(text, marks));
  }

  #openTable(): void {
    const scope = this.#scope;
    scope.table = { rows: [], hiddenColumns: new Set(), columns: 0, groupStart: 0, outer: scope.blocks };
    scope.row = scope.rowGroup = undefined;
  }

  #openRows(tag: string, { span = "1" }: Attributes, isHidden: boolean): void {
    const scope = this.#scope;
    const { table, rowGroup } = scope;
    if (!table) return;
    if (tag === "col") {
      for (let n = Math.min(Number(span), 1000); n > 0; n--, table.columns++)
        if (isHidden) table.hiddenColumns.add(table.columns);
    } else if (tag !== "tr") scope.rowGroup = { header: tag === "thead" || undefined, hidden: isHidden };
    else
      table.rows.push(
        (scope.row = { cells: [], header: rowGroup?.header, hidden: isHidden || rowGroup?.hidden }),
      );
  }

  #openCell(row: Row, { colspan = "1", rowspan = "1" }: Attributes, { display }: Style): void {
    const spanOf = (value: string) => (/^\s*\d/.test(value) ? parseInt(value) : 1);
    const cell: Cell = { blocks: [], columnSpan: Math.min(spanOf(colspan), 1000), rowSpan: spanOf(rowspan) };
    // A cell that is not displayed takes no place, so its content is counted with the table's surroundings.
    if (display === "none") return;
    row.cells.push(cell);
    const { tag, rowGroup } = this.#scope;
    row.header = rowGroup?.header ?? (tag === "th" && row.header !== false);
    this.#scope.blocks = cell.blocks ?? [];
  }
}

function countItems(html: string, start: number): number {
  const tags = /<(\/?)(?:[ou]l|(li))\b/gi;
  let [count, depth] = [0, 1];
  tags.lastIndex = start;
  for (let tag; depth > 0 && (tag = tags.exec(html));) {
    if (!tag[2]) depth += tag[1] ? -1 : 1;
    else if (!tag[1] && depth === 1) count++;
  }
  return count;
}

function parseHtml(html: string): Document {
  const page: Page = new Page(() => countItems(html, parser.endIndex));
  const parser = new Parser(
    {
      onopentag: (tag, attributes) => page.onopentag(tag, attributes),
      ontext: (text) => page.ontext(text),
      onclosetag: () => page.onclosetag(),
    },
    { recognizeSelfClosing: /^\s*<\?xml/.test(html) },
  );
  parser.end(html);
  const heading = page.blocks.find((block) => block.type === "heading" && block.level === 1);
  const title = page.title.trim() || (heading?.type === "heading" ? plainText(heading.text) : undefined);
  return { title, blocks: page.blocks };
}

const DECLARATION = /<(?:meta[^>]+charset|\?xml[^>]+encoding)=["']?(?!utf)([\w-]+)/i;

/** Editors keep a page's old declaration when they save it as UTF-8, and some write one that is no encoding. */
async function declaredEncoding(bytes: Buffer): Promise<string | undefined> {
  if (isUtf8(bytes)) return undefined;
  const [, label] = DECLARATION.exec(bytes.toString("latin1", 0, 2048)) ?? [];
  return (await import("../binary/code-pages.js")).knownEncoding(label);
}

export const readHtml: Reader = async (bytes, reading) =>
  parseHtml(await reading.decode(bytes, await declaredEncoding(bytes)));
