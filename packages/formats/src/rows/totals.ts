// Tells the rows that add up other rows, which a sum over the table would count twice.
import { foldText } from "@kumiki/core/text";
import { isNumber, type Value } from "./values.js";

/** These name nothing but a total. */
const TOTAL =
  /^(?:(?:総?合|[小中総累])?計|総[数額]|합계|[소총누]?계|총합계?|총액|(?:sub-?|grand)totals?)(?:金額|額|금액)?$|.(?:合計|小計|総計|합계|소계|총계|subtotal)$/;
/** These may: 東京計 is a total and 時計 is not, and Total is also a company. */
const PERHAPS_TOTAL = /[計계]$|^(?:合計|小計|합계|소계|totals?|sum$)|totals?$|^(?:全[国体社]|전[국체])$/;
/** Ordinary words that end so. One of them may equal the sum of the rows above it by chance. */
const NEVER_TOTAL =
  /(?:[時会設統生家推]|[温湿速]度|体[重温]|[血気水電]圧|圧力|歩数|流量)計$|[기설회통시세관체단]계$/;
/** These are worked out from the other rows, but not by adding. */
const AVERAGE = /^(?:平均値?|평균|average)$/;

const LONGEST_LABEL = 40;
/** How many subtotals back a total may reach, apart from reaching to the top. */
const MOST_SUBTOTALS = 50;
/** The share by which rounded figures may miss their total. */
const ROUNDING = 0.002;

/** Sums that match in fewer digits than this, over a whole table, are taken for chance, as 100, 200 and 300 are. */
const TELLING_DIGITS = 3;

/** A `doubtful` row looks like a total but may not be one. A `sum` looks like data, but equals the rows above it. */
export type Verdict = "data" | "total" | "doubtful" | "sum";

/** Labels are often spaced out or bracketed, as in 【合 計】 or 合計（税込）. */
const labelOf = (text: string) =>
  foldText(text)
    .replace(/^\d+_|(?<=\S)\s*\(.{0,200}\)$/g, "")
    .replace(/[\s:*【】<>《》[\]()]/g, "");

export const namesTotal = (text: string): boolean => TOTAL.test(labelOf(text)) || /^totals?$/i.test(text);

/** Quick to test for in every cell. */
const HAS_TOTAL_WORD = /[計계総총全전均균]|total|sum|average|Ｔ/i;

const amountOf = (value: Value | undefined) => (isNumber(value) ? Number(value.value) : 0);
const sizeOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + Math.abs(amount), 0);
const isClose = (a: number, b: number) => Math.abs(a - b) <= 1e-9 * Math.abs(a);

export class Totals {
  /** By column, over the rows of data so far. */
  readonly #sums: number[] = [];
  #count = 0;
  /** The sums as they were at the top, and at each recent total. */
  readonly #marks = [{ sums: [] as number[], count: 0 }];
  /** The amounts of the largest total, and the sums of all the totals. */
  #grandTotal: number[] = [];
  readonly #totalSums: number[] = [];
  #hadWords = false;
  /** Since the latest total or sum: each column's sum and how many amounts are in it, and the most cells in a row. */
  #run = { sums: [] as number[], counts: [] as number[], cells: 0 };
  /** The sums of the rows that are no `sum` themselves. */
  readonly #plainSums: number[] = [];
  #sumCount = 0;
  #evidence = 0;

