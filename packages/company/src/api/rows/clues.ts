// What one page says about the others.
import { isRecord } from "@kumiki/core/internal";
import { flagIn, type Kind, leadsOn, numberIn, plain, type Sign } from "../reply/paging/signs.js";
import type { PageData } from "../reply/page.js";

type Page = Omit<PageData, "rows"> & { headers: Record<string, string | undefined> };

export const signsOf = ({ signs }: Page, kind: Kind): Sign[] =>
  signs.filter(({ kinds }) => kinds.includes(kind));

export const fieldOf = ({ path, isHeader }: Sign): string =>
  isHeader ? path.replace(/^the (x-)?| header$/g, "") : (path.split(".").at(-1) ?? "");

export const numberOf = (page: Page, kind: Kind): number | undefined =>
  signsOf(page, kind).flatMap(({ value }) => numberIn(value) ?? [])[0];

/** A 0 or 1 in these is a position, such as that of the last row, and no flag. */
const MAY_BE_NUMBER = /^(next|(last|end|final)(page)?)$/;

export const isFlagged = (page: Page, kind: Kind, flag: boolean): boolean =>
  signsOf(page, kind).some(
    (sign) =>
      flagIn(sign.value) === flag &&
      (numberIn(sign.value) === undefined || !MAY_BE_NUMBER.test(plain(fieldOf(sign)))),
  );

/** The fields that lead on, the surest first. The Link header is read by `nextLink`. */
export const pointersOf = (page: Page): Sign[] =>
  [...signsOf(page, "next"), ...signsOf(page, "cursor")].filter(
    ({ path, value }) => path !== "the link header" && typeof value !== "boolean",
  );

/** Whether the page has a link or a cursor to follow. */
export const pointsOn = (page: Page): boolean =>
  nextLink(page) !== undefined || pointersOf(page).some(({ value }) => leadsOn(value));

/** Whether a pointer is given only while there is a next page. A mere `cursor` is given on the last one too. */
export const promisesMore = (sign: Sign): boolean =>
  sign.kinds.includes("next") || plain(fieldOf(sign)) === "next";

/** Whether the page says that there is more, or that there is none. */
export function saysMore(page: Page): boolean | undefined {
  const remaining = numberOf(page, "remaining");
  if (isFlagged(page, "more", true) || isFlagged(page, "last", false) || remaining) return true;
  if (isFlagged(page, "more", false) || isFlagged(page, "last", true) || remaining === 0) return false;
  const pointers = pointersOf(page).filter(promisesMore);
  return pointers.length > 0 ? pointers.some(({ value }) => leadsOn(value)) : undefined;
}

function linkIn(sign: Sign): string | undefined {
  const { value } = sign;
  const link = isRecord(value) ? (value.href ?? value.url ?? value.uri ?? value.link) : value;
  if (typeof link !== "string" || !leadsOn(link)) return undefined;
  const name = plain(fieldOf(sign));
  if (isRecord(value) || /^https?:\/\//i.test(link) || /(link|ur[il]|href|path)$/.test(name)) return link;
  // A cursor in base64 can begin with a slash too.
  return /^(next(page)?|hydranext)$/.test(name) && /^[\w/.-]*\?\S+=|^\/[\w.-]+\/[\w./-]+$/.test(link)
    ? link
    : undefined;
}

export function nextLink(page: Page): string | undefined {
  for (const [, url, parameters = ""] of (page.headers.link ?? "").matchAll(/<([^<>]*)>([^<]*)/g)) {
    const relations = /;\s*rel\s*=\s*(?:["']([^"']*)|([^\s;,]*))/i.exec(parameters)?.slice(1).join(" ") ?? "";
    if (/(^|\s)next(\s|$)/i.test(relations)) return url;
  }
  return pointersOf(page).map(linkIn).find(Boolean);
}

const RANGE = "the content-range header";

/** Which field of the first page says how many rows there are in all. */
export function findTotal(page: Page, askedSize: number | undefined): string | undefined {
  // An API that was not asked to count may say 0.
  const isStated = (count: number | undefined) =>
    count !== undefined && (count > 0 || page.marks.length === 0);
  const stated = (kind: Kind) =>
    signsOf(page, kind).filter(
      ({ path, value, isLowerBound }) =>
        isStated(numberIn(value)) && !isLowerBound && !/estimate/i.test(path),
    );
  const totals = stated("total");
  // Beside a filtered count, the total is that of the whole collection.
  const total = totals.find(({ path }) => /filter/i.test(path)) ?? totals[0];
  if (total) return total.path;
  if (totalAt(page, RANGE) !== undefined) return RANGE;

  // These may also be a sum of money, the size of a page, or the number on this one.
  const counts = stated("count");
  const count = counts.find((sign) => plain(fieldOf(sign)) === "total") ?? counts[0];
  const amount = numberIn(count?.value);
  if (!count) return undefined;
  const isTotal = plain(fieldOf(count)) === "total";
  if (amount === page.marks.length) return isTotal ? count.path : undefined;
  const isAboutRows = page.paging?.reasons.some((reason) => reason.endsWith(`(${count.path})`));
  return isAboutRows && (isTotal || amount !== askedSize) ? count.path : undefined;
}

export const totalAt = (page: Page, path: string | undefined): number | undefined =>
  numberIn(
    path === RANGE
      ? /\/(\d+)$/.exec(page.headers["content-range"] ?? "")?.[1]
      : page.signs.find((sign) => sign.path === path)?.value,
  );
