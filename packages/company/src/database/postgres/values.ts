import pg from "pg";
import type { Value } from "../rows.js";
import { exactFloat, exactNumber, scalar } from "../values.js";

const { BOOL, INT2, INT4, INT8, OID, NUMERIC, FLOAT4, FLOAT8 } = pg.types.builtins;

const float = (text: string) => exactFloat(Number(text));

const DECODERS = new Map<number, (text: string) => Value>([
  [BOOL, (text) => text === "t"],
  [INT2, Number],
  [INT4, Number],
  [OID, Number],
  [INT8, exactNumber],
  [NUMERIC, exactNumber],
  [FLOAT4, float],
  [FLOAT8, float],
]);

/** Every other type stays the text that the server sent, which is exact. */
export const decoderOf = (type: number): ((text: string) => Value) => DECODERS.get(type) ?? String;

/** An array becomes an array literal, as `= ANY($1)` needs. */
export function toParameter(value: unknown): string | null {
  if (!Array.isArray(value)) return value === null ? null : String(scalar(value));
  const items = value.map((item: unknown) => {
    const text = toParameter(item);
    return text === null || Array.isArray(item) ? (text ?? "NULL") : `"${text.replace(/["\\]/g, "\\$&")}"`;
  });
  return `{${items.join(",")}}`;
}
