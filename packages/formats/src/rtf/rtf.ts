import { asLine, commentBy, distinctMargins, EMBEDDED_OBJECT, type Marks } from "../blocks.js";
import type { Aside, Block, Document } from "../model.js";
import { type ParagraphFormat, type RowFormat, Story } from "../office97/story.js";
import type { Reading } from "../reading.js";
import { Group, isWord, parseRtf, type Word } from "./groups.js";
import { listNumberer } from "./lists.js";

/** Groups that are not text, though they are not marked optional. */
const NOT_TEXT = new Set(
  "fonttbl listtable listoverridetable colortbl stylesheet info pict sp shprslt nonshppict nonesttables xe tc pntext mmathPict".split(
    " ",
  ),
);
/** Optional groups that are read like the text around them. */
const OPTIONAL_TEXT = new Set(["fldinst", "shpinst", "do", "nesttableprops", "moMath", "moMathPara"]);
const UNCHANGED = 25;

/** The control words that turn a mark on or, with the value 0, off. `mvf` is for text that was moved away. */
const MARK_OF_WORD = new Map<string, "struck" | "raised" | "lowered" | "hidden" | "deleted">([
  ["strike", "struck"],
  ["striked", "struck"],
  ["super", "raised"],
  ["msup", "raised"],
  ["sub", "lowered"],
  ["msub", "lowered"],
  ["v", "hidden"],
  ["deleted", "deleted"],
  ["mvf", "deleted"],
]);
const PARAGRAPH_WORDS = new Set(["s", "outlinelevel", "ls", "ilvl", "intbl", "itap"]);

/** What a group inherits, and what its end restores. */
interface State {
  marks: Marks & { deleted?: boolean };
  /** By control word. */
  paragraph: Record<string, number | undefined>;
}

/** What a check box or a drop-down list shows. */
function formFieldText(field: Group): string | undefined {
  const find = (group: Group): Group | undefined =>
    group.word("fftype") ? group : group.groups().map(find).find(Boolean);
  const form = field.groups("fldinst").map(find)[0];
  const result = form?.value("ffres") ?? UNCHANGED;
  const value = result === UNCHANGED ? (form?.value("ffdefres") ?? 0) : result;
  if (form?.value("fftype") === 1) return value ? "☑" : "☐";
  return form?.groups("ffl")[value]?.text;
}

/** What the body, notes, headers and text boxes share. */
interface Context {
  reading: Reading;
  nextNumber: ReturnType<typeof listNumberer>;
  styleNames: Map<number | undefined, string>;
  noteCounts: Record<"Footnote" | "Endnote", number>;
  margins: Aside[];
}

class StoryReader {
  readonly #story: Story;
  #row: RowFormat = { left: 0, cells: [] };
  #cell: Omit<RowFormat["cells"][number], "right"> = {};
  /** The number as the writing program showed it, which it stores for readers that know no lists. */
  #storedNumber: string | undefined;
  #author: string | undefined;

  constructor(
    private readonly context: Context,
    private readonly isInMargin = false,
  ) {
    this.#story = new Story(isInMargin);
  }

  read(group: Group): Block[] {
    const state: State = { marks: {}, paragraph: {} };
    this.#items(group, state);
    // The last paragraph needs no mark.
    if (this.#story.hasText) this.#story.endParagraph(this.#format(state));
    return this.#story.finish();
  }

  #items(group: Group, state: State): void {
    for (const item of group.items) {
      if (item instanceof Group)
        this.#group(item, { marks: { ...state.marks }, paragraph: { ...state.paragraph } });
      else if (isWord(item)) this.#word(item, state);
      else if (!state.marks.deleted) this.#story.text({ text: item, ...state.marks });
    }
  }

  #group(group: Group, state: State): void {
    const { name } = group;
    const { context } = this;
    const story = this.#story;
    const { deleted, hidden } = state.marks;
    const blocks = (isInMargin = this.isInMargin) => new StoryReader(context, isInMargin).read(group);
    if (name === "object") context.reading.note(EMBEDDED_OBJECT);

