import { compact, DAY_ITEM, daysOf } from "./days.js";

export const DAY_MINUTES = 24 * 60;

/** In minutes from the midnight that begins the business day, so 翌2:00 is 1560. */
export interface Span {
  opens: number;
  closes: number;
  /** For food, or for drinks where only that is given. */
  lastOrder?: number;
}

/** By weekday (月), holiday (祝日) and holiday's eve (祝前日). */
export type Schedule = Map<string, Span[]>;

// Nothing separates groups or spans: 月~金:11:30~14:0018:00~22:00(料理L.O.21:00)土:17:00~翌2:00
const TIME = String.raw`翌?[0-2]?\d:[0-5]\d`;
const LAST_ORDERS = String.raw`\((?:料理L\.O\.(?<food>${TIME}))?(?:ドリンクL\.O\.(?<drinks>${TIME}))?\)`;
const TOKEN = new RegExp(
  `(?<days>(?:${DAY_ITEM})(?:、(?:${DAY_ITEM}))*):(?=${TIME})|(?<from>${TIME})~(?<to>${TIME})(?:${LAST_ORDERS})?`,
  "gy",
);

function minutesOf(time: string): number {
  const [hours, minutes] = time.replace("翌", "").split(":");
  return Number(hours) * 60 + Number(minutes) + (time.startsWith("翌") ? DAY_MINUTES : 0);
}

function readSpan(from: string, to: string, order: string | undefined): Span | undefined {
  const opens = minutesOf(from);
  const onOrAfter = (earliest: number, time: string) =>
    minutesOf(time) + (minutesOf(time) < earliest ? DAY_MINUTES : 0);
  const closes = onOrAfter(opens + 1, to);
  if (closes <= opens || closes > 2 * DAY_MINUTES) return undefined;
  if (!order) return { opens, closes };
  const lastOrder = onOrAfter(opens, order);
  return lastOrder <= closes ? { opens, closes, lastOrder } : undefined;
}

/** Reads a shop's `open` field. Unless all of it is understood, the answer is `undefined`. */
export function parseHours(open: string): Schedule | undefined {
  const text = compact(open);
  const schedule: Schedule = new Map();
  let days: string[] = [];
  let understood = 0;
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    understood += token.length;
    if (groups.days) {
      days = groups.days.split("、").flatMap(daysOf);
      continue;
    }
    const span = readSpan(groups.from ?? "", groups.to ?? "", groups.food ?? groups.drinks);
    if (!span || days.length === 0) return undefined;
    for (const day of days) schedule.set(day, [...(schedule.get(day) ?? []), span]);
  }
  return schedule.size > 0 && understood === text.length ? schedule : undefined;
}
