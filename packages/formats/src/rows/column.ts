// Gives a column a type only if every one of its values fits it.
import { isPartialDate } from "./dates.js";
import { isCode } from "./numbers.js";
import { halfWidth, isNumber, parseValue, type RawValue, textOf, type Value } from "./values.js";

/** The types that a column can be read as. */
export type ColumnType =
  "text" | "boolean" | "integer" | "decimal" | "float" | "date" | "time" | "timestamp" | "timestamptz";

/** A column of a table that `readRows` reads. */
export interface Column {
  /** The column's name, from its heading. */
  name: string;
  /** The type that fits all of its cells. */
  type: ColumnType;
}

interface Conclusion {
  type: ColumnType;
  note?: string | undefined;
  /** The type of the numbers in a column of text, if a cast would lose or round some, such as 1,200. */
  numbers?: ColumnType | undefined;
}

/** How many cells are of one kind, and the first of them. */
interface Tally {
  count: number;
  row: number;
  text: string;
}

/** What some cells have in common, which bears on the column's type or its note. */
type Trait =
  | "code"
  | "comma"
  | "serial"
  | "partialDate"
  | "monthFirst"
  | "dayFirst"
  | "eitherFirst"
  | "rounded"
  | "merged"
  | "formatted"
  | "spaced";

const NUMBERS: ColumnType[] = ["integer", "decimal", "float"];

/** A column that has two types of one list takes the later. */
const WIDENINGS: ColumnType[][] = [NUMBERS, ["date", "timestamp"]];

/** Their digits are no amount, even where none starts with a zero. */
const CODE_HEADING =
  /郵便番号|〒|電話(?:番号)?$|우편 ?번호|전화(?:번호)?$|연락처|バージョン|버전|(?:^|[\s_])(?:zip|post(?:al)?[ _]?code|zip[ _]?code|phone|tel|fax|version)(?:[ _]?(?:number|no\.?|番号))?$/i;

const DATE_HEADING = /日付?$|일자?$|날짜|date/i;

/** A name that is spaced out to fill its cell, as in 青 森. */
export const SPACED_OUT = /^(?:[^\s!-~]\s+)+\S$/;

const LONGEST_QUOTE = 80;

export const quoted = (text: string, longest = LONGEST_QUOTE): string =>
  `"${text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text}"`.replaceAll("\n", " ");

const cellAt = ({ text, row }: Tally) => `${quoted(text)} in row ${row}`;

function tally<Key>(tallies: Map<Key, Tally>, key: Key, text: string, row: number): void {
  const known = tallies.get(key);
  if (known) known.count++;
  else tallies.set(key, { count: 1, row, text });
}

const countOf = (tallies: Iterable<Tally>) => [...tallies].reduce((sum, { count }) => sum + count, 0);

/** Sees each value of a column, and then says what the column is. */
export class ColumnSurvey {
  readonly #types = new Map<Value["type"], Tally>();
  readonly #units = new Map<string, Tally>();
  readonly #signs = new Map<string, Tally>();
  readonly #traits = new Map<Trait, Tally>();

  constructor(readonly name: string) {}

