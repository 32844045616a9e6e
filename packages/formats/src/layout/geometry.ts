import type { Aside } from "../model.js";

/** In points, with y growing downward. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A character, a recognised word, or a form field. Its box is as wide as its advance. */
export interface Glyph extends Box {
  text: string;
  /** Where its baseline starts. */
  x: number;
  y: number;
  /** Of its font. Distances between glyphs are judged in this unit, the em. */
  size: number;
  /** How many quarter turns clockwise it is rotated by. */
  turns: number;
  /** Its place in the order that the page was written in. */
  order: number;
  /** Glyphs that one operation wrote have the same number. */
  group: number;
  /** A space character follows it. */
  spaced?: boolean | undefined;
  struck?: boolean | undefined;
  red?: boolean | undefined;
  link?: string | undefined;
  /** Stands instead of the text. */
  aside?: Aside | undefined;
}

/** What is on a page, before it is known how it reads. */
export interface PageContent {
  box: Box;
  glyphs: Glyph[];
  /** Horizontal and vertical lines. */
  rules: Box[];
  /** Shapes that are filled or outlined, which may have text inside. */
  frames?: Box[] | undefined;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreOf = (box: Box): number => (box.left + box.right) / 2;
export const middleOf = (box: Box): number => (box.top + box.bottom) / 2;

/** Negative for a gap. */
export const overlapAcross = (a: Box, b: Box): number =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapDown = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function hasCentreOf(outer: Box, inner: Box): boolean {
  const [x, y] = [centreOf(inner), middleOf(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function boundsOf(boxes: Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

/** Where a box is once the page has been turned anticlockwise by this many quarters. */
export function turnBox({ left, top, right, bottom }: Box, turns: number): Box {
  if (turns === 0) return { left, top, right, bottom };
  return turnBox({ left: top, top: -right, right: bottom, bottom: -left }, turns - 1);
}

export function turnGlyph(glyph: Glyph, turns: number): Glyph {
  if (turns === 0) return glyph;
  const { left: x, top: y } = turnBox(
    { left: glyph.x, right: glyph.x, top: glyph.y, bottom: glyph.y },
    turns,
  );
  return { ...glyph, ...turnBox(glyph, turns), x, y, turns: (glyph.turns + 4 - turns) % 4 };
}

export const median = (numbers: number[]): number =>
  numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;

export const shareOf = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / Math.max(1, items.length);
