import type { ColumnType } from "@kumiki/core/toolset";
import { OTHER_WIDTH_BYTES } from "../sql/fold-width.js";
import { UTC } from "../sql/zones.js";
import { misshapenRow, scanRows } from "./scan.js";

/** The kinds of value that a column has held, as bits. */
export const Kind = {
  text: 1,
  boolean: 2,
  number: 4,
  notFinite: 8,
  date: 16,
  time: 32,
  timestamp: 64,
  timestamptz: 128,
  json: 256,
  /** An empty string, which in a column of numbers or dates means that there is none. */
  blank: 512,
} as const;

/** What all of a column's values so far have in common. It is JSON data, so that a later call can go on with it. */
export interface Profile {
  /** The field's name, after those of the objects around it. */
  path: string[];
  /** Tells apart columns that the source gave one name. */
  occurrence: number;
  declared?: ColumnType | undefined;
  kinds: number;
  /** The most digits before and after the point. */
  digits: number;
  scale: number;
  /** An integer needs more than 64 bits. */
  isHuge?: boolean;
  /** A number has more digits than a double. */
  isLong?: boolean;
  /** A time is finer than a microsecond. */
  isFine?: boolean;
  /** A number has commas between its thousands. */
  isGrouped?: boolean;
  /** The fewest digits after the point among the strings that have one, and whether one of them ends as 1.10 does. */
  quoted?: { scale: number; isPadded: boolean };
  /** A value has half-width kana, or full-width letters, digits or spaces. */
  hasOtherWidths?: boolean;
  /** A value is a JSON array. */
  hasLists?: boolean;
  /** For each offset, how many timestamps have it and the last of them. */
  offsets: Record<string, { count: number; last: string }>;
  /** The first value that could only be text. */
  firstText?: string;
  /** It was an object in some row, so its fields are other columns. */
  isParent?: boolean;
  /** Its name says that its strings are codes, even if they are all digits. */
  isCode: boolean;
}

export interface PlannedColumn {
  /** Its place among the staged columns. */
  index: number;
  name: string;
  type: string;
  profile: Profile;
}

const CODE_NAME =
  /(?:^|[^a-z])(?:zip|(?:zip|post|postal|bar)?code|phone|tel|telephone|mobile|fax|version|sku|isbn)(?:[^a-z]|$)|郵便|電話|コード|우편|전화|코드/;

export const newProfile = (path: string[], occurrence = 0, declared?: ColumnType): Profile => ({
  path,
  occurrence,
  declared,
  kinds: 0,
  digits: 0,
  scale: 0,
  offsets: {},
  isCode: !declared && CODE_NAME.test((path.at(-1) ?? "").replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase()),
});

