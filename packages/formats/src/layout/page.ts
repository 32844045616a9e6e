import { groupBy } from "@kumiki/core/internal";
import type { Aside } from "../model.js";
import { byCards } from "./cards.js";
import { isRun, type Item, regionsOf } from "./columns.js";
import { byDirection } from "./directions.js";
import {
  boundsOf,
  type Box,
  type Glyph,
  hasCentreOf,
  heightOf,
  middleOf,
  type PageContent,
  turnBox,
  turnGlyph,
  widthOf,
} from "./geometry.js";
import { contentsOf, withHeaderAbove } from "./grid-cells.js";
import { gridsOf } from "./grids.js";
import type { PageTable } from "./page-table.js";
import { paragraphsOf, type PlacedParagraph } from "./paragraphs.js";
import { ruledTable } from "./ruled-table.js";
import { isNumeric, type Line, linesOf, runsOf } from "./runs.js";
import { markStruck, withFractions } from "./strokes.js";
import { tableLinesAt, unruledTable } from "./unruled-table.js";

export type PageBlock = PlacedParagraph | PageTable | Aside;

/** The share of a page's height, at its top and at its bottom, where running headers and footers stand. */
const MARGIN = 0.12;

export const COLUMNS_UNCLEAR: Aside = {
  type: "aside",
  kind: "Note",
  text: "the columns of the next lines could not be told, so a value may not be under its heading",
};

/** The table that starts at the first of these lines, or just after a title that has wide gaps too. */
function tableIn(
  lines: Line[],
  knownColumns: Box[] | undefined,
): { table: PageTable | undefined; skipped: number } {
  const most = Math.max(...lines.map(({ runs }) => runs.length));
  const isTitle = ({ runs }: Line, at: number) =>
    runs.length < most - 1 &&
    (runs.some((run) => widthOf(run) > 0.4 * widthOf(boundsOf(lines))) ||
      (runs.length === 2 && (lines[at + 1]?.runs.length ?? most) < most / 2));
  const start = lines.findIndex((line, at) => line.runs.length > 1 && !isTitle(line, at));
  for (const skipped of [start, start + 1, start + 2]) {
    const isHeader =
      skipped === start || (lines.length > skipped + 2 && !lines[skipped]?.runs.some(isNumeric));
    const table = isHeader ? unruledTable(lines.slice(skipped), knownColumns) : undefined;
    if (table) return { table, skipped };
  }
  return { table: undefined, skipped: 0 };
}

/** `openColumns` are those of a table without rules that ended the page before. Even one line may carry it on. */
function blocksOfLines(lines: Line[], openColumns: Box[] | undefined): PageBlock[] {
  const blocks: PageBlock[] = [];
  let start = 0;
  for (let at = 0, rows: Line[]; at < lines.length; at += Math.max(1, rows.length)) {
    rows = tableLinesAt(lines, at);
    const divided = rows.filter(({ runs }) => runs.length > 1);
    const carriesOn = at === 0 ? openColumns : undefined;
    if (divided.length < (carriesOn ? 1 : 2)) continue;
    const { table, skipped } = tableIn(rows, carriesOn);
    const withNumbers = divided.filter(({ runs }) => runs.slice(1).some(isNumeric));
    // Two lines of words with a gap in each read as well without being a table.
    if (table && (carriesOn || table.columns.length > 2 || table.rows.length > 2 || withNumbers.length > 0)) {
      blocks.push(...paragraphsOf(lines.slice(start, at + skipped)), table);
      start = at + rows.length;
    } else if (
      !table &&
      divided.length > 2 &&
      (withNumbers.length > 1 || divided.every(({ runs }) => runs.length > 2))
    ) {
      blocks.push(...paragraphsOf(lines.slice(start, at)), COLUMNS_UNCLEAR);
      start = at;
    }
  }
  return [...blocks, ...paragraphsOf(lines.slice(start))];
}

function blocksOf(items: Item[], frames: Box[] = [], openColumns?: Box[]): PageBlock[] {
  const regions = regionsOf(items).flatMap((region) => byCards(region, frames));
  return regions.flatMap((region, index) => {
    const tables = region.filter((item): item is PageTable => !isRun(item)).sort((a, b) => a.top - b.top);
    const lines = groupBy(
      linesOf(region.filter(isRun)),
      (line) => tables.filter(({ top }) => top < line.top).length,
    );
    return [...tables, undefined].flatMap((table, at) => [
      ...blocksOfLines(lines.get(at) ?? [], index + at === 0 ? openColumns : undefined),
      ...(table ? [table] : []),
    ]);
  });
}

