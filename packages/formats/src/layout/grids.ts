import { groupBy } from "@kumiki/core/internal";
import { boundsOf, type Box, centreOf, heightOf, middleOf, turnBox, widthOf } from "./geometry.js";

/** Lines this close, in points, are one line: a double border, or the dashes of a dotted one. */
const NEAR = 3;
const SHORTEST_RULE = 6;
/** Beyond this, the lines are a drawing. */
const MOST_RULES = 3000;

export interface GridCell extends Box {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
}

/** The cells that a set of crossing lines encloses. */
export interface Grid extends Box {
  xs: number[];
  ys: number[];
  /** By row and column. A merged cell is in each place that it spans. */
  cells: GridCell[][];
}

/** Sorted values, grouped with their near neighbours. */
function clusters<Item>(items: Item[], valueOf: (item: Item) => number): Item[][] {
  const groups: Item[][] = [];
  let start = -Infinity;
  for (const item of items.toSorted((a, b) => valueOf(a) - valueOf(b))) {
    if (valueOf(item) - start > NEAR) {
      groups.push([]);
      start = valueOf(item);
    }
    groups.at(-1)?.push(item);
  }
  return groups;
}

/** The horizontal lines, with their pieces joined. */
function horizontalsOf(rules: Box[]): Box[] {
  const flat = rules.filter((rule) => widthOf(rule) > heightOf(rule));
  return clusters(flat, middleOf).flatMap((pieces) => {
    const y = middleOf(boundsOf(pieces));
    const lines: Box[] = [];
    for (const { left, right } of pieces.sort((a, b) => a.left - b.left)) {
      const line = lines.at(-1);
      if (line && left - line.right <= NEAR) line.right = Math.max(line.right, right);
      else lines.push({ left, right, top: y, bottom: y });
    }
    return lines.filter((line) => widthOf(line) >= SHORTEST_RULE);
  });
}

const touch = (a: Box, b: Box) =>
  a.left - NEAR <= b.right &&
  b.left - NEAR <= a.right &&
  a.top - NEAR <= b.bottom &&
  b.top - NEAR <= a.bottom;

/** The index of the interval between `edges` that holds `value`, or else the nearest. */
export const slotOf = (edges: number[], value: number): number =>
  Math.min(
    edges.length - 2,
    Math.max(
      0,
      edges.findLastIndex((edge) => edge <= value),
    ),
  );

function gridOf(horizontals: Box[], verticals: Box[]): Grid {
  // A table may have no outer border, and then ends where its lines do.
  const box = boundsOf([...horizontals, ...verticals]);
  const edges = (values: number[]) => clusters(values, (value) => value).map(([first = 0]) => first);
  const xs = edges([box.left, box.right, ...verticals.map(centreOf)]);
  const ys = edges([box.top, box.bottom, ...horizontals.map(middleOf)]);
  const onX = groupBy(verticals, (line) => xs.findLastIndex((x) => x <= centreOf(line)));
  const onY = groupBy(horizontals, (line) => ys.findLastIndex((y) => y <= middleOf(line)));
  const between = (list: number[], at: number) => ((list[at] ?? 0) + (list[at + 1] ?? 0)) / 2;
  const hasLeft = (row: number, column: number) =>
    onX.get(column)?.some(({ top, bottom }) => top <= between(ys, row) && between(ys, row) <= bottom);
  const hasTop = (row: number, column: number) =>
    onY.get(row)?.some(({ left, right }) => left <= between(xs, column) && between(xs, column) <= right);

  const cells = ys.slice(1).map((): GridCell[] => []);
  for (const [row, places] of cells.entries()) {
    for (let column = 0; column < xs.length - 1; column++) {
      if (places[column]) continue;
      let [end, below] = [column + 1, row + 1];
      while (end < xs.length - 1 && !places[end] && !hasLeft(row, end)) end++;
      const columns = Array.from({ length: end - column }, (_, index) => column + index);
      const isOpen = (at: number) =>
        columns.every((x) => !hasTop(at, x) && (x === column || !hasLeft(at, x)));
      while (below < cells.length && isOpen(below)) below++;
      const [left = 0, right = 0, top = 0, bottom = 0] = [xs[column], xs[end], ys[row], ys[below]];
      const cell = { row, column, rowSpan: below - row, columnSpan: end - column, left, right, top, bottom };
      for (const spanned of cells.slice(row, below)) for (const x of columns) spanned[x] = cell;
    }
  }
  return { ...box, xs, ys, cells };
}

/** The grids of two or more columns that the rules draw, smallest first. */
export function gridsOf(rules: Box[]): Grid[] {
  const horizontals = new Set(horizontalsOf(rules));
  const verticals = new Set(
    horizontalsOf(rules.map((rule) => turnBox(rule, 1))).map((line) => turnBox(line, 3)),
  );
  if (horizontals.size + verticals.size > MOST_RULES) return [];
  const take = (from: Set<Box>, line: Box) =>
    [...from].filter((other) => touch(line, other) && from.delete(other));

  const grids: Grid[] = [];
  for (const first of verticals) {
    verticals.delete(first);
    const across: Box[] = [];
    const down = [first];
    for (const vertical of down) {
      for (const horizontal of take(horizontals, vertical)) {
        across.push(horizontal);
        down.push(...take(verticals, horizontal));
      }
    }
    if (across.length > 0) grids.push(gridOf(across, down));
  }
  return grids
    .filter(({ xs, ys }) => xs.length > 2 && ys.length > 1)
    .sort((a, b) => widthOf(a) * heightOf(a) - widthOf(b) * heightOf(b));
}
