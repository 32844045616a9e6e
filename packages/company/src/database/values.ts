// The SQLite process loads this file, so it imports nothing.

/** An integer or decimal as a number if JSON would print the same digits, and otherwise as those digits. */
export function exactNumber(digits: string): number | string {
  const number = Number(digits);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === digits ? number : digits;
}

/** JSON has no NaN or infinities. */
export const exactFloat = (number: number): number | string =>
  Number.isFinite(number) ? number : String(number);

/** Binary in PostgreSQL's notation, on every engine. */
export const hex = (bytes: Uint8Array): string =>
  `\\x${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("hex")}`;

/** A parameter as drivers bind it: an array or object becomes its JSON text. */
export const scalar = (value: unknown): string | number | boolean | null =>
  value === null || typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? value
    : JSON.stringify(value);
