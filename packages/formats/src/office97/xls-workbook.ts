import { CODE_PAGE_OF_CHARSET } from "../binary/code-pages.js";
import { bits } from "../binary/cursor.js";
import type { Marks } from "../blocks.js";
import type { Cell, RichText } from "../model.js";
import {
  builtInFormat,
  languageOf,
  numberFormatter,
  textFormatter,
  type Workbook,
} from "../number-format.js";
import type { CellRange } from "../sheets.js";
import { withoutProtection } from "./xls-protection.js";
import { type FontedText, RECORD, recordsOf, StringReader, type XlsRecord } from "./xls-records.js";

const EXCEL_97 = 0x600;
const WORKSHEET = 0;

interface Style {
  font: number;
  showNumber: ReturnType<typeof numberFormatter>;
  showText: ReturnType<typeof textFormatter>;
}

/** What a workbook's sheets share: strings, fonts and number formats. */
export class XlsWorkbook {
  readonly stream: Buffer;
  readonly sheets: { name: string; offset: number; isHidden: boolean; hasCells: boolean }[] = [];
  activeSheet = 0;
  /** What it shows where it is pasted into another document. */
  pastedRange: CellRange | undefined;
  readonly strings: FontedText[] = [];
  /** Only Excel 5 and 95 need one. */
  codePage: number | undefined;
  readonly #settings: Workbook = {};
  /** Plain fonts have no entry. */
  readonly #fonts: (Marks | undefined)[] = [];
  readonly #formats = new Map<number, string>();
  readonly #styles: { font: number; format: number }[] = [];
  readonly #resolvedStyles: Style[] = [];

  constructor(stream: Buffer) {
    const password = Array.from(recordsOf(stream)).find(({ type }) => type === RECORD.password);
    this.stream = password ? withoutProtection(stream, password.data) : stream;
    for (const record of recordsOf(this.stream)) this.#read(record);
  }

  stringAt(record: XlsRecord, at: number, lengthSize?: number): FontedText {
    return new StringReader(record, at, this.codePage).string(lengthSize);
  }

  numberCell(value: number, style: number): Cell {
    const { font, showNumber } = this.#style(style);
    const cell = showNumber(value);
    return typeof cell.text === "string" ? { ...cell, text: this.richText({ text: cell.text }, font) } : cell;
  }

  textCell(stored: FontedText, style: number): Cell {
    const { font, showText } = this.#style(style);
    const text = this.richText(stored, font);
    return { text: showText && stored.text ? showText(text) : text };
  }

  #style(index: number): Style {
    const known = this.#resolvedStyles[index];
    if (known) return known;
    const { font = 0, format = 0 } = this.#styles[index] ?? {};
    const code = this.#formats.get(format) ?? builtInFormat(format, this.#settings);
    return (this.#resolvedStyles[index] = {
      font,
      showNumber: numberFormatter(code, this.#settings),
      showText: textFormatter(code),
    });
  }

  richText({ text, runs = [] }: FontedText, font = 0): RichText {
    if (runs.length === 0 && !this.#fonts[font]) return text;
    return [{ start: 0, font }, ...runs].map((run, index) => ({
      text: text.slice(run.start, runs[index]?.start),
      ...this.#fonts[run.font],
    }));
  }

  #read(record: XlsRecord): void {
    const { type, data } = record;
    const shortLength = this.codePage ? 1 : 2;
    if (type === RECORD.start) {
      if (data.readUInt16LE(0) < EXCEL_97) this.codePage = 1252;
      // Simple exporters write one sheet and no globals.
      if (data.readUInt16LE(2) === 0x10)
        this.sheets.push({ name: "", offset: 0, isHidden: false, hasCells: true });
    } else if (type === RECORD.codePage) {
      this.codePage &&= data.readUInt16LE(0);
    } else if (type === RECORD.dateMode) {
      this.#settings.date1904 = data.readUInt16LE(0) === 1;
    } else if (type === RECORD.font) {
      this.#readFont(record);
    } else if (type === RECORD.format) {
      this.#formats.set(data.readUInt16LE(0), this.stringAt(record, 2, shortLength).text);
    } else if (type === RECORD.cellStyle) {
      this.#styles.push({ font: data.readUInt16LE(0), format: data.readUInt16LE(2) });
    } else if (type === RECORD.window) {
      this.activeSheet = data.readUInt16LE(10);
    } else if (type === RECORD.pastedRange) {
      this.pastedRange = {
        top: data.readUInt16LE(2),
        bottom: data.readUInt16LE(4),
        left: data.readUInt8(6),
        right: data.readUInt8(7),
      };
    } else if (type === RECORD.sheet) {
      const name = this.stringAt(record, 6, 1).text;
      this.sheets.push({
        name,
        offset: data.readUInt32LE(0),
        isHidden: bits(data.readUInt8(4), 0, 2) > 0,
        hasCells: data[5] === WORKSHEET,
      });
    } else if (type === RECORD.strings) {
      for (const reader = new StringReader(record, 8, undefined); !reader.isAtEnd;)
        this.strings.push(reader.string());
    }
  }

  #readFont(record: XlsRecord): void {
    const { data } = record;
    if (this.codePage === 1252) this.codePage = CODE_PAGE_OF_CHARSET[data.readUInt8(12)] ?? 1252;
    this.#settings.language ??= languageOf(this.stringAt(record, 14, 1).text);
    // There is no font number 4.
    if (this.#fonts.length === 4) this.#fonts.push(undefined);
    const [struck, shift] = [bits(data.readUInt16LE(2), 3) === 1, data.readUInt16LE(8)];
    this.#fonts.push(struck || shift ? { struck, raised: shift === 1, lowered: shift === 2 } : undefined);
  }
}
