import { groupBy } from "@kumiki/core/internal";
import { boundsOf, type Box, centreOf, type Glyph, overlapAcross, shareOf, widthOf } from "./geometry.js";
import type { PageCell, PageTable } from "./page-table.js";
import { paragraphsOf } from "./paragraphs.js";
import { isMarker, isNumeric, type Line, linesOf, type Run, runOf } from "./runs.js";

/** In ems: the most space between rows, and the least width of text that may have wrapped. */
const WIDEST_ROW_GAP = 2.6;
const SHORTEST_WRAPPED = 6;
const MOST_HEADER_ROWS = 4;

interface Column extends Box {
  lines: Set<Line>;
}

const orders = (lines: Line[]) => lines.flatMap(({ runs }) => runs.map(({ order }) => order));

/** The lines from `start` that may be a table's rows. The first and the last have several runs, as a rule. */
export function tableLinesAt(lines: Line[], start: number): Line[] {
  const first = lines[start];
  if (!first || first.runs.length < 2) return [];
  let box: Box = first;
  let end = start + 1;
  for (let at = end, line; (line = lines[at]) && at < end + 4; at++) {
    const gap = line.top - (lines[at - 1]?.bottom ?? 0);
    if (gap > (line.runs.length > 3 ? 1.6 : 1) * WIDEST_ROW_GAP * line.size) break;
    if (line.runs.length === 1 && widthOf(line) > 0.7 * widthOf(box)) break;
    const isWithin = at === end && gap < 1.2 * line.size && line.left > box.left + 3 * line.size;
    if (line.runs.length > 1 || isWithin) [box, end] = [boundsOf([box, line]), at + 1];
  }
  return lines.slice(start, end);
}

/** A number at the right of its cell nearly touches text at the left of the next, which starts where others do. */
function partedAtColumnStarts(lines: Line[], known: Box[]): Line[] {
  const starts = lines.flatMap(({ runs }, at) =>
    runs.slice(1).flatMap(({ left }) => (at === 0 ? [left, left] : left)),
  );
  for (const { left } of known) starts.push(left, left);
  const isApart = (glyph: Glyph, before: Glyph | undefined) =>
    before &&
    !before.spaced &&
    glyph.left - before.right > (glyph.group === before.group ? 0.15 : 0.04) * glyph.size;
  // Where they touch in every row, the column shows only in that each row has a new piece of text there.
  const pieces = lines.flatMap(({ runs }) =>
    runs.flatMap(({ glyphs }) =>
      glyphs.filter(
        (glyph, at) =>
          glyph.group !== glyphs[at - 1]?.group &&
          !isMarker(glyphs[at - 1]?.text ?? "") &&
          isApart(glyph, glyphs[at - 1]),
      ),
    ),
  );
  for (const aligned of groupBy(pieces, ({ left }) => Math.round(10 * left)).values()) {
    if (lines.length > 2 && aligned.length === lines.length) starts.push(...aligned.map(({ left }) => left));
  }
  const startsCell = (glyph: Glyph, before: Glyph) =>
    isApart(glyph, before) && starts.filter((left) => Math.abs(left - glyph.left) < 0.5).length > 1;
  const part = (run: Run) => {
    const parts: Glyph[][] = [];
    for (const [at, glyph] of run.glyphs.entries()) {
      const before = run.glyphs[at - 1];
      if (before && !startsCell(glyph, before)) parts.at(-1)?.push(glyph);
      else parts.push([glyph]);
    }
    return parts.length > 1 ? parts.map(runOf) : run;
  };
  return lines.map((line) => ({ ...line, runs: line.runs.flatMap(part) }));
}

/** Groups lines into rows. A cell is written whole before the next, so the lines of one row are interleaved. */
function recordsOf(lines: Line[]): Line[][] {
  // One that was written column by column is interleaved throughout, which then says nothing.
  const firsts = lines
    .filter(({ runs, left }) => runs.length > 1 && left < (lines[0]?.runs[1]?.left ?? 0) - 1)
    .map(({ runs }) => runs.map(({ order }) => order));
  const isByColumns = firsts.length > 1 && firsts.every(([order = 0]) => order < (firsts[0]?.[1] ?? 0));
  const records: Line[][] = [];
  for (const line of lines) {
    const record = records.at(-1) ?? [];
    const runs = record.flatMap((above) => above.runs);
    const over = (run: Run) => runs.findLast((above) => overlapAcross(above, run) > 0);
    const isInterleaved = !isByColumns && Math.min(...orders([line])) < Math.max(...orders(record));
    // A number under a number starts a row, unless it is alone on its line, as the end of a wrapped one is.
    const stacksNumbers =
      line.runs.length > 1 && line.runs.some((run) => isNumeric(run) && isNumeric(over(run) ?? { text: "" }));
    const [only] = line.runs;
    const above = only && line.runs.length === 1 && !isNumeric(only) ? over(only) : undefined;
    const hasWrapped =
      above &&
      above !== record[0]?.runs[0] &&
      widthOf(above) > Math.max(widthOf(line) - line.size / 2, SHORTEST_WRAPPED * line.size) &&
      line.top - above.bottom < (widthOf(above) > 20 * line.size ? 1.2 : 0.7) * line.size;
    if ((isInterleaved && !stacksNumbers) || hasWrapped) record.push(line);
    else records.push([line]);
    // The first lines of a tall cell come before the line that has the rest of its row.
    for (let before; !isByColumns && (before = records.at(-2));) {
      if (
        before.some((one) => one.runs.length > 1) ||
        Math.max(...orders(before)) < Math.min(...orders([line]))
      )
        break;
      before.push(...(records.pop() ?? []));
    }
  }
  return records;
}

