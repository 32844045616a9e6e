// What the operator's lists mean in one schema.
import { didYouMean, matchesWildcards, forEachInTurns } from "@kumiki/core/internal";
import { SettingsError } from "@kumiki/core/toolset";
import {
  getNamedType,
  type GraphQLNamedType,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isRequiredArgument,
} from "graphql";
import { derivedMembers } from "./derived-members.js";
import type { GraphqlSettings } from "./settings.js";
import { type Field, fieldsOf, hasFields, keyOf, rowTypesOf, typesOf } from "./types.js";

export interface Rules {
  /** The types, fields, arguments, input fields and enum values that no request may use. */
  denied: Set<object>;
  /** The keys of the denied fields' names, for filters that the schema leaves untyped. */
  deniedNames: Set<string>;
  writes: Set<Field>;
  confirm: Set<Field>;
}

/** A schema with the operator's rules. */
export interface Api {
  schema: GraphQLSchema;
  rules: Rules;
}

/** A field, an argument, an input field or an enum value. */
interface Member {
  owner: GraphQLNamedType;
  member: { name: string };
}

/** Called for an entry that matches nothing. `known` gives the names that it could have meant. */
type OnUnmatched = (variable: string, entry: string, known: () => string[]) => void;

function matcherFor(pattern: string): (named: { name: string }) => boolean {
  const parts = keyOf(pattern).split("*");
  return ({ name }) => matchesWildcards(parts, keyOf(name));
}

const partsOf = (entry: string) => entry.normalize("NFKC").split(".");

function membersOf(owner: GraphQLNamedType): Member[] {
  const members: readonly { name: string }[] = isEnumType(owner)
    ? owner.getValues()
    : isInputObjectType(owner)
      ? Object.values(owner.getFields())
      : fieldsOf(owner);
  return members.map((member) => ({ owner, member }));
}

const argumentsIn = (owner: GraphQLNamedType): Member[] =>
  fieldsOf(owner).flatMap(({ args }) => args.map((member) => ({ owner, member })));

/** The same field as it is reached through an interface, or in the types that implement one. */
function throughInterfaces(schema: GraphQLSchema, { owner, member }: Member): Field[] {
  if (!hasFields(owner) || owner.getFields()[member.name] !== member) return [];
  return [owner, ...(isInterfaceType(owner) ? schema.getPossibleTypes(owner) : [])]
    .flatMap((type) => [type, ...type.getInterfaces()])
    .flatMap((type) => type.getFields()[member.name] ?? []);
}

/** The whole types and the members that one entry of the deny list names. */
function namedBy(entry: string, types: GraphQLNamedType[]): { whole: GraphQLNamedType[]; members: Member[] } {
  const [first = "", second, third] = partsOf(entry);
  if (third !== undefined) return { whole: [], members: [] };
  if (second !== undefined) {
    const matches = matcherFor(second);
    const members = types.filter(matcherFor(first)).flatMap(membersOf);
    return { whole: [], members: members.filter(({ member }) => matches(member)) };
  }
  const whole = types.filter(({ name }) => name === first);
  // The type `Order` is not every field that is called `order`.
  const matches = whole.length > 0 ? ({ name }: { name: string }) => name === first : matcherFor(first);
  const members = types
    .filter((type) => !isEnumType(type))
    .flatMap((type) => [...membersOf(type), ...argumentsIn(type)]);
  return { whole, members: members.filter(({ member }) => matches(member)) };
}

/** A denied type's fields are denied in its interfaces too, except the id that every other type shares. */
const fieldsOfDeniedType = (schema: GraphQLSchema, owner: GraphQLNamedType): Field[] =>
  fieldsOf(owner).flatMap((member) =>
    getNamedType(member.type).name === "ID" ? member : throughInterfaces(schema, { owner, member }),
  );

