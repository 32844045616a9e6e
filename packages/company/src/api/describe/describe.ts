import { pageOf, RESULT_BUDGET, type Scope } from "@kumiki/core/toolset";
import { endpointOf, type Operation } from "../description/operations.js";
import type { DescribedApi } from "../described-api.js";
import {
  ARGUMENT_OF,
  type Body,
  type BodyFormat,
  type Contract,
  LOCATIONS,
  type Parameter,
  replyTypesOf,
  successesOf,
} from "../contract/types.js";
import { listOf, nodeOf, textOf } from "../description/nodes.js";
import { oneLine } from "../prose.js";
import { FILE_FORMS } from "../schema/values.js";
import type { Schemas } from "../schema/schemas.js";
import { likelyTypes } from "../schema/types.js";
import { compose, type Opening } from "./compose.js";
import { wholeNoteOn } from "./notes.js";
import { locate } from "./locate.js";
import { indented, type Outline } from "./outline.js";

const HOW_TO_CALL = {
  read: "Run it with call-api.",
  write: "Run it with write-api.",
  refused: "It cannot be run: the operator has not allowed it.",
  hidden: "",
};

const OPEN_ENDPOINT =
  'Nothing describes it further. It takes any query, and any body: JSON, a file as {"file": …}, or another kind by a Content-Type header.';

const labelOf = ({ location, name }: Parameter) => `${ARGUMENT_OF[location]}.${name}`;

/** The name under which an operation's own text is shown whole. */
const PROSE = "description";
const WHERE_THE_REST_IS = `Text that ends in … is cut. For all of it, call describe-api with schema: a path such as query.NAME or body.NAME, or "${PROSE}" for the operation's own text.`;

const descriptionOf = ({ description, span }: Parameter) =>
  span === undefined
    ? description
    : `${span === "**" ? "Slashes are kept." : `Has the form ${span}.`} ${description}`;

/** Says how to give a file only where a call accepts one. */
function fileAdvice(formats: BodyFormat[], schemas: Schemas): string {
  const hasFile = ({ schema }: BodyFormat, acceptsAny: boolean) =>
    [...schemas.shapeOf([schema]).properties.values()]
      .map((field) => field.items ?? field)
      .some((field) => field.isFile || (acceptsAny && !field.choice && !likelyTypes(field)));
  const takesFiles = (format: BodyFormat) =>
    format.kind === "binary" || (format.kind === "multipart" && hasFile(format, true));
  if (formats.some(takesFiles)) return ` Where the type is file, give ${FILE_FORMS}.`;
  return formats.some((format) => hasFile(format, false)) ? " Where the type is file, give a string." : "";
}

function bodyLines({ formats, required, description }: Body, outline: Outline, schemas: Schemas): string[] {
  const [{ schema, mediaType, document }, ...others] = formats;
  const shape = schemas.shapeOf([schema]);
  const held = schemas.shapeOf([document]);
  const alternatives =
    others.length > 0
      ? `, or by a Content-Type header as ${others.map((one) => one.mediaType).join(", ")}`
      : "";
  return [
    outline.line("body", shape, "body", 0, { required, description }),
    `The body is sent as ${mediaType}${alternatives}.${fileAdvice(formats, schemas)}`,
    held.properties.size > 0 || held.items ? outline.line("Its text holds", held, "body", 0) : "",
  ];
}

function mainSuccessOf(contract: Contract) {
  const successes = successesOf(contract);
  return successes.find(({ schema }) => schema) ?? successes[0];
}

