import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connect } from "../test/open.js";
import { createWorkspace } from "../test/workspace.js";
import { findDates } from "./dates.js";

const MONTHS = ["202608", "202609", "202610", "202612"];
const workspace = createWorkspace({
  ...Object.fromEntries(
    MONTHS.flatMap((month) => [
      [`재고실사_${month}.csv`, "품목코드,창고,수량\nAL-1,부산,3\n"],
      [`棚卸_${month}.csv`, "品番,倉庫,数量\nAL-1,千葉,3\n"],
      [`expenses_${month.replace(/..$/, "-$&")}.md`, "Taxis and trains."],
    ]),
  ),
  "議事録_20261105.md": "値上げを延期する。",
  "議事録_20261112.md": "値上げを延期する。",
  "notice.md": "창립 10년을 맞아 매월 첫째 월요일에 모인다.",
});
let docs;
beforeAll(async () => void (docs = await connect(workspace.env)));
afterAll(() => docs.close().finally(workspace.remove));

test.for([
  ["2026년 12월 재고실사", "재고실사_202612.csv"],
  ["2026년 9월 재고실사", "재고실사_202609.csv"],
  ["2026年9月の棚卸", "棚卸_202609.csv"],
  ["２０２６年１０月　棚卸", "棚卸_202610.csv"],
  ["棚卸 2026/9", "棚卸_202609.csv"],
  ["2026年11月5日の議事録", "議事録_20261105.md"],
  ["議事録 2026-11-12", "議事録_20261112.md"],
  ["expenses for September 2026", "expenses_2026-09.md"],
  ["Dec 2026 expenses", "expenses_2026-12.md"],
])("%s finds %s first", async ([query, path]) => {
  const { results, notFound, missingWords } = await docs.search(query);
  expect({ path: results[0].path, notFound, missingWords }).toEqual({ path });
});

test("any day is found as Intl writes it in each language", () => {
  const days = fc.date({ min: new Date("1990-01-01"), max: new Date("2090-01-01"), noInvalidDate: true });
  const property = fc.property(days, fc.constantFrom("ja", "ko", "en-US", "en-GB"), (day, locale) => {
    const written = day.toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }).toLowerCase();
    const compact = day.toISOString().slice(0, 10).replaceAll("-", "");
    expect(findDates(`(${written})`).map(({ others }) => others[0])).toEqual([compact]);
  });
  fc.assert(property, { seed: 1 });
});

test.for(["so-2026-09", "2026-13", "2026-0912", "v1.2026.9", "12026年9月", "summary 2026"])(
  "%s is no date",
  (text) => {
    expect(findDates(text)).toEqual([]);
  },
);
