import { inlinesOf } from "../blocks.js";
import { type Block, type Cell, type CellValue, MOST_COLUMNS, type Row, type Table } from "../model.js";
import { withSign } from "../number-format.js";
import type { Reading } from "../reading.js";
import { plainText } from "../render/inline.js";
import { uncalculated } from "../sheets.js";
import type { XmlElement } from "../xml.js";

const repeatsOf = ({ attributes }: XmlElement, what: "rows" | "columns") =>
  Math.max(1, Number(attributes[`number-${what}-repeated`]) || 1);

const isHidden = ({ attributes: { visibility = "visible" } }: XmlElement) => visibility !== "visible";

function valueOf({ attributes }: XmlElement, text: string): CellValue | undefined {
  const { value, "date-value": date, "boolean-value": boolean, "time-value": time } = attributes;
  if (attributes["value-type"] === "error") return { error: text };
  if (date) return { date: date.replace(/T00:00:00$/, "") };
  if (boolean) return boolean === "true";
  const [, sign, ...parts] = /^(-?)PT(\d+)H(\d+)M([\d.]+)S$/.exec(time ?? "") ?? [];
  const [hours = 0, minutes = 0, seconds = 0] = parts.map(Number);
  if (parts.length === 0) return value ? Number(value) : undefined;
  if (sign || hours >= 24) return ((sign ? -1 : 1) * (hours + minutes / 60 + seconds / 3600)) / 24;
  return {
    date: [hours, minutes, Math.floor(seconds)].map((part) => String(part).padStart(2, "0")).join(":"),
  };
}

/** Gathers a table from its columns and rows, which a large sheet gives one at a time. */
export class TableBuilder {
  readonly #rows: Row[] = [];
  readonly #hiddenColumns = new Set<number>();
  readonly #columnStyles: (string | undefined)[] = [];
  #index = 0;

  constructor(
    private readonly reading: Reading,
    private readonly contentOf: (cell: XmlElement, style: string | undefined) => Block[],
    /** On a sheet, a shape floats over the cell that it is stored in, and is no part of that cell's value. */
    private readonly float?: (shape: XmlElement, isHidden: boolean) => void,
  ) {}

  table(name?: string): Table {
    return { type: "table", name, rows: this.#rows, hiddenColumns: this.#hiddenColumns };
  }

  /** Takes a column, a row, or a group of either. */
  add(element: XmlElement): void {
    if (element.name === "table-row") this.#addRow(element);
    else if (element.name !== "table-column") for (const child of element.all()) this.add(child);
    else {
      const styles = this.#columnStyles;
      for (let n = repeatsOf(element, "columns"); n > 0 && styles.length < MOST_COLUMNS; n--) {
        if (isHidden(element)) this.#hiddenColumns.add(styles.length);
        styles.push(element.attributes["default-cell-style-name"]);
      }
    }
  }

  #addRow(row: XmlElement): void {
    const cells: Cell[] = [];
    let column = 0;
    for (const element of row.all()) {
      const repeats = repeatsOf(element, "columns");
      this.#takeShapes(element, isHidden(row) || this.#hiddenColumns.has(column));
      const style = element.attributes["style-name"] ?? row.attributes["default-cell-style-name"];
      const cell = element.name === "table-cell" && this.#cell(element, style ?? this.#columnStyles[column]);
      for (let at = column; cell && at < Math.min(column + repeats, MOST_COLUMNS); at++)
        cells.push({ ...cell, column: at });
      column += repeats;
    }
    // A sheet ends with a million empty rows, written as one.
    const repeats = cells.length > 0 ? repeatsOf(row, "rows") : 1;
    // What is written once and repeated counts as expansion.
    this.reading.willExpand(64 * Math.max(0, repeats * cells.length - row.children.length));
    const header =
      row.parent?.name === "table-header-rows" && row.parent.parent?.parent?.name !== "spreadsheet";
    for (let n = 0; n < repeats; n++)
      this.#rows.push({ cells, index: this.#index + n, header, hidden: isHidden(row) });
    this.#index += repeatsOf(row, "rows");
  }

  #takeShapes(cell: XmlElement, isHidden: boolean): void {
    if (!this.float) return;
    for (const shape of cell.all().filter(({ name }) => !/^(?:p|h|list|annotation|table)$/.test(name))) {
      cell.children.splice(cell.children.indexOf(shape), 1);
      this.float(shape, isHidden);
    }
  }

  #cell(element: XmlElement, style: string | undefined): Cell | undefined {
    const {
      formula,
      "number-rows-spanned": rows = "1",
      "number-columns-spanned": columns = "1",
    } = element.attributes;
    const spans =
      rows === "1" && columns === "1" ? undefined : { rowSpan: Number(rows), columnSpan: Number(columns) };
    if (element.children.length === 0) {
      if (!formula || element.attributes["value-type"]) return spans;
      return { ...spans, ...uncalculated(formula.replace(/^\w+:|[[\]]|(?<=[[:])\./g, ""), this.reading) };
    }
    const blocks = this.contentOf(element, style);
    const last = blocks.findLast((block) => block.type === "paragraph");
    const shown = last ? plainText(last.text) : "";
    const value = valueOf(element, shown);
    if (last && typeof value === "number" && withSign(shown, value) !== shown)
      last.text = ["-", ...inlinesOf(last.text)];
    // 4/1/24 is another day in another country.
    const date = typeof value === "object" && "date" in value && /^\d{4}-\d\d-\d\d/.exec(value.date)?.[0];
    if (last && date && inlinesOf(last.text).every((run) => typeof run === "string"))
      last.text = shown.replace(/^(?:\d\d?[-/.]){2}\d{2,4}/, date);
    // Most cells are one line, which takes less memory as a string.
    const runs = blocks.length === 1 && last && !last.number ? inlinesOf(last.text) : undefined;
    if (runs?.every((run) => typeof run === "string")) return { ...spans, text: runs.join(""), value };
    return { ...spans, blocks, value };
  }
}
