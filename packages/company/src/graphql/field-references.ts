// Finds the field that a filter or a sort order is named after.
import { getOrInsert } from "@kumiki/core/internal";
import { getNamedType } from "graphql";
import { type Field, fieldsOf, keyOf, rowTypesOf, type TypeWithFields, wordsOf } from "./types.js";

/** What generators put around a field's name, as in `salary_gte`, `minSalary` and `SALARY_DESC`. */
const OPERATOR =
  /^(asc|desc|gte?|lte?|n?eq|ne|not|n?in|i?like|i?contains|i?exact|starts|ends|with|between|range|from|to|before|after|greater|less|than|or|equals?|is|(is)?nulls?|exists|first|last|min|max|sum|avg|average|stddev|var|variance|pop|population|samp|sample|distinct|count)$/;
/** No name of a field has more, and a caller's text could have any number. */
const MAX_WORDS = 16;

/** The keys of the fields that some words may stand for, with the longest first. */
function keysIn(words: string[]): string[] {
  // `bySalary` is about salary, and `orderBy` is not about an order.
  const start = words.findIndex((word) => !OPERATOR.test(word) && word !== "by");
  const end = words.findLastIndex((word) => !OPERATOR.test(word)) + 1;
  if (start < 0) return [words.join("")];
  const keys: string[] = [];
  for (let from = 0; from <= start; from++)
    for (let to = words.length; to >= end; to--) keys.push(words.slice(from, to).join(""));
  return keys.sort((a, b) => b.length - a.length);
}

const fieldsByKey = new WeakMap<TypeWithFields, Map<string, Field>>();

function fieldWithKey(type: TypeWithFields, key: string): Field | undefined {
  const byKey = () => new Map(fieldsOf(type).map((field) => [keyOf(field.name), field]));
  return getOrInsert(fieldsByKey, type, byKey).get(key);
}

function firstField(keys: string[], types: TypeWithFields[]): Field | undefined {
  for (const type of types)
    for (const key of keys) {
      const field = fieldWithKey(type, key);
      if (field) return field;
    }
  return undefined;
}

function follow(words: string[], types: TypeWithFields[]): Field[] {
  const own = firstField(keysIn(words), types);
  if (own) return [own];
  for (let length = words.length - 1; length > 0; length--) {
    const relation = firstField([words.slice(0, length).join("")], types);
    const rest = relation && follow(words.slice(length), rowTypesOf(getNamedType(relation.type)));
    if (relation && rest?.length) return [relation, ...rest];
  }
  return [];
}

/**
 * The field that a name refers to, in the first of `types` that has it. For `manager.salary` or
 * `MANAGER_SALARY_DESC` it gives both fields, and for a name that refers to none it is empty.
 */
export const fieldsReferredTo = (name: string, types: TypeWithFields[]): Field[] =>
  types.length > 0 ? follow(wordsOf(name).slice(0, MAX_WORDS), types) : [];

/** Whether a name refers to one of these keys, whatever type it belongs to. */
export const refersToAny = (name: string, keys: Set<string>): boolean =>
  keys.size > 0 &&
  name.split(/\.|__/).some((part) => keysIn(wordsOf(part).slice(0, MAX_WORDS)).some((key) => keys.has(key)));
