/** In the order of `Date.getUTCDay`. */
export const WEEKDAYS = "日月火水木金土";
export const HOLIDAY = "祝日";
export const HOLIDAY_EVE = "祝前日";

/** A pattern for one item of a day list. The holidays come first, because their names contain 日. */
export const DAY_ITEM = `${HOLIDAY_EVE}|${HOLIDAY}|[${WEEKDAYS}](?:~[${WEEKDAYS}])?`;

/** Evens out character widths and tildes, and drops the spaces. */
export const compact = (text: string): string =>
  text.normalize("NFKC").replace(/〜/g, "~").replace(/\s/g, "");

/** The days of an item such as 金 or 月~木. A range may run past Sunday. */
export function daysOf(item: string): string[] {
  const [first = "", last] = item.split("~");
  if (!last) return [first];
  const week = WEEKDAYS.repeat(2);
  const start = week.indexOf(first);
  return week.slice(start, week.indexOf(last, start) + 1).split("");
}
