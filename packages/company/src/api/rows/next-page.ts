import { nodeOf } from "../description/nodes.js";
import { leadsOn } from "../reply/paging/signs.js";
import { numberOf, promisesMore, saysMore } from "./clues.js";
import type { Page, Position } from "./pages.js";
import type { Plan } from "./plan.js";
import type { Seen } from "./tally.js";

const PAGES_AHEAD = 3;
const COUNTER_IN_LINK = /(?<=[?&](page|offset)=)\d+(?=&|$)/;

/** The next request of a load. */
export interface Step {
  position: Position;
  /** Nothing says that there is more. It is asked for to see the end, so "no such page" is an answer. */
  isProbe?: boolean;
  /** The API has said that this was all, and is asked again only because the last page was full. */
  isPastEnd?: boolean;
}

/** There is no next page. With `incomplete`, that is not because the end was seen. */
export interface End {
  incomplete?: string | undefined;
}

const lacking = (what: string): End => ({
  incomplete: `The API says that there is more, but gave no ${what}.`,
});

const at = ({ values }: Plan, keys: string[], value: unknown): Position => ({
  values: [...values, [keys, value]],
});

const valueOf = ({ values }: Position): unknown => values.at(-1)?.[1];

function byCursor(plan: Plan, style: Extract<Plan["style"], { by: "cursor" }>, page: Page, from: Position) {
  const { keys, field, member } = style;
  const sign = page.signs.find(({ path }) => path === field);
  const whole = field === undefined ? page.cursor : sign?.value;
  const cursor = member === undefined ? whole : nodeOf(whole)[member];
  const more = saysMore(page);
  if (more === false) return {};
  if (cursor === undefined || !leadsOn(cursor)) return more ? lacking("cursor") : {};
  const isStuck = JSON.stringify(cursor) === JSON.stringify(valueOf(from));
  if (page.marks.length === 0 && (isStuck || !more))
    return more && !(sign && promisesMore(sign)) ? lacking("new cursor") : {};
  return { position: at(plan, keys, cursor) };
}

/** For the styles in which we, and not the API, work out where the next page is. */
function byCounting(plan: Plan, page: Page, seen: Seen, position: Position, fresh: number): Step | End {
  const { total, rows, pages } = seen;
  const more = saysMore(page);
  const pageCount = numberOf(page, "pages");
  const isShort = total !== undefined && rows < total;
  if (fresh === 0) {
    const mayBeGap = plan.style.by === "page" && (more ?? (pageCount ?? 0) >= Number(valueOf(position)));
    if (mayBeGap) return { position, isProbe: !more };
    return more && total === undefined ? lacking("more rows") : {};
  }
  if (more) return { position };
  if (isShort) return { position, isProbe: true };
  if (more === false) return {};
  const isCounted = total !== undefined || (pageCount !== undefined && pages >= pageCount);
  if (!isCounted) return { position, isProbe: true };
  // A total can be stale, or stop at a limit of the API's own.
  const isFull = page.marks.length === (plan.fullSize ?? (pages > 1 ? seen.firstLength : undefined));
  return isFull || rows > (total ?? rows) ? { position, isProbe: true, isPastEnd: true } : {};
}

/** Where to go after `page`, which came from `from` and had `fresh` rows that are no overlap. */
export function nextStep(plan: Plan, page: Page, from: Position, seen: Seen, fresh: number): Step | End {
  const { style } = plan;
  // Every later request adds its own value to those of the plan.
  const isFirst = from.values.length <= plan.values.length;
  switch (style.by) {
    case "none":
      return { incomplete: style.doubt };
    case "link": {
      const { link } = page;
      if (link === undefined) return saysMore(page) ? lacking("link") : {};
      if (saysMore(page) === false) return {};
      if (page.marks.length === 0 && link === from.link) return {};
      return { position: { values: plan.values, link } };
    }
    case "cursor":
      return byCursor(plan, style, page, from);
    case "id": {
      const id = page.marks.at(-1)?.id;
      if (fresh > 0 && id === undefined)
        return saysMore(page) === false ? {} : lacking("id or cursor to go on from");
      return byCounting(plan, page, seen, at(plan, style.keys, id), fresh);
    }
    case "page": {
      const current = isFirst ? (style.start ?? 0) : Number(valueOf(from));
      return byCounting(plan, page, seen, at(plan, style.keys, current + 1), fresh);
    }
    case "offset": {
      const current = isFirst ? (style.start ?? 0) : Number(valueOf(from));
      const next = current + page.marks.length - (style.overlaps ? 1 : 0);
      return byCounting(plan, page, seen, at(plan, style.keys, next), fresh);
    }
  }
}

/** Whether a position counts rows from the start, so that it leads elsewhere once an earlier row comes or goes. */
export const countsRows = ({ style }: Plan, { link = "" }: Position): boolean =>
  style.by === "page" || style.by === "offset" || COUNTER_IN_LINK.test(link);

/** The positions after `position` that the total shows to exist, so that they can be fetched meanwhile. */
export function positionsAfter(position: Position, plan: Plan, seen: Seen): Position[] {
  const { style } = plan;
  const { total = 0, rows, firstLength, latestLength } = seen;
  if (firstLength === 0 || latestLength !== firstLength) return [];
  const length = Math.max(0, Math.min(PAGES_AHEAD, Math.ceil((total - rows) / firstLength) - 1));
  const steps = Array.from({ length }, (_unused, index) => index + 1);
  if (style.by === "link") {
    const { link = "" } = position;
    const [number, name] = COUNTER_IN_LINK.exec(link) ?? [];
    const stride = name === "page" ? 1 : firstLength;
    return (number ? steps : []).map((step) => ({
      ...position,
      link: link.replace(COUNTER_IN_LINK, `${Number(number) + step * stride}`),
    }));
  }
  if ((style.by !== "page" && style.by !== "offset") || style.start === undefined) return [];
  const stride = style.by === "page" ? 1 : firstLength;
  return steps.map((step) => at(plan, style.keys, Number(valueOf(position)) + step * stride));
}
