import { nameKey } from "../../service/names.js";
import { type Node, nodeOf } from "../description/nodes.js";
import { essenceOf, isJson } from "../contract/media.js";
import { styleOf } from "../contract/read.js";
import { faultOfField } from "../contract/reserved.js";
import type { Body, BodyFormat } from "../contract/types.js";
import { type Conformed, Conformer, type Problem, WITHHELD } from "../schema/conform.js";
import { looseName, type Shape } from "../schema/shape.js";
import { likelyTypes } from "../schema/types.js";
import { isObject, openJson, refersToFile, toJson, toText, toUpload } from "../schema/values.js";
import { concreteType, encodeMultipart, hasStyle } from "./multipart.js";
import type { Binding, CheckContext } from "./parameters.js";
import { joinPairs, type Pair, percentEncode, toPairs } from "./styles.js";

export interface EncodedBody {
  contentType: string;
  content: string | Buffer;
  /** Where the body is one file. */
  filename?: string | undefined;
  /** The ways to the fields that the description does not list as input. */
  unlisted?: string[];
}

type Outcome = EncodedBody | { problems: Problem[] };

/** A server would read a file that calls itself a form as parameters, which nothing has checked. Some read JSON so too. */
const passesForParameters = (type = "", { fixed }: Binding) =>
  /form-urlencoded|multipart\/form-data/i.test(type) || (Boolean(fixed?.size) && isJson(type));

const wrong = (fault: string, at = ""): Outcome => ({ problems: [{ at, fault }] });

export function formPairs(name: string, value: unknown, encoding: Node): Pair[] {
  if (hasStyle(encoding)) return toPairs(name, value, styleOf(encoding));
  const write =
    isJson(concreteType(encoding.contentType) ?? "") && typeof value !== "string" ? toJson : toText;
  const parts = Array.isArray(value) && write === toText ? value : [value];
  return parts.map((part) => [name, percentEncode(write(part))]);
}

function conformBody(
  given: unknown,
  { kind, mediaType, schema }: BodyFormat,
  { schemas, checksPatterns, files }: CheckContext,
): Conformed {
  const shape = schemas.shapeOf([schema]);
  const takesText = kind === "json" && likelyTypes(shape)?.includes("string");
  const value = typeof given === "string" && !takesText ? (openJson(given) ?? given) : given;
  const mode = {
    checksPatterns,
    asText: kind !== "json",
    hasFileParts: kind === "multipart",
    files,
    patch: mediaType.includes("merge-patch"),
  };
  return new Conformer(mode).conform(value, shape);
}

/** The operator's values for the fields that take them, each as the type that its schema states. */
function fixedFields({ fixed, kind }: BodyFormat, binding: Binding): Node {
  if (!fixed) return {};
  const { properties } = binding.schemas.shapeOf([fixed.schema]);
  const typed = fixed.names.map((name) => {
    const text = binding.fixed?.get(nameKey(name));
    const shape = properties.get(name);
    const mode = { asText: kind !== "json", checksPatterns: false };
    const conformed = shape && new Conformer(mode).conform(text, shape);
    return [name, conformed?.problems.length === 0 ? conformed.value : text] as const;
  });
  return Object.fromEntries(typed);
}

function encodeStructured(given: unknown, format: BodyFormat, context: Binding): Outcome {
  const { kind, mediaType, encoding } = format;
  const { value: own, problems, unlisted } = conformBody(given, format, context);
  if (problems.length > 0) return { problems };
  const fields = isObject(own) ? own : {};
  const pairsOf = (all: Node) =>
    Object.entries(all).flatMap(([name, field]) => formPairs(name, field, nodeOf(encoding[name])));
  // With a style, a field's own members become fields of the form.
  const sentNames = Object.entries(fields).flatMap(([name, field]) =>
    hasStyle(nodeOf(encoding[name])) ? pairsOf({ [name]: field }).map(([sent]) => sent) : [],
  );
  for (const name of [...Object.keys(fields), ...sentNames]) {
    const fault = faultOfField(name, fields[name], context.reserved);
    if (fault) return wrong(fault, `.${name}`);
    if (
      context.hidden.includes(looseName(name)) &&
      !context.schemas.shapeOf([format.schema]).properties.has(name)
    )
      return wrong(WITHHELD, `.${name}`);
  }

  const value = isObject(own) ? { ...own, ...fixedFields(format, context) } : own;
  if (kind === "json") return { contentType: mediaType, content: toJson(value), unlisted };
  if (!isObject(value)) return wrong("must be an object of form fields");
  if (kind === "form") return { contentType: mediaType, content: joinPairs(pairsOf(value)), unlisted };
  const { bytes, boundary } = encodeMultipart(value, encoding);
  return { contentType: `${mediaType}; boundary=${boundary}`, content: bytes, unlisted };
}

function encodeAs(given: unknown, format: BodyFormat, context: Binding): Outcome {
  const { kind, mediaType } = format;
  if (kind === "text" && !refersToFile(given)) {
    if (typeof given === "object")
      return wrong(`must be a string that holds the ${essenceOf(mediaType)} document`);
    return { contentType: `${essenceOf(mediaType)}; charset=utf-8`, content: toText(given) };
  }
  if (kind !== "binary" && kind !== "text") return encodeStructured(given, format, context);
  const upload = toUpload((typeof given === "string" && openJson(given)) || given, context.files);
  if (typeof upload === "string") return wrong(upload);
  const contentType =
    concreteType(kind === "text" ? essenceOf(mediaType) : mediaType) ??
    (passesForParameters(upload.contentType, context) ? undefined : upload.contentType) ??
    "application/octet-stream";
  return { contentType, content: upload.bytes, filename: upload.filename };
}

const isFileFor = ({ isFile, isLink }: Shape, value: unknown) =>
  isFile || (isLink && [value].flat().some(refersToFile));

/** The formats to try in turn. Of JSON's relatives, a merge patch and a JSON patch differ only by their shape. */
function candidatesFor(
  { formats }: Body,
  given: unknown,
  wanted: string | undefined,
  { schemas }: CheckContext,
): BodyFormat[] {
  if (wanted) return formats.filter(({ mediaType }) => essenceOf(mediaType) === essenceOf(wanted));
  const carriesFile = ({ kind, schema }: BodyFormat) =>
    kind === "multipart" &&
    [...schemas.shapeOf([schema]).properties].some(
      ([name, field]) => name in nodeOf(given) && isFileFor(field.items ?? field, nodeOf(given)[name]),
    );
  const [preferred] = formats;
  const forFiles = formats.find(carriesFile);
  return forFiles
    ? [forFiles]
    : preferred.kind === "json"
      ? formats.filter(({ kind }) => kind === "json")
      : [preferred];
}

/** `wanted` is the caller's choice among the declared content types. */
export function encodeBody(
  given: unknown,
  body: Body,
  wanted: string | undefined,
  context: Binding,
): Outcome {
  const outcomes = candidatesFor(body, given, wanted, context).map((format) =>
    encodeAs(given, format, context),
  );
  return (
    outcomes.find((outcome) => "content" in outcome) ??
    outcomes[0] ??
    wrong(`can be sent only as ${body.formats.map(({ mediaType }) => mediaType).join(" or ")}`)
  );
}
