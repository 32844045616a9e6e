import { stringifyJson } from "./values.js";

/** The most characters that a result may have. */
export const RESULT_LIMIT = 20_000;

/** How many characters a tool's result may fill without being cut. The rest is left for core's own notes. */
export const RESULT_BUDGET = RESULT_LIMIT - 200;

/** How many characters a value takes as JSON. */
export const sizeOf = (value: unknown): number => stringifyJson(value).length;

/** Deeper than any JSON that is read, so only a value that contains itself gets there. */
export const ENDLESS_DEPTH = 300;

/** Roughly the length of a value as JSON. Counting stops once it is past `limit`. */
export function roughSize(value: unknown, limit: number, depth = 0): number {
  if (typeof value === "string") return value.length + 3;
  if (typeof value !== "object" || value === null) return 5;
  if (depth > ENDLESS_DEPTH) return Number.POSITIVE_INFINITY;
  let size = 3;
  if (Array.isArray(value)) {
    for (const item of value) if ((size += roughSize(item, limit - size, depth + 1)) > limit) break;
    return size;
  }
  for (const key in value) {
    size += key.length + 3 + roughSize(value[key as keyof object], limit - size, depth + 1);
    if (size > limit) break;
  }
  return size;
}

/** Exact up to `limit`. A far larger value is not written out only to learn that it is over. */
export function sizeUpTo(value: unknown, limit: number): number {
  const farOver = 4 * Math.max(limit, 100);
  return roughSize(value, farOver) > farOver ? farOver : sizeOf(value);
}

/** No JSON is more than this many times its `roughSize`: an escape has six characters. */
const LONGEST_ESCAPE = 6;

/** Whether JSON data has at most `limit` characters. It is written out only if its rough size leaves a doubt. */
export const fitsIn = (value: unknown, limit: number): boolean =>
  roughSize(value, limit) * LONGEST_ESCAPE <= limit || sizeUpTo(value, limit) <= limit;

/** The leading items that fit into `budget` characters as a JSON array. */
export function takeFitting<Item>(items: Iterable<Item>, budget: number): Item[] {
  const taken: Item[] = [];
  let size = 1;
  for (const item of items) {
    size += sizeOf(item) + 1;
    if (size > budget) break;
    taken.push(item);
  }
  return taken;
}

/** The longest start of `text` that fits into `budget` characters as a JSON string, in whole code points. */
export function fittingStart(text: string, budget: number): string {
  let end = Math.max(0, Math.min(text.length, budget - 2));
  for (let size; end > 0 && (size = sizeOf(text.slice(0, end))) > budget;) {
    end = Math.min(end - 1, Math.floor((end * budget) / size));
  }
  return text.slice(0, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end);
}

/** The text if it fits into `budget` characters as a JSON string, and otherwise its start and an ellipsis. */
export const ellipsize = (text: string, budget: number): string =>
  sizeOf(text) > budget ? `${fittingStart(text, budget - 1)}…` : text;

/** One page of a long text, ending at a line where it can. `nextOffset` is absent on the last page. */
export function pageOf(text: string, offset: number, budget: number): { text: string; nextOffset?: number } {
  const start = fittingStart(text.slice(offset), budget);
  if (offset + start.length >= text.length) return { text: start };
  const lineEnd = start.lastIndexOf("\n") + 1;
  const page = lineEnd > start.length / 2 ? start.slice(0, lineEnd) : start;
  return { text: page, nextOffset: offset + page.length };
}
