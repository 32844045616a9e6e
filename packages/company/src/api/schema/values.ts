import { isRecord } from "@kumiki/core/internal";
import { isSafeNumber, parse } from "lossless-json";

/** A number that keeps its digits, however many there are. */
export class ExactNumber {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits;
  }
}

/** The kept files that a body refers to, or why each could not be opened. */
export type Files = Map<string, { name: string; mediaType: string; bytes: Uint8Array } | { problem: string }>;

/** A file that was given as base64 or by reference. */
export class Upload {
  constructor(
    readonly bytes: Buffer,
    readonly filename: string | undefined,
    readonly contentType: string | undefined,
  ) {}

  /** Inside a JSON part there is no way to carry bytes. */
  toJSON(): string {
    return this.bytes.toString("base64");
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !(value instanceof ExactNumber) && !(value instanceof Upload);

export function toJson(value: unknown): string {
  if (value instanceof ExactNumber) return value.digits;
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, member]) => `${JSON.stringify(key)}:${toJson(member)}`)
    .join()}}`;
}

/** A scalar as it is written in a URL or a form. Anything nested there has no style, and so becomes JSON. */
export const toText = (value: unknown): string =>
  typeof value === "string" ? value : value === null ? "" : toJson(value);

/** The object or array in a string, which is how some clients send an argument that has no fixed type. */
export function openJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const exactly = (digits: string) =>
    isSafeNumber(digits) && Math.abs(Number(digits)) <= Number.MAX_SAFE_INTEGER
      ? Number(digits)
      : new ExactNumber(digits);
  try {
    return parse(text, null, exactly);
  } catch {
    return undefined;
  }
}

export const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+(;[ -~]*)?$/;

export const FILE_FORMS = "{ file }, base64, or { base64, filename?, contentType? }";

export const refersToFile = (given: unknown): boolean => isObject(given) && typeof given.file === "string";

/** Reads `{ file }`, base64, a `data:` URL or `{ base64 }`, or else says what is wrong. */
export function toUpload(given: unknown, files: Files | undefined): Upload | string {
  // In `{ "file": "…" }` the key can be a form's own field, and the value then passes for base64.
  const isName = typeof given === "string" && "bytes" in (files?.get(given) ?? {});
  const { file, ...rest } = isObject(given) ? given : isName ? { file: given } : { base64: given };
  const kept = typeof file === "string" ? files?.get(file) : undefined;
  if (kept && "problem" in kept) return `refers to a file that cannot be sent: ${kept.problem}`;
  const fields: Record<string, unknown> = rest;
  const upload = kept
    ? fromFields({ filename: kept.name, contentType: kept.mediaType, ...fields, base64: "" })
    : file === undefined && fromFields(fields);
  if (!upload) return `must be a file: ${FILE_FORMS}`;
  if (!kept) return upload;
  const { buffer, byteOffset, byteLength } = kept.bytes;
  return new Upload(Buffer.from(buffer, byteOffset, byteLength), upload.filename, upload.contentType);
}

function fromFields({
  base64,
  filename,
  contentType,
  ...unknown
}: Record<string, unknown>): Upload | undefined {
  if (typeof base64 !== "string" || Object.keys(unknown).length > 0) return undefined;
  const [prefix = "", statedType] = /^data:([^,]*);base64,/.exec(base64) ?? [];
  const digits = base64.slice(prefix.length).replace(/[\r\n]/g, "");
  if (!/^[\w+/-]*={0,2}$/.test(digits) || digits.replace(/=+$/, "").length % 4 === 1) return undefined;
  const type = contentType ?? (statedType || undefined);
  if (type !== undefined && !(typeof type === "string" && MEDIA_TYPE.test(type))) return undefined;
  return new Upload(Buffer.from(digits, "base64"), typeof filename === "string" ? filename : undefined, type);
}
