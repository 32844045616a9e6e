import { isRecord } from "@kumiki/core/internal";
import { listOf, nodeOf } from "../description/nodes.js";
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

const FIELD_TYPE =
  /^(?:__(?:ID|REVISION)__|RECORD_NUMBER|CREATOR|MODIFIER|(?:CREATED|UPDATED)_TIME|(?:SINGLE_LINE|MULTI_LINE|RICH)_TEXT|NUMBER|CALC|CHECK_BOX|RADIO_BUTTON|DROP_DOWN|(?:MULTI|USER|ORGANIZATION|GROUP)_SELECT|FILE|LINK|DATE|TIME|DATETIME|SUBTABLE|CATEGORY|STATUS(?:_ASSIGNEE)?)$/;

const isField = (field: unknown) =>
  isRecord(field) &&
  FIELD_TYPE.test(String(field.type)) &&
  "value" in field &&
  Object.keys(field).length === 2;

/** kintone gives every field of a record as `{ type, value }`, and a table needs only the value. Other rows stay as they are. */
export function unwrapKintoneRecord(row: unknown): unknown {
  const fields = isRecord(row) ? Object.entries(row) : [];
  if (fields.length === 0 || !fields.every(([, field]) => isField(field))) return row;
  const unwrapLine = (line: unknown) => ({
    id: nodeOf(line).id,
    ...nodeOf(unwrapKintoneRecord(nodeOf(line).value)),
  });
  return Object.fromEntries(
    fields.map(([name, field]) => {
      const { type, value } = nodeOf(field);
      return [name, type === "SUBTABLE" ? listOf(value).map(unwrapLine) : value];
    }),
  );
}