  /** Whether at least half of a row's amounts are sums. The others may be rates or prices. */
  static #matches(values: (Value | undefined)[], sumAt: (column: number) => number): boolean {
    const columns = [...values.keys()].filter((column) => amountOf(values[column]) !== 0);
    const matching = columns.filter((column) => isClose(amountOf(values[column]), sumAt(column)));
    return matching.length > 0 && matching.length * 2 >= columns.length;
  }

  #addsUp(values: (Value | undefined)[], fewestRows: number): boolean {
    return this.#marks.some(
      ({ sums, count }) =>
        this.#count - count >= fewestRows &&
        Totals.#matches(values, (column) => (this.#sums[column] ?? 0) - (sums[column] ?? 0)),
    );
  }

  /** Whether a row that was taken for data is the sum of all the others, as a first or last row may be. */
  isSumOfOthers(values: (Value | undefined)[]): boolean {
    const others = (column: number) => (this.#sums[column] ?? 0) - amountOf(values[column]);
    return this.#count > 3 && Totals.#matches(values, others);
  }

  /** Whether the rows that were judged a `sum` are unlikely to be so by chance. */
  get areSumsTelling(): boolean {
    return this.#evidence >= TELLING_DIGITS;
  }

  /** Whether a row equals the rows since the latest total or, after several such rows, all the others. */
  #isSum(values: (Value | undefined)[]): boolean {
    const { sums, counts, cells } = this.#run;
    const isGrand = this.#sumCount > 1 && cells === 0;
    const sumAt = (column: number) =>
      (isGrand ? this.#plainSums[column] : (counts[column] ?? 0) > 1 ? sums[column] : 0) ?? 0;
    const isMatch = (value: Value | undefined, column: number) =>
      amountOf(value) !== 0 && isClose(amountOf(value), sumAt(column));
    if (!values.some(isMatch) || !Totals.#matches(values, sumAt)) return false;
    const digits = values.filter(isMatch).map((value) =>
      String(amountOf(value))
        .replace(/\D/g, "")
        .replace(/^0+|0+$/g, ""),
    );
    // More rows, and the empty cells where a record has its id or date, count as digits do.
    const hasGaps = values.filter(Boolean).length < cells;
    this.#evidence += digits.join("").length + Math.max(2, ...counts.filter(Boolean)) - 2 + (hasGaps ? 2 : 0);
    return true;
  }

  #addToRun(values: (Value | undefined)[]): void {
    const run = this.#run;
    let cells = 0;
    for (let column = 0; column < values.length; column++) {
      const amount = amountOf(values[column]);
      if (values[column]) cells++;
      run.sums[column] = (run.sums[column] ?? 0) + amount;
      run.counts[column] = (run.counts[column] ?? 0) + Math.abs(Math.sign(amount));
      this.#plainSums[column] = (this.#plainSums[column] ?? 0) + amount;
    }
    run.cells = Math.max(run.cells, cells);
  }

  #verdictOn(texts: string[], values: (Value | undefined)[]): Verdict | "unlabelled" | "average" {
    // A total may be a formula that was saved without its result, or an error.
    const isFormula = (text = "") => /^[=#]/.test(text);
    const isWord = (column: number) => values[column]?.type === "text" && !isFormula(texts[column]);
    const at = texts.findIndex((text, column) => {
      if (!isWord(column) || text.length > LONGEST_LABEL || !HAS_TOTAL_WORD.test(text)) return false;
      const label = labelOf(text);
      return (
        TOTAL.test(label) || (PERHAPS_TOTAL.test(label) && !NEVER_TOTAL.test(label)) || AVERAGE.test(label)
      );
    });
    const [hadWords, hasWords] = [this.#hadWords, values.some((value) => value?.type === "text")];
    this.#hadWords = hasWords;
    if (at < 0) return hadWords && !hasWords && !texts[0] && this.#addsUp(values, 2) ? "unlabelled" : "data";
    if (!values.some(isNumber) && !texts.some(isFormula)) return "data";
    const label = labelOf(texts[at] ?? "");
    // A record has an id or a date before such a word, or more words after it.
    const isRecord = values.some((value, column) =>
      column < at ? value && "value" in value : isWord(column) && texts[column] !== texts[at],
    );
    if (/^totals?$/.test(label) && texts.some((text) => /^=SUM/i.test(text))) return "total";
    if (AVERAGE.test(label)) return isRecord ? "data" : "average";
    const isFirst = !texts.slice(0, at).some(Boolean);
    if (TOTAL.test(label) && (!isRecord || (isFirst && label.length <= 3))) return "total";
    const isPlain = TOTAL.test(label) || /^totals?$|\s計$|\s계$|\stotal$/i.test(texts[at] ?? "");
    if (this.#addsUp(values, isPlain && !isRecord ? 1 : 2) && (isPlain || !isRecord)) return "total";
    return isPlain || /^(?:全|전|total)/.test(label) ? "doubtful" : "data";
  }

  /** Call it for each row in order. */
  judge(texts: string[], values: (Value | undefined)[]): Verdict {
    const verdict = this.#verdictOn(texts, values);
    if (verdict === "average") return "total";
    const isSum = verdict === "data" && this.#isSum(values);
    if (isSum || verdict === "unlabelled") this.#sumCount++;
    if (isSum || verdict === "total" || verdict === "unlabelled")
      this.#run = { sums: [], counts: [], cells: 0 };
    else this.#addToRun(values);
    const sums = verdict === "total" ? this.#totalSums : this.#sums;
    for (let column = 0; column < values.length; column++)
      sums[column] = (sums[column] ?? 0) + amountOf(values[column]);
    if (verdict === "total") {
      const amounts = values.map(amountOf);
      if (sizeOf(amounts) > sizeOf(this.#grandTotal)) this.#grandTotal = amounts;
    } else this.#count++;
    if (verdict === "total" || verdict === "unlabelled") {
      if (this.#marks.push({ sums: [...this.#sums], count: this.#count }) > MOST_SUBTOTALS)
        this.#marks.splice(1, 1);
    }
    return isSum ? "sum" : verdict === "unlabelled" ? "doubtful" : verdict;
  }

  /** After the last row, a column in which the data agrees with no total, if it does so in no column. */
  mismatch(): { column: number; sum: number; stated: number } | undefined {
    const sumAt = (column: number) => Number((this.#sums[column] ?? 0).toPrecision(15));
    const columns = [...this.#grandTotal.entries()].filter(
      ([column, stated]) => stated !== 0 && sumAt(column) !== 0,
    );
    const agrees = ([column, stated]: [number, number]) =>
      [stated, this.#totalSums[column] ?? 0].some(
        (total) => Math.abs(total - sumAt(column)) <= ROUNDING * Math.abs(total),
      );
    const [first] = columns;
    return first && !columns.some(agrees)
      ? { column: first[0], sum: sumAt(first[0]), stated: first[1] }
      : undefined;
  }
}
