import type { Operation } from "../description/operations.js";
import type { Call } from "../invoke.js";
import { type Control, givenValue, nameOf, withValue } from "../reply/paging/controls.js";
import type { Schemas } from "../schema/schemas.js";
import { toText } from "../schema/values.js";

// kintone has no paging parameters: `limit` and `offset` are clauses at the end of its `query`, and past an offset of
// 10,000 only a condition on `$id` leads on. These are set like any others, under this made-up argument, and written
// into the query before each request.
const CLAUSES = "kintone";
const PAGING_CLAUSES = /(?:(?:^|\s)(?:limit|offset)\s+\d+\s*){1,2}$/i;
const ORDER = /(?:^|\s)order\s+by\s[^"]*$/i;
const [LIMIT, OFFSET] = [500, 10_000].map((maximum) => ({ type: "integer", maximum }));

function queryOf(call: Call) {
  const place = givenValue(call, { keys: ["body", "app"] }) === undefined ? "query" : "body";
  const text = toText(givenValue(call, { keys: [place, "query"] }) ?? "")
    .trim()
    .replace(PAGING_CLAUSES, "");
  return { place, filter: text.replace(ORDER, "").trim(), order: ORDER.exec(text)?.[0].trim() };
}

export function kintoneControls(
  { path }: Operation,
  declared: Control[],
  call: Call,
  schemas: Schemas,
): Control[] {
  const isRecords = path.endsWith("/records.json") && declared.some((one) => nameOf(one) === "app");
  if (!isRecords || declared.some(({ role }) => role === "offset") || call.paging) return [];
  const control = (name: string, role: Control["role"], schema?: unknown) => ({
    keys: [CLAUSES, name],
    role,
    shape: schemas.shapeOf([schema]),
    required: false,
  });
  // Its own order is by `$id`, descending.
  const byId = queryOf(call).order ? [] : [control("below", "before")];
  return [control("limit", "size", LIMIT), control("offset", "offset", OFFSET), ...byId];
}

export function writeKintoneQuery(call: Call, controls: Control[]): Call {
  if (controls[0]?.keys[0] !== CLAUSES) return call;
  const { place, filter, order } = queryOf(call);
  const clause = (name: string, words: string) => {
    const value = givenValue(call, { keys: [CLAUSES, name] });
    return value === undefined ? "" : `${words} ${Number(value)}`;
  };
  const below = clause("below", "$id <");
  const condition = below && filter ? `(${filter}) and ${below}` : below || filter;
  const query = [condition, order, clause("limit", "limit"), clause("offset", "offset")]
    .filter(Boolean)
    .join(" ");
  const counts = controls.some(({ keys }) => keys.join(".") === `${place}.totalCount`);
  const written = withValue(withValue(call, [CLAUSES], undefined), [place, "query"], query);
  return counts ? withValue(written, [place, "totalCount"], true) : written;
}
