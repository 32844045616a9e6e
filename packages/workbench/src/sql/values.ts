import { exactFloat, exactNumber, hex, type Value } from "@kumiki/core/internal";
import {
  DuckDBArrayValue,
  DuckDBBlobValue,
  DuckDBDateValue,
  DuckDBDecimalValue,
  DuckDBListValue,
  DuckDBMapValue,
  type DuckDBResultReader,
  DuckDBStructValue,
  DuckDBTimestampTZValue,
  DuckDBTimestampValue,
  DuckDBTypeId,
  type DuckDBType,
  DuckDBUnionValue,
  type DuckDBValue,
  DuckDBVariantValue,
} from "@duckdb/node-api";
import { offsetsOf, secondsOf, UTC } from "./zones.js";

export const sqlTypeOf = (type: DuckDBType): string => type.alias ?? String(type);

const isoOf = (timestamp: { toString: () => string }) => timestamp.toString().replace(/ (?=\d\d:)/, "T");

/** The shortest digits that are this single-precision number: 0.1 rather than 0.10000000149011612. */
function shortFloat(value: number): number {
  for (let digits = 6; digits < 10; digits++)
    if (Math.fround(Number(value.toPrecision(digits))) === value) return Number(value.toPrecision(digits));
  return value;
}

/** A column of decimals is all numbers or all strings: beside "2062.00", 3942.25 is a string too. */
export function evenDecimals(rows: Value[][], isDecimal: boolean[]): Value[][] {
  const needsText = (value: Value | undefined) => typeof value === "string" && exactNumber(value) === value;
  const forms = isDecimal.map(
    (is, index) => is && (rows.some((row) => needsText(row[index])) ? String : Number),
  );
  return rows.map((row) =>
    row.map((value, index) => (value !== null && forms[index] ? forms[index](value) : value)),
  );
}

/** A `Date` reaches this far from 1970, less the days that finding an offset needs. */
const LATEST_MICROS = 8_600_000_000_000_000_000n;

/**
 * Gives the function that turns a column's values into JSON. A number that JSON would print otherwise is a string,
 * times are in ISO 8601 with the offset of `zone`, and a list or a struct is JSON text.
 */
export function converterFor(type: DuckDBType, zone: string): (value: DuckDBValue) => Value {
  let offsetAt: ReturnType<typeof offsetsOf> | undefined;

  function zoned({ micros }: DuckDBTimestampTZValue): string {
    if (micros > LATEST_MICROS || micros < -LATEST_MICROS) return isoOf(new DuckDBTimestampValue(micros));
    const offset = (offsetAt ??= offsetsOf(zone))(Number(micros / 1000n));
    const local = new DuckDBTimestampValue(micros + BigInt(secondsOf(offset) * 1e6));
    return isoOf(local) + (offset === UTC ? "Z" : offset);
  }

  function plain(value: DuckDBValue): unknown {
    if (typeof value === "number") return exactFloat(value);
    if (typeof value === "bigint" || value instanceof DuckDBDecimalValue) return exactNumber(String(value));
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof DuckDBTimestampTZValue) return zoned(value);
    if (value instanceof DuckDBDateValue && !value.isFinite) return value.days < 0 ? "-infinity" : "infinity";
    if (value instanceof DuckDBBlobValue) return hex(value.bytes);
    if (value instanceof DuckDBListValue || value instanceof DuckDBArrayValue) return value.items.map(plain);
    if (value instanceof DuckDBUnionValue || value instanceof DuckDBVariantValue) return plain(value.value);
    if (value instanceof DuckDBStructValue)
      return Object.fromEntries(Object.entries(value.entries).map(([key, member]) => [key, plain(member)]));
    if (value instanceof DuckDBMapValue)
      return Object.fromEntries(value.entries.map((entry) => [String(plain(entry.key)), plain(entry.value)]));
    return /^\d{4}-/.test(value.toString()) ? isoOf(value) : value.toString();
  }

  if (type.typeId === DuckDBTypeId.FLOAT)
    return (value) => (typeof value === "number" ? exactFloat(shortFloat(value)) : null);
  return (value) => {
    const data = plain(value);
    return typeof data === "object" && data !== null ? JSON.stringify(data) : (data as Value);
  };
}

/** All the rows that have been read, as JSON. */
export function rowsOf(reader: DuckDBResultReader, zone: string): Value[][] {
  const converters = reader.columnTypes().map((type) => converterFor(type, zone));
  return reader.getRows().map((row) => converters.map((convert, index) => convert(row[index] ?? null)));
}
