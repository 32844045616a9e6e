// A spreadsheet's numbers as Excel shows them.
import { dateFromSerial, format, getFormatInfo, tokenize } from "numfmt";
import type { Cell, RichText } from "./model.js";
import { formatNumber } from "./numbering.js";
import { plainText } from "./render/inline.js";

export interface Workbook {
  /** Day 0 is 1904-01-01, as in files from old Macs. */
  date1904?: boolean | undefined;
  /** Of the Excel that saved it, which some formats depend on. See `languageOf`. */
  language?: "ja" | "ko" | undefined;
}

const DATE = "yyyy-mm-dd";
const DAY = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_DAY = 2_958_465;
/** A larger number in a time format is a date of which only the time is shown. */
const LONGEST_TOTAL_DAYS = 1000;
/** Excel allows 255 characters. The memory that numfmt takes grows with the square of the length. */
const LONGEST_CODE = 1000;

/** The formats that a file names only by number. Those that follow the reader's region are in ISO order. */
// prettier-ignore
const BUILT_IN: Record<number, string> = {
  1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "#,##0", 6: "#,##0", 7: "#,##0.00", 8: "#,##0.00",
  9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
  14: DATE, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
  18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: `${DATE} h:mm`, 32: "h:mm", 33: "h:mm:ss",
  37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00", 41: "#,##0", 42: "#,##0", 43: "#,##0.00", 44: "#,##0.00",
  45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
};

const ERA_SHORT = "[$-411]ge.m.d";
const ERA_LONG = "[$-411]ggge年m月d日";

// prettier-ignore
const LOCAL: Record<"ja" | "ko", Record<number, string>> = {
  ja: {
    5: "¥#,##0", 6: "¥#,##0", 7: "¥#,##0.00", 8: "¥#,##0.00", 42: "¥#,##0", 44: "¥#,##0.00",
    27: ERA_SHORT, 36: ERA_SHORT, 50: ERA_SHORT, 57: ERA_SHORT,
    28: ERA_LONG, 29: ERA_LONG, 51: ERA_LONG, 54: ERA_LONG, 58: ERA_LONG,
    31: "yyyy年m月d日", 32: "h時mm分", 33: "h時mm分ss秒",
    34: "yyyy年m月", 52: "yyyy年m月", 55: "yyyy年m月", 35: "m月d日", 53: "m月d日", 56: "m月d日",
  },
  ko: {
    5: "₩#,##0", 6: "₩#,##0", 7: "₩#,##0.00", 8: "₩#,##0.00", 42: "₩#,##0", 44: "₩#,##0.00",
    31: "yyyy년 mm월 dd일", 32: "h시 mm분", 33: "h시 mm분 ss초",
  },
};

/** Each era's first day as a serial number, its first year, and its name for `g`, `gg` and `ggg`. */
const ERAS: [firstDay: number, year: number, names: string[]][] = [
  [43_586, 2019, ["R", "令", "令和"]],
  [32_516, 1989, ["H", "平", "平成"]],
  [9856, 1926, ["S", "昭", "昭和"]],
  [4595, 1912, ["T", "大", "大正"]],
  [-Infinity, 1868, ["M", "明", "明治"]],
];

/** A workbook does not record its language, but the name of its first font shows it. */
export function languageOf(fontName: string): Workbook["language"] {
  if (/[가-힣]|Malgun|Gulim|Dotum|Batang/i.test(fontName)) return "ko";
  return /[ぁ-ヿ]|明朝|MS P?(?:Gothic|Mincho)|Meiryo|Yu (?:Gothic|Mincho)/i.test(fontName) ? "ja" : undefined;
}

/** The code of a format that the file does not spell out. */
export function builtInFormat(id: number, { language }: Workbook = {}): string {
  const isLocalDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return (language && LOCAL[language][id]) ?? BUILT_IN[id] ?? (isLocalDate ? DATE : "General");
}

/** The number that Excel stores for an ISO 8601 date or time. */
export function serialOf(iso: string, { date1904 }: Workbook = {}): number {
  const dated = /^\d\d:/.test(iso) ? `1899-12-30T${iso}` : iso;
  const days = (Date.parse(dated.includes("T") ? dated.replace(/Z?$/, "Z") : dated) - DAY_ZERO) / DAY;
  // Excel counts a 29 February 1900, and writes a time alone on the day before 1900.
  if (days < 61) return Math.max(days - 1, days % 1);
  return date1904 ? days - DAYS_FROM_1900_TO_1904 : days;
}

