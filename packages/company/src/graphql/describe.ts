// Shows a part of the schema, in SDL and in a bounded size.
import { didYouMean, isRecord } from "@kumiki/core/internal";
import { pageOf, ToolError } from "@kumiki/core/toolset";
import {
  astFromValue,
  getNamedType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLNamedType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isLeafType,
  isSpecifiedScalarType,
  isUnionType,
  print,
} from "graphql";
import { type Api, type Rules, usableFields } from "./rules.js";
import { type Field, hasFields, holdsRows, keyOf, rootsOf, typesOf } from "./types.js";

const PAGE_SIZE = 8000;
const SHORT_COMMENT = 100;
const LONG_COMMENT = 600;
/** Beside a field, a type with more characters than this is shown by the names of its fields alone. */
const MAX_RELATED_TYPE = 3000;
const MAX_ENUM = 400;

interface Described {
  description?: string | null | undefined;
  deprecationReason?: string | null | undefined;
}

function commentOn({ description, deprecationReason }: Described, room: number): string {
  const text = `${deprecationReason ? `Deprecated: ${deprecationReason} ` : ""}${description ?? ""}`
    .replace(/\s+/g, " ")
    .trim();
  return text && ` # ${text.length > room ? `${text.slice(0, room).toWellFormed()}…` : text}`;
}

function inputLine({ name, type, defaultValue }: GraphQLArgument | GraphQLInputField): string {
  const line = `${name}: ${String(type)}`;
  // An object may name a denied field, and has no spelling in a custom scalar. It still makes the input optional.
  if ([defaultValue].flat(Infinity).some(isRecord)) return `${line} = …`;
  const value = astFromValue(defaultValue, type);
  return value ? `${line} = ${print(value)}` : line;
}

const allowed = <Member extends object>(members: readonly Member[], { denied }: Rules) =>
  members.filter((member) => !denied.has(member));

export function fieldLine(field: Field, { rules }: Api, room = SHORT_COMMENT): string {
  const args = allowed(field.args, rules).map(inputLine).join(", ");
  return `${field.name}${args && `(${args})`}: ${String(field.type)}${commentOn(field, room)}`;
}

function typeBlock(type: GraphQLNamedType, api: Api, room: number): string {
  const { schema, rules } = api;
  const block = (keyword: string, lines: string[], more = "") =>
    [
      `${keyword} ${type.name}${more} {${commentOn(type, room)}`,
      ...lines.map((line) => `  ${line}`),
      "}",
    ].join("\n");
  const members = isAbstractType(type) ? allowed(schema.getPossibleTypes(type), rules).map(String) : [];
  if (isUnionType(type)) return `union ${type.name} = ${members.join(" | ")}${commentOn(type, room)}`;
  if (isEnumType(type))
    return block(
      "enum",
      allowed(type.getValues(), rules).map((value) => value.name + commentOn(value, room)),
    );
  if (isInputObjectType(type))
    return block(
      "input",
      allowed(Object.values(type.getFields()), rules).map(
        (field) => inputLine(field) + commentOn(field, room),
      ),
    );
  if (!hasFields(type)) return `scalar ${type.name}${commentOn(type, room)}`;
  const lines = usableFields(type, api).map((field) => fieldLine(field, api, room));
  return isInterfaceType(type)
    ? `${block("interface", lines)}\n# Implemented by ${members.join(", ")}`
    : block("type", lines);
}

/** The types that a query on this field cannot be written without: its result, the items of a connection, and its inputs. */
function typesAround(field: Field, api: Api): GraphQLNamedType[] {
  const result = getNamedType(field.type);
  const wrapped = (type: GraphQLNamedType) =>
    usableFields(type, api)
      .filter((inner) => holdsRows(inner) || (type.name.endsWith("Payload") && inner.name !== "query"))
      .map((inner) => getNamedType(inner.type));
  const around = new Set([result, ...wrapped(result), ...wrapped(result).flatMap(wrapped)]);
  const inputs = allowed(field.args, api.rules).map(({ type }) => getNamedType(type));
  const nested = inputs.flatMap((type) => (isInputObjectType(type) ? Object.values(type.getFields()) : []));
  const all = new Set([...around, ...inputs, ...nested.map(({ type }) => getNamedType(type))]);
  return allowed([...all], api.rules).filter((type) => !isSpecifiedScalarType(type));
}

