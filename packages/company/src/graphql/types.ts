// Ways to look at the types of a schema.
import {
  getNamedType,
  getNullableType,
  type GraphQLArgument,
  type GraphQLEnumValue,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isListType,
  isObjectType,
} from "graphql";

export type Field = GraphQLField<unknown, unknown>;
export type TypeWithFields = GraphQLObjectType | GraphQLInterfaceType;

export const hasFields = (type: unknown): type is TypeWithFields =>
  isObjectType(type) || isInterfaceType(type);

export const fieldsOf = (type: unknown): Field[] => (hasFields(type) ? Object.values(type.getFields()) : []);

/** A type's fields, input fields or enum values. */
export function membersOf(type: GraphQLNamedType): readonly (Field | GraphQLInputField | GraphQLEnumValue)[] {
  if (isEnumType(type)) return type.getValues();
  return isInputObjectType(type) ? Object.values(type.getFields()) : fieldsOf(type);
}

/** The arguments of all of a type's fields. */
export const argumentsOf = (type: GraphQLNamedType): GraphQLArgument[] =>
  fieldsOf(type).flatMap(({ args }) => args);

/** The fields of what a field returns. */
export const subfieldsOf = (field: Field | undefined): Field[] => fieldsOf(getNamedType(field?.type));

export const typesOf = (schema: GraphQLSchema): GraphQLNamedType[] =>
  Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith("__"));

export const rootsOf = (schema: GraphQLSchema): GraphQLObjectType[] =>
  [schema.getQueryType(), schema.getMutationType()].flatMap((root) => root ?? []);

export const isList = ({ type }: Field): boolean => isListType(getNullableType(type));

/** Whether a field only holds the rows of its parent, as `edges` and `node` do. */
export const holdsRows = ({ name }: { name: string }): boolean =>
  /^(edges|nodes?|items|data|results|records|attributes|returning)$/.test(name);

/** A `Page` with an id is a thing of its own. */
const isWrapper = (type: TypeWithFields) =>
  !type.getFields().id &&
  /(connection|edge|page|paginator|list|collection|segment|results?|response|payload)$/i.test(type.name);

/** The type of the rows that a field returns, and then what wraps them: `Deal`, `DealConnection` and `DealEdge`. */
export function rowTypesOf(type: GraphQLNamedType): TypeWithFields[] {
  const found = new Set([type]);
  for (const each of found)
    for (const field of fieldsOf(each).filter(holdsRows)) found.add(getNamedType(field.type));
  return [...found].filter(hasFields).sort((a, b) => Number(isWrapper(a)) - Number(isWrapper(b)));
}

/** One key for `baseSalary`, `base_salary` and `BASE_SALARY`. */
export const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/[\s_]/g, "");

export const wordsOf = (name: string): string[] =>
  name.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g)?.map((word) => word.toLowerCase()) ?? [];
