import { amenitiesOf } from "../shop/amenities.js";
import { summaryOf } from "../shop/summary.js";
import type { Criteria } from "./criteria.js";
import type { Hit } from "./scan.js";

export function rowOf({ shop, distance, open }: Hit, { features }: Criteria) {
  return Object.assign(summaryOf(shop), {
    distance_m: distance,
    open_until: open?.until,
    last_order: open?.lastOrder,
    caveat: open?.caveat,
    amenities: features?.length ? amenitiesOf(shop, features) : undefined,
  });
}

export type Row = ReturnType<typeof rowOf>;
type Form = (row: Row, criteria: Criteria) => Partial<Row>;

const essential: Form = ({ id, name, address, station, url, party_capacity, caveat }, { party_size }) => ({
  id,
  name,
  address,
  station,
  url,
  // Without these two, a doubtful shop would pass for a sure one.
  party_capacity: party_size && party_capacity === "unknown" ? party_capacity : undefined,
  caveat,
});

const adding =
  (base: Form, ...fields: (keyof Row)[]): Form =>
  (row, criteria) => ({
    ...base(row, criteria),
    ...Object.fromEntries(fields.map((field) => [field, row[field]])),
  });

const brief = adding(essential, "genre", "budget", "distance_m");
const linked = adding(brief, "menu_url", "party_capacity", "open_until", "last_order");

/** The page is the same without its referral tag, which is a tenth of a short row. */
export const tersest: Form = (row, criteria) => ({
  ...essential(row, criteria),
  url: row.url.replace(/\?vos=\w+$/, ""),
});

/** The ways to shorten a row, fullest first. */
export const FORMS: Form[] = [
  adding(linked, "photo_url", "closed", "access"),
  linked,
  brief,
  essential,
  tersest,
];

/** What the photo cards show. */
export const cardOf = adding(linked, "photo_url", "access", "slogan");