/** Narrow runs go first, so that one that spans columns finds them there and does not join them. Headings go last. */
function columnsOf(header: Line[], body: Line[]): Column[] {
  let columns: Column[] = [];
  const narrowestFirst = (lines: Line[]) =>
    lines
      .flatMap((line) => line.runs.map((run) => ({ run, line })))
      .sort((a, b) => widthOf(a.run) - widthOf(b.run));
  // A line that has few cells may be a title within the table.
  const most = Math.max(...body.map(({ runs }) => runs.length));
  const byFullness = groupBy(body, ({ runs }) => runs.length > most / 2);
  for (const { run, line } of [byFullness.get(true) ?? [], byFullness.get(false) ?? [], header].flatMap(
    narrowestFirst,
  )) {
    const touched = columns.filter((column) => overlapAcross(column, run) > 0);
    const [only] = touched;
    if (only && touched.length === 1) {
      Object.assign(only, boundsOf([only, run])).lines.add(line);
      continue;
    }
    const all = touched.flatMap((column) => [...column.lines]);
    const sharedLines = all.length - new Set(all).size;
    if (sharedLines > 0.1 * new Set(all).size) {
      if (header.includes(line)) for (const column of touched) column.lines.add(line);
      continue;
    }
    const joined = { ...boundsOf([run, ...touched]), lines: new Set([...all, line]) };
    columns = [...columns.filter((column) => !touched.includes(column)), joined];
  }
  return columns.sort((a, b) => a.left - b.left);
}

/** A heading at the left of its column and numbers at the right do not overlap, and are one column. */
function withHeadingsJoined(columns: Column[], header: Line[]): Column[] {
  const hasHeading = (column: Column) => header.some((line) => column.lines.has(line));
  const hasBody = (column: Column) => [...column.lines].some((line) => !header.includes(line));
  const result: Column[] = [];
  for (const column of columns) {
    const before = result.at(-1);
    const isUnder = before && !hasBody(before) && !hasHeading(column);
    const isOver = before && result.length > 1 && !hasHeading(before) && !hasBody(column);
    if (isUnder || isOver)
      Object.assign(before, boundsOf([before, column]), {
        lines: new Set([...before.lines, ...column.lines]),
      });
    else result.push(column);
  }
  return result;
}

const spannedBy = (box: Box, columns: Box[]) =>
  columns.flatMap((column, at) => (overlapAcross(column, box) > 0 ? [at] : []));

/** Values that are only a space apart read as one run. It is cut where the space lies between two columns. */
function cutAtColumns(run: Run, columns: Box[]): Run[] {
  if (spannedBy(run, columns).length < 2) return [run];
  const pieces = [...groupBy(run.glyphs, (glyph) => spannedBy(glyph, columns)[0])];
  const runs = pieces.map(([, glyphs]) => runOf(glyphs));
  const areApart = runs.every(
    (piece, at) => piece.left - (runs[at - 1]?.right ?? -Infinity) > 0.2 * run.size,
  );
  return areApart && pieces.every(([column]) => column !== undefined) ? runs : [run];
}

/** The columns under each heading of a row that groups them: those that it is centred over, or else starts. */
function groupHeadings({ runs }: Line, columns: Box[], below: Line[]): PageCell[] {
  const isNamed = (at: number) =>
    below.flatMap((line) => line.runs).some((run) => spannedBy(run, columns).includes(at));
  const starts = runs.map((run) => columns.findIndex((column) => column.right > run.left));
  let free = 0;
  return runs.map((run, index) => {
    const start = Math.max(free, starts[index] ?? 0);
    const limit = Math.max(start + 1, starts[index + 1] ?? columns.length);
    let [first, last] = [start, isNamed(start) ? limit - 1 : start];
    let least = Infinity;
    const isFlush = Math.abs(run.left - (columns[start]?.left ?? 0)) < 0.2 * run.size;
    for (let from = free; from <= start && !isFlush && isNamed(start); from++) {
      for (let to = Math.max(start, from + 1); to < limit && isNamed(from); to++) {
        const distance = Math.abs(centreOf(boundsOf(columns.slice(from, to + 1))) - centreOf(run));
        if (distance < least) [first, last, least] = [from, to, distance];
      }
    }
    free = last + 1;
    return { column: first, columnSpan: last - first + 1, text: run.text, plain: run.text };
  });
}

