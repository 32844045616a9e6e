import { nearest } from "@kumiki/core/internal";
import { ToolError, UpstreamError } from "@kumiki/core/toolset";
import { type Control, givenValue, labelOf, nameOf, type Role } from "../reply/paging/controls.js";
import { numberIn, plain } from "../reply/paging/signs.js";
import { pointsOn } from "./clues.js";
import type { Page, Pages, Position } from "./pages.js";

const LARGE_PAGE = 1000;
/** The limit of most APIs that refuse a larger page. */
const USUAL_LIMIT = 100;
/** These can also be a filter, such as the size of a shirt, unless something beside them chooses a page. */
const AMBIGUOUS_SIZE = /^(size|count|rows|first|display|hits|max)$/;
/** OData's `$top` and Airtable's `maxRecords` limit the whole list. Microsoft Graph's `$top` is the size of a page. */
const MAY_LIMIT_LIST = /^(top|max(records|items))$/;

export interface Start {
  page: Page;
  position: Position;
  /** The parameter that sets the size of a page, and the size that was asked for. */
  size: { control: Control; value: number | undefined } | undefined;
  /** The parameter that the caller named in `paging`. */
  named: Control | undefined;
  notes: string[];
}

export const withRole = (controls: Control[], role: Role): Control | undefined =>
  controls.find((control) => control.role === role);

function namedControl({ call, controls, client, operation }: Pages): Control | undefined {
  if (!call.paging) return undefined;
  const { parameter, style } = call.paging;
  const found = controls.find((one) =>
    [labelOf(one), nameOf(one), one.keys.slice(1).join(".")].includes(parameter),
  );
  if (found) return { ...found, role: style };
  const { api } = client;
  if (api.contractOf(operation).isOpen) {
    const keys = /^(query|body)\./.test(parameter) ? parameter.split(".") : ["query", parameter];
    return { keys, role: style, shape: api.schemas.shapeOf([]), required: false };
  }
  const [likely] = nearest(parameter, controls.map(nameOf), 1);
  throw new ToolError(`paging.parameter: ${operation.name} has no parameter "${parameter}".`, {
    advice: likely ? `Did you mean ${likely}?` : "describe-api shows what it takes.",
  });
}

/** The page sizes to try in turn. The last, `undefined`, leaves it to the API. */
function sizesToTry({ shape }: Control): (number | undefined)[] {
  const allowed = shape.values?.flatMap((value) => numberIn(value) ?? []) ?? [];
  const most = allowed.length > 0 ? Math.max(...allowed) : numberIn(shape.get("maximum"));
  const usual = numberIn(shape.get("default")) ?? 0;
  const sizes =
    most === undefined ? [LARGE_PAGE, USUAL_LIMIT] : [allowed.length > 0 ? most : Math.min(most, LARGE_PAGE)];
  return [...sizes.filter((size) => size > usual), undefined];
}

/** A required page number has to be guessed if nothing says where the numbers begin. */
function startsToTry({ shape, role, required }: Control): unknown[] {
  if (!required || role === "cursor") return [undefined];
  const stated = numberIn(shape.get("minimum")) || numberIn(shape.get("default"));
  return stated === undefined ? [0, 1] : [stated];
}

/** Whether the API, or its description, may have objected to a value that we chose. */
export const mayBeOurChoice = (error: unknown): boolean =>
  error instanceof UpstreamError
    ? [200, 400, 404, 413, 422, 500].includes(error.status ?? 0)
    : error instanceof ToolError && error.name === "ToolError";

