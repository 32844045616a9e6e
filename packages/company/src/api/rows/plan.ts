import { isRecord } from "@kumiki/core/internal";
import { USUAL_PAGE_SIZES } from "../../service/page-sizes.js";
import { type Control, givenValue, labelOf, nameOf, takesNumber } from "../reply/paging/controls.js";
import { leadsOn, numberIn, plain, type Sign } from "../reply/paging/signs.js";
import { fieldOf, findTotal, numberOf, pointersOf, saysMore, signsOf, totalAt } from "./clues.js";
import { type Start, withRole } from "./first-page.js";
import type { Page, Pages, Position } from "./pages.js";

/** How one page leads to the next. `keys` is the way to the parameter in a call's arguments. */
export type Style =
  | { by: "link" }
  /** `field` is the reply's, and `member` the cursor's place in it if it is an object. */
  | { by: "cursor"; keys: string[]; field: string | undefined; member?: string }
  | { by: "id"; keys: string[] }
  /** `start` is the first page's own number. It is absent until the second page has shown whether that is 0 or 1. */
  | { by: "page"; keys: string[]; start: number | undefined }
  /** With `overlaps`, each page is asked for from the last row of the one before, which shows if the rows moved. */
  | { by: "offset"; keys: string[]; start: number | undefined; overlaps: boolean }
  /** `doubt` says why there may be more all the same. */
  | { by: "none"; doubt: string | undefined };

/** What the first page taught. It is JSON data. */
export interface Plan {
  style: Style;
  /** What every later request sets. */
  values: Position["values"];
  totalField: string | undefined;
  /** How many rows a full page has. */
  fullSize: number | undefined;
  /** The size that the first request asked for. */
  asked?: { keys: string[]; size: number | undefined } | undefined;
}

const bare = (name: string) => plain(name).replace(/^(odata)?(next|end|start)|(token|number|no|num)$/g, "");

/** The parameter that takes a pointer: the one of the same name, or else the one for cursors. */
function parameterFor(name: string, value: unknown, controls: Control[]): Control | undefined {
  const candidates = controls.filter(({ role }) => role !== "size");
  const sameName = (one: Control) =>
    plain(nameOf(one)) === plain(name) || plain(nameOf(one)) === plain(name).replace(/^next/, "");
  const isCount = numberIn(value) !== undefined && /page$|offset|start|position/.test(bare(name) || "");
  return (
    candidates.find(sameName) ??
    candidates.find((one) => one.role && bare(nameOf(one)) === bare(name)) ??
    (isCount
      ? undefined
      : (withRole(controls, "cursor") ??
        (plain(name).endsWith("id") ? withRole(controls, "after") : undefined)))
  );
}

function cursorStyle(page: Page, controls: Control[]): Style | undefined {
  for (const sign of pointersOf(page).filter(({ value }) => leadsOn(value))) {
    const { path: field, value } = sign;
    for (const [member, inner] of Object.entries(isRecord(value) && !/key$/i.test(field) ? value : {})) {
      const control = leadsOn(inner) ? parameterFor(member, inner, controls) : undefined;
      if (control?.role) return { by: "cursor", keys: control.keys, field, member };
    }
    const control = parameterFor(fieldOf(sign), value, controls);
    if (control) return { by: "cursor", keys: control.keys, field };
  }
  return undefined;
}