function cellsOf(record: Line[], columns: Box[]): PageCell[] {
  const runs = record.flatMap((line) => line.runs.flatMap((run) => cutAtColumns(run, columns)));
  const cells = [...groupBy(runs, (run) => spannedBy(run, columns)[0] ?? 0)].sort(([a], [b]) => a - b);
  return cells.map(([column, inside], at) => {
    const box = boundsOf(inside);
    const end = Math.min((spannedBy(box, columns).at(-1) ?? column) + 1, cells[at + 1]?.[0] ?? Infinity);
    const plain = inside.map(({ text }) => text).join("");
    return { column, columnSpan: end - column, blocks: paragraphsOf(linesOf(inside), box), plain };
  });
}

/** The rows above the first that has a number, if they are few and each has several cells. Otherwise the first. */
function headerDepth(records: Line[][]): number {
  const depth = records.findIndex((record) => record.some(({ runs }) => runs.slice(1).some(isNumeric)));
  const width = (record: Line[] = []) => Math.max(...record.map(({ runs }) => runs.length));
  if (depth < 2 || depth > MOST_HEADER_ROWS) return 1;
  // A full first row is the whole header, and words below it are data.
  if (width(records[0]) >= Math.max(...records.map(width))) return 1;
  return Math.max(1, records.slice(0, depth).findLastIndex((record) => width(record) > 1) + 1);
}

/** The table that aligned lines make, or nothing if their columns cannot be told. */
export function unruledTable(lines: Line[], knownColumns: Box[] = []): PageTable | undefined {
  const records = recordsOf(partedAtColumnStarts(lines, knownColumns));
  const depth = headerDepth(records);
  const [[top, ...wrapped] = [], second] = records;
  const below = records.slice(1, depth).flat();
  const hasGroups =
    top &&
    second &&
    depth > 1 &&
    wrapped.length === 0 &&
    top.runs.length < below.flatMap(({ runs }) => runs).length;
  const header = hasGroups ? below : records.slice(0, depth).flat();
  const body = records.slice(depth).flat();
  const startsWithValues = header.some(({ runs }) => runs.slice(1).some(isNumeric));
  const found = columnsOf(header, body);
  const columns = startsWithValues ? found : withHeadingsJoined(found, header);
  const rows = records.map((record, at) => ({
    cells: hasGroups && at === 0 ? groupHeadings(top, columns, below) : cellsOf(record, columns),
    header: depth > 1 && at < depth,
  }));

  const cutsAcross = ({ cells }: { cells: PageCell[] }) =>
    cells.length > 1 && cells.some(({ columnSpan = 1 }) => columnSpan > 1);
  const isCrowded = ({ runs }: Line) =>
    new Set(runs.filter(isNumeric).map((run) => spannedBy(run, columns)[0])).size <
    runs.filter(isNumeric).length;
  // Values that stand between the headings belong to neither.
  const isAdrift = (column: Column, at: number) =>
    at > 0 &&
    at < columns.length - 1 &&
    column.lines.size < 0.5 * body.length &&
    ![...header, ...(records[0] ?? [])].some(({ runs }) =>
      runs.some((run) => overlapAcross(run, column) > 0),
    );
  const mostCells = Math.max(...rows.map(({ cells }) => cells.length));
  const carriesOn = columns.length <= knownColumns.length;
  if (columns.length < 2 || (!carriesOn && (columns.length > 1.5 * mostCells || columns.some(isAdrift))))
    return undefined;
  if (body.some(isCrowded) || shareOf(rows.length > 2 ? rows.slice(depth) : rows, cutsAcross) > 0.25)
    return undefined;
  // A heading with nothing under it may have lost its numbers to the text that they touch.
  const hasLostNumbers = (column: Column, at: number) =>
    !body.some((line) => column.lines.has(line)) &&
    rows
      .slice(depth)
      .some(({ cells }) =>
        cells.some((cell) => cell.column === at + 1 && /^[\d,.]{2,}\s*\p{L}{3}/u.test(cell.plain)),
      );
  if (columns.some(hasLostNumbers)) return undefined;
  const boxes = columns.map((column) => boundsOf([column]));
  return {
    type: "table",
    ...boundsOf(lines),
    rows,
    columns: boxes,
    ruled: false,
    order: top?.runs[0]?.order ?? 0,
  };
}