/** Begins again without a size that may limit the whole list, since the last page would then look like the end. */
async function withoutListLimit(start: Start, pages: Pages): Promise<Start> {
  const { page, size, named } = start;
  if (size?.value === undefined) return start;
  const { control, value } = size;
  if (control.required || !MAY_LIMIT_LIST.test(plain(nameOf(control)))) return start;
  const isFull = page.marks.length >= value;
  const canCount = named ?? withRole(pages.controls, "offset") ?? withRole(pages.controls, "page");
  const isHarmless = pointsOn(page) ? isFull : !isFull || canCount;
  const isGiven = givenValue(pages.call, control) !== undefined;
  const ignored = isGiven
    ? [
        `${labelOf(control)} was ignored: the table is of the whole list. For its first rows, use ORDER BY and LIMIT in SQL.`,
      ]
    : [];
  if (isHarmless) return isFull ? { ...start, notes: [...start.notes, ...ignored] } : start;

  const position: Position = { values: [...start.position.values, [control.keys]] };
  const unlimited = await pages.get(position);
  if (!pointsOn(unlimited) && unlimited.marks.length < page.marks.length) return start;
  return { page: unlimited, position, named, size: undefined, notes: [...start.notes, ...ignored] };
}

/**
 * json-server and others send a bare list unless a page is named, and wrap each page if one is. Later pages must look like
 * the first, so it is asked for by its number.
 */
async function asLaterPagesLook(start: Start, pages: Pages): Promise<Start> {
  const { page, size, named } = start;
  const number = withRole(pages.controls, "page");
  const isUnpaged = page.layout.list === "" && page.marks.length > (size?.value ?? 0) && !pointsOn(page);
  if (named || !number || !isUnpaged || givenValue(pages.call, number) === undefined) return start;
  const position: Position = { values: [...start.position.values, [number.keys, 1]] };
  const first = await pages.get(position).catch((error: unknown) => {
    if (!mayBeOurChoice(error)) throw error;
  });
  const isWrapped = first?.layout.list && first.marks[0]?.digest === page.marks[0]?.digest;
  return isWrapped ? { ...start, page: first, position } : start;
}

/** Fetches the first page, as large as the API allows, whichever page the caller's arguments chose. */
export async function fetchFirstPage(pages: Pages): Promise<Start> {
  const { call, controls } = pages;
  const named = namedControl(pages);
  const choosers = controls.filter(({ role }) => role && role !== "size");
  const sizers = controls.filter(
    (one) => one.role === "size" && (named ?? choosers[0] ?? !AMBIGUOUS_SIZE.test(plain(nameOf(one)))),
  );
  const sizer = sizers.find((one) => givenValue(call, one) !== undefined) ?? sizers[0];
  const givenSize = sizer && givenValue(call, sizer);
  const sizes = sizer && givenSize === undefined ? sizesToTry(sizer) : [givenSize];

  // An `after` or a `since_id` is also a filter, and a required cursor says which list is meant.
  const isReset = (one: Control) =>
    one.role === "page" ||
    one.role === "offset" ||
    (one.role === "cursor" && !one.required && !/after/i.test(nameOf(one)));
  const reset = named ? [] : choosers.filter(isReset);
  const counter = [named, ...reset].find(
    (one) => one?.required && (one !== named || givenValue(call, one) === undefined),
  );
  const notes = reset
    .filter((one) => !["undefined", "0", "1", ""].includes(String(givenValue(call, one))))
    .map((one) => `${labelOf(one)} was ignored: the table begins with the first page.`);

  const attempts = sizes.flatMap((size) =>
    (counter ? startsToTry(counter) : [undefined]).map((start) => ({ size, start })),
  );
  for (const [index, { size, start }] of attempts.entries()) {
    const values: Position["values"] = reset.map((one) => [one.keys]);
    if (counter && start !== undefined) values.push([counter.keys, start]);
    if (sizer && size !== undefined) values.push([sizer.keys, size]);
    const position = { values };
    const isLast = index === attempts.length - 1;
    try {
      const page = await pages.get(position);
      if (page.marks.length === 0 && start === 0 && !isLast) continue;
      const asked = sizer && { control: sizer, value: numberIn(size) };
      const first = await withoutListLimit({ page, position, named, notes, size: asked }, pages);
      return await asLaterPagesLook(first, pages);
    } catch (error) {
      if (isLast || !mayBeOurChoice(error)) throw error;
    }
  }
  throw new Error("No page was asked for");
}
