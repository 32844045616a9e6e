import holidayJp from "@holiday-jp/holiday_jp";
import { ToolError } from "@kumiki/core/toolset";
import { WEEKDAYS } from "./days.js";
import { DAY_MINUTES } from "./parse.js";

const MINUTE_MS = 60_000;
const DAY_MS = DAY_MINUTES * MINUTE_MS;
const JAPAN_OFFSET_MINUTES = 9 * 60;
const HOLIDAYS_KNOWN = { from: 1971, to: 2049 };
const ISO = /^(\d{4}-\d\d-\d\d)[T ](\d?\d:\d\d)(?::[0-5]\d(?:\.\d+)?)? ?(Z|([+-])([01]\d):?([0-5]\d)?)?$/i;

/** A moment as one business day sees it. */
export interface BusinessTime {
  weekday: string;
  /** Which of the month's such weekdays it is, counting from 1. */
  week: number;
  isHoliday: boolean;
  isHolidayEve: boolean;
  /** Since the midnight that began the day. */
  minute: number;
}

export interface Moment {
  label: string;
  /** The small hours also belong to the business day before. */
  times: [today: BusinessTime, yesterday: BusinessTime];
}

// Each `clock` is a Date whose UTC fields show Japan's time, so that the host's zone plays no part.
const daysAfter = (clock: Date, days: number) => new Date(clock.getTime() + days * DAY_MS);
const isHoliday = (clock: Date) => clock.toISOString().slice(0, 10) in holidayJp.holidays;

function businessTime(clock: Date, daysBack: number): BusinessTime {
  const day = daysAfter(clock, -daysBack);
  return {
    weekday: WEEKDAYS.charAt(day.getUTCDay()),
    week: Math.ceil(day.getUTCDate() / 7),
    isHoliday: isHoliday(day),
    isHolidayEve: isHoliday(daysAfter(day, 1)),
    minute: daysBack * DAY_MINUTES + clock.getUTCHours() * 60 + clock.getUTCMinutes(),
  };
}

function readClock(text: string): Date | undefined {
  const [, date, time = "", zone, sign, hours = 0, minutes = 0] = ISO.exec(text.normalize("NFKC")) ?? [];
  // Date would take 30 February for a day in March.
  if (!date || new Date(date).toJSON()?.slice(0, 10) !== date) return undefined;
  const offset = zone
    ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
    : JAPAN_OFFSET_MINUTES;
  const written = Date.parse(`${date}T${time.padStart(5, "0")}Z`);
  return Number.isNaN(written) ? undefined : new Date(written + (JAPAN_OFFSET_MINUTES - offset) * MINUTE_MS);
}

/** Reads an ISO date and time, which is in Japan's time unless it has an offset. */
export function parseMoment(text: string): Moment {
  const clock = readClock(text);
  if (!clock) {
    throw new ToolError(`open_at "${text}" is not a valid ISO date and time.`, {
      advice: "Give both, as in 2027-01-15T19:00. That is Japan's time; add Z or an offset for another zone.",
    });
  }
  const { from, to } = HOLIDAYS_KNOWN;
  if (clock.getUTCFullYear() < from || clock.getUTCFullYear() > to) {
    throw new ToolError(`Japan's holidays are known only from ${from} to ${to}.`, {
      advice: "Check the year of open_at.",
    });
  }
  const today = businessTime(clock, 0);
  const kinds = [
    today.weekday,
    today.isHoliday && "public holiday",
    today.isHolidayEve && "eve of a holiday",
  ];
  return {
    label: `${clock.toISOString().slice(0, 16)}+09:00 (${kinds.filter(Boolean).join(", ")})`,
    times: [today, businessTime(clock, 1)],
  };
}
