import { CompoundFile } from "../binary/compound-file.js";
import { bits, Cursor, entriesOf } from "../binary/cursor.js";
import { commentBy, distinctMargins, EMBEDDED_OBJECT, hiddenIf, inlinesOf, withLink } from "../blocks.js";
import type { Aside, Block, Cell, Document, RichText, Row, Table } from "../model.js";
import type { Reading } from "../reading.js";
import {
  booleanCell,
  type CellRange,
  CONDITIONAL_STRIKE,
  cropped,
  marginText,
  shapesOn,
  type SheetShape,
  uncalculated,
} from "../sheets.js";
import { Unreadable } from "../unreadable.js";
import { ART, ArtRecord, propertiesOf } from "./office-art.js";
import { arithmeticFormula } from "./xls-formula.js";
import { RECORD, recordsOf, StringReader, type XlsRecord } from "./xls-records.js";
import { XlsWorkbook } from "./xls-workbook.js";

const ERRORS: Record<number, string> = {
  0x00: "#NULL!",
  0x07: "#DIV/0!",
  0x0f: "#VALUE!",
  0x17: "#REF!",
  0x1d: "#NAME?",
  0x24: "#NUM!",
  0x2a: "#N/A",
};
const RESULT = { text: 0, boolean: 1, error: 2, empty: 3 };
const OBJECT = { checkBox: 0x0b, radioButton: 0x0c, note: 0x19 };
const SHAPE_START = Buffer.from("0f0004f0", "hex");
const URL_MONIKER = "e0c9ea79";
const FILE_MONIKER = "03030000";

function booleanOrError(code: number, isError: boolean): Cell {
  const error = ERRORS[code] ?? "#N/A";
  return isError ? { text: error, value: { error } } : booleanCell(code !== 0);
}

/** A number in 30 bits: an integer or the top of a double, and perhaps in hundredths. */
function shortNumber(packed: number): number {
  const double = Buffer.alloc(8);
  double.writeInt32LE(packed & ~3, 4);
  return (packed & 2 ? packed >> 2 : double.readDoubleLE()) / (packed & 1 ? 100 : 1);
}

/** Where a hyperlink leads, unless that is within the workbook ([MS-OSHARED] 2.3.7.1). */
function linkOf(data: Buffer): string | undefined {
  const cursor = new Cursor(data, 28);
  const flags = cursor.u32();
  const text = (bytesPerUnit: number) =>
    cursor
      .bytes(bytesPerUnit * cursor.u32())
      .toString("utf16le")
      .split("\0")[0];
  if (!bits(flags, 0)) return undefined;
  for (const label of [4, 7]) if (bits(flags, label)) text(2);
  if (bits(flags, 8)) return text(2);
  const moniker = cursor.bytes(16).toString("hex", 0, 4);
  if (moniker === URL_MONIKER) return text(1) + (bits(flags, 3) ? `#${text(2)}` : "");
  if (moniker !== FILE_MONIKER) return undefined;
  const up = "../".repeat(cursor.u16());
  const shortPath = cursor.bytes(cursor.u32()).toString("latin1").replace("\0", "");
  if (cursor.skip(24).u32() === 0) return up + shortPath;
  const size = cursor.u32();
  return up + cursor.skip(2).bytes(size).toString("utf16le");
}

/** Whether a check box or radio button is ticked, from the parts of its object. */
function isTicked(object: Buffer): boolean {
  for (const cursor = new Cursor(object); cursor.remaining >= 6;) {
    const [part, size] = [cursor.u16(), cursor.u16()];
    if (part === 0x0a || part === 0x12) return cursor.u16() === 1;
    cursor.skip(size);
  }
  return false;
}

/** Whether a conditional format sets a struck font ([MS-XLS] 2.5.95). */
function strikes(condition: Buffer): boolean {
  const flags = condition.readUInt32LE(6);
  if (!bits(flags, 26) || bits(flags, 25)) return false;
  const font = condition.subarray(12);
  return bits(font.readUInt32LE(68), 7) === 1 && bits(font.readUInt32LE(88), 7) === 0;
}

/** The cells under a shape ([MS-XLS] 2.5.193). One that ends at the very start of a cell does not reach into it. */
function cellsUnder(anchor: Buffer): CellRange {
  const field = (index: number) => anchor.readUInt16LE(2 * index);
  const end = (index: number) => field(index) - (field(index + 1) ? 0 : 1);
  return { left: field(1), top: field(3), right: end(5), bottom: Math.max(field(3), end(7)) };
}

