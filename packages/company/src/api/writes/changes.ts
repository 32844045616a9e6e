import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@kumiki/core/internal";
import { type Node, nodeOf, textOf } from "../description/nodes.js";
import { keyOfStep } from "../description/references.js";
import { valueAt } from "../reply/sketch.js";
import type { Shape } from "../schema/shape.js";
import { toText } from "../schema/values.js";

/** A number that was given as text goes out as the number. */
const isSame = (a: unknown, b: unknown) =>
  isDeepStrictEqual(a, b) ||
  ([a, b].every((one) => typeof one !== "object" && one !== undefined) &&
    typeof a !== typeof b &&
    toText(a) === toText(b));

/** A reply may wrap the record in `data`, and a body in its type's name, where the other does not. */
function unwrapped(value: Node, other: Node): Node {
  const keys = Object.keys(value);
  const [wrapper, ...more] = keys.filter((key) => isRecord(value[key]) && !/^(meta|links)$/.test(key));
  const overlaps = (one: Node) => Object.keys(one).some((key) => key in other);
  return wrapper && more.length === 0 && !overlaps(value) && overlaps(nodeOf(value[wrapper]))
    ? nodeOf(value[wrapper])
    : value;
}

/** Nested as the body is, so that a mask on a field's name covers both of its values. */
function differences(record: Node, body: Node): Node {
  const entries = Object.entries(body).flatMap(([key, to]): [string, unknown][] => {
    // `status_id` is written, and `status: { id }` is read.
    const from = key in record ? record[key] : nodeOf(record[key.replace(/_id$|Id$/, "")]).id;
    if (!isRecord(from) || !isRecord(to)) return isSame(from, to) ? [] : [[key, { from, to }]];
    const inner = differences(from, to);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}

const isJsonPatch = (body: unknown): body is Node[] =>
  Array.isArray(body) &&
  body.length > 0 &&
  body.every((step) => isRecord(step) && "op" in step && "path" in step);

function patchChanges(record: unknown, steps: Node[]): Node[] {
  const keysOf = (pointer: unknown) => textOf(pointer).split("/").slice(1).map(keyOfStep);
  const at = (pointer: unknown) => valueAt(record, keysOf(pointer).join("."));
  return steps
    .filter(({ op }) => op !== "test")
    .map(({ op, path, value, from }) => {
      const change: Node = { op, from: at(path), to: from === undefined ? value : at(from) };
      return keysOf(path).reduceRight((inner, key) => ({ [key]: inner }), change);
    });
}

/** What a body makes different in a record. A PUT may also clear the fields that it leaves out. */
export function changesOf(record: unknown, body: unknown, method: string, shape: Shape): Node {
  if (isJsonPatch(body)) return { changes: patchChanges(record, body) };
  if (!isRecord(record) || !isRecord(body)) return {};
  const now = unwrapped(record, body);
  const given = unwrapped(body, now);
  const changes = differences(now, given);
  const isWritable = (key: string) =>
    shape.properties.size === 0 || given !== body
      ? key !== "id"
      : shape.properties.get(key)?.is("readOnly") === false;
  const leftOut = Object.keys(method === "PUT" ? now : {}).filter(
    (key) => !(key in given) && now[key] !== null && isWritable(key),
  );
  return {
    changes: Object.keys(changes).length > 0 ? changes : "None of the given fields differs.",
    ...(leftOut.length > 0 && { mayBeCleared: leftOut }),
  };
}
