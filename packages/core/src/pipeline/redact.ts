import { RichResult } from "../define/result.js";
import { copyJson } from "../json/pack.js";
import { stringifyJson } from "../json/values.js";
import type { Redactor } from "../secrets/redactor.js";
import type { Stage } from "./call.js";

const HAS_JSON_FORM = /^\[object (Object|Array|Date|URL|String|Number|Boolean)\]$/;

/** `JSON.stringify` turns a Map, a Set, a promise and their like into `{}`, which would pass for an empty result. */
function assertJsonData(value: unknown, trail: (string | number)[]): void {
  if (typeof value !== "object" || value === null) return;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) {
    if ("toJSON" in value && !ArrayBuffer.isView(value)) return;
    const tag = Object.prototype.toString.call(value);
    if ("then" in value || !HAS_JSON_FORM.test(tag)) {
      const where = trail.length > 0 ? `at ${trail.join(".")}` : "as a whole";
      throw new TypeError(`its result is a ${tag.slice(8, -1)} ${where}, which is not JSON data`);
    }
  }
  // for…in would turn each index of an array into a string.
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const member: unknown = value[key as keyof object];
    if (typeof member !== "object") continue;
    trail.push(key);
    assertJsonData(member, trail);
    trail.pop();
  }
}

function redacted(data: unknown, redactor: Redactor): unknown {
  if (data === undefined) return data;
  if (typeof data === "string") return redactor.data(data);
  if (typeof data === "function") throw new TypeError("its result is a function, which is not JSON data");
  // A large result goes a piece at a time, so that other calls are answered meanwhile.
  return copyJson(data, (piece) => {
    // This comes first, because it refuses a cycle.
    const json = stringifyJson(piece);
    assertJsonData(piece, []);
    return redactor.json(json);
  });
}

/** Gives the result as plain JSON data, with exact numbers and no known secret. */
export const redact =
  (redactor: Redactor): Stage =>
  async (_call, next) => {
    const result = await next();
    if (!(result instanceof RichResult)) return redacted(result, redactor);
    const meta = (await redacted(result.meta, redactor)) as RichResult["meta"];
    return new RichResult(await redacted(result.data, redactor), result.images, meta);
  };