class SheetReader {
  /** By index, with each row's cells by column. Both have holes. */
  readonly #rows: Row[] = [];
  readonly #hiddenColumns = new Set<number>();
  readonly #shapes: SheetShape[] = [];
  readonly #margins: Aside[] = [];
  readonly #noteTexts = new Map<number, RichText>();
  #lastObject: Buffer | undefined;
  #lastFormula: Buffer | undefined;
  /** The members of a group have no anchor, and keep that of the group before them. */
  #lastShape: { over?: CellRange | undefined; isHidden?: boolean } = {};

  constructor(
    private readonly workbook: XlsWorkbook,
    private readonly reading: Reading,
  ) {}

  read(name: string, offset: number): Block[] {
    for (const record of recordsOf(this.workbook.stream, offset)) {
      const cell = this.#cellOf(record);
      if (cell) this.#put(record.data, cell);
      else this.#readOther(record);
      // Once a sheet's drawing is long, its shapes come as continuations of whatever record is before them.
      if (record.type === RECORD.drawing) this.#readShape(Buffer.concat([record.data, ...record.more]));
      else if (record.type === RECORD.object || record.type === RECORD.objectText)
        for (const piece of record.more) if (piece.indexOf(SHAPE_START) === 0) this.#readShape(piece);
    }
    const rows = this.#rows.filter(Boolean).map((row) => ({ ...row, cells: row.cells.filter(Boolean) }));
    const hasCells = rows.some(({ cells }) => cells.some(({ text }) => text));
    if (!hasCells && this.#shapes.length === 0) return [];
    const table: Table = { type: "table", name, rows, hiddenColumns: this.#hiddenColumns };
    return [
      { type: "heading", level: 1, text: name },
      table,
      ...shapesOn(table, this.#shapes),
      ...distinctMargins(this.#margins),
    ];
  }

  #row(index: number): Row {
    return (this.#rows[index] ??= { index, cells: [] });
  }

  #cell(row: number, column: number): Cell {
    return (this.#row(row).cells[column] ??= { column });
  }

  /** A cell's record starts with its row, its column and its style. */
  #put(data: Buffer, cell: Cell): void {
    Object.assign(this.#cell(data.readUInt16LE(0), data.readUInt16LE(2)), cell);
  }

  #cellOf(record: XlsRecord): Cell | undefined {
    const { workbook } = this;
    const { type, data } = record;
    const style = data.length >= 6 ? data.readUInt16LE(4) : 0;
    switch (type) {
      case RECORD.sharedString:
        return workbook.textCell(workbook.strings[data.readUInt32LE(6)] ?? { text: "" }, style);
      case RECORD.label:
      case RECORD.richLabel:
        return workbook.textCell(workbook.stringAt(record, 6), style);
      case RECORD.number:
        return workbook.numberCell(data.readDoubleLE(6), style);
      case RECORD.shortNumber:
        return workbook.numberCell(shortNumber(data.readInt32LE(6)), style);
      case RECORD.booleanOrError:
        return booleanOrError(data.readUInt8(6), data[7] === 1);
      case RECORD.formula: {
        this.#lastFormula = data;
        if (data.readUInt16LE(12) !== 0xffff) return workbook.numberCell(data.readDoubleLE(6), style);
        if (data[6] === RESULT.text) return {};
        if (data[6] !== RESULT.empty) return booleanOrError(data.readUInt8(8), data[6] === RESULT.error);
        const formula =
          !workbook.codePage && arithmeticFormula(data.subarray(22, 22 + data.readUInt16LE(20)));
        return formula ? uncalculated(formula, this.reading) : {};
      }
      default:
        return undefined;
    }
  }

  #readOther(record: XlsRecord): void {
    const { workbook } = this;
    const { type, data } = record;
    const field = (index: number) => data.readUInt16LE(2 * index);
    if (type === RECORD.shortNumbers) {
      for (const [index, entry] of entriesOf(data.subarray(4), 6).entries()) {
        const cell = workbook.numberCell(shortNumber(entry.readInt32LE(2)), entry.readUInt16LE(0));
        Object.assign(this.#cell(field(0), field(1) + index), cell);
      }
    } else if (type === RECORD.formulaText && this.#lastFormula) {
      this.#put(
        this.#lastFormula,
        workbook.textCell(workbook.stringAt(record, 0), this.#lastFormula.readUInt16LE(4)),
      );
    } else if (type === RECORD.row) {
      if (bits(field(6), 5) || field(3) === 0) this.#row(field(0)).hidden = true;
    } else if (type === RECORD.columns && (bits(field(4), 0) || field(2) === 0)) {
      for (let column = field(0); column <= Math.min(field(1), 255); column++)
        this.#hiddenColumns.add(column);
    } else if (type === RECORD.merges) {
      for (const range of entriesOf(data.subarray(2), 8)) {
        const [top = 0, bottom = 0, left = 0, right = 0] = [0, 2, 4, 6].map((at) => range.readUInt16LE(at));
        Object.assign(this.#cell(top, left), { rowSpan: bottom - top + 1, columnSpan: right - left + 1 });
      }
    } else if (type === RECORD.link) {
      const [cell, link] = [this.#cell(field(0), field(2)), linkOf(data)];
      if (link) cell.text = withLink(cell.text, link);
    } else if ((type === RECORD.header || type === RECORD.footer) && data.length > 2) {
      const { text } = workbook.stringAt(record, 0, workbook.codePage ? 1 : 2);
      this.#margins.push({
        type: "aside",
        kind: type === RECORD.header ? "Header" : "Footer",
        text: marginText(text).replace(/\s+/g, " "),
      });
    } else if (type === RECORD.condition && strikes(data)) {
      this.reading.note(CONDITIONAL_STRIKE);
    } else if (type === RECORD.note) {
      this.#readNote(record);
    } else if (type === RECORD.object) {
      this.#lastObject = data;
    } else if (type === RECORD.objectText && field(5) > 0) {
      const reader = new StringReader(record, data.length, undefined);
      const text = reader.characters(field(5), 0);
      this.#addObjectText(workbook.richText({ text, runs: reader.runs(Math.floor(field(6) / 8) - 1, 4) }));
    }
  }

  /** A piece of the sheet's drawing ends with the shape that the next object belongs to. */
  #readShape(piece: Buffer): void {
    const start = piece.lastIndexOf(SHAPE_START);
    if (start < 0 || start + 8 > piece.length) return;
    const shape = new ArtRecord(piece, start);
    const anchor = shape.child(ART.clientAnchor)?.data;
    const group = shape.child(ART.childAnchor) && this.#lastShape.over;
    this.#lastShape = {
      over: anchor?.length === 18 ? cellsUnder(anchor) : group,
      isHidden: propertiesOf(shape).isHidden,
    };
  }

  #addObjectText(text: RichText): void {
    const object = this.#lastObject ?? Buffer.alloc(8);
    const kind = object.readUInt16LE(4);
    if (kind === OBJECT.note) return void this.#noteTexts.set(object.readUInt16LE(6), text);
    const canBeTicked = kind === OBJECT.checkBox || kind === OBJECT.radioButton;
    const number = canBeTicked ? (isTicked(object) ? "☑" : "☐") : undefined;
    const { over, isHidden } = this.#lastShape;
    const blocks = hiddenIf(isHidden && !canBeTicked, [
      { type: "paragraph", number, text, neverHeading: true },
    ]);
    this.#shapes.push({ blocks, over });
  }

