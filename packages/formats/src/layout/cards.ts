// Cards stand side by side as a table's cells do, but each is read by itself, and none heads those below it.
import { isRun, type Item } from "./columns.js";
import {
  boundsOf,
  type Box,
  hasCentreOf,
  heightOf,
  median,
  overlapDown,
  shareOf,
  widthOf,
} from "./geometry.js";
import { linesOf } from "./runs.js";

/** In points. Shaded cells of a table are closer than this. */
const NARROWEST_GAP = 4;
/** A drawing or a map may have thousands of shapes, and has no cards. */
const MOST_FRAMES = 300;

/** Cards that are level with one another, from left to right. */
type Band = Item[][];

const linesIn = (card: Item[]) => linesOf(card.filter(isRun));
const isTall = (card: Item[]) => linesIn(card).length > 1 || !card.every(isRun);

/** Boxes of one size, with space between them, each around several lines. */
function framedBands(items: Item[], frames: Box[]): Band[] {
  const bands: Band[] = [];
  const taken = new Set<Item>();
  const inside = (frame: Box) => items.filter((item) => hasCentreOf(frame, item));
  const filled = frames.length > MOST_FRAMES ? [] : frames.filter((frame) => isTall(inside(frame)));
  for (const first of filled.toSorted((a, b) => heightOf(b) - heightOf(a))) {
    const row = filled
      .filter(
        (frame) =>
          Math.abs(frame.top - first.top) < NARROWEST_GAP &&
          Math.abs(widthOf(frame) / widthOf(first) - 1) < 0.1,
      )
      .sort((a, b) => a.left - b.left)
      // A box's ground and its border are two shapes.
      .filter(({ left }, at, all) => left - (all[at - 1]?.left ?? -Infinity) > NARROWEST_GAP);
    const areApart = row.every(({ left }, at) => left - (row[at - 1]?.right ?? -Infinity) >= NARROWEST_GAP);
    const band = row.map(inside);
    if (row.length < 2 || !areApart || band.flat().some((item) => taken.has(item))) continue;
    for (const item of band.flat()) taken.add(item);
    bands.push(band);
  }
  return bands;
}

/** Stacks of lines that were each written whole, before going back up to the right for the next. */
function writtenBands(items: Item[], em: number): Band[] {
  const written = items.toSorted((a, b) => a.order - b.order);
  const goesUp = (at: number) =>
    (written[at]?.bottom ?? Infinity) <= (written[at - 1]?.top ?? -Infinity) + 0.3 * em;
  const bands: Band[] = [];
  for (let at = 1, free = 0; at < written.length; at++) {
    const second = written[at];
    if (!second || !goesUp(at)) continue;
    const isBeside = (item?: Item) => item && item.top > second.top - em && item.right < second.left;
    let start = at;
    while (start > free && isBeside(written[start - 1])) start--;
    const band = [written.slice(start, at)];
    for (let card: Item[]; goesUp(at) && (written[at]?.top ?? 0) > second.top - em; band.push(card)) {
      const { right } = boundsOf(band.at(-1) ?? []);
      card = [];
      for (let item; (item = written[at]) && item.left > right && (card.length === 0 || !goesUp(at)); at++)
        card.push(item);
      if (card.length === 0) break;
    }
    free = at;
    if (band.length > 1 && band.every(isTall)) bands.push(band);
  }
  return bands;
}

/** One band whose lines are level and of one size reads as well as a table, and may be one. */
function isTableLike(band: Band): boolean {
  const cards = band.map(linesIn);
  const [longest = []] = cards.toSorted((a, b) => b.length - a.length);
  const isLevel =
    shareOf(cards.flat(), (line) => longest.some((other) => overlapDown(line, other) > 0.4 * line.size)) >
    0.8;
  const hasTitles = cards.every(
    ([title, next, third]) => third && title && next && title.size > 1.1 * next.size,
  );
  return isLevel && !hasTitles;
}

/** Divides a part of a page into its cards and what lies between them, in reading order. */
export function byCards(items: Item[], frames: Box[]): Item[][] {
  /** A row of a table has its label beside it, or a line of several cells above it. */
  function standsAlone(band: Band, all: Band[]): boolean {
    const [box, carded] = [boundsOf(band.flat()), new Set(all.flat(2))];
    const others = items.filter((item) => !carded.has(item));
    const above = linesIn(others.filter(({ bottom }) => bottom <= box.top + 1)).at(-1);
    const isUnderRow = above && above.runs.length >= band.length && box.top - above.bottom < 3 * above.size;
    return !isUnderRow && !others.some((item) => overlapDown(item, box) > 0.5 * heightOf(item));
  }
  const usable = (all: Band[]) => (all.every((band) => standsAlone(band, all)) ? all : []);
  const em = median(items.filter(isRun).map(({ size }) => size));
  const bands = [framedBands(items, frames), writtenBands(items, em)]
    .map(usable)
    .find(([first, second]) => first && (second || !isTableLike(first)));
  if (!bands) return [items];

  const carded = new Set(bands.flat(2));
  let rest = items.filter((item) => !carded.has(item));
  const parts: Item[][] = [];
  for (const band of bands.sort((a, b) => boundsOf(a.flat()).top - boundsOf(b.flat()).top)) {
    const { top } = boundsOf(band.flat());
    parts.push(
      rest.filter((item) => item.top < top),
      ...band,
    );
    rest = rest.filter((item) => item.top >= top);
  }
  return [...parts, rest].filter((part) => part.length > 0);
}
