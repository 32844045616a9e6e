// What the operator's lists mean in one schema.
import { setImmediate as nextTurn } from "node:timers/promises";
import { didYouMean, matchesWildcards, forEachInTurns } from "@kumiki/core/internal";
import { SettingsError } from "@kumiki/core/toolset";
import {
  getNamedType,
  type GraphQLNamedType,
  type GraphQLSchema,
  isEnumType,
  isInterfaceType,
  isRequiredArgument,
} from "graphql";
import { derivedMembers } from "./derived-members.js";
import type { GraphqlSettings } from "./settings.js";
import {
  argumentsOf,
  type Field,
  fieldsOf,
  hasFields,
  keyOf,
  membersOf,
  rowTypesOf,
  typesOf,
} from "./types.js";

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

/** The same field as it is reached through an interface, or in the types that implement one. */
function throughInterfaces(schema: GraphQLSchema, { owner, member }: Member): Field[] {
  if (!hasFields(owner) || owner.getFields()[member.name] !== member) return [];
  return [owner, ...(isInterfaceType(owner) ? schema.getPossibleTypes(owner) : [])]
    .flatMap((type) => [type, ...type.getInterfaces()])
    .flatMap((type) => type.getFields()[member.name] ?? []);
}

/** The whole types and the members that one entry of the deny list names. */
async function namedBy(entry: string, types: GraphQLNamedType[]) {
  const [first = "", second, third] = partsOf(entry);
  const members: Member[] = [];
  if (third !== undefined) return { whole: [], members };
  const isQualified = second !== undefined;
  const whole = isQualified ? [] : types.filter(({ name }) => name === first);
  // The type `Order` is not every field that is called `order`.
  const matches =
    whole.length > 0 ? ({ name }: { name: string }) => name === first : matcherFor(second ?? first);
  const owners = types.filter(isQualified ? matcherFor(first) : (type) => !isEnumType(type));
  await forEachInTurns(owners, (owner) => {
    for (const member of [...membersOf(owner), ...(isQualified ? [] : argumentsOf(owner))])
      if (matches(member)) members.push({ owner, member });
  });
  return { whole, members };
}

/** A denied type's fields are denied in its interfaces too, except the id that every other type shares. */
const fieldsOfDeniedType = (schema: GraphQLSchema, owner: GraphQLNamedType): Field[] =>
  fieldsOf(owner).flatMap((member) =>
    getNamedType(member.type).name === "ID" ? member : throughInterfaces(schema, { owner, member }),
  );

async function denials(schema: GraphQLSchema, entries: string[], onUnmatched: OnUnmatched) {
  const types = typesOf(schema);
  const denied = new Set<object>();
  const deniedNames = new Set<string>();
  const deniedEverywhere = new Set<string>();
  const deny = (all: Iterable<object>) => {
    for (const each of all) denied.add(each);
  };
  const knownNames = () =>
    types.flatMap((type) => [type.name, ...fieldsOf(type).map(({ name }) => `${type.name}.${name}`)]);

  for (const entry of entries) {
    // The loops below each start their own clock, so many quick entries would otherwise run without a break.
    await nextTurn();
    const { whole, members } = await namedBy(entry, types);
    if (whole.length + members.length === 0) onUnmatched("INTERNAL_GRAPHQL_DENY", entry, knownNames);
    for (const type of whole) deny([type, ...fieldsOfDeniedType(schema, type)]);
    const isEverywhere = partsOf(entry).length === 1;
    await forEachInTurns(members, (found) => {
      deny([found.member, ...throughInterfaces(schema, found)]);
      deniedNames.add(keyOf(found.member.name));
      if (isEverywhere) deniedEverywhere.add(keyOf(found.member.name));
    });
  }
  if (denied.size === 0) return { denied, deniedNames };

  // The connection of a denied type would still count its rows.
  const wrappers: GraphQLNamedType[] = [];
  await forEachInTurns(types, (type) => denied.has(rowTypesOf(type)[0] ?? type) && wrappers.push(type));
  deny(wrappers);
  await forEachInTurns(types, (type) => {
    for (const member of [...membersOf(type), ...argumentsOf(type)])
      if ("type" in member && denied.has(getNamedType(member.type))) denied.add(member);
  });
  deny(await derivedMembers(schema, denied, deniedEverywhere));
  const needsDenied = ({ args }: Field) => args.some((arg) => denied.has(arg) && isRequiredArgument(arg));
  await forEachInTurns(types, (type) => deny(fieldsOf(type).filter(needsDenied)));
  return { denied, deniedNames };
}

/** A field that returns the Mutation type would let a query run mutations. */
async function waysIntoMutations(schema: GraphQLSchema): Promise<Field[]> {
  const mutationType = schema.getMutationType();
  const ways: Field[] = [];
  if (!mutationType || mutationType === schema.getQueryType()) return ways;
  await forEachInTurns(typesOf(schema), (owner) => {
    for (const field of fieldsOf(owner)) if (getNamedType(field.type) === mutationType) ways.push(field);
  });
  return ways;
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
    denied: new Set([...denied, ...(await waysIntoMutations(schema))]),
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
