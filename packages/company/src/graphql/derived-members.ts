// A filter or a sort order on a field gives its value away, and so does its sum. This finds them in a schema.
import { forEachInTurns, getOrInsert, groupBy } from "@kumiki/core/internal";
import {
  getNamedType,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
} from "graphql";
import { fieldsReferredTo, refersToAny } from "./field-references.js";
import {
  type Field,
  fieldsOf,
  hasFields,
  rowTypesOf,
  type TypeWithFields,
  typesOf,
  wordsOf,
} from "./types.js";

const AGGREGATE = /^(aggregate[sd]?|min|max|sum|avg|average|stddev|var|variance)$/;
const NO_SUBJECTS: TypeWithFields[] = [];

const isAggregate = ({ name }: { name: string }) => wordsOf(name).some((word) => AGGREGATE.test(word));

/** The same stems for `Company`, `companies` and `CompaniesOrderBy`. */
const stemsOf = (name: string) =>
  wordsOf(name.replace(/order_?by/i, "")).map((word) =>
    word.replace("people", "person").replace(/(ie|[esy])+$/, ""),
  );

function* fieldsIn(types: TypeWithFields[]): Generator<Field> {
  for (const type of types) yield* fieldsOf(type);
}

function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => getOrInsert(known, key, () => compute(key));
}

/** Gives the types that a generated type is named after, the likeliest first: `UserList` and `User` for `UserListInput`. */
function namesakesIn(types: TypeWithFields[]): (type: GraphQLNamedType) => TypeWithFields[] {
  const byStems = groupBy(types, ({ name }) => stemsOf(name).join(" "));
  return memoize(({ name }) => {
    const stems = stemsOf(name);
    return stems.flatMap((_, from) =>
      stems
        .slice(from)
        .flatMap((__, dropped) => byStems.get(stems.slice(from, stems.length - dropped).join(" ")) ?? []),
    );
  });
}

/**
 * The arguments, input fields, enum values and aggregates that stand for a denied field. Each is matched with the
 * fields of its subject: the type that its own type is named after, or else the rows that it filters.
 * `deniedEverywhere` holds the keys of names that are denied whatever the subject.
 */
export async function derivedMembers(
  schema: GraphQLSchema,
  denied: Set<object>,
  deniedEverywhere: Set<string>,
): Promise<Set<object>> {
  const types = typesOf(schema).filter(hasFields);
  const namesakesOf = namesakesIn(types.filter((type) => !isAggregate(type)));
  // An enum that a field returns holds values, such as EMAIL for a way to be contacted, and not names of fields.
  const returned = new Set<GraphQLNamedType>();
  const derived = new Set<object>();

  const subjectsOf = memoize((result: GraphQLNamedType): TypeWithFields[] => {
    if (!hasFields(result)) return NO_SUBJECTS;
    const rows = rowTypesOf(result).filter((type) => !isAggregate(type));
    const implementers = rows.filter(isInterfaceType).flatMap((type) => schema.getPossibleTypes(type));
    return [...rows, ...namesakesOf(result), ...implementers];
  });

  const visited = new Map<GraphQLNamedType, Set<unknown>>();
  function isFirstVisit(type: GraphQLNamedType, subjects: TypeWithFields[]): boolean {
    const earlier = visited.get(type) ?? new Set();
    // The lists are memoized, so the same subjects are the same list.
    if (earlier.has(subjects)) return false;
    visited.set(type, earlier.add(subjects));
    return true;
  }

  function checkMember(member: { name: string }, subjects: TypeWithFields[]) {
    const path = fieldsReferredTo(member.name, subjects);
    if (
      path.length > 0 ? path.some((field) => denied.has(field)) : refersToAny(member.name, deniedEverywhere)
    )
      derived.add(member);
    return path.at(-1);
  }

  function checkInput(
    input: GraphQLArgument | GraphQLInputField,
    subjects: TypeWithFields[],
    inherited: TypeWithFields[],
  ) {
    const field = checkMember(input, subjects);
    pending.push([getNamedType(input.type), field ? subjectsOf(getNamedType(field.type)) : inherited]);
  }

  function checkInputType(type: GraphQLNamedType, inherited: TypeWithFields[]): void {
    if (!isFirstVisit(type, inherited)) return;
    const namesakes = namesakesOf(type);
    const subjects = [...namesakes, ...inherited];
    if (isEnumType(type) && !returned.has(type))
      for (const value of type.getValues()) checkMember(value, subjects);
    if (isInputObjectType(type))
      for (const input of Object.values(type.getFields()))
        checkInput(input, subjects, namesakes.length > 0 ? namesakes : inherited);
  }

  function checkAggregate(type: GraphQLNamedType, subjects: TypeWithFields[]): void {
    if (!isFirstVisit(type, subjects)) return;
    for (const field of fieldsOf(type)) {
      checkMember(
        field,
        [...namesakesOf(type), ...subjects].filter((subject) => subject !== type),
      );
      if (isAggregate(field)) checkAggregate(getNamedType(field.type), subjects);
    }
  }

  // Input types can refer to each other in chains too long for recursion.
  const pending: [type: GraphQLNamedType, inherited: TypeWithFields[]][] = [];
  await forEachInTurns(fieldsIn(types), (field) => {
    const result = getNamedType(field.type);
    returned.add(result);
    const subjects = subjectsOf(result);
    for (const argument of field.args) checkInput(argument, subjects, subjects);
  });
  await forEachInTurns(pending, ([type, inherited]) => checkInputType(type, inherited));
  await forEachInTurns(types, (type) => {
    if (isAggregate(type)) checkAggregate(type, NO_SUBJECTS);
    for (const field of fieldsOf(type).filter(isAggregate)) {
      const result = getNamedType(field.type);
      // `employeesAggregate` is about its own rows, and `aggregate` or `sum` about those of its parent.
      if (hasFields(result) && wordsOf(field.name).length === 1) checkAggregate(result, subjectsOf(type));
    }
  });
  return derived;
}
