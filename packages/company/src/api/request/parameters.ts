import { type Node, nodeOf } from "../description/nodes.js";
import { isJson } from "../contract/media.js";
import { isReserved } from "../contract/reserved.js";
import { ARGUMENT_OF, type Location, type Parameter } from "../contract/types.js";
import { Conformer, unknownName } from "../schema/conform.js";
import type { Schemas } from "../schema/schemas.js";
import { type Files, isObject, toJson, toText } from "../schema/values.js";

/** A parameter with a value that has been checked. */
export interface Bound {
  parameter: Parameter;
  value: unknown;
}

export interface CheckContext {
  schemas: Schemas;
  checksPatterns: boolean;
  files?: Files | undefined;
}

export interface Binding extends CheckContext {
  reserved: Set<string>;
  hidden: string[];
  fixed: Map<string, string> | undefined;
  /** Collects what is wrong, so that one error can name it all. */
  problems: string[];
}

export const RESERVED =
  "cannot be set: the server alone decides the host, the credential, the method and whom a request acts as";

/** An exploded object's fields are separate parameters on the wire, so they may be given separately too. */
function ownerOfField(name: string, declared: Parameter[], schemas: Schemas): Parameter | undefined {
  return declared.find(({ location, style, explode, mediaType, schema, wholeQuery }) => {
    if (wholeQuery) return true;
    if (location !== "query" || style !== "form" || !explode || mediaType) return false;
    const shape = schemas.shapeOf([schema]);
    return shape.properties.has(name) || shape.extras !== undefined;
  });
}

function matchNames(location: Location, given: Node, declared: Parameter[], binding: Binding) {
  const { schemas, reserved, problems } = binding;
  const key = (name: string) => (location === "header" ? name.toLowerCase() : name);
  const values = new Map<Parameter, unknown>();
  const fields: [Parameter, string, unknown][] = [];
  for (const [name, value] of Object.entries(given)) {
    if (value === null || value === undefined) continue;
    // A whole query may have a field of its own name.
    const isField = (one: Parameter) =>
      one.wholeQuery && !isObject(value) && schemas.shapeOf([one.schema]).properties.has(name);
    const parameter = declared.find((one) => key(one.name) === key(name) && !isField(one));
    const owner = parameter ? undefined : ownerOfField(name, declared, schemas);
    const label = `${ARGUMENT_OF[location]}.${name}`;
    if (isReserved(reserved, location, name)) problems.push(`${label} ${RESERVED}`);
    else if (parameter) values.set(parameter, value);
    else if (owner) fields.push([owner, name, value]);
    else
      problems.push(
        `${label} ${unknownName(
          name,
          declared.map((one) => one.name),
          "declared for this operation",
        )}`,
      );
  }
  for (const [owner, name, value] of fields)
    values.set(owner, { ...nodeOf(values.get(owner)), [name]: value });
  return values;
}

/** Checks the values for one location against the parameters declared there. */
export function bindParameters(location: Location, given: Node, all: Parameter[], binding: Binding): Bound[] {
  const { schemas, checksPatterns, problems } = binding;
  const declared = all.filter((parameter) => parameter.location === location);
  const values = matchNames(location, given, declared, binding);

  return declared.flatMap((parameter) => {
    const { name, required, mediaType, schema, style, explode, implied } = parameter;
    if (!values.has(parameter) && !required && implied === undefined) return [];
    const label = `${ARGUMENT_OF[location]}.${name}`;
    const shape = schemas.shapeOf([schema]);
    // Spring marks its Pageable as required, though every field of it is optional.
    const isLooseFields = style === "form" && explode && !mediaType && shape.properties.size > 0;
    const raw = values.get(parameter) ?? implied ?? (isLooseFields ? {} : undefined);
    if (raw === undefined) {
      problems.push(`${label} is required`);
      return [];
    }
    const asJson = mediaType !== undefined && isJson(mediaType);
    const conformer = new Conformer({ asText: !asJson, checksPatterns });
    const whole = conformer.conform(raw, shape);
    // An API's own docs write a list as it is in a URL, such as OData's `$select=ID,amount`.
    const mayBeJoined = whole.problems.length > 0 && shape.items && typeof raw === "string";
    const split = mayBeJoined ? conformer.conform(raw.split(/, */), shape) : undefined;
    const { value, problems: faults } = split?.problems.length === 0 ? split : whole;
    problems.push(...faults.map(({ at, fault }) => `${label}${at} ${fault}`));
    return [{ parameter, value: asJson ? toJson(value) : mediaType ? toText(value) : value }];
  });
}
