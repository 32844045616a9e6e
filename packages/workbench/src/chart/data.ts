import { ToolError } from "@kumiki/core/subprocess";
import type { Column } from "@kumiki/core/toolset";
import { visible } from "@kumiki/drawing";
import { SERIES_COLORS } from "./picture.js";

const MAX_LABEL_LENGTH = 200;
/** Larger numbers would overflow as an axis is worked out. */
const MAX_NUMBER = 1e100;

/** One column of a query's result, as SQL's text for each value. */
export interface ChartColumn extends Column {
  texts: (string | null)[];
}

export interface Series {
  name: string;
  /** `undefined` where there is no number to draw. */
  values: (number | undefined)[];
  /** The same as a person reads them. */
  shown: string[];
}

export const isNumeric = ({ type }: Column): boolean =>
  type === "integer" || type === "decimal" || type === "float";

/** Text on one line, and never blank, so that every mark has a name. */
export function labelOf(text: string | null): string {
  const label = text === null ? "(null)" : visible(text.replace(/[\s\p{Cc}]+/gu, " ")).trim() || "(empty)";
  if (label.length <= MAX_LABEL_LENGTH) return label;
  throw new ToolError(`The label "${label.slice(0, 20)}…" has over ${MAX_LABEL_LENGTH} characters.`, {
    advice: "Shorten it in the query, with left().",
  });
}

/** Exact numbers all get up to two places as money does, as in 12.50 and 7.00, unless every one is whole. */
function exactFormat(texts: (string | null)[]): Intl.NumberFormat {
  const [, fraction = ""] = texts.find((text) => /\.0*[1-9]/.test(text ?? ""))?.split(".") ?? [];
  return new Intl.NumberFormat("en", {
    minimumFractionDigits: Math.min(fraction.length, 2),
    maximumFractionDigits: 20,
  });
}

const rounded = new Intl.NumberFormat("en", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
} as Intl.NumberFormatOptions);

export function seriesOf(column: ChartColumn): Series {
  const { name, type, texts } = column;
  if (!isNumeric(column) && texts.some((text) => text !== null)) {
    throw new ToolError(`The column ${name} is ${type}, but the values of a chart must be numbers.`, {
      advice: `Select the category first, then a number for each series. Cast ${name} to a number or, for a series for each of its values, PIVOT on it.`,
    });
  }
  const values = texts.map((text) =>
    text !== null && Math.abs(Number(text)) < MAX_NUMBER ? Number(text) : undefined,
  );
  // Given text, the formatter keeps the digits that a double would lose.
  const formatter = type === "float" ? rounded : exactFormat(texts);
  const format = (text: unknown) => formatter.format(text as number);
  const shown = texts.map((text, row) => (values[row] === undefined ? "" : format(text)));
  return { name: labelOf(name), values, shown };
}

export function allSeries(columns: ChartColumn[]): Series[] {
  if (columns.length <= SERIES_COLORS.length) return columns.map(seriesOf);
  throw new ToolError(
    `That is ${columns.length} series, and colours tell at most ${SERIES_COLORS.length} apart.`,
    {
      advice: "Select fewer columns, or draw several charts.",
    },
  );
}

/** Each row's category. Dates lose only the part that is the same nothing in all of them, such as `00:00:00`. */
export function categoriesOf({ name, type, texts }: ChartColumn, most: number): string[] {
  if (texts.length > most) {
    throw new ToolError(`${name} gives ${texts.length} categories, and this chart can label ${most}.`, {
      advice:
        "Group the rows or keep the largest. A line chart takes more points if its first column is a date or a number.",
    });
  }
  let labels = texts;
  const endings = type === "date" || type?.startsWith("timestamp") ? [/ 00:00:00([+-][\d:]+)?$/, /-01$/] : [];
  for (const ending of endings) {
    if (!labels.every((label) => label === null || ending.test(label))) break;
    labels = labels.map((label) => label && label.replace(ending, ""));
  }
  return labels.map(labelOf);
}
