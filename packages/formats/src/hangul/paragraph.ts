import { asLine, commentBy, distinctMargins } from "../blocks.js";
import type { Aside, Block, Inline } from "../model.js";
import { inFont } from "../symbol-fonts.js";
import { plainText } from "../render/inline.js";
import type { Styles } from "./styles.js";

const OWN_CHARACTERS = /[\xad\uf020-\uf0ff\u{f0000}-\u{f0fff}]/gu;
const OWN_SYMBOLS: Record<number, string> = {
  0xad: "-",
  0xf012b: "(인)",
  0xf02ef: "·",
  0xf0854: "『",
  0xf0855: "』",
};
const FIRST_BOXED_NUMBERS = [0xf02b1, 0xf02ce];

/** Hancom's fonts draw a soft hyphen, and keep symbols, bullets and rules in private ranges. */
function standardCharacter(own: string): string {
  const code = own.codePointAt(0) ?? 0;
  const first = FIRST_BOXED_NUMBERS.find((start) => code >= start && code < start + 9);
  if (first) return String.fromCharCode("①".charCodeAt(0) + code - first);
  if (code >= 0xf0800 && code < 0xf0830) return "─";
  return OWN_SYMBOLS[code] ?? (code > 0xffff ? "•" : inFont(own, "Wingdings"));
}

/** A hyperlink's command is `https\://example.com;1;0;0;`. One that starts with `?` leads to a bookmark. */
export function linkOfCommand(command: string): string | undefined {
  const target = /^(?:\\.|[^\\;|])*/.exec(command)?.[0].replace(/\\(.)/g, "$1");
  return target && !/^[?#]/.test(target) ? target : undefined;
}

/** An equation is kept in Hangul's own notation, such as `{1} over {2}`, in which ` and ~ are spaces. */
export const equationText = (script: string): string => script.replace(/[`~\s]+/g, " ").trim();

interface Field {
  link?: string | undefined;
  comment?: Aside | undefined;
}

/** Gathers one paragraph's text, and the tables and drawings that are anchored in it. */
export class ParagraphBuilder {
  /** Those that are open, innermost last. */
  readonly #fields: Field[] = [];
  readonly #blocks: Block[] = [];
  readonly #floating: Block[][] = [];
  #inlines: Inline[] = [];
  #head: ReturnType<Styles["next"]>;

  constructor(
    private readonly styles: Styles,
    shapeId: number,
    styleId: number,
  ) {
    this.#head = styles.next(shapeId, styleId);
  }

  text(text: string, shapeId = -1): void {
    if (!text) return;
    const link = this.#fields.findLast((field) => field.link)?.link;
    const marks = this.styles.characters.get(shapeId);
    this.#inlines.push({ text: text.replace(OWN_CHARACTERS, standardCharacter), ...marks, link });
  }

  startField(field: Field): void {
    this.#fields.push(field);
  }

  /** A comment follows the text that it is about. */
  endField(): void {
    const comment = this.#fields.pop()?.comment;
    if (comment) this.#inlines.push(comment);
  }

  note(kind: "Footnote" | "Endnote", label: string | undefined, blocks: Block[]): void {
    if (label) this.#inlines.push(`[^${label}]`);
    this.#floating.push([{ type: "aside", kind, label, text: asLine(blocks) }]);
  }

  margin(kind: "Header" | "Footer", blocks: Block[]): void {
    this.#floating.push(distinctMargins([{ type: "aside", kind, text: asLine(blocks) }]));
  }

  /** A hidden comment (숨은 설명) is neither shown nor printed. */
  hiddenComment(blocks: Block[]): void {
    const comment = commentBy(undefined, asLine(blocks));
    this.#floating.push([{ type: "hidden", kind: "passage", blocks: [comment] }]);
  }

  /** A drawing's or a table's blocks. One that floats follows the paragraph, so that it cuts no sentence in two. */
  object(blocks: Block[], isInLine: boolean): void {
    if (blocks.length === 0) return;
    if (!isInLine) {
      this.#floating.push(blocks);
    } else if (blocks.length === 1 && blocks[0]?.type === "paragraph") {
      if (this.#inlines.length > 0) this.#inlines.push(" ");
      this.#inlines.push(...asLine(blocks), " ");
    } else {
      if (plainText(this.#inlines).trim()) this.#endText();
      for (const block of blocks) this.#blocks.push(block);
    }
  }

  finish(): Block[] {
    while (this.#fields.length > 0) this.endField();
    this.#endText();
    return this.#blocks.concat(...this.#floating);
  }

  #endText(): void {
    const { number, depth, heading } = this.#head;
    const text = this.#inlines;
    if (heading) this.#blocks.push({ type: "heading", level: heading, number, text });
    else if (text.length > 0 || number) this.#blocks.push({ type: "paragraph", number, depth, text });
    this.#inlines = [];
    this.#head = {};
  }
}
