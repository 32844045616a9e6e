// Gathers the records of one table. No column has a type until the last row is seen, so they are kept meanwhile.
import { distinct, type GridCell, type GridRow } from "../render/grid.js";
import { MIXED_TABLES, namesOf, type ResolvedTable } from "../render/tables.js";
import { type Column, ColumnSurvey, quoted } from "./column.js";
import { asName, uniqueNames } from "./column-names.js";
import { withCopies } from "./copies.js";
import { Dittos } from "./dittos.js";
import { LeadingTotals } from "./leading-totals.js";
import { notesOn, quotedRow, Remarks } from "./notes.js";
import { Totals } from "./totals.js";
import {
  contentOf,
  hasRemark,
  hasStruckText,
  isNumber,
  parseValue,
  type RawValue,
  textOf,
  type Value,
} from "./values.js";

const BATCH_CHARACTERS = 500_000;

const FOOTNOTE =
  /^(?:[※＊*]|```|[(（]?(?:注記?|備考|出典|出所|資料|주|비고|자료|출처|notes?|sources?)\s*[\d０-９]*\s*(?:[)）:：.．]|$)|以\s*[上下](?:余白)?$|이하\s*여백$)/i;
const GROUP_HEADING = /^(?:[■□◆◇●]|[【<＜〈《].*[】>＞〉》]$)/;

/** A row as it is read. */
interface Entry {
  row: GridRow;
  raws: RawValue[];
  texts: string[];
  values: (Value | undefined)[];
}

export class Records {
  count = 0;
  readonly names: string[];
  readonly #surveys: ColumnSurvey[] = [];
  /** The columns in which some cell starts. The others are only covered by merged cells. */
  readonly #used = new Set<number>();
  readonly #totals = new Totals();
  readonly #leadingTotals = new LeadingTotals();
  readonly #dittos = new Dittos();
  readonly #remarks = new Remarks();
  /** Finished batches, as JSON outside the heap. Each row starts with the heading of its group. */
  readonly #batches: Buffer[] = [];
  #batch: RawValue[][] = [];
  #characters = 0;
  #group = "";
  #hasGroups = false;
  /** Lone cells apart from the rows above. They are footnotes unless more records follow. */
  #loose: Entry[] = [];
  #isAfterRecord = true;
  #first: Entry | undefined;
  #last: Entry | undefined;

  constructor(
    private readonly table: Pick<ResolvedTable, "above" | "header" | "isMixed">,
    private readonly options: { decimalComma: boolean; includeHidden: boolean },
  ) {
    this.names = namesOf(table.header, (cell) => asName(this.#contentOf(cell)));
  }

  #contentOf(cell: GridCell): string {
    return contentOf(cell, this.options.includeHidden);
  }

  #entryOf(row: GridRow): Entry {
    const entry: Entry = { row, raws: [], texts: [], values: [] };
    for (const cell of row.cells) {
      const text = cell ? this.#contentOf(cell) : "";
      const raw: RawValue = text && cell?.value !== undefined ? [text, cell.value] : text;
      entry.raws.push(raw);
      entry.texts.push(text);
      entry.values.push(text ? parseValue(raw, this.options.decimalComma) : undefined);
    }
    return entry;
  }

  add(row: GridRow): void {
    const { cells } = row;
    const repeats = (header: GridRow) =>
      cells.every((cell, at) => !cell || cell.text === header.cells[at]?.text) &&
      distinct(cells).length >= Math.max(2, distinct(header.cells).length / 2);
    if (this.table.header.some(repeats)) return this.#remarks.add("header", row);
    const entry = this.#entryOf(row);
    if (cells.some((cell) => cell && hasStruckText(cell))) {
      // A label that is merged down from the row above is not struck with the row.
      const isGone = cells.every((cell, at) => !entry.texts[at] || cell === this.#last?.row.cells[at]);
      this.#remarks.add(isGone ? "struckRow" : "struck", row);
      if (isGone) return;
    }
    if (cells.some((cell) => cell && hasRemark(cell))) this.#remarks.add("remark", row);
    if (entry.values.every((value) => !value || value.type === "blank") || this.#takesAsText(entry)) return;
    for (const loose of this.#loose.splice(0)) {
      if (this.#headsGroup(loose)) this.#group = loose.texts.find(Boolean) ?? "";
      else this.#addRecord(loose);
    }
    this.#addRecord(entry);
  }

  /** Whether a lone cell is merged across the table, or is marked as in 【東京】. */
  #headsGroup({ row, texts }: Entry): boolean {
    const isBanner = row.cells.filter(Boolean).length >= this.names.filter(Boolean).length;
    return isBanner || GROUP_HEADING.test(texts.find(Boolean) ?? "");
  }

  /** Deals with a row that is a line of text rather than a record: a footnote, or the heading of a group. */
  #takesAsText(entry: Entry): boolean {
    const { row, texts, values } = entry;
    const at = texts.findIndex(Boolean);
    if (this.names.length < 2 || values.some((value) => value && value.type !== "text")) return false;
    const [text = "", count] = [texts[at], distinct(row.cells).length];
    const isFootnote = FOOTNOTE.test(text) && count <= (this.names.length > 2 ? 2 : 1);
    if (count > 1 && !isFootnote) return false;
    const isApart = row.afterGap || !this.#isAfterRecord || text.endsWith("。");
    if (isFootnote) this.#remarks.add("footnote", row);
    else if (isApart || this.#headsGroup(entry)) this.#loose.push(entry);
    else return false;
    this.#isAfterRecord = false;
    return true;
  }

  #addRecord(given: Entry): void {
    const verdict = this.#totals.judge(given.texts, given.values);
    this.#isAfterRecord = verdict !== "total";
    if (verdict !== "data") this.#remarks.add(verdict, given.row);
    if (verdict === "total") return this.#leadingTotals.keep(given.row);
    const row = this.#leadingTotals.label(given.row);
    const entry = row === given.row ? given : this.#entryOf(row);
    const { raws, texts, values } = entry;
    if (this.names.length > 0 && texts.findLastIndex(Boolean) > this.names.findLastIndex(Boolean))
      this.#remarks.add("wide", row);
    for (const [at, raw] of raws.entries()) {
      const [cell, value] = [row.cells[at], values[at]];
      if (!value) continue;
      const continues = cell === row.cells[at - 1];
      if (!continues) this.#used.add(at);
      const isMerged = cell === this.#last?.row.cells[at] || continues;
      (this.#surveys[at] ??= new ColumnSurvey(this.names[at] ?? "")).add(raw, value, row.index + 1, isMerged);
      this.#characters += textOf(raw).length;
    }
    if (verdict === "data") this.#first ??= this.count === 0 ? entry : undefined;
    this.#last = entry;
    this.count++;
    this.#hasGroups ||= this.#group !== "";
    const stored = [this.#group, ...raws];
    this.#batch.push(stored);
    this.#dittos.add(stored, this.names.length + 1);
    this.#characters += 4 * Math.max(raws.length, this.names.length);
    if (this.#characters >= BATCH_CHARACTERS) this.#endBatch();
  }

  #endBatch(): void {
    this.#batches.push(Buffer.from(JSON.stringify(this.#batch)));
    [this.#batch, this.#characters] = [[], 0];
  }

  #notes(): string[] {
    const { above, header } = this.table;
    const notes = this.#remarks.notes();
    if (above.length > 0) notes.unshift(`Above the header: ${above.map(quotedRow).join(", ")}.`);
    if (header.length === 0) notes.unshift("No header was found, so the columns are numbered.");
    if (this.table.isMixed) notes.unshift(MIXED_TABLES);
    const gap = this.#totals.mismatch();
    if (gap) {
      notes.push(
        `The rows add up to ${gap.sum} in ${quoted(this.names[gap.column] ?? "")}, but the file's own total is ${gap.stated}. ` +
          (Math.abs(gap.sum) > Math.abs(gap.stated)
            ? "Some rows may be subtotals or parts of others, which a sum must leave out."
            : "Rows may be hidden or missing."),
      );
    }
    if (this.options.decimalComma) notes.push("Numbers were read with a decimal comma: 1.200,5 is 1200.5.");
    if (this.#hasGroups) notes.push("The first column holds the headings that stand between the rows.");
    return notes;
  }

  /** Call it once, after the last row. */
  finish(): { columns: Column[]; notes: string[]; batches: Iterable<unknown[][]> } {
    for (const { row } of this.#loose) this.#remarks.add("footnote", row);
    if (!this.#totals.areSumsTelling) this.#remarks.delete("sum");
    for (const end of new Set([this.#first, this.#remarks.has("sum") ? undefined : this.#last])) {
      if (end?.values.some(isNumber) && this.#totals.isSumOfOthers(end.values))
        this.#remarks.add("doubtful", end.row);
    }
    if (this.#batch.length > 0 || this.#batches.length === 0) this.#endBatch();

    const { names } = this;
    const kept = Array.from({ length: Math.max(names.length, this.#surveys.length) }, (_, at) => at)
      .filter(
        (at) => this.#used.has(at) || (names[at] && (names[at] !== names[at - 1] || !this.#surveys[at])),
      )
      .map((at, nth) => ({
        at: at + 1,
        name: names[at] || `column${nth + 1}`,
        survey: this.#surveys[at] ?? new ColumnSurvey(""),
      }));
    const own = kept.map((column) => ({ ...column, ...column.survey.conclude(), isFilled: false }));
    const section = {
      at: 0,
      name: "section",
      survey: new ColumnSurvey(""),
      type: "text" as const,
      isFilled: false,
    };
    const all = [...(this.#hasGroups ? [section] : []), ...withCopies(own, this.#dittos)];
    const unique = uniqueNames(all.map(({ name }) => name));
    const columns = all.map((column, nth) => ({ ...column, name: unique[nth] ?? "" }));

    const [stored, dittos, { decimalComma }] = [this.#batches, this.#dittos, this.options];
    function* batches() {
      for (let json; (json = stored.shift());) {
        const rows = JSON.parse(json.toString()) as RawValue[][];
        yield rows.map((raws) =>
          columns.map(({ at, type, survey, isFilled }) => {
            const raw = raws[at] ?? "";
            return survey.convert(isFilled ? dittos.fill(raw, at) : raw, type, decimalComma);
          }),
        );
      }
    }
    return {
      columns: columns.map(({ name, type }) => ({ name, type })),
      notes: [...this.#notes(), ...notesOn(columns)],
      batches: batches(),
    };
  }
}
