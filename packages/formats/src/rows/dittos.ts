// People write a label once for a group of rows, and leave the cells below it blank or put 〃 in them.
// A blank can also mean "none", so such a column stays as it is, and gets a filled copy beside it.
import type { ColumnType } from "./column.js";
import { type RawValue, textOf } from "./values.js";

const MARKS = new Set(["〃", "″", "々", "同上", "상동", "ditto"]);

/** A label may be written down several rows, one character in each, as 東 and 北 are for 東北. */
const FRAGMENT = /^\p{Script=Han}$/u;
/** These are whole labels, though they have one character. */
const SHORT_LABEL = /^[男女昼夜春夏秋冬月火水木金土日有無甲乙丙]$/;

class Gaps {
  labels = 0;
  blanks = 0;
  marks = 0;
  fragments = 0;
  /** A line such as （万人） ends the label above it. */
  isWrapped = false;
  startsWithLabel = false;
  /** A label that is written again for the next row shows that a blank does not stand for it. */
  repeatsLabel = false;
  #previous = "";

  add(text: string, isFirst: boolean): void {
    if (!text) this.blanks++;
    else if (MARKS.has(text)) this.marks++;
    else {
      this.labels++;
      if (FRAGMENT.test(text) && !SHORT_LABEL.test(text)) this.fragments++;
      this.isWrapped ||= this.#previous !== "" && /^[(（][^()（）]+[)）]$/.test(text);
      this.startsWithLabel ||= isFirst;
      this.repeatsLabel ||= text === this.#previous;
    }
    this.#previous = MARKS.has(text) ? "" : text;
  }

  get isSparse(): boolean {
    return !this.repeatsLabel && this.labels > 1 && this.blanks * 2 >= this.labels;
  }

  /** Its labels are in pieces, so the piece above a blank may belong to another group. */
  get isInPieces(): boolean {
    const isSpelledOut = this.fragments > 1 && this.fragments * 3 >= this.labels;
    return !this.repeatsLabel && this.blanks * 4 >= this.labels && (this.isWrapped || isSpelledOut);
  }
}

/** Finds the columns whose cells stand for the value above them, and fills them in. */
export class Dittos {
  readonly #columns: Gaps[] = [];
  /** The columns in which a blank repeats a label, from the outermost group inwards. */
  readonly #grouped: number[] = [];
  readonly #above: RawValue[] = [];
  #count = 0;

  /** Call it for each record in order. */
  add(raws: RawValue[], width: number): void {
    for (let at = 0; at < width; at++)
      (this.#columns[at] ??= new Gaps()).add(textOf(raws[at] ?? ""), this.#count === 0);
    this.#count++;
  }

  /** After the last record, the positions of the columns to fill, and of one whose labels are in pieces. */
  choose(columns: { at: number; type: ColumnType }[]): { toFill: number[]; inPieces: number | undefined } {
    let inPieces: number | undefined;
    // Groups are labelled at the left, perhaps after a row number. Further right, a blank is just a blank.
    for (const [nth, { at, type }] of columns.slice(0, -1).entries()) {
      const gaps = this.#columns[at];
      const isGrouped = gaps?.isSparse && gaps.startsWithLabel && (type === "text" || type === "date");
      if (type === "text" && gaps?.isInPieces) inPieces = at;
      if (isGrouped && at !== inPieces) this.#grouped.push(at);
      else if (nth > 0 || type !== "integer") break;
    }
    const toFill = columns
      .map(({ at }) => at)
      .filter((at) => this.#grouped.includes(at) || this.#columns[at]?.marks);
    return { toFill, inPieces };
  }

  /** Call it for each record in order, and in that for each chosen column from the left. */
  fill(raw: RawValue, at: number): RawValue {
    const [text, level] = [textOf(raw), this.#grouped.indexOf(at)];
    if (MARKS.has(text) || (!text && level >= 0)) return this.#above[at] ?? "";
    // A new department does not inherit the last team of the one before.
    if (level >= 0) for (const inner of this.#grouped.slice(level + 1)) this.#above[inner] = "";
    return (this.#above[at] = raw);
  }
}