/** Many formats show that a number is negative only by its colour, which text does not have. */
export const withSign = (text: string, value: number): string =>
  value < 0 && /[1-9]/.test(text) && !/[-−－▲△▼▽↓(（減]|CR|マイナス/.test(text) ? `-${text}` : text;

/** Excel keeps 15 digits, where its General format would show only 11. */
const general = (value: number) => String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** What stands for the codes that numfmt does not know: the Japanese era, its year and the local weekday. */
function localPart(token: string, serial: number, code: string, { language }: Workbook): string | undefined {
  if (/^a{3,}$/i.test(token)) {
    const isKorean =
      /\[\$-(?:0*412|ko)/i.test(code) || (language === "ko" && !/\[\$-(?:0*411|ja)/i.test(code));
    const day = (isKorean ? "토일월화수목금" : "土日月火水木金").charAt(Math.floor(serial) % 7);
    return token.length === 3 ? day : day + (isKorean ? "요일" : "曜日");
  }
  const [, firstYear = 0, names = []] = ERAS.find(([firstDay]) => serial >= firstDay) ?? [];
  if (/^g+$/i.test(token)) return names[Math.min(token.length, 3) - 1];
  if (!/^e+$/i.test(token) || !(language === "ja" || /g|\[\$-(?:\w*411|ja)/i.test(code))) return undefined;
  const year = dateFromSerial(serial)[0] - firstYear + 1;
  return year === 1 && /gannen/i.test(code) ? "元" : String(year).padStart(token.length, "0");
}

function dateFormatter(given: string, workbook: Workbook): (value: number) => Cell {
  // 4/1/24 is another day in another country, and F800 is the reader's own long date.
  const code = given
    .replace(/^(?:\[\$-\w+\])?(?:[md]{1,2}\\?[-/.]){2}y+/i, DATE)
    .replace(/^\[\$-(?:F800|x-sysdate)\].*/i, builtInFormat(31, workbook));
  const tokens = tokenize(code);
  const parts = tokens.filter(({ type }) => String(type) === "DATETIME").map(({ raw }) => raw);
  const hasLocalParts = parts.some((part) => /^[age]/i.test(part));
  const hasDay =
    parts.some((part) => /^[ydage]|^mmm/i.test(part)) || !parts.some((part) => /^[hs]/i.test(part));
  const elapsed = parts.some((part) => /^s/i.test(part)) ? "[h]:mm:ss" : "[h]:mm";
  const isDuration = /\[[hms]+\]/i.test(code);

  return (value) => {
    // In the 1904 system Excel shows negative times, which is why time sheets use it.
    if (isDuration || (!hasDay && value < 0))
      return { text: (value < 0 ? "-" : "") + format(code, Math.abs(value)).trim(), value };
    const serial = hasDay && workbook.date1904 ? value + DAYS_FROM_1900_TO_1904 : value;
    if (serial < 0 || serial > LAST_DAY) return { text: general(value), value };
    const local = ({ type, raw }: (typeof tokens)[number]) => {
      const part = String(type) === "DATETIME" ? localPart(raw, serial, code, workbook) : undefined;
      return part ? `"${part}"` : raw;
    };
    const iso = hasDay ? (Number.isInteger(serial) ? DATE : `${DATE}"T"hh:mm:ss`) : "hh:mm:ss";
    const text = format(hasLocalParts ? tokens.map(local).join("") : code, serial).trim();
    if (hasDay || serial < 1) return { text, value: { date: format(iso, serial) } };
    // Excel drops whole days, so a total or a night shift's end of 25:30 shows as 1:30.
    return { text: serial < LONGEST_TOTAL_DAYS ? `${text} (${format(elapsed, serial)})` : text, value };
  };
}

function formatter(code: string, workbook: Workbook): (value: number) => Cell {
  if (/^(?:general|@|)$/i.test(code)) return (value) => ({ text: general(value), value });
  if (/^\[DBNum1\](?:\[\$-[\w-]+\])?General$/i.test(code))
    return (value) => ({ text: formatNumber(value, "japaneseCounting"), value });
  // This throws now, rather than for each cell, if the code makes no sense.
  format(code, 0);
  if (getFormatInfo(code).isDate) return dateFormatter(code, workbook);
  return (value) => {
    const text = withSign(format(code, value).trim(), value);
    // A format such as ;;; is a way to hide a cell.
    return { text: text || value === 0 ? text : [{ text: general(value), hidden: true }], value };
  };
}

/** Returns what makes a cell, with its text and its typed value, of a number in this format. Keep it for reuse. */
export function numberFormatter(code: string, workbook: Workbook = {}): (value: number) => Cell {
  if (code.length > LONGEST_CODE) return formatter("General", workbook);
  // Some programs write the names that Japanese and Korean Excel show.
  const standard = code
    .replace(/G\/(?:標準|표준)/g, "General")
    .replace(/\[[赤青緑黄黒白紫]\]|\[[가-힣]+\]/g, "");
  try {
    return formatter(standard, workbook);
  } catch {
    // A format that cannot be understood does not make the number less true.
    return formatter("General", workbook);
  }
}

/** Returns what a format such as `@"様"` does to text, or nothing if it leaves text as it is, as most do. */
export function textFormatter(code: string): ((text: RichText) => RichText) | undefined {
  if (code.length > LONGEST_CODE) return undefined;
  const shown = format(code, "\0", { throws: false, invalid: "\0" }).trim();
  if (shown === "\0") return undefined;
  const [before = "", after] = shown.split("\0");
  if (after !== undefined) return (text) => [before, text, after].flat();
  return (text) => [before, { text: plainText(text), hidden: true }];
}
