import type { Marks } from "../blocks.js";
import type { Cell, RichText } from "../model.js";
import {
  builtInFormat,
  languageOf,
  numberFormatter,
  serialOf,
  textFormatter,
  type Workbook,
} from "../number-format.js";
import type { Reading } from "../reading.js";
import { booleanCell, CONDITIONAL_STRIKE, uncalculated } from "../sheets.js";
import { isOn, streamElements, type XmlElement } from "../xml.js";

interface Style {
  showNumber: (value: number) => Cell;
  showText: ((text: RichText) => RichText) | undefined;
  marks: Marks | undefined;
}

function marksOf(font: XmlElement | undefined): Marks | undefined {
  const [struck, position] = [font?.flag("strike"), font?.value("vertAlign")];
  const [raised, lowered] = [position === "superscript", position === "subscript"];
  return struck || raised || lowered ? { struck, raised, lowered } : undefined;
}

const unescaped = (text: string) =>
  text.includes("_x")
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    : text;

/** A string without its furigana. A run with no font of its own stays plain, to take that of its cell. */
export function stringOf(item: XmlElement | undefined): RichText {
  const plain = unescaped(item?.child("t")?.text ?? "");
  const runs = item?.all("r") ?? [];
  if (runs.length === 0) return plain;
  const parts = runs.map((run) => {
    const [text, font] = [unescaped(run.child("t")?.text ?? ""), run.child("rPr")];
    return font ? { text, ...marksOf(font) } : text;
  });
  return [plain, ...parts];
}

/** Makes cells of what a workbook stores, with its shared strings and styles. */
export class CellReader {
  readonly #strings: RichText[] = [];
  readonly #styles: Style[] = [];
  readonly #formats: XmlElement[];
  readonly #fonts: XmlElement[];
  readonly #codes: Map<string | undefined, string | undefined>;
  readonly #workbook: Workbook;
  /** Programs that do not calculate store 0 for each formula, and ask Excel to calculate on opening. */
  readonly #mayBeUncalculated: boolean;

  constructor(
    workbook: XmlElement,
    styles: XmlElement,
    strings: string,
    private readonly reading: Reading,
  ) {
    for (const item of streamElements(strings, (name) => name === "si")) this.#strings.push(stringOf(item));
    this.#formats = styles.child("cellXfs")?.findAll("xf") ?? [];
    this.#fonts = styles.child("fonts")?.all() ?? [];
    const codes = styles.child("numFmts")?.all() ?? [];
    this.#codes = new Map(codes.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
    this.#workbook = {
      date1904: isOn(workbook.child("workbookPr")?.attributes.date1904),
      language: this.#fonts.map((font) => languageOf(font.value("name") ?? "")).find(Boolean),
    };
    this.#mayBeUncalculated = isOn(workbook.child("calcPr")?.attributes.fullCalcOnLoad);
    if (
      styles
        .child("dxfs")
        ?.findAll("font")
        .some((font) => font.flag("strike"))
    )
      reading.note(CONDITIONAL_STRIKE);
  }

  /** `sharedFormulas` says, for one sheet, where each formula that was filled into other cells is written. */
  read(element: XmlElement, sharedFormulas: Map<string, string>): Cell {
    const { showNumber, showText, marks } = this.#style(Number(element.attributes.s ?? 0));
    const cell = this.#uncalculated(element, sharedFormulas) ?? this.#content(element, showNumber);
    if (!cell.text) return cell;
    if (showText && cell.value === undefined) cell.text = showText(cell.text);
    if (marks)
      cell.text = [cell.text].flat().map((text) => (typeof text === "string" ? { text, ...marks } : text));
    return cell;
  }

  #uncalculated(element: XmlElement, sharedFormulas: Map<string, string>): Cell | undefined {
    const formula = element.child("f");
    if (!formula) return undefined;
    const { si } = formula.attributes;
    if (si && formula.text) sharedFormulas.set(si, `${formula.text} (filled from ${element.attributes.r})`);
    const stored = element.child("v")?.text;
    const isCalculated = stored
      ? stored !== "0" || !this.#mayBeUncalculated
      : stored === "" && element.attributes.t === "str";
    if (isCalculated || element.child("is")) return undefined;
    return uncalculated(`=${formula.text || sharedFormulas.get(si ?? "") || "?"}`, this.reading);
  }

  #content(element: XmlElement, showNumber: Style["showNumber"]): Cell {
    const { t: type = "n" } = element.attributes;
    const stored = element.child("v")?.text;
    if (!stored) return { text: stringOf(element.child("is")) };
    if (type === "s") return { text: this.#strings[Number(stored)] };
    if (type === "b") return booleanCell(isOn(stored));
    if (type === "e") return { text: stored, value: { error: stored } };
    const number = type === "d" ? serialOf(stored, this.#workbook) : type === "n" ? Number(stored) : NaN;
    // Some programs store an id as a number with more digits than a number can hold.
    return Number.isFinite(number) && !/^-?\d{16,}$/.test(stored)
      ? showNumber(number)
      : { text: unescaped(stored) };
  }

  #style(index: number): Style {
    const known = this.#styles[index];
    if (known) return known;
    const { numFmtId = "0", fontId = "0" } = this.#formats[index]?.attributes ?? {};
    const code = this.#codes.get(numFmtId) ?? builtInFormat(Number(numFmtId), this.#workbook);
    return (this.#styles[index] = {
      showNumber: numberFormatter(code, this.#workbook),
      showText: textFormatter(code),
      marks: marksOf(this.#fonts[Number(fontId)]),
    });
  }
}
