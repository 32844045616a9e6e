// Small things that several readers do with the model.
import type { Aside, Block, Cell, Hidden, Inline, RichText, Run } from "./model.js";
import { plainText } from "./render/inline.js";

export const inlinesOf = (text: RichText = ""): Inline[] => (typeof text === "string" ? [text] : text);

export const withLink = (text: RichText | undefined, link: string | undefined): Inline[] =>
  inlinesOf(text).map((inline) =>
    typeof inline === "string" ? { text: inline, link } : { ...inline, link },
  );

/** Blocks as one line, for a comment or a footnote that has paragraphs of its own. */
export function asLine(blocks: Block[]): Inline[] {
  const ofCell = ({ text, blocks }: Cell) => [...(blocks ? asLine(blocks) : inlinesOf(text)), " "];
  const lines = blocks.map((block): Inline[] => {
    if (block.type === "table") return [...block.rows].flatMap(({ cells }) => cells.flatMap(ofCell));
    if (block.type === "aside") return [block];
    if (block.type !== "paragraph" && block.type !== "heading") return [];
    return [block.number ? `${block.number} ` : "", ...inlinesOf(block.text)];
  });
  return lines.filter((line) => line.some(Boolean)).flatMap((line, at) => (at > 0 ? [" ", ...line] : line));
}

export const commentBy = (author: string | undefined, text: RichText): Aside => ({
  type: "aside",
  kind: "Comment",
  label: author?.trim() ? `by ${author.trim()}` : undefined,
  text,
});

/** The blocks, marked as hidden if their author hid them. Nothing is counted as hidden where there are none. */
export const hiddenIf = (
  isHidden: boolean | undefined,
  blocks: Block[],
  kind: Hidden["kind"] = "passage",
): Block[] => (isHidden && blocks.length > 0 ? [{ type: "hidden", kind, blocks }] : blocks);

/** Headers and footers repeat, and many have nothing left once their page number is gone. */
export function distinctMargins(asides: Aside[]): Aside[] {
  const byText = new Map(asides.map((aside) => [plainText(aside.text).trim(), aside]));
  const saysSomething = (text: string) =>
    /[\p{L}\p{N}]/u.test(text.replace(/page|of|ページ|頁|페이지|쪽/gi, ""));
  return [...byText].filter(([text]) => saysSomething(text)).map(([, aside]) => aside);
}

export const EMBEDDED_OBJECT = "It has objects from other programs, which were not read.";

export type Marks = Omit<Run, "text">;

/** Text without marks stays a string, which takes far less memory in a long document. */
export const runOf = (text: string, marks: Marks): Inline =>
  marks.struck || marks.raised || marks.lowered || marks.hidden || marks.link ? { text, ...marks } : text;
