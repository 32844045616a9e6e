import { isRecord } from "@kumiki/core/internal";

const FIELD_TYPE =
  /^(?:__(?:ID|REVISION)__|RECORD_NUMBER|CREATOR|MODIFIER|(?:CREATED|UPDATED)_TIME|(?:SINGLE_LINE|MULTI_LINE|RICH)_TEXT|NUMBER|CALC|CHECK_BOX|RADIO_BUTTON|DROP_DOWN|(?:MULTI|USER|ORGANIZATION|GROUP)_SELECT|FILE|LINK|DATE|TIME|DATETIME|SUBTABLE|CATEGORY|STATUS(?:_ASSIGNEE)?)$/;

const isField = (field: unknown): field is { type: string; value: unknown } =>
  isRecord(field) &&
  FIELD_TYPE.test(String(field.type)) &&
  "value" in field &&
  Object.keys(field).length === 2;

const unwrapLine = (line: unknown) =>
  isRecord(line) && isRecord(line.value) ? { id: line.id, ...unwrapKintoneRecord(line.value) } : line;

/** kintone gives every field of a record as `{ type, value }`, and a table needs only the value. Other rows stay as they are. */
export function unwrapKintoneRecord(row: Record<string, unknown>): Record<string, unknown> {
  const fields: [string, unknown][] = [];
  for (const name in row) {
    const field = row[name];
    if (!isField(field)) return row;
    const { type, value } = field;
    fields.push([name, type === "SUBTABLE" && Array.isArray(value) ? value.map(unwrapLine) : value]);
  }
  return Object.fromEntries(fields);
}