  add(raw: RawValue, value: Value, row: number, isMerged: boolean): void {
    const text = textOf(raw);
    tally(this.#types, value.type, text, row);
    if (isNumber(value)) {
      // A sheet stores 12% as 0.12, so there a bare 0.12 is the same thing. Typed by hand, a bare 12 may be.
      const unit = value.unit ?? (typeof raw === "string" && Number(value.value) !== 0 ? "" : undefined);
      if (unit !== undefined) tally(this.#units, unit, text, row);
      if (value.negatedBy) tally(this.#signs, value.negatedBy, text, row);
      if (/^[34]\d{4}$/.test(text)) tally(this.#traits, "serial", text, row);
      if (text !== value.value && Number(text) !== Number(value.value))
        tally(this.#traits, "formatted", text, row);
      if (isMerged) tally(this.#traits, "merged", text, row);
      if (value.type === "float" && /E\+1\d$/.test(value.value)) tally(this.#traits, "rounded", text, row);
    } else if (value.type === "text") {
      if (isPartialDate(text)) tally(this.#traits, "partialDate", text, row);
      else if (/^-?[\d.]+,\d+$/.test(text)) tally(this.#traits, "comma", text, row);
      else if (isCode(halfWidth(text))) tally(this.#traits, "code", text, row);
      else if (SPACED_OUT.test(text)) tally(this.#traits, "spaced", text, row);
    } else if (
      "readings" in value &&
      value.readings &&
      value.readings.monthFirst !== value.readings.dayFirst
    ) {
      const { monthFirst, dayFirst } = value.readings;
      tally(this.#traits, monthFirst ? (dayFirst ? "eitherFirst" : "monthFirst") : "dayFirst", text, row);
    }
  }

  /** A trait, if every cell of a type has it. */
  #throughout(trait: Trait, type: ColumnType): Tally | undefined {
    const cells = this.#traits.get(trait);
    return cells?.count === this.#types.get(type)?.count ? cells : undefined;
  }

  /** The type that most cells have, and the cells that do not fit it. */
  #commonest(): { type: ColumnType; fitting: number; odd: Tally[] } {
    const groups = [...this.#types.keys()].flatMap((seen) => {
      if (seen === "blank" || seen === "text") return [];
      const types = (WIDENINGS.find((list) => list.includes(seen)) ?? [seen]).filter((type) =>
        this.#types.has(type),
      );
      const odd = [...this.#types].filter(([type]) => type !== "blank" && !types.includes(type));
      const fitting = countOf(types.flatMap((type) => this.#types.get(type) ?? []));
      return { type: types.at(-1) ?? seen, fitting, odd: odd.map(([, cells]) => cells) };
    });
    return groups.sort((a, b) => b.fitting - a.fitting)[0] ?? { type: "text", fitting: 0, odd: [] };
  }

  /** Why values that each have a meaning have none together. */
  #conflict(): string | undefined {
    const [monthFirst, dayFirst, either] = (["monthFirst", "dayFirst", "eitherFirst"] as const).map((trait) =>
      this.#traits.get(trait),
    );
    if (monthFirst && dayFirst)
      return `${cellAt(monthFirst)} has the month first and ${cellAt(dayFirst)} the day`;
    if (either && !monthFirst && !dayFirst)
      return `${cellAt(either)} is ambiguous: it may have the month or the day first`;
    const [first, second] = [...this.#units].filter(([unit]) => unit || this.#units.has("%"));
    return first && second && `${cellAt(first[1])} and ${cellAt(second[1])} have different units`;
  }

  /** How its numbers were read, where a person might read them otherwise. */
  #remarks(): string[] {
    const [blank, percent] = [this.#types.get("blank"), this.#units.get("%")];
    const [merged, rounded] = [this.#traits.get("merged"), this.#traits.get("rounded")];
    const [unit] = [...this.#units.keys()].filter((unit) => unit && unit !== "%");
    const serial = DATE_HEADING.test(this.name) ? this.#throughout("serial", "integer") : undefined;
    return [
      serial && `${cellAt(serial)} may be a date that lost its format, counted in days from 1899-12-30`,
      unit && `the unit is ${unit}`,
      percent && "percentages are fractions (5% is 0.05)",
      this.#signs.size > 0 && `a number with ${[...this.#signs.keys()].join(" or ")} is negative`,
      blank && `${quoted(blank.text)} is null`,
      merged &&
        `a number merged over several cells, such as ${cellAt(merged)}, is in each, so a sum repeats it`,
      rounded && `${cellAt(rounded)} may be an id whose digits were lost when the file was saved`,
    ].filter((remark) => typeof remark === "string");
  }

  /** `note` continues a sentence that begins with the column's name. */
  conclude(): Conclusion {
    const { type, fitting, odd } = this.#commonest();
    const asText = (reason?: string) => ({
      type: "text" as const,
      note: reason && `is text, because ${reason}`,
    });
    if (type === "text") {
      const [partial, comma] = [this.#throughout("partialDate", type), this.#throughout("comma", type)];
      const spaced = this.#traits.get("spaced");
      if (spaced && spaced.count > 1)
        return {
          type,
          note: String.raw`has spaces inside names. Compare and join on regexp_replace(name, '[\s　]', '', 'g')`,
        };
      if (partial) return asText(`${cellAt(partial)} is ambiguous as a date: its year cannot be told`);
      return asText(comma && `${cellAt(comma)} is ambiguous: it may be a list, or have a decimal comma`);
    }
    const isNumeric = NUMBERS.includes(type);
    const others = countOf(odd);
    const isAllCodes = others === this.#traits.get("code")?.count && type === "integer";
    // (1), (2) and (3) number the items of a list.
    const isList =
      type === "integer" &&
      this.#signs.get("( )")?.count === fitting &&
      this.#signs.get("( )")?.text.length === 3;
    if (isList || (isNumeric && CODE_HEADING.test(halfWidth(this.name)))) return asText();
    const [firstOdd] = odd.sort((a, b) => a.row - b.row);
    if (firstOdd) {
      const more = others > 1 ? `, and neither are ${others - 1} more` : "";
      const problem = isAllCodes ? "is a code" : `is not a ${isNumeric ? "number" : type}${more}`;
      // A few numbers among words need no explaining.
      if (fitting * 4 < others) return asText();
      const needsCopy = isNumeric && !isAllCodes && this.#traits.has("formatted") && !this.#conflict();
      return { ...asText(`${cellAt(firstOdd)} ${problem}`), numbers: needsCopy ? type : undefined };
    }
    const conflict = this.#conflict();
    if (conflict) return asText(conflict);
    const remarks = this.#remarks();
    return { type, note: remarks.length > 0 ? `is ${type}: ${remarks.join("; ")}` : undefined };
  }

  /** A cell as JSON data of the type that `conclude` gave. */
  convert(raw: RawValue, type: ColumnType, decimalComma: boolean): string | number | boolean | null {
    if (type === "text") {
      const text = textOf(raw);
      return /^[０-９][０-９－]*$/.test(text) ? halfWidth(text) : text || null;
    }
    const parsed = parseValue(raw, decimalComma);
    if (!("value" in parsed) || (NUMBERS.includes(type) && !isNumber(parsed))) return null;
    const { value } = parsed;
    if (type === "boolean") return value === "true";
    if (type === "float" || (type === "integer" && Number.isSafeInteger(Number(value)))) return Number(value);
    const inOrder =
      "readings" in parsed && this.#traits.has("dayFirst") ? (parsed.readings?.dayFirst ?? value) : value;
    return type === "timestamp" && parsed.type === "date" ? `${inOrder}T00:00:00` : inOrder;
  }
}
