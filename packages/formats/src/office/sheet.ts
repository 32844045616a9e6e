import { commentBy, withLink } from "../blocks.js";
import { type Aside, type Cell, MOST_COLUMNS, type Row, type Table } from "../model.js";
import { plainText } from "../render/inline.js";
import { marginText } from "../sheets.js";
import { isOn, parseXml, streamElements, type XmlElement } from "../xml.js";
import { type CellReader, stringOf } from "./cells.js";
import type { Part } from "./part.js";

/** A link may be put on a whole column. */
const MOST_LINKED_CELLS = 1000;

/** What a sheet keeps apart from a cell: its merge, link and comments. */
interface Extra extends Pick<Cell, "rowSpan" | "columnSpan"> {
  link?: string;
  comments?: Aside[];
}

/** By row, and then by column. */
type Extras = Map<number, Map<number, Extra>>;

function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

const rowOf = (reference: string) => Number(/\d+/.exec(reference)?.[0]) - 1;

export function rangeOf({ attributes: { ref = "" } }: XmlElement) {
  const [first = "", last = first] = ref.replaceAll("$", "").split(":");
  const [row, column] = [rowOf(first), columnOf(first)];
  return { row, column, rowSpan: rowOf(last) - row + 1, columnSpan: columnOf(last) - column + 1 };
}

async function commentsOf(sheet: Part): Promise<[XmlElement, Aside][]> {
  // A thread is also stored as an old-style note, with a notice for older versions of Excel.
  const threads = (await (await sheet.linked("threadedComment")).tree()).all("threadedComment");
  const notes = await (await sheet.linked("comments")).tree();
  const authors = notes.child("authors")?.all() ?? [];
  const threaded = new Set(threads.map(({ attributes }) => attributes.ref));
  return [
    ...threads,
    ...notes.findAll("comment").filter(({ attributes }) => !threaded.has(attributes.ref)),
  ].map((comment) => {
    const body = comment.child("text");
    const author = authors[Number(comment.attributes.authorId)]?.text;
    return [comment, commentBy(author, comment.name === "comment" ? stringOf(body) : (body?.text ?? ""))];
  });
}

async function extrasOf(part: Part, sheet: XmlElement): Promise<Extras> {
  const extras: Extras = new Map();
  function at(row: number, column: number): Extra {
    const inRow = extras.get(row) ?? new Map<number, Extra>();
    const extra = inRow.get(column) ?? {};
    if (row >= 0 && column >= 0) extras.set(row, inRow.set(column, extra));
    return extra;
  }
  for (const { row, column, ...spans } of sheet.findAll("mergeCell").map(rangeOf))
    Object.assign(at(row, column), spans);
  for (const element of sheet.findAll("hyperlink")) {
    const { id, location } = element.attributes;
    const address = part.link(id)?.target;
    const { row, column, rowSpan, columnSpan } = rangeOf(element);
    for (let n = 0; address && n < Math.min(rowSpan * columnSpan, MOST_LINKED_CELLS); n++)
      at(row + Math.floor(n / columnSpan), column + (n % columnSpan)).link = location
        ? `${address}#${location}`
        : address;
  }
  for (const [element, comment] of await commentsOf(part)) {
    const { row, column } = rangeOf(element);
    (at(row, column).comments ??= []).push(comment);
  }
  return extras;
}

function withExtras(cells: Cell[], extras: Map<number, Extra> | undefined): Cell[] {
  if (!extras) return cells;
  const byColumn = new Map(cells.map((cell) => [cell.column ?? 0, cell]));
  for (const [column, { link, comments = [], ...spans }] of extras) {
    const cell = byColumn.get(column);
    byColumn.set(column, { ...cell, ...spans, column, text: [...withLink(cell?.text, link), ...comments] });
  }
  return [...byColumn].sort(([a], [b]) => a - b).map(([, cell]) => cell);
}

function* rowsOf(xml: string, reader: CellReader, extras: Extras, hidesUnstored: boolean): Generator<Row> {
  const sharedFormulas = new Map<string, string>();
  // A merge or a comment may be in a row that is not stored.
  const pending = [...extras.keys()].sort((a, b) => b - a);
  function* unstoredUpTo(end: number): Generator<Row> {
    while ((pending.at(-1) ?? Infinity) <= end && pending.length > 0) {
      const index = pending.pop() ?? 0;
      if (index < end) yield { index, cells: withExtras([], extras.get(index)), hidden: hidesUnstored };
    }
  }

  let index = -1;
  for (const row of streamElements(xml, (name) => name === "row")) {
    const { r, hidden, ht } = row.attributes;
    index = r ? Number(r) - 1 : index + 1;
    if (pending.length > 0) yield* unstoredUpTo(index);
    const cells: Cell[] = [];
    let column = -1;
    for (const element of row.all("c")) {
      column = element.attributes.r ? columnOf(element.attributes.r) : column + 1;
      if (element.children.length === 0) continue;
      const { text, value } = reader.read(element, sharedFormulas);
      cells.push({ text: linked(text, element), value, column });
    }
    yield {
      index,
      cells: withExtras(cells, extras.get(index)),
      hidden: isOn(hidden) || Number(ht ?? 1) === 0,
    };
  }
  yield* unstoredUpTo(Infinity);
}

/** A link may also be made by a formula. */
function linked(text: Cell["text"], cell: XmlElement): Cell["text"] {
  const link = /^HYPERLINK\(\s*"([^"#][^"]*)"\s*[,)]/i.exec(cell.child("f")?.text ?? "")?.[1];
  return link && text && !plainText(text).startsWith("=") ? [{ text: plainText(text), link }] : text;
}

function hiddenColumnsOf(sheet: XmlElement): Set<number> {
  const columns = new Set<number>();
  for (const { attributes } of sheet.findAll("col")) {
    if (!isOn(attributes.hidden) && Number(attributes.width ?? 1) > 0) continue;
    const end = Math.min(Number(attributes.max), MOST_COLUMNS);
    for (let column = Math.max(0, Number(attributes.min) - 1); column < end; column++) columns.add(column);
  }
  return columns;
}

/** A sheet's cells, which are parsed only as they are asked for, its printed margins, and the rest of its XML. */
export async function readSheet(name: string, part: Part, reader: CellReader) {
  const xml = await part.xml();
  const [start, end] = [xml.search(/<(?:\w+:)?sheetData[\s/>]/), xml.lastIndexOf("sheetData>")];
  const hasRows = start >= 0 && end > start;
  const sheet = parseXml(hasRows ? xml.slice(0, start) + xml.slice(end + "sheetData>".length) : xml);
  const extras = await extrasOf(part, sheet);
  const hidesUnstored = isOn(sheet.child("sheetFormatPr")?.attributes.zeroHeight);
  const rows = { [Symbol.iterator]: () => rowsOf(xml, reader, extras, hidesUnstored) };
  const table: Table = { type: "table", name, rows, hiddenColumns: hiddenColumnsOf(sheet) };
  const marginOf = (kind: "Header" | "Footer"): Aside => ({
    type: "aside",
    kind,
    text: marginText(sheet.child("headerFooter")?.child(`odd${kind}`)?.text ?? ""),
  });
  return {
    table,
    margins: [marginOf("Header"), marginOf("Footer")],
    rest: sheet,
  };
}