/** Takes the ruled tables, innermost first, and leaves the glyphs that are in none. */
function takeTables(glyphs: Glyph[], rules: Box[]): { tables: PageTable[]; rest: Glyph[] } {
  let tables: PageTable[] = [];
  let rest = glyphs;
  for (const drawn of gridsOf(rules)) {
    const grid = withHeaderAbove(drawn, rest);
    const contents = contentsOf(grid, rest);
    const nested = new Set<PageTable>();
    const readCell = (inside: Glyph[], cell: Box) => {
      const inner = tables.filter(
        (table) => !nested.has(table) && hasCentreOf(cell, table) && nested.add(table),
      );
      const texts = byDirection(inside).flatMap(({ turns, glyphs: turned }) =>
        paragraphsOf(linesOf(runsOf(turned)), turnBox(cell, turns)),
      );
      return [...texts, ...inner];
    };
    const table = ruledTable(grid, contents, readCell);
    if (!table) continue;
    tables = [...tables.filter((other) => !nested.has(other)), table];
    const taken = new Set([...contents.values()].flat());
    rest = rest.filter((glyph) => !taken.has(glyph));
  }
  return { tables, rest };
}

export interface PageLayout {
  box: Box;
  /** The lines in the top and bottom margins. */
  head: PlacedParagraph[];
  foot: PlacedParagraph[];
  body: PageBlock[];
  /** Text that runs in another direction than the page's, such as a stamp or the label of an axis. */
  others: PageBlock[];
}

/** The outermost lines, if they are in the margin and stand apart from the rest. */
function marginOf(lines: Line[], isOutside: (line: Line) => boolean): Line[] {
  const count = [2, 1].find((some) => {
    const [line, next] = [lines[some - 1], lines[some]];
    if (!line || !isOutside(line) || lines.slice(0, some).some(({ runs }) => runs.length > 3)) return false;
    if (some > 1 && (!next || line.runs.length > 1)) return false;
    const isAligned = ({ left }: Box) => next?.runs.some((run) => Math.abs(run.left - left) < 1);
    if (line.runs.length > 1 && line.runs.every(isAligned)) return false;
    return !next || Math.abs(middleOf(next) - middleOf(line)) > 2.2 * line.size;
  });
  return lines.slice(0, count ?? 0);
}

/** What stays the same in a running header from page to page. */
export const patternOf = (text: string): string => text.replace(/\s+/g, "").replace(/[\d０-９]+/g, "0");

/** `margins` are the patterns of the headers and footers so far. */
export function layOut(
  content: PageContent,
  openColumns: Box[] | undefined,
  margins: Set<string>,
): PageLayout {
  const [[turns] = [0]] = [...groupBy(content.glyphs, (glyph) => glyph.turns)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const box = turnBox(content.box, turns);
  const glyphs = content.glyphs.map((glyph) => turnGlyph(glyph, turns));
  const rules = markStruck(
    glyphs,
    content.rules.map((rule) => turnBox(rule, turns)),
  );
  const { tables, rest } = takeTables(glyphs, rules);

  const directions = byDirection(withFractions(rest, rules));
  const level = directions.find((direction) => direction.turns === 0);
  const others = directions
    .filter((direction) => direction !== level)
    .flatMap((direction) => {
      markStruck(
        direction.glyphs,
        rules.map((rule) => turnBox(rule, direction.turns)),
      );
      return blocksOf(runsOf(direction.glyphs));
    });
  const runs = runsOf(level?.glyphs ?? []);
  const lines = linesOf(runs);
  const reach = MARGIN * heightOf(box);
  const mayBeRow = ({ runs: cells }: Line) =>
    openColumns && cells.length > 1 && !margins.has(patternOf(cells.map(({ text }) => text).join("")));
  const head = marginOf(
    lines,
    (line) => line.bottom < box.top + reach && !mayBeRow(line) && tables.every(({ top }) => top > line.top),
  );
  const foot = marginOf(
    lines.slice(head.length).reverse(),
    (line) => line.top > box.bottom - reach && tables.every(({ top }) => top < line.top),
  );
  const inMargins = new Set([...head, ...foot].flatMap((line) => line.runs.flatMap((run) => run.glyphs)));
  const body = blocksOf(
    [...runs.filter(({ glyphs: [first] }) => first && !inMargins.has(first)), ...tables],
    content.frames?.map((frame) => turnBox(frame, turns)),
    openColumns,
  );
  const outer = { box, head: paragraphsOf(head), foot: paragraphsOf(foot.reverse()) };
  // On a page of vertical text, what is level is a caption or a table.
  return level === directions[0]
    ? { ...outer, body, others }
    : { ...outer, body: [...others, ...body], others: [] };
}
