// Finds the lower rows of a tall header, which would otherwise be read as records.
import { type GridCell, type GridRow, isFigure } from "./grid.js";

const DEEPEST_HEADER = 10;
const BODY_SAMPLE = 60;

const DASH = /^[-－―—…xX×]$/;

/** The lower half of a corner that a diagonal line divides says what the rows are, as 年齢層別 does. */
const CORNER = /(?:別|별|区分|구분|項目|항목)$/;

/** Whether cells give western years under those of an era, as (2019) does under 令和元年. They are no negative amounts. */
function areYears(cells: GridCell[]): boolean {
  const years = cells.map(({ text }) => Number(/^\(((?:19|20)\d\d)\)$/.exec(text.normalize("NFKC"))?.[1]));
  const steps = years.slice(1).map((year, at) => year - (years[at] ?? 0));
  return steps.length > 1 ? steps.every((step) => step > 0) : steps[0] === 1;
}

/**
 * Statistical tables go on heading their figures for many rows: a wrapped name, a code, a unit. Those rows have
 * no label of their own in the first column, except that the last may name that column. Returns how many there are.
 */
export function deeperRows(header: GridRow[], rows: GridRow[]): number {
  const body = rows.slice(0, BODY_SAMPLE);
  const columns = [...(body.at(Math.min(DEEPEST_HEADER, body.length - 1))?.cells.keys() ?? [])];
  const first = columns.find((at) => body.some(({ cells }) => cells[at])) ?? 0;
  const labelled = body.slice(
    Math.max(
      0,
      body.findIndex(({ cells }) => cells[first]),
    ),
  );
  const numeric = columns.filter((at) => {
    const filled = labelled.filter(({ cells }) => cells[at] && !DASH.test(cells[at].text));
    const figures = filled.filter(({ cells }) => isFigure(cells[at])).length;
    return figures > 1 && figures > 0.6 * filled.length;
  });
  const isUnnamed = header.every(({ cells }) => !cells[first]);
  const own = (row: GridRow, at: number) =>
    header.some(({ cells }) => cells[at] === row.cells[at]) ? undefined : row.cells[at];
  const isLabels = (row: GridRow) => {
    const cells = numeric.flatMap((at) => own(row, at) ?? []).filter(({ text }) => !DASH.test(text));
    return cells.length * 2 > numeric.length && !cells.some(isFigure) && numeric.length > 1;
  };
  const namesTheRest = ({ cells }: GridRow) =>
    columns.every((at) => !cells[at] === header.some((row) => row.cells[at]) && !isFigure(cells[at]));
  const isSpanned = (row: GridRow) =>
    numeric.filter((at) => row.cells[at] && !own(row, at)).length * 2 > numeric.length &&
    !columns.some((at) => isFigure(own(row, at)));
  const givesYears = (row: GridRow) => {
    const dated = columns.filter((at) => isFigure(own(row, at)));
    return (
      dated.every((at) => header.some(({ cells }) => /[年년]/.test(cells[at]?.text ?? ""))) &&
      areYears(dated.flatMap((at) => row.cells[at] ?? []))
    );
  };
  let count = 0;
  for (const [at, row] of rows.slice(0, DEEPEST_HEADER - header.length).entries()) {
    const hasLabel = own(row, first);
    const namesColumn = isUnnamed && (header.length + at > 1 || CORNER.test(hasLabel?.text ?? ""));
    if (isLabels(row) && (!hasLabel || namesColumn)) count = at + 1;
    else if (at === count && (isSpanned(row) || givesYears(row))) count = at + 1;
    else if (header.length + at > 2 && namesTheRest(row)) count = at + 1;
    if (hasLabel) break;
  }
  return count;
}