/** Without a description, a reply's own `offset`, `page` or `next_cursor` is taken to name the parameter. */
function echoedControls(page: Page, { client, operation, call, controls }: Pages): Control[] {
  const { api } = client;
  if (!api.contractOf(operation).isOpen) return [];
  const control = (name: string, role: Control["role"]) => ({
    keys: [call.body === undefined ? "query" : "body", name],
    role,
    shape: api.schemas.shapeOf([]),
    required: false,
  });
  const withoutNext = (sign: Sign) =>
    fieldOf(sign).replace(/^next[_-]?(.)/i, (_all, first: string) => first.toLowerCase());
  // Beside a page number, `next: 2` is the next of them.
  const isPageNumber = (sign: Sign) =>
    plain(fieldOf(sign)) === "next" && typeof sign.value === "number" && withRole(controls, "page");
  return [
    ...pointersOf(page)
      .filter((sign) => !isPageNumber(sign))
      .map((sign) => control(plain(fieldOf(sign)) === "next" ? "cursor" : withoutNext(sign), "cursor")),
    ...signsOf(page, "position").map((sign) =>
      /page/i.test(fieldOf(sign))
        ? control(fieldOf(sign).replace(/^current_?page$/i, "page"), "page")
        : control(fieldOf(sign), "offset"),
    ),
  ];
}

function countingStyle(control: Control, { page, position }: Start, pages: Pages, hasTotal: boolean): Style {
  const { keys, shape, role } = control;
  const set = position.values.findLast(([one]) => one.join() === keys.join());
  const sent = numberIn(set ? set[1] : givenValue(pages.call, control));
  const isFromOne = numberIn(shape.get("minimum")) === 1;
  const echoed = signsOf(page, "position").find(
    (sign) => /page|ページ|페이지|index$/i.test(fieldOf(sign)) === (role === "page"),
  );
  const stated = sent || (isFromOne || numberIn(echoed?.value) === 1 ? 1 : undefined);
  if (role === "page") return { by: "page", keys, start: stated };
  const start = stated ?? (/offset|skip/.test(plain(nameOf(control))) ? 0 : undefined);
  return { by: "offset", keys, start, overlaps: !hasTotal && start !== undefined && page.marks.length > 1 };
}

/** Whether ids rise or fall through a page. Numbers are compared by their length first, as they may be very long. */
function orderOf(ids: string[]): { ascends: boolean; descends: boolean } {
  const isBefore = (a: string, b: string) => (a.length === b.length ? a < b : a.length < b.length);
  const pairs = ids.slice(1).map((id, index) => [ids[index] ?? "", id] as const);
  return {
    ascends: pairs.every(([a, b]) => isBefore(a, b)),
    descends: pairs.length > 0 && pairs.every(([a, b]) => isBefore(b, a)),
  };
}

function idStyle({ page, size }: Start, controls: Control[]): Style | undefined {
  const ids = page.marks.flatMap(({ id }) => id ?? []);
  if (ids.length < page.marks.length) return undefined;
  const { ascends, descends } = orderOf(ids);
  // These mean "further down the list", whatever its order.
  const onward = controls.find((one) => /^(startingafter|(last|after)id)$/.test(plain(nameOf(one))));
  const control =
    (descends ? withRole(controls, "before") : undefined) ??
    onward ??
    // A page that may hold only one row shows no order.
    (ascends && size?.value !== 1 ? withRole(controls, "after") : undefined) ??
    (saysMore(page) ? controls.find((one) => plain(nameOf(one)) === "after") : undefined);
  return control && { by: "id", keys: control.keys };
}

