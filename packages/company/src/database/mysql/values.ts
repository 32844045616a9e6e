import mysql, { type FieldPacket, type QueryOptions } from "mysql2";
import type { Value } from "../rows.js";
import { exactNumber, hex, scalar } from "../values.js";

const { LONGLONG, DECIMAL, NEWDECIMAL, FLOAT, BIT, GEOMETRY, VECTOR } = mysql.Types;

/** The shortest decimal that stands for a 32-bit float: 0.1 rather than 0.10000000149011612. */
export function shortestFloat(value: number): number {
  for (let digits = 1; ; digits++) {
    const shorter = Number(value.toPrecision(digits));
    if (digits > 9 || Math.fround(shorter) === value) return shorter;
  }
}

export function decoderOf({ columnType }: FieldPacket): (value: unknown) => Value {
  return (value) => {
    if (value instanceof Uint8Array) {
      return columnType === BIT ? exactNumber(BigInt(`0x0${hex(value).slice(2)}`).toString()) : hex(value);
    }
    if (typeof value === "number") return columnType === FLOAT ? shortestFloat(value) : value;
    if (typeof value !== "string") return value === null ? null : JSON.stringify(value);
    return columnType === LONGLONG || columnType === NEWDECIMAL || columnType === DECIMAL
      ? exactNumber(value)
      : value;
  };
}

/** A number gets the type that it would have in SQL. As a DOUBLE, it would round whatever it meets. */
export function toParameter(value: unknown) {
  if (typeof value !== "number") return scalar(value);
  if (Number.isInteger(value)) return mysql.TypedParameter.BIGINT(value);
  return String(value).includes("e") ? value : mysql.TypedParameter.NEWDECIMAL(String(value));
}

/** mysql2 would turn geometry into bare points and drop its kind and SRID, so such columns stay bytes. */
export const castFor = (columns: FieldPacket[]): Pick<QueryOptions, "typeCast"> =>
  columns.some(({ columnType }) => columnType === GEOMETRY || columnType === VECTOR)
    ? { typeCast: (field, next) => (["GEOMETRY", "VECTOR"].includes(field.type) ? field.buffer() : next()) }
    : {};