async function denials(schema: GraphQLSchema, entries: string[], onUnmatched: OnUnmatched) {
  const types = typesOf(schema);
  const fields = types.flatMap(fieldsOf);
  const denied = new Set<object>();
  const deniedNames = new Set<string>();
  const deniedEverywhere = new Set<string>();
  const deny = (all: Iterable<object>) => {
    for (const each of all) denied.add(each);
  };
  const knownNames = () =>
    types.flatMap((type) => [type.name, ...fieldsOf(type).map(({ name }) => `${type.name}.${name}`)]);

  await forEachInTurns(entries, (entry) => {
    const { whole, members } = namedBy(entry, types);
    if (whole.length + members.length === 0) onUnmatched("INTERNAL_GRAPHQL_DENY", entry, knownNames);
    for (const type of whole) deny([type, ...fieldsOfDeniedType(schema, type)]);
    for (const found of members) {
      deny([found.member, ...throughInterfaces(schema, found)]);
      deniedNames.add(keyOf(found.member.name));
      if (partsOf(entry).length === 1) deniedEverywhere.add(keyOf(found.member.name));
    }
  });
  // The connection of a denied type would still count its rows.
  const wrappers: GraphQLNamedType[] = [];
  await forEachInTurns(types, (type) => denied.has(rowTypesOf(type)[0] ?? type) && wrappers.push(type));
  deny(wrappers);
  const hasDeniedType = ({ type }: Pick<Field, "type"> | Field["args"][number]) =>
    denied.has(getNamedType(type));
  const inputFields = types.filter(isInputObjectType).flatMap((type) => Object.values(type.getFields()));
  deny([...fields, ...fields.flatMap(({ args }) => args), ...inputFields].filter(hasDeniedType));
  if (denied.size > 0) deny(await derivedMembers(schema, denied, deniedEverywhere));
  deny(fields.filter(({ args }) => args.some((arg) => denied.has(arg) && isRequiredArgument(arg))));
  return { denied, deniedNames };
}

/** A field that returns the Mutation type would let a query run mutations. */
function waysIntoMutations(schema: GraphQLSchema): Field[] {
  const mutationType = schema.getMutationType();
  if (mutationType === schema.getQueryType()) return [];
  return typesOf(schema)
    .flatMap(fieldsOf)
    .filter(({ type }) => getNamedType(type) === mutationType);
}

function mutationsNamed(
  schema: GraphQLSchema,
  variable: string,
  entries: string[],
  onUnmatched: OnUnmatched,
) {
  const mutationType = schema.getMutationType();
  const mutations = fieldsOf(mutationType);
  const prefixes = new Set(["", "mutation", keyOf(mutationType?.name ?? "")]);
  const named = entries.flatMap((entry) => {
    const parts = partsOf(entry);
    const matches = matcherFor(parts.pop() ?? "");
    const found = prefixes.has(keyOf(parts.join("."))) ? mutations.filter(matches) : [];
    if (found.length === 0) onUnmatched(variable, entry, () => mutations.map(({ name }) => name));
    return found;
  });
  return new Set(named);
}

const refuseUnmatched: OnUnmatched = (variable, entry, known) => {
  throw new SettingsError(
    `${variable}: "${entry}" matches nothing in the schema.${didYouMean(entry, known())}`,
  );
};

/** With `isStrict`, an entry that matches nothing is an error. A schema that differs by caller cannot be held to that. */
export async function rulesFor(
  schema: GraphQLSchema,
  settings: GraphqlSettings,
  isStrict: boolean,
): Promise<Rules> {
  const onUnmatched = isStrict ? refuseUnmatched : () => {};
  const { denied, deniedNames } = await denials(schema, settings.deny, onUnmatched);
  return {
    denied: new Set([...denied, ...waysIntoMutations(schema)]),
    deniedNames,
    writes: mutationsNamed(schema, "INTERNAL_GRAPHQL_WRITES", settings.writes, onUnmatched),
    confirm: mutationsNamed(schema, "INTERNAL_GRAPHQL_CONFIRM", settings.confirm, onUnmatched),
  };
}

/** The fields of a type that a request may use. */
export const usableFields = (type: unknown, { schema, rules }: Api): Field[] =>
  fieldsOf(type).filter(
    (field) => !rules.denied.has(field) && (type !== schema.getMutationType() || rules.writes.has(field)),
  );