function operationOpening(operation: Operation, contract: Contract, api: DescribedApi): Opening {
  const { name, node } = operation;
  const { schemas } = api;
  const success = mainSuccessOf(contract);
  const others = contract.responses.filter((response) => response !== success);
  const title = [...new Set([name, endpointOf(operation)])].join(": ");
  const prose = new Set([oneLine(node.summary, 300), oneLine(node.description, 1500)]);

  return (outline, next) => {
    const lines = [
      node.deprecated === true ? `${title} (deprecated)` : title,
      ...prose,
      HOW_TO_CALL[api.accessOf(operation)],
    ];
    for (const location of LOCATIONS) {
      const fields = contract.parameters
        .filter((parameter) => parameter.location === location)
        .map((one) =>
          outline.line(one.name, schemas.shapeOf([one.schema]), labelOf(one), 0, {
            required: one.required,
            description: descriptionOf(one),
          }),
        );
      if (fields.length > 0)
        lines.push(`${ARGUMENT_OF[location]}: {${indented(`\n${fields.join("\n")}`)}\n}`);
    }
    if (contract.body) lines.push(...bodyLines(contract.body, outline, schemas));
    if (contract.isOpen) lines.push(OPEN_ENDPOINT);
    next();
    if (success) {
      const heading = `response ${[success.status, ...replyTypesOf(contract)].join(" ")}`;
      const { schema, description, headers } = success;
      lines.push(
        schema
          ? outline.line(heading, schemas.shapeOf([schema]), "response", 0, { description })
          : `${heading}: ${oneLine(description, 200)}`,
      );
      if (headers.length > 0) lines.push(`Its headers: ${headers.join(", ")}`);
    }
    if (others.length > 0)
      lines.push(
        `Other statuses: ${others.map(({ status, description }) => `${status} ${oneLine(description, 100)}`).join("; ")}`,
      );
    return lines.filter(Boolean);
  };
}

/** The parts that `schema` can begin with, each with its schema and its own description. */
function partsOf(contract: Contract): Map<string, { schema: unknown; description: string }> {
  const { body, parameters, responses } = contract;
  const formats = (body?.formats ?? []).map(({ mediaType, document, schema }, index) => ({
    label: index === 0 ? "body" : `body.${mediaType}`,
    schema: document ?? schema,
    description: body?.description ?? "",
  }));
  const success = mainSuccessOf(contract);
  const parts = [
    ...formats,
    ...(success ? [{ ...success, label: "response" }] : []),
    ...parameters.map((one) => ({ ...one, label: labelOf(one), description: descriptionOf(one) })),
    ...responses.filter((one) => one !== success).map((one) => ({ ...one, label: `status.${one.status}` })),
  ];
  return new Map(parts.map(({ label, schema, description }) => [label, { schema, description }]));
}

/** All that is written about an operation, its statuses, its tags and the API. */
function wholeProse({ node, pathItem, tags }: Operation, { responses }: Contract, api: DescribedApi): string {
  const { root } = api.description;
  const titled = (title: string, text: unknown) => textOf(text) && `${title}: ${textOf(text)}`;
  const texts = [
    ...[node.summary, node.description, pathItem.summary, pathItem.description].map(textOf),
    ...responses.map(({ status, description }) => titled(`Status ${status}`, description)),
    ...listOf(root.tags)
      .map(nodeOf)
      .filter(({ name }) => tags.includes(textOf(name)))
      .map(({ name, description }) => titled(`Tag ${textOf(name)}`, description)),
    titled("The API", nodeOf(root.info).description),
  ];
  return [...new Set(texts.map((text) => text.trim()))].filter(Boolean).join("\n\n");
}

function describePart(label: string, contract: Contract, schemas: Schemas): string {
  const parts = partsOf(contract);
  const { shape, root } = locate(
    label,
    new Map(Array.from(parts, ([name, { schema }]) => [name, schemas.shapeOf([schema])])),
  );
  const notes = wholeNoteOn(shape, root && parts.get(root)?.description);
  // The notes stand outside the budget, so that a long one does not push the definitions out.
  return [...notes, compose((outline) => [outline.definition(label, shape)], shape)].join("\n");
}

export interface Focus {
  schema?: string | undefined;
  offset?: number | undefined;
}

/** An operation, or one schema within it, in as much detail as fits. */
export function describeOperation(
  api: DescribedApi,
  operation: Operation,
  { schema, offset = 0 }: Focus,
  hint: Scope["hint"],
): string {
  const contract = api.contractOf(operation);
  const label = schema?.trim();
  let text: string;
  if (label === PROSE) text = wholeProse(operation, contract, api);
  else {
    text = label
      ? describePart(label, contract, api.schemas)
      : compose(operationOpening(operation, contract, api));
    if (/…( \(.*)?$|…;/m.test(text)) text += `\n\n${WHERE_THE_REST_IS}`;
  }
  const page = pageOf(hint(text), offset, RESULT_BUDGET - 200);
  return page.nextOffset
    ? `${page.text}\n${hint(`[It goes on. Call describe-api again with offset ${page.nextOffset}.]`)}`
    : page.text;
}
