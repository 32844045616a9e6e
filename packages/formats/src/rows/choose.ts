// Finds the table that the caller means among those of a file.
import { foldText } from "@kumiki/core/text";
import { gridOf, type GridRow } from "../render/grid.js";
import {
  namesOf,
  type PlacedTable,
  type ResolvedTable,
  resolveTable,
  withoutPageNumber,
} from "../render/tables.js";
import { Visibility } from "../render/visibility.js";
import { Unreadable } from "../unreadable.js";
import { quoted } from "./column.js";
import { lineOf } from "./notes.js";
import { Records } from "./records.js";
import { parseValue } from "./values.js";

const LONGEST_FORM = 50;
const MOST_LISTED = 30;
const MOST_NAMES_LISTED = 4;

/** Which of a file's tables to read. */
export interface Choice {
  /** A sheet's name or the heading above a table. `#2` is the second table, and `売上#2` the second of that sheet. */
  table?: string | undefined;
  /** A page or slide. In a workbook, it counts sheets. */
  page?: number | undefined;
}

/** A table with all its pieces. */
interface Candidate {
  place: PlacedTable;
  /** What chooses it. */
  id: string;
  titles: string[];
  names: string[];
  rowCount: number;
  pieces: number;
  pages: Set<number | undefined>;
  /** What was hidden in its sheet or table. */
  visibility: Visibility;
}

function listing(items: string[]): string {
  const more = items.length > MOST_LISTED ? `; and ${items.length - MOST_LISTED} more` : "";
  return items.slice(0, MOST_LISTED).join("; ") + more;
}

function describe({ id, place: { table, headings, page }, titles, names, rowCount }: Candidate): string {
  const title = titles[0] ?? (table.name ? undefined : headings.at(-1));
  const shown = [...new Set(names)].filter(Boolean).slice(0, MOST_NAMES_LISTED).join(", ");
  const facts = [
    title && quoted(title),
    page && `page ${page}`,
    `${rowCount} rows`,
    shown && `headed ${quoted(shown)}`,
  ];
  return `"${id}" (${facts.filter(Boolean).join(", ")})`;
}

/** A list in one column has nothing in its shape to show a header, so its first line is taken for one. */
function withListHeader(table: ResolvedTable): ResolvedTable {
  if (table.header.length > 0) return table;
  const rest = table.rows[Symbol.iterator]();
  const top: GridRow[] = [];
  for (let next; top.length < MOST_LISTED && !(next = rest.next()).done;) top.push(next.value);
  const isList = top.length > 1 && top.every(({ cells }) => cells.length === 1);
  const header =
    isList &&
    parseValue(top[0]?.cells[0]?.text ?? "").type === "text" &&
    !/\d/.test(top[0]?.cells[0]?.text ?? "")
      ? top.splice(0, 1)
      : [];
  function* rows() {
    yield* top;
    yield* { [Symbol.iterator]: () => rest };
  }
  return { ...table, header, rows: rows() };
}

/** The tables of some places, each given once all its pieces are read. */
function* tablesIn(places: PlacedTable[], includeHidden: boolean): Generator<[Candidate, Records]> {
  let open: [Candidate, Records] | undefined;
  let count = 0;
  for (const place of places) {
    const { name, decimalComma = false } = place.table;
    const visibility = new Visibility(includeHidden);
    for (const piece of resolveTable(place.table, visibility)) {
      const table = withListHeader(piece);
      const names = namesOf(table.header);
      const titles = table.above.map((row) => withoutPageNumber(lineOf(row))).filter(Boolean);
      const last = open?.[0];
      // A printed report repeats its title and header on each page. Under a new title, it is another table.
      const goesOn =
        (last?.place === place || (place.isAdjacent && names.length > 0)) &&
        String(names) === String(last?.names) &&
        titles.every((title) => last?.titles.includes(title));
      if (!open || !goesOn) {
        if (open) yield open;
        const id = `${name ?? ""}#${++count}`;
        const records = new Records(table, { decimalComma, includeHidden });
        open = [{ place, id, titles, names, rowCount: 0, pieces: 0, pages: new Set(), visibility }, records];
      }
      const [candidate, records] = open;
      candidate.pieces++;
      candidate.pages.add(place.page);
      for (const row of table.rows) {
        candidate.rowCount++;
        records.add(row);
      }
    }
  }
  if (open) yield open;
}

/** Without a header over several columns, a few rows are a form or a cover rather than data. */
const isData = ({ names, rowCount }: Candidate) => rowCount > (names.length > 1 ? 0 : LONGEST_FORM);

const isBetter = (one: Candidate, other: Candidate | undefined) =>
  !other || (Number(isData(one)) - Number(isData(other)) || one.rowCount - other.rowCount) > 0;

/** The best of the tables that the choice allows, and a note on the others. */
export function chooseTable(all: PlacedTable[], { table = "", page }: Choice, includeHidden: boolean) {
  const sheets = all.filter((place) => place.table.name !== undefined);
  const nameOf = (place: PlacedTable) => place.table.name ?? "";
  const fold = (text: string) => foldText(text).replace(/\s+/g, "");
  const isSheetName = sheets.some((sheet) => fold(nameOf(sheet)) === fold(table));
  const [, name = table, number] = (!isSheetName && /^(.*)#(\d+)$/.exec(table.normalize("NFKC"))) || [];
  // A search result names its section with the headings above it.
  const wanted = fold(isSheetName ? name : (name.split(" > ").at(-1) ?? ""));

  function isWanted({ id, place, titles, pages }: Candidate): boolean {
    const labels = [...place.headings, ...titles].map(fold);
    if (wanted && !labels.some((label) => label.includes(wanted))) return false;
    return (!number || id.endsWith(`#${number}`)) && (!page || sheets.includes(place) || pages.has(page));
  }

  const named = sheets.filter((sheet) => fold(nameOf(sheet)) === wanted);
  const others = all.filter((place) => !sheets.includes(place));
  const chosenSheets = named.length > 0 ? named : page ? sheets.slice(page - 1, page) : sheets;
  const seen: Candidate[] = [];
  let best: [Candidate, Records] | undefined;
  // Each sheet may be large, so none is parsed once one has given a table.
  for (const places of [others, ...chosenSheets.map((sheet) => [sheet])]) {
    for (const found of tablesIn(places, includeHidden)) {
      seen.push(found[0]);
      if (isWanted(found[0]) && isBetter(found[0], best?.[0])) best = found;
    }
    if (best && isData(best[0])) break;
  }

  const unseen = sheets.filter(
    (sheet) =>
      !seen.some(({ place }) => place === sheet) &&
      !gridOf(sheet.table, new Visibility(includeHidden)).next().done,
  );
  const rest = listing([
    ...seen.filter((candidate) => candidate !== best?.[0]).map(describe),
    ...unseen.map((sheet) => `the sheet "${nameOf(sheet)}"`),
  ]);
  if (!best) {
    const asked = [table && ` ${quoted(table)}`, page && ` on page ${page}`].filter(Boolean).join("");
    throw new Unreadable(rest ? `has no table${asked}. It has: ${rest}` : "has no table");
  }
  const [candidate, records] = best;
  const notes = [
    rest &&
      `The rows of "${candidate.id}" are one table of the file. Others must each be saved by their name: ${rest}.`,
    candidate.pieces > 1 ? `It joins ${candidate.pieces} pieces that have the same header.` : "",
  ];
  return { records, notes, sheet: candidate.place.table.name, visibility: candidate.visibility };
}
