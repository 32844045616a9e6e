import { groupBy } from "@kumiki/core/internal";
import { boundsOf, type Box, median, shareOf, widthOf } from "./geometry.js";
import type { PageTable } from "./page-table.js";
import type { Run } from "./runs.js";

export type Item = Run | PageTable;

/** In ems. */
const NARROWEST_GUTTER = 0.7;
const WIDEST_LABEL = 6;
const NARROWEST_PROSE = 14;

interface Gap {
  left: number;
  right: number;
}

export const isRun = (item: Item): item is Run => "glyphs" in item;

/** Items from top to bottom, in strips that a horizontal cut can separate. */
function stripsOf(items: Item[]): Item[][] {
  const strips: Item[][] = [];
  let bottom = -Infinity;
  for (const item of items.toSorted((a, b) => a.top - b.top)) {
    if (item.top >= bottom) strips.push([]);
    strips.at(-1)?.push(item);
    bottom = Math.max(bottom, item.bottom);
  }
  return strips;
}

/** What the boxes leave free of a gap. */
function gapsIn({ left, right }: Gap, boxes: Box[], narrowest: number): Gap[] {
  const gaps: Gap[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    gaps.push({ left, right: Math.min(box.left, right) });
    left = Math.max(left, box.right);
  }
  return [...gaps, { left, right }].filter((gap) => gap.right - gap.left >= narrowest);
}

/** Whether the two sides of a gutter are read one after the other, and not across as a table is. */
function areColumns(left: Item[], right: Item[], em: number): boolean {
  const facing = (side: Item[], sign: number) =>
    Array.from(groupBy(side, ({ bottom }) => Math.round(bottom)).values(), (line) =>
      line.reduce((a, b) => (sign * a.left > sign * b.left ? a : b)),
    );
  const sides = [facing(left, 1), facing(right, -1)];
  const [a = [], b = []] = sides;
  if (a.length === 0 || b.length === 0) return false;
  const isLeft = new Set(left);
  const written = [...left, ...right].sort((p, q) => p.order - q.order).map((item) => isLeft.has(item));
  const crossings = written.filter((side, at) => at > 0 && side !== written[at - 1]).length;
  const fewest = Math.min(a.length, b.length);

  if (crossings <= 1 + fewest / 6) {
    const [few, many] = a.length < b.length ? [a, b] : [b, a];
    const isLevel =
      shareOf(few, (item) => many.some(({ bottom }) => Math.abs(bottom - item.bottom) < 0.2 * em)) > 0.8;
    const hasLabels = sides.some((side) => median(side.map(widthOf)) < WIDEST_LABEL * em);
    return !isLevel ? a.length + b.length > 3 : !hasLabels && fewest > 1;
  }
  // Some programs write straight across both columns, line by line.
  return (
    crossings > 1.5 * fewest &&
    sides.every((side) => {
      const width = widthOf(boundsOf(side));
      return (
        side.length > 5 &&
        width > NARROWEST_PROSE * em &&
        shareOf(side, (item) => widthOf(item) > 0.85 * width) > 0.7
      );
    })
  );
}

/** Divides a page into the parts that are each read from top to bottom, in reading order. */
export function regionsOf(items: Item[]): Item[][] {
  const em = median(items.filter(isRun).map(({ size }) => size));
  const narrowest = NARROWEST_GUTTER * em;
  const strips = stripsOf(items);
  const tried: (Gap & { end: number })[] = [];

  for (const [index, strip] of strips.entries()) {
    for (let gutter of em > 0 ? gapsIn(boundsOf(strip), strip, narrowest) : []) {
      const { left: from, right: to } = gutter;
      if (tried.some((other) => other.end > index && other.left < to && from < other.right)) continue;
      const narrow = (at: number): boolean => {
        const gaps = strips[at] ? gapsIn(gutter, strips[at], narrowest) : [];
        gutter = gaps.at(-1) ?? gutter;
        return gaps.length > 0;
      };
      let [start, end] = [index, index + 1];
      while (narrow(end)) end++;
      while (narrow(start - 1)) start--;
      tried.push({ ...gutter, end });
      const inside = strips.slice(start, end).flat();
      const left = inside.filter((item) => item.left < gutter.left);
      const right = inside.filter((item) => item.left >= gutter.left);
      if (!areColumns(left, right, em)) continue;
      return [strips.slice(0, start).flat(), left, right, strips.slice(end).flat()].flatMap(regionsOf);
    }
  }
  return items.length > 0 ? [items] : [];
}