/** A leading zero or plus sign makes it a code or a phone number. */
const PLAIN_NUMBER = /^(?!-0$)-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const GROUPED_NUMBER = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
/** Under such a name, 101,102 is a list. */
const LIST_NAME = /(?:^|[^a-z])ids?$|[a-z]I[Dd]s?$/;
const SLASHED_DATE = /^\d{4}\/\d\d?\/\d\d?(?: \d\d?:\d\d(?::\d\d)?)?$/;
const SCIENTIFIC = /^-?(\d+)(?:\.(\d+))?e([+-]?\d+)$/i;
/** Without a point or a plus sign, 1e5 may be an id and 1E-05 a room. */
const SURELY_SCIENTIFIC = /^-?\d(?:\.\d+e[+-]?|e\+)\d+$/i;
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?`;
const TIME = new RegExp(`^(?:${CLOCK}|24:00:00)$`);
const DATE_TIME = new RegExp(
  String.raw`^(?!0000)\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:[T ]${CLOCK}(Z| UTC|[+-](?:0\d|1[0-5])(?:[0-5]\d|(?::[0-5]\d){1,2})?)?)?$`,
);
const FINER_THAN_MICROSECONDS = /\.\d{6}0*[1-9]/;

function observeDigits(profile: Profile, text: string): void {
  const point = text.indexOf(".");
  const digits = (point < 0 ? text.length : point) - (text[0] === "-" ? 1 : 0);
  if (digits > profile.digits) profile.digits = digits;
  if (point >= 0 && text.length - point - 1 > profile.scale) profile.scale = text.length - point - 1;
  if (text.length <= 15) return;
  if (point < 0 && BigInt.asIntN(64, BigInt(text.slice(0, 30))) !== BigInt(text.slice(0, 30)))
    profile.isHuge = true;
  if (!profile.isLong && String(Number(text)) !== text) profile.isLong = true;
}

function observeQuoted(profile: Profile, text: string): void {
  const point = text.indexOf(".");
  if (point < 0) return;
  const scale = text.length - point - 1;
  const quoted = (profile.quoted ??= { scale, isPadded: false });
  quoted.scale = Math.min(quoted.scale, scale);
  quoted.isPadded ||= scale > 1 && text.endsWith("0");
}

const significantDigits = (text: string) => text.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");

function observeScientific(profile: Profile, text: string): boolean {
  const [, whole, fraction = "", exponent] = SCIENTIFIC.exec(text) ?? [];
  if (whole === undefined) return false;
  // DuckDB needs room for the digits before the point, even if the exponent then moves them behind it.
  profile.digits = Math.max(profile.digits, whole.length + Math.max(0, Number(exponent)));
  profile.scale = Math.max(profile.scale, fraction.length - Number(exponent));
  profile.isHuge ||= profile.digits > 18;
  return true;
}

/** Only a day after the 28th may be one that its month lacks. */
const isRealDay = (text: string) =>
  (text[8] !== "3" && !text.startsWith("29", 8)) || new Date(text.slice(0, 10)).getUTCDate() > 28;

/** `Z`, `+09` and `+0900` as `+00:00` and `+09:00`. */
const offsetOf = (written: string) =>
  /^Z|UTC|^.00:?(?:00)?$/.test(written)
    ? UTC
    : `${written.slice(0, 3)}:${written.slice(3).replace(":", "").slice(0, 2) || "00"}`;

/** Nearly every timestamp has the offset of the one before it. */
let latest = { written: "Z", offset: UTC };

function kindOfMoment(profile: Profile, text: string): number {
  if (!DATE_TIME.test(text) || !isRealDay(text)) return Kind.text;
  if (text.length === 10) return Kind.date;
  if (text.length > 26 && FINER_THAN_MICROSECONDS.test(text)) profile.isFine = true;
  if (!text.endsWith(latest.written)) {
    const [, written] = DATE_TIME.exec(text) ?? [];
    if (written === undefined) return Kind.timestamp;
    latest = { written, offset: offsetOf(written) };
  }
  const seen = (profile.offsets[latest.offset] ??= { count: 0, last: text });
  seen.count++;
  seen.last = text;
  return Kind.timestamptz;
}

/** JavaScript reads an escape for half of a surrogate pair, but DuckDB refuses it. */
const escapesHalfPair = (json: string) =>
  json.includes("\\u") && /\\ud[89a-f]/i.test(json.replace(/\\\\|\\ud[89ab]..\\ud[c-f]../gi, ""));

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return !escapesHalfPair(text);
  } catch {
    return false;
  }
}

function kindOfString(profile: Profile, text: string): number {
  const { declared } = profile;
  if (text === "") return Kind.blank;
  if (declared === "json") return isJson(text) ? Kind.json : Kind.text;
  if (text[4] === "-" && text[7] === "-") return kindOfMoment(profile, text);
  // Its timestamps stay text, but they tell the zone in which a query should read them.
  if (declared === "text") return Kind.text;
  if (PLAIN_NUMBER.test(text) && !profile.isCode) {
    observeDigits(profile, text);
    if (!declared) observeQuoted(profile, text);
    return Kind.number;
  }
  if (
    !declared &&
    !profile.isCode &&
    GROUPED_NUMBER.test(text) &&
    !LIST_NAME.test(profile.path.at(-1) ?? "")
  ) {
    profile.isGrouped = true;
    observeDigits(profile, text.replaceAll(",", ""));
    return Kind.number;
  }
  if (!declared && SLASHED_DATE.test(text))
    return kindOfMoment(profile, text.replace(/\b\d\b/g, "0$&").replaceAll("/", "-"));
  // A JSON number that is very large or very precise arrives as a string.
  if (!declared && !profile.isCode && SURELY_SCIENTIFIC.test(text)) {
    observeScientific(profile, text);
    profile.isLong ||= significantDigits(text) !== significantDigits(String(Number(text)));
    return Kind.number;
  }
  // Undeclared, 10:30 may be a score.
  if ((declared === "time" || text.length >= 8) && TIME.test(text) && !FINER_THAN_MICROSECONDS.test(text))
    return Kind.time;
  if (declared === "float" || declared === "decimal") {
    if (observeScientific(profile, text)) return Kind.number;
    if (/^(?:NaN|-?Infinity|-0)$/.test(text)) return Kind.notFinite;
  }
  const isMoment = declared === "date" || declared === "timestamp" || declared === "timestamptz";
  return isMoment && /^-?infinity$/.test(text) ? Kind[declared] : Kind.text;
}

/** Adds the values of a JSON array of rows, in UTF-8, to the profiles of their columns. */
export function observeRows(profiles: Profile[], json: Buffer): void {
  // Numbers and dates are ASCII, so they can be told without decoding anything else.
  const bytes = json.toString("latin1");
  const decode = (start: number, end: number) => JSON.parse(json.toString("utf8", start, end)) as string;
  function findOtherWidth(from: number): number {
    OTHER_WIDTH_BYTES.lastIndex = from;
    return OTHER_WIDTH_BYTES.exec(bytes)?.index ?? bytes.length;
  }
  let otherWidthAt = findOtherWidth(0);

  scanRows(json, (column, start, end) => {
    const profile = profiles[column];
    if (!profile) throw misshapenRow();
    if (otherWidthAt < end) [profile.hasOtherWidths, otherWidthAt] = [true, findOtherWidth(end)];
    const first = bytes[start];
    if (first === '"') {
      if (profile.kinds & Kind.text) return;
      const text = profile.declared === "json" ? decode(start, end) : bytes.slice(start + 1, end - 1);
      const kind = kindOfString(profile, text);
      profile.kinds |= kind;
      if (kind === Kind.text) profile.firstText = decode(start, end).slice(0, 40).toWellFormed();
    } else if (first === "t" || first === "f") profile.kinds |= Kind.boolean;
    else if (first === "[" || first === "{") {
      profile.kinds |= Kind.json;
      profile.hasLists ||= first === "[";
    } else if (first !== "n") {
      const text = bytes.slice(start, end);
      profile.kinds |= Kind.number;
      if (!(text.includes("e") && observeScientific(profile, text))) observeDigits(profile, text);
    }
  });
}