  #readNote(record: XlsRecord): void {
    const { workbook } = this;
    const { data } = record;
    // Excel 95 keeps the text here, and has no author.
    const isOld = workbook.codePage !== undefined;
    if (isOld && (data.readInt16LE(0) < 0 || data.readUInt16LE(4) > data.length - 6)) return;
    const own = workbook.stringAt(record, isOld ? 4 : 8).text;
    const text = isOld ? own : (this.#noteTexts.get(data.readUInt16LE(6)) ?? "");

    const cell = this.#cell(data.readUInt16LE(0), data.readUInt16LE(2));
    cell.text = [...inlinesOf(cell.text), commentBy(isOld ? undefined : own, text)];
  }
}

/** What a workbook shows where it is pasted. */
export function shownRange(stream: Buffer, reading: Reading): Block | undefined {
  const workbook = new XlsWorkbook(stream);
  const sheet = workbook.sheets[workbook.activeSheet];
  if (!workbook.pastedRange || !sheet?.hasCells) return undefined;
  const table = new SheetReader(workbook, reading)
    .read("", sheet.offset)
    .find((block) => block.type === "table");
  return table && cropped(table, workbook.pastedRange);
}

export async function readXls(bytes: Buffer, reading: Reading): Promise<Document> {
  const file = bytes[0] === 0xd0 ? new CompoundFile(bytes) : undefined;
  if (!file && bytes[0] !== 0x09)
    return (await import("./spreadsheet-xml.js")).readSpreadsheetXml(bytes, reading);
  if (file?.paths.some((path) => /^mbd[^/]*\/./.test(path))) reading.note(EMBEDDED_OBJECT);
  const stream = file?.read(file.has("Workbook") ? "Workbook" : "Book") ?? bytes;
  if (stream.readUInt16LE(0) !== RECORD.start)
    throw new Unreadable("is in the format of Excel 4 or older; save it as .xlsx");
  const workbook = new XlsWorkbook(stream);
  const blocks = workbook.sheets
    .filter(({ hasCells }) => hasCells)
    .flatMap(({ name, offset, isHidden }): Block[] => {
      const sheet = new SheetReader(workbook, reading).read(name, offset);
      return hiddenIf(isHidden, sheet, "sheet");
    });
  return { blocks };
}
