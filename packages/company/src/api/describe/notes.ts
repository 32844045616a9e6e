import { textOf } from "../description/nodes.js";
import { oneLine } from "../prose.js";
import type { Shape } from "../schema/shape.js";
import { toText } from "../schema/values.js";

const LIMITS = [
  "minimum",
  "exclusiveMinimum",
  "maximum",
  "exclusiveMaximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
];
const FLAGS = {
  deprecated: "deprecated",
  readOnly: "read-only",
  writeOnly: "write-only",
  uniqueItems: "unique items",
};
const LONGEST_SAMPLE = 80;

/** A larger number was rounded when the description was read, so it must not be shown. */
const isExact = (value: unknown) => typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER;

export const isShowable = (value: unknown): boolean =>
  (typeof value !== "object" || value === null) && value !== undefined && isExact(value);

/** Authors leave the quotes out of `enum: [1, 2]` under `type: string`, but a caller must not. */
export const asTyped = (values: unknown[], { types }: Shape): unknown[] =>
  types?.join() === "string"
    ? values.map((value) => (isShowable(value) && value !== null ? toText(value) : value))
    : values;

function sample(label: string, value: unknown, longest = LONGEST_SAMPLE): string[] {
  const isPlain = Array.isArray(value)
    ? value.length <= longest / 16 && value.every(isShowable)
    : value !== null && isShowable(value);
  const text = isPlain ? JSON.stringify(value) : "";
  return text && text.length <= longest ? [`${label} ${text}`] : [];
}

/** A value's flags, limits and samples, in brackets. */
function factsOf(shape: Shape, longest?: number): string {
  const limits = LIMITS.flatMap((keyword) => {
    const value = shape.get(keyword);
    return value === true || (typeof value === "number" && (value !== 0 || /imum/.test(keyword)))
      ? sample(keyword, value)
      : [];
  });
  const { values, isFile } = shape;
  const format = shape.get("format");
  const examples = shape.get("examples");
  const facts = [
    ...Object.entries(FLAGS).flatMap(([keyword, label]) => (shape.is(keyword) ? [label] : [])),
    ...(typeof format === "string" && !isFile && !/^(int32|float|double)$/.test(format) ? [format] : []),
    ...limits,
    ...sample("pattern", shape.get("pattern"), longest),
    ...sample("default", shape.get("default"), longest),
    ...(values
      ? []
      : sample("e.g.", shape.get("example") ?? (Array.isArray(examples) ? examples[0] : undefined), longest)),
  ];
  return facts.length > 0 ? `(${facts.join(", ")})` : "";
}

/** What there is to say about a value besides its type. `stated` is its parameter's own description. */
export const noteOn = (shape: Shape, length: number, stated = ""): string =>
  `${oneLine(stated || shape.get("description"), length)} ${factsOf(shape)}`.trim();

/** The same with nothing cut, as it was written. A list's items have no path of their own, so they are included. */
export function wholeNoteOn(shape: Shape, stated = ""): string[] {
  const shapes = new Set([shape]);
  for (const { items } of shapes) if (items) shapes.add(items);
  const texts = [...shapes].flatMap((one) => [
    ...one.members.map(({ description, title }) => textOf(description || title)),
    factsOf(one, Number.POSITIVE_INFINITY),
  ]);
  return [...new Set([stated, ...texts].map((text) => text.trim()))].filter(Boolean);
}