/** A large type by the names of its fields, which is enough to write most queries. */
function outlineOf(type: GraphQLNamedType, api: Api): string | undefined {
  const names = usableFields(type, api)
    .filter(({ deprecationReason }) => !deprecationReason)
    .map(({ name, type: result }) => (isLeafType(getNamedType(result)) ? name : `${name}{…}`));
  return names.length > 0
    ? `# ${type.name} has these fields. Ask by name for their types and arguments.\n${names.join(" ")}`
    : undefined;
}

function describeField(type: GraphQLNamedType, field: Field, api: Api): string {
  const notes = allowed(field.args, api.rules).flatMap((arg) =>
    arg.description ? `#   ${arg.name}:${commentOn(arg, SHORT_COMMENT).slice(2)}` : [],
  );
  let text = [`${type.name}.${fieldLine(field, api, LONG_COMMENT)}`, ...notes].join("\n");
  const leftOut: string[] = [];
  for (const other of typesAround(field, api)) {
    const room = Math.min(MAX_RELATED_TYPE, PAGE_SIZE - 500 - text.length);
    const block = [typeBlock(other, api, SHORT_COMMENT), outlineOf(other, api)].find(
      (each) => each && each.length <= room,
    );
    if (block) text += `\n\n${block}`;
    else leftOut.push(other.name);
  }
  return leftOut.length > 0 ? `${text}\n\n# Ask by name for ${leftOut.join(", ")}.` : text;
}

/** A type, and its fields' short enums, whose values a filter has to spell exactly. */
function describeType(type: GraphQLNamedType, api: Api): string {
  const fields = isInputObjectType(type)
    ? allowed(Object.values(type.getFields()), api.rules)
    : usableFields(type, api);
  const enums = [...new Set(fields.map((field) => getNamedType(field.type)))].filter(isEnumType);
  const blocks = allowed(enums, api.rules).map((each) => typeBlock(each, api, SHORT_COMMENT));
  return [typeBlock(type, api, LONG_COMMENT), ...blocks.filter(({ length }) => length <= MAX_ENUM)].join(
    "\n\n",
  );
}

const named = <Item extends { name: string }>(items: Item[], name: string) =>
  items.find((item) => item.name === name) ?? items.find((item) => keyOf(item.name) === keyOf(name));

function describeNamed(wanted: string, api: Api): string {
  const { schema, rules } = api;
  const [first = "", second] = wanted
    .normalize("NFKC")
    .replace(/[[\]!]/g, "")
    .split(".");
  const types = allowed(typesOf(schema), rules);
  const roots = rootsOf(schema);
  const type = named(types, first);
  // `employee` is more likely the query of that name than the type `Employee`.
  if (second === undefined && type?.name === first) return describeType(type, api);
  const owners = second === undefined ? roots : type ? [type] : [];
  for (const owner of owners) {
    const field = named(usableFields(owner, api), second ?? first);
    if (field) return describeField(owner, field, api);
  }
  if (type && second === undefined) return describeType(type, api);
  const fields = owners.flatMap((owner) => usableFields(owner, api));
  const hint = didYouMean(
    type ? (second ?? first) : first,
    [...(type ? [] : types), ...fields].map(({ name }) => name),
  );
  throw new ToolError(`The schema has no ${wanted}.${hint}`, { advice: "Find it with search." });
}

function overview(api: Api): string {
  const roots = rootsOf(api.schema).filter((root) => usableFields(root, api).length > 0);
  const whole = roots.map((root) => typeBlock(root, api, SHORT_COMMENT)).join("\n\n");
  if (whole.length <= PAGE_SIZE) return whole;
  const names = roots.map(
    (root) =>
      `${root.name}:\n${usableFields(root, api)
        .map(({ name }) => name)
        .join("\n")}`,
  );
  return ["# These are only the names. Ask for one by name, or use search.", ...names].join("\n");
}

export function describe(name: string | undefined, offset: number, api: Api): object {
  const { text, nextOffset } = pageOf(
    name === undefined ? overview(api) : describeNamed(name, api),
    offset,
    PAGE_SIZE,
  );
  return nextOffset === undefined
    ? { schema: text }
    : { schema: text, nextOffset, note: "There is more, from nextOffset." };
}
