import type { Style } from "../contract/types.js";
import { isObject, toText } from "../schema/values.js";

export type Pair = [name: string, value: string];
type Encode = (text: string) => string;

const DELIMITERS: Record<string, string | undefined> = {
  spaceDelimited: " ",
  pipeDelimited: "|",
  tabDelimited: "\t",
};

/** Everything but RFC 3986's unreserved characters. */
export const percentEncode: Encode = (text) =>
  encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** `allowReserved` never extends to `&`, `=`, `+` or `#`, with which a value could add a parameter. */
const keepReserved: Encode = (text) =>
  percentEncode(text).replace(/%(3A|2F|3F|40|21|24|27|28|29|2A|2C|3B)/g, decodeURIComponent);

export const asItIs: Encode = (text) => text;

const presentEntries = (object: Record<string, unknown>) =>
  Object.entries(object).filter(([, value]) => value !== null);

/** A value's parts without explode: an array's items, or an object's names and values in turn. */
const flatParts = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : isObject(value) ? presentEntries(value).flat() : [value];

const delimiterOf = (style: string, encode: Encode) => {
  const delimiter = DELIMITERS[style];
  return delimiter === undefined ? "," : encode(delimiter);
};

const writePart = (part: unknown, { inner }: Style, encode: Encode): string =>
  inner && Array.isArray(part)
    ? part.map((item) => writePart(item, inner, encode)).join(delimiterOf(inner.style, encode))
    : encode(toText(part));

/** The specification stops at one level. Deeper ones are written as Rails, PHP, Express and Stripe read them. */
function bracketed(name: string, value: unknown): [string, unknown][] {
  if (isObject(value))
    return presentEntries(value).flatMap(([key, member]) => bracketed(`${name}[${key}]`, member));
  if (!Array.isArray(value)) return [[name, value]];
  const isFlat = !value.some((item) => isObject(item) || Array.isArray(item));
  const stem = name.replace(/\[\]$/, "");
  return value.flatMap((item, index) => bracketed(`${stem}[${isFlat ? "" : index}]`, item));
}

/** A value in a query, a form or a cookie, as names that are still to be encoded and values that are. */
export function toPairs(name: string, value: unknown, how: Style, usual = percentEncode): Pair[] {
  const { style, explode, allowReserved } = how;
  const encode = allowReserved && usual === percentEncode ? keepReserved : usual;
  const text = (part: unknown) => writePart(part, how, encode);
  if (style === "deepObject") return bracketed(name, value).map(([key, part]) => [key, text(part)]);
  if (!explode) {
    const parts = flatParts(value);
    return parts.length === 0 ? [] : [[name, parts.map(text).join(delimiterOf(style, usual))]];
  }
  const fields = isObject(value) ? presentEntries(value) : [[name, value] as const];
  return fields.flatMap(([key, member]) =>
    (Array.isArray(member) ? member : [member]).map((part): Pair => [key, text(part)]),
  );
}

export const joinPairs = (pairs: Pair[], separator = "&"): string =>
  pairs.map(([name, value]) => `${percentEncode(name)}=${value}`).join(separator);

/** A value in a path or a header, in the simple, label or matrix style. */
export function toSegment(name: string, value: unknown, style: Style, encode: Encode): string {
  const text = (part: unknown) => writePart(part, style, encode);
  if (style.style === "matrix") {
    const pairs = toPairs(name, value, { style: "form", explode: style.explode });
    return pairs.map(([key, part]) => `;${percentEncode(key)}${part && "="}${part}`).join("");
  }
  const prefix = style.style === "label" ? "." : "";
  const parts =
    style.explode && isObject(value)
      ? presentEntries(value).map(([key, member]) => `${encode(key)}=${text(member)}`)
      : flatParts(value).map(text);
  return prefix + parts.join((style.explode && prefix) || delimiterOf(style.style, encode));
}
