import { ellipsize, isRecord, roughSize } from "@kumiki/core/internal";
import { RESULT_BUDGET } from "@kumiki/core/subprocess";

const MAX_LENGTH = 2000;
const FIELDS_SHOWN = 100;
const ITEMS_SAMPLED = 20;

/** `values` stand in the same place, such as one field of several items, so together they show more of it. */
function sketchAll(values: unknown[], depth: number): string {
  const present = values.filter((value) => value !== null && value !== undefined);
  const [first] = present;
  if (Array.isArray(first)) {
    const items = present.flatMap((list) =>
      Array.isArray(list) ? (list as unknown[]).slice(0, ITEMS_SAMPLED) : [],
    );
    const count = values.length === 1 ? `${first.length} × ` : "";
    return items.length === 0 ? "[]" : `[${count}${sketchAll(items.slice(0, ITEMS_SAMPLED), depth - 0.5)}]`;
  }
  if (!isRecord(first)) return first === undefined ? "null" : typeof first;
  if (depth <= 0) return "{…}";
  const records = present.filter(isRecord);
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const fields = names.slice(0, FIELDS_SHOWN).map(
    (name) =>
      `${name}: ${sketchAll(
        records.map((record) => record[name]),
        depth - 1,
      )}`,
  );
  if (names.length > FIELDS_SHOWN) fields.push(`and ${names.length - FIELDS_SHOWN} more`);
  return `{${fields.join(", ")}}`;
}

/** The shape of a value, such as `{items: [5000 × {id: number}]}`, as deep as is short. */
export function sketch(value: unknown): string {
  let shown = "";
  for (const depth of [1, 2, 3, 4, 5]) {
    const deeper = sketchAll([value], depth);
    if (shown && deeper.length > MAX_LENGTH) break;
    shown = deeper;
  }
  return ellipsize(shown, MAX_LENGTH);
}

/** A key as JMESPath writes it. */
export const keyOf = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name));

/** The list, text or map that makes a value too large, and the JMESPath that leads to it. */
export function bulkOf(value: unknown, steps: string[] = []): { path: string; value: unknown } {
  const members = isRecord(value) ? Object.entries(value) : [];
  const [name, member] = members.find(([, one]) => roughSize(one, RESULT_BUDGET) > RESULT_BUDGET / 2) ?? [];
  return name === undefined ? { path: steps.join("."), value } : bulkOf(member, [...steps, keyOf(name)]);
}

/** The value at a path such as `assets[0].url`. A key may itself hold dots, as `@odata.nextLink` does. */
export function valueAt(value: unknown, path: string): unknown {
  const steps = path
    .replace(/\[(\d+)\]/g, ".$1")
    .replace(/^\./, "")
    .split(".");
  for (let length = steps.length; length > 0 && typeof value === "object" && value; length--) {
    const key = steps.slice(0, length).join(".");
    if (!Object.hasOwn(value, key)) continue;
    const member: unknown = value[key as keyof object];
    return length === steps.length ? member : valueAt(member, steps.slice(length).join("."));
  }
  return undefined;
}
