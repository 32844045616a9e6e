import fc from "fast-check";
import { expect, test } from "vitest";
import { parseHours } from "./parse.js";

const DAYS = ["月", "火", "水", "木", "金", "土", "日", "祝日", "祝前日"];
const two = (number) => String(number).padStart(2, "0");
const time = (minutes) =>
  `${minutes < 1440 ? two(Math.floor(minutes / 60)) : `翌${Math.floor(minutes / 60) - 24}`}:${two(minutes % 60)}`;

const span = fc
  .tuple(
    fc.nat(1439),
    fc.integer({ min: 1, max: 1440 }),
    fc.nat(90),
    fc.constantFrom("", "料理", "ドリンク", "both"),
  )
  .map(([opens, length, early, kind]) => {
    const closes = opens + length;
    const lastOrder = Math.max(opens, closes - early);
    const orders =
      kind === "both"
        ? `料理L.O. ${time(lastOrder)} ドリンクL.O. ${time(closes)}`
        : `${kind}L.O. ${time(lastOrder)}`;
    const text = `${time(opens)}～${time(closes)}${kind && ` （${orders}）`}`;
    return { text, value: kind ? { opens, closes, lastOrder } : { opens, closes } };
  });
const group = fc.record({
  days: fc.subarray(DAYS, { minLength: 1 }),
  spans: fc.array(span, { minLength: 1, maxLength: 3 }),
});
const groups = fc.array(group, { minLength: 1, maxLength: 5 });
const written = (all) =>
  all.map(({ days, spans }) => `${days.join("、")}: ${spans.map(({ text }) => text).join("")}`).join("");

test("reads back any hours written in HotPepper's way", () => {
  fc.assert(
    fc.property(groups, (all) => {
      const schedule = parseHours(written(all));
      for (const day of DAYS) {
        const spans = all.filter(({ days }) => days.includes(day)).flatMap((one) => one.spans);
        expect(schedule.get(day) ?? []).toEqual(spans.map(({ value }) => value));
      }
    }),
    { seed: 1 },
  );
});

test("a remark anywhere makes the hours unknown, instead of half read", () => {
  fc.assert(
    fc.property(groups, fc.nat(), (all, position) => {
      const text = written(all);
      const at = position % (text.length + 1);
      expect(parseHours(`${text.slice(0, at)}※変更あり${text.slice(at)}`)).toBeUndefined();
    }),
    { seed: 2 },
  );
});

test.each([
  "",
  "月～金:",
  "11:00～22:00",
  "月: 11:00～22:00火:",
  "月: 11:00～14:00 （料理L.O. 15:00）",
  "月: 11:00～14:75",
])("%j is unknown", (text) => expect(parseHours(text)).toBeUndefined());
