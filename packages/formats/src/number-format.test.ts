import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInFormat, numberFormatter, textFormatter } from "./number-format.js";

const APRIL_FIRST = 45_383;

test.each([
  ["#,##0;[Red]#,##0", -500, "-500"],
  ["#,##0;[赤]#,##0", -1500, "-1,500"],
  ['#,##0;"▲"#,##0', -500, "▲500"],
  ["#,##0_);(#,##0)", -500, "(500)"],
  ["#,##0円", 1200, "1,200円"],
  ["0.00", 1.005, "1.01"],
  ["000-0000", 600_001, "060-0001"],
  ["General", 123_456_789_012, "123456789012"],
  ["General", 0.1 + 0.2, "0.3"],
  ["[DBNum1]General", 51_200, "五万千二百"],
  ["aaa", APRIL_FIRST, "月"],
  ["m/d(aaaa)", APRIL_FIRST, "4/1(月曜日)"],
  ["[$-412]aaa", APRIL_FIRST + 6, "일"],
  ['[$-411]ggge"年"m"月"d"日"', APRIL_FIRST, "令和6年4月1日"],
  ["[$-411]gee.mm.dd", 43_585, "H31.04.30"],
  ['[$-ja-JP-x-gannen]ggge"年"m"月"', 43_586, "令和元年5月"],
  ["[$-411]ggge", 32_515, "昭和64"],
  ["[h]:mm", 1.0625, "25:30"],
  ["[h]:mm", -0.0625, "-1:30"],
  ["h:mm", 1.0625, "1:30 (25:30)"],
  ["h:mm:ss", 7, "0:00:00 (168:00:00)"],
  ["h:mm", APRIL_FIRST + 0.375, "9:00"],
  ["h:mm", 0.375, "9:00"],
  ["d/m/yy", APRIL_FIRST, "2024-04-01"],
  ["yyyy/m/d", -3, "-3"],
  ['0"', 7, "7"],
])("%s shows %d as %s", (code, value, text) => {
  expect(numberFormatter(code)(value).text).toBe(text);
});

test("a cell keeps its typed value beside what it shows", () => {
  expect(numberFormatter("0%")(0.155)).toEqual({ text: "16%", value: 0.155 });
  expect(numberFormatter(builtInFormat(57, { language: "ja" }))(APRIL_FIRST + 0.5)).toEqual({
    text: "R6.4.1",
    value: { date: "2024-04-01T12:00:00" },
  });
});

test("dates and weekdays agree with the calendar in both date systems", () => {
  const weekday = new Intl.DateTimeFormat("ja", { weekday: "short", timeZone: "UTC" });
  fc.assert(
    fc.property(fc.integer({ min: 61, max: 80_000 }), fc.boolean(), (serial, date1904) => {
      const day = new Date((date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)) + serial * 86_400_000);
      expect(numberFormatter("yyyy-mm-dd aaa", { date1904 })(serial).text).toBe(
        `${day.toISOString().slice(0, 10)} ${weekday.format(day)}`,
      );
    }),
    { seed: 1 },
  );
});

test("a format far longer than Excel allows leaves the cell as it is", () => {
  const code = `@${"0円".repeat(100_000)}`;
  expect([numberFormatter(code)(1.5), textFormatter(code)]).toEqual([{ text: "1.5", value: 1.5 }, undefined]);
});
