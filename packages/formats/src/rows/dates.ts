// Dates and times as people type them, in ISO 8601.

export interface TypedDate {
  type: "date" | "time" | "timestamp" | "timestamptz";
  value: string;
  /** Set where the year comes last. A date such as 1/4/2024 has both readings, and only its column can choose. */
  readings?: { monthFirst: string | undefined; dayFirst: string | undefined };
}

/** The year before each era's first. */
// prettier-ignore
const ERAS: Record<string, number> = { 令: 2018, R: 2018, 平: 1988, H: 1988, 昭: 1925, S: 1925, 大: 1911, T: 1911, 明: 1867, M: 1867 };
const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const KANJI_DIGITS = "〇一二三四五六七八九";

const YEAR_FIRST =
  /^([12]\d{3}|9999) ?(?:([-/.]) ?(\d\d?) ?\2 ?(\d\d?)\.?|[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일])(?!\d)/;
/** Not with hyphens, since S1-2-3 is more often a shelf or a part. */
const ERA_FIRST =
  /^(令和?|平成?|昭和?|大正?|明治?|[RHSTM])\.? ?(\d\d?|元) ?[年./] ?(\d\d?) ?[月./] ?(\d\d?)(?!\d) ?日?/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2([12]\d{3})(?!\d)/;
const NAMED_MONTH = /^(?:(\d\d?)[- ]([a-z]{3,9})\.?|([a-z]{3,9})\.? (\d\d?)),?[- ]([12]\d{3})(?!\d)/i;
const WEEKDAY = /^ ?(?:\((?:[月火水木金土日](?:曜日?)?|[월화수목금토일](?:요일)?|[a-z]{3})\)|.曜日|.요일)/i;
const TIME =
  /^(午前|午後|오전|오후)? ?(\d\d?)(?::|[時시] ?)(\d\d?)(?:[分분]|(?<=\d\d))(?:[: ]?(\d\d?)(\.\d{1,9})?[秒초]?)? ?(AM|PM)? ?(Z|UTC|JST|KST|[-+]\d\d(?::?\d\d)?)?$/i;
const ZONES: Record<string, string> = { Z: "Z", UTC: "Z", JST: "+09:00", KST: "+09:00" };

const padded = (number: number | string) => String(number).padStart(2, "0");

function dayOf(...parts: (number | string | undefined)[]): string | undefined {
  const [year = 0, month = 0, day = 0] = parts.map(Number);
  const exists =
    month >= 1 && month <= 12 && day >= 1 && Date.UTC(year, month - 1, day) < Date.UTC(year, month);
  return exists ? `${year}-${padded(month)}-${padded(day)}` : undefined;
}

/** 二十三 or 二〇二四, in figures. */
function inFigures(kanji: string): string {
  const figures = kanji.replace(/[^十]/g, (digit) => String(KANJI_DIGITS.indexOf(digit)));
  const [tens, ones] = figures.split("十");
  return ones === undefined ? figures : `${tens || 1}${ones || 0}`;
}

/** The day that a text starts with, as it reads with the month first and with the day first if that matters. */
function leadingDay(text: string): { length: number; days: (string | undefined)[] } | undefined {
  let match;
  let days;
  if ((match = YEAR_FIRST.exec(text))) {
    days = [dayOf(match[1], match[3] ?? match[5], match[4] ?? match[6])];
  } else if ((match = ERA_FIRST.exec(text))) {
    const [, era = "", year, month, day] = match;
    const nth = year === "元" ? 1 : Number(year);
    days = [nth > 0 ? dayOf((ERAS[era.charAt(0).toUpperCase()] ?? 0) + nth, month, day) : undefined];
  } else if ((match = YEAR_LAST.exec(text))) {
    days = [dayOf(match[4], match[1], match[3]), dayOf(match[4], match[3], match[1])];
  } else if ((match = NAMED_MONTH.exec(text))) {
    const name = (match[2] ?? match[3] ?? "").toLowerCase();
    days = [dayOf(match[5], 1 + MONTHS.findIndex((month) => month.startsWith(name)), match[1] ?? match[4])];
  }
  return match && days ? { length: match[0].length, days } : undefined;
}

function parseTime(text: string): { time: string; zone: string } | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, halfBefore, hours, minutes = "", seconds = "0", fraction = "", halfAfter, offset = ""] = match;
  const half = halfBefore ?? halfAfter;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (/後|후|p/i.test(half) ? 12 : 0) : Number(hours);
  const zone =
    ZONES[offset.toUpperCase()] ??
    (offset && `${offset.slice(0, 3)}:${offset.length > 3 ? offset.slice(-2) : "00"}`);
  return { time: `${padded(hour)}:${padded(minutes)}:${padded(seconds)}${fraction}`, zone };
}

/** `text` has half-width characters. */
export function parseDate(typed: string): TypedDate | undefined {
  const text = typed.replace(/[〇一二三四五六七八九十]{1,8}(?=[年月日])/g, inFigures);
  const { length = 0, days } = leadingDay(text) ?? {};
  const rest = days
    ? text
        .slice(length)
        .replace(WEEKDAY, "")
        .replace(/^T|^,? +/, "")
    : text;
  const clock = rest ? parseTime(rest) : undefined;
  if (!days) return clock && !clock.zone ? { type: "time", value: clock.time } : undefined;
  if (rest && !clock) return undefined;

  const [monthFirst, dayFirst] = days.map(
    (day) => day && (clock ? `${day}T${clock.time}${clock.zone}` : day),
  );
  const value = monthFirst ?? dayFirst;
  if (!value) return undefined;
  const type = clock ? (clock.zone ? "timestamptz" : "timestamp") : "date";
  return days.length > 1 ? { type, value, readings: { monthFirst, dayFirst } } : { type, value };
}

/** A date that a spreadsheet stores, which is in ISO 8601 already. */
export const storedDate = (value: string): TypedDate => ({
  type: value.includes("T") ? "timestamp" : value.includes(":") ? "time" : "date",
  value,
});

/** Such as 24/4/1 or 4月1日, which lack a year that can be told. */
export const isPartialDate = (text: string): boolean =>
  /^\d\d?(?:[/.-]\d\d?[/.-]\d\d?|\/\d\d?|[月월] ?\d\d?[日일])$/.test(text);
