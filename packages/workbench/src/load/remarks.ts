// What the model must know about a new table's columns in order to query them correctly.
import { serverZone } from "@kumiki/core/internal";
import { listNames, quoteName } from "../sql/names.js";
import { offsetsOf, UTC, zoneForDuckDb } from "../sql/zones.js";
import { Kind, type PlannedColumn } from "./profile.js";

/** Such as ¥1,200, ▲500, 3,5 or 2026年4月1日, whose meaning is left to the query. */
const LOOKS_TYPED =
  /^[-▲△¥₩$€£]*\d[\d,.]* ?[%円원]$|^[▲△¥₩$€£]-?\d[\d,.]*$|^\d{4}[/.年년] ?\d\d?[/.月월] ?\d\d?(?:[日일 ]|$)|^[\d.]+,\d+$/;

function isUnexpectedText({
  type,
  profile: { kinds, declared, firstText = "", isCode },
}: PlannedColumn): boolean {
  if (type !== "VARCHAR") return false;
  if (declared) return declared !== "text";
  const hasOthers = kinds & (Kind.number | Kind.date | Kind.timestamptz | Kind.timestamp);
  return (
    hasOthers !== 0 ||
    (!isCode && (LOOKS_TYPED.test(firstText.normalize("NFKC")) || /^[１-９][０-９]*$/.test(firstText)))
  );
}

export function remarksOnTypes(columns: PlannedColumn[], zone: string | undefined): (string | false)[] {
  const texts = columns
    .filter(isUnexpectedText)
    .map(({ name, profile: { firstText } }) => (firstText ? `${name} (${JSON.stringify(firstText)})` : name));
  const unfolded = columns.flatMap(({ name, type, profile }) =>
    type === "VARCHAR" && profile.hasOtherWidths ? name : [],
  );
  const list = columns.find(({ type, profile }) => type === "JSON" && profile.hasLists);
  const time = columns.find(({ type }) => type === "TIMESTAMPTZ");
  const isForeignUtc = zone === UTC && offsetsOf(serverZone())(Date.now()) !== UTC;
  return [
    texts.length > 0 &&
      `These are text, and sort as text, because not every value is a plain number or date: ${listNames(texts, 200)}.`,
    unfolded[0] !== undefined &&
      `Half-width kana or full-width letters, digits or spaces are in ${listNames(unfolded, 200)}, so = and LIKE can miss rows. ` +
        `Compare, join and group on fold_width(${quoteName(unfolded[0])}), which makes ﾀｸｼｰ タクシー and Ａ１ A1.`,
    list !== undefined &&
      `For a row per item of a JSON list: SELECT item->>'field' FROM t, unnest(${quoteName(list.name)}::JSON[]) u(item). A plain item is item->>'$'.`,
    isForeignUtc &&
      "Times are in UTC, as they came, and so are ::date, month() and bare dates. " +
        `For local days, write: ${time ? quoteName(time.name) : "column"} AT TIME ZONE '${zoneForDuckDb(serverZone())}'.`,
  ];
}