/** Why a reply that nothing leads on from may still be one page of several. */
function doubtAbout({ page, size }: Start, pages: Pages, hasTotal: boolean): string | undefined {
  const { controls, call, client, operation } = pages;
  const { paging, marks, unexplained } = page;
  const reason = paging?.reasons.find((one) => !one.includes("[]"));
  const more = saysMore(page);
  if (more || (reason && paging?.isCertain)) return `There are more rows: ${reason ?? "the reply says so"}.`;
  if (more === false || hasTotal || marks.length === 0) return undefined;

  const isPaged = controls.some(({ role }) => role && role !== "size");
  if (page.layout.list === undefined && isPaged && !(marks.length === 1 && marks[0]?.id))
    return "No list was found in the reply, so it is not known whether there is more.";

  const takesCursor = withRole(controls, "cursor") !== undefined;
  const suspect = takesCursor
    ? /next|cursor|continu|resume|token|marker|key$/
    : /^next|cursor|continu|^resume/;
  const token = unexplained.find((name) => suspect.test(name));
  if (token) return `The reply's ${token} may lead to more rows.`;
  if (reason && !reason.includes("full page")) return `There may be more rows: ${reason}.`;
  // An API with cursors leaves the cursor out of its last page.
  if (takesCursor && unexplained.length === 0 && page.layout.list) return undefined;
  const mayCount = (one: Control) =>
    takesNumber(one.shape) &&
    givenValue(call, one) === undefined &&
    !/(id|year|month|day)$|^(min|max)/.test(plain(nameOf(one)));
  const isRound = USUAL_PAGE_SIZES.has(marks.length);
  if (marks.length === size?.value)
    return `The reply has ${marks.length} rows, as a full page would. A larger ${labelOf(size.control)} may give more.`;
  // An endpoint with no description may take any parameter.
  const mayHavePages = client.api.contractOf(operation).isOpen || controls.some(mayCount);
  const isFull = reason !== undefined || (isRound && marks.length <= 1000 && mayHavePages);
  return isFull ? `The reply has ${marks.length} rows, as a full page would.` : undefined;
}

function chooseStyle(start: Start, pages: Pages, total: number | undefined): Style {
  const hasTotal = total !== undefined;
  const { page, named } = start;
  if (named?.role === "cursor") {
    const pointer = pointersOf(page).find(({ value }) => leadsOn(value));
    if (pages.call.paging?.field) return { by: "cursor", keys: named.keys, field: undefined };
    return pointer ? { by: "cursor", keys: named.keys, field: pointer.path } : { by: "id", keys: named.keys };
  }
  if (named) return countingStyle(named, start, pages, hasTotal);
  if (pages.call.download || page.layout.list === undefined) {
    const style = page.marks.length === 0 ? cursorStyle(page, pages.controls) : undefined;
    return style ?? { by: "none", doubt: doubtAbout(start, pages, hasTotal) };
  }
  if (page.link !== undefined) return { by: "link" };

  const controls = [...pages.controls, ...echoedControls(page, pages)];
  const counters = controls.filter(({ role }) => role === "offset" || role === "page");
  const counter = counters.find(({ required }) => required) ?? withRole(counters, "offset") ?? counters[0];
  const byCursor = cursorStyle(page, controls);
  if (byCursor) return byCursor;
  const byId = idStyle(start, controls);
  // Many APIs refuse an offset past some limit.
  const isTooFar = counter?.role === "offset" && (total ?? 0) > Number(counter.shape.get("maximum"));
  if (counter && !(isTooFar && byId)) return countingStyle(counter, start, pages, hasTotal);
  return byId ?? { by: "none", doubt: doubtAbout(start, pages, hasTotal) };
}

/** Works out from the first page how to get the others. */
export function planFrom(start: Start, pages: Pages): Plan {
  const { page, position, size } = start;
  const totalField = findTotal(page, size?.value);
  const style = chooseStyle(start, pages, totalAt(page, totalField));
  const { length } = page.marks;
  const stated = numberOf(page, "size");
  const isCapped =
    stated !== undefined && stated >= length && stated < (size?.value ?? Number.POSITIVE_INFINITY);
  const isFull = length === size?.value || USUAL_PAGE_SIZES.has(length);
  const plan = {
    style,
    values: position.values,
    totalField,
    fullSize: isCapped ? stated : isFull ? length : undefined,
    asked: size && { keys: size.control.keys, size: size.value },
  };

  // A server that caps a page silently may still count pages by the size that was asked for, and so skip rows.
  const granted = isCapped ? stated : length;
  const { shape, keys = [] } = size?.control ?? {};
  const mayAsk = !shape?.values && granted >= (numberIn(shape?.get("minimum")) ?? 1);
  const isSmaller = style.by === "page" && size?.value !== undefined && granted < size.value;
  return isSmaller && mayAsk ? { ...plan, values: [...plan.values, [keys, granted]] } : plan;
}