    if (name === "listtext" || name === "pntext") {
      const label = group.text.trim();
      this.#storedNumber = /[\p{L}\p{N}]/u.test(label) && label !== "o" ? label : label && "-";
    } else if (name === "field") {
      story.fields.begin();
      this.#items(group, state);
      story.endField(state.marks, deleted ? "" : formFieldText(group));
    } else if (name === "fldrslt") {
      story.fields.separate();
      this.#items(group, state);
    } else if (name === "footnote") {
      const kind = group.word("ftnalt") ? "Endnote" : "Footnote";
      if (!deleted)
        story.note(
          { type: "aside", kind, label: String(++context.noteCounts[kind]), text: asLine(blocks()) },
          hidden,
        );
    } else if (name === "atnauthor") {
      this.#author = group.text;
    } else if (name === "annotation") {
      story.comment(commentBy(this.#author, asLine(blocks())));
    } else if (/^(?:header|footer)[lrf]?$/.test(name)) {
      context.margins.push({
        type: "aside",
        kind: name.startsWith("h") ? "Header" : "Footer",
        text: asLine(blocks(true)),
      });
    } else if (name === "shptxt" || name === "dptxbxtext") {
      if (!deleted) story.float(blocks(), hidden);
    } else if (name === "upr") {
      // The same text twice, the second time in Unicode.
      for (const unicode of group.groups("ud")) this.#items(unicode, state);
    } else if (group.isOptional ? OPTIONAL_TEXT.has(name) : !NOT_TEXT.has(name)) {
      this.#items(group, state);
    }
  }

  #word({ word, value = 1 }: Word, state: State): void {
    const { marks } = state;
    const mark = MARK_OF_WORD.get(word);
    if (word === "nosupersub" || mark === "raised" || mark === "lowered")
      marks.raised = marks.lowered = false;
    if (mark) marks[mark] = value !== 0;
    else if (word === "plain") state.marks = {};
    else if (word === "pard") state.paragraph = {};
    else if (PARAGRAPH_WORDS.has(word)) state.paragraph[word] = value;
    else if (word === "mden") this.#story.text({ text: "/" });
    else if (word === "page" || word === "column") this.#story.text({ text: "\n" });
    else if (word !== "par" && word !== "sect") this.#tableWord(word, value, state);
    // Without its mark, a paragraph joins the next one.
    else if (marks.deleted || marks.hidden) this.#storedNumber = undefined;
    // A section break on a line of its own takes no number.
    else if (word === "par" || this.#story.hasText) this.#story.endParagraph(this.#format(state));
  }

  /** A row's definition may come before its cells, after them, or both. */
  #tableWord(word: string, value: number, state: State): void {
    const innerDepth = Math.max(2, state.paragraph.itap ?? 0);
    if (word === "cell") this.#story.endCell({ ...this.#format(state), tableDepth: 1 });
    else if (word === "nestcell") this.#story.endCell({ ...this.#format(state), tableDepth: innerDepth });
    else if (word === "row") this.#story.endRow(1, this.#row);
    else if (word === "nestrow") this.#story.endRow(innerDepth, this.#row);
    else if (word === "trowd") this.#row = { left: 0, cells: [] };
    else if (word === "trleft") this.#row.left = value;
    else if (word === "trhdr") this.#row.header = true;
    else if (word === "clvmrg") this.#cell.joinsAbove = true;
    else if (word === "clmrg") this.#cell.joinsLeft = true;
    else if (word === "cellx") {
      this.#row.cells.push({ ...this.#cell, right: value });
      this.#cell = {};
    }
  }

  #format({ paragraph }: State): ParagraphFormat {
    const {
      s: style,
      outlinelevel: outline = 9,
      ls: list = -1,
      ilvl: depth = 0,
      intbl = 0,
      itap = 0,
    } = paragraph;
    const name = this.context.styleNames.get(style) ?? "";
    const computed = this.context.nextNumber(list, depth);
    const number = (computed === "-" ? computed : this.#storedNumber) || computed;
    this.#storedNumber = undefined;
    return {
      tableDepth: Math.max(intbl, itap),
      headingLevel: Number(
        /^heading ([1-9])/i.exec(name)?.[1] ?? (outline >= 0 && outline < 9 ? outline + 1 : 0),
      ),
      number,
      depth: number && depth > 0 && depth < 9 ? depth : 0,
      neverHeading: /^(?:toc|contents) \d/i.test(name),
    };
  }
}

/** Outlook wraps an HTML message in RTF, and marks what belongs only to the wrapping ([MS-OXRTFEX]). */
function htmlOf(group: Group, isWrapping = false): string {
  let html = "";
  for (const item of group.items) {
    if (typeof item === "string") html += isWrapping ? "" : item;
    else if (item instanceof Group && item.name === "htmltag") html += htmlOf(item);
    else if (item instanceof Group)
      html += item.isOptional || NOT_TEXT.has(item.name) ? "" : htmlOf(item, isWrapping);
    else if (item.word === "htmlrtf") isWrapping = item.value !== 0;
    else if (item.word === "par" && !isWrapping) html += "\n";
  }
  return html;
}

export async function readRtf(bytes: Buffer, reading: Reading): Promise<Document> {
  const { document, isWhole } = parseRtf(bytes);
  if (!isWhole) reading.note("The file is cut short, so its end may be missing.");
  if (document.word("fromhtml")) return reading.parseHtml(htmlOf(document));

  const styles =
    document
      .groups("stylesheet")[0]
      ?.groups()
      .filter((style) => style.value("s")) ?? [];
  const context: Context = {
    reading,
    nextNumber: listNumberer(document),
    styleNames: new Map(styles.map((style) => [style.value("s"), style.text.trim()])),
    noteCounts: { Footnote: 0, Endnote: 0 },
    margins: [],
  };
  const body = new StoryReader(context).read(document);
  const info = document.groups("info")[0];
  const title = (info?.groups("upr")[0]?.groups("ud")[0] ?? info)?.groups("title")[0]?.text.trim();
  return { title: title || undefined, blocks: body.concat(distinctMargins(context.margins)) };
}
