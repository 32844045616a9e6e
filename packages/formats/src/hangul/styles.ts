// HWP and HWPX store the same model, as binary records and as XML. Both readers fill in these styles.
import type { Marks } from "../blocks.js";
import { ListCounter, type ListLevel } from "../numbering.js";

/** Hangul's number formats by their names in HWPX, in the order of their codes in HWP. */
const NUMBER_FORMATS = new Map([
  ["DIGIT", "decimal"],
  ["CIRCLED_DIGIT", "decimalEnclosedCircle"],
  ["ROMAN_CAPITAL", "upperRoman"],
  ["ROMAN_SMALL", "lowerRoman"],
  ["LATIN_CAPITAL", "upperLetter"],
  ["LATIN_SMALL", "lowerLetter"],
  ["CIRCLED_LATIN_CAPTION", "upperLetterEnclosedCircle"],
  ["CIRCLED_LATIN_SMALL", "lowerLetterEnclosedCircle"],
  ["HANGUL_SYLLABLE", "ganada"],
  ["CIRCLED_HANGUL_SYLLABLE", "ganadaEnclosedCircle"],
  ["HANGUL_JAMO", "chosung"],
  ["CIRCLED_HANGUL_JAMO", "chosungEnclosedCircle"],
  ["HANGUL_PHONETIC", "koreanCounting"],
  ["IDEOGRAPH", "japaneseCounting"],
  ["CIRCLED_IDEOGRAPH", "ideographEnclosedCircle"],
  ["DECAGON_CIRCLE", "koreanTraditional"],
  ["DECAGON_CIRCLE_HANJA", "ideographTraditional"],
]);

/** The format that has this code in HWP or this name in HWPX, as `formatNumber` knows it. */
export const numberFormatOf = (key: number | string = 0): string =>
  (typeof key === "number" ? [...NUMBER_FORMATS.values()][key] : NUMBER_FORMATS.get(key)) ?? "decimal";

/** In Hangul's label, `^2` stands for the second level's number, and `^n` for all the numbers down to its own. */
export function listLevel(
  label: string,
  format: number | string | undefined,
  depth: number,
  start = 1,
): ListLevel {
  const path = Array.from({ length: depth + 1 }, (_, at) => `%${at + 1}`).join(".");
  const pattern = label
    .replace(/\^(10|\d)/g, "%$1")
    .replaceAll("^n", path)
    .replaceAll("^N", `${path}.`);
  return { format: numberFormatOf(format), pattern, start };
}

export interface ParagraphShape {
  /** `NONE`, `OUTLINE`, `NUMBER` or `BULLET`. */
  head: string;
  /** From 0. */
  level: number;
  numbering: number;
}

export interface Numbering {
  /** It counts on from the list before it. */
  continues: boolean;
  levels: ListLevel[];
}

export class Styles {
  readonly characters = new Map<number, Marks>();
  readonly paragraphs = new Map<number, ParagraphShape>();
  readonly numberings = new Map<number, Numbering>();
  /** The numbering that the current section gives to outline paragraphs. */
  outline = 1;
  readonly #headingLevels = new Map<number, number>();
  readonly #counters = new Map<Numbering, ListCounter>();
  readonly #lastCounters = new Map<string, ListCounter>();

  addStyle(id: number, names: (string | undefined)[]): void {
    const level = names
      .map((name = "") => /^(?:heading|outline|개요|제목) ?(\d)$/i.exec(name)?.[1])
      .find(Boolean);
    if (level) this.#headingLevels.set(id, Number(level));
  }

  /** What stands before the next paragraph of this shape and style. It advances the count, so call it in order. */
  next(
    shapeId: number,
    styleId: number,
  ): { number?: string | undefined; depth?: number; heading?: number | undefined } {
    const { head = "NONE", level = 0, numbering = 0 } = this.paragraphs.get(shapeId) ?? {};
    const heading = this.#headingLevels.get(styleId);
    if (head === "OUTLINE") return { number: this.#count(head, this.outline, level), heading: level + 1 };
    if (head === "NUMBER") return { number: this.#count(head, numbering, level), depth: level, heading };
    return head === "BULLET" ? { number: "-", depth: level, heading } : { heading };
  }

  #count(head: string, id: number, level: number): string | undefined {
    const numbering = this.numberings.get(id);
    if (!numbering) return undefined;
    const before = numbering.continues ? this.#lastCounters.get(head) : undefined;
    const counter = this.#counters.get(numbering) ?? before ?? new ListCounter();
    this.#counters.set(numbering, counter);
    this.#lastCounters.set(head, counter);
    return counter.next(numbering.levels, level);
  }
}
