// A valid document, with each of its fields found in the schema.
import { getOrInsert } from "@kumiki/core/internal";
import { parseJson } from "@kumiki/core/toolset";
import {
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  Kind,
  type SelectionSetNode,
  TypeInfo,
  type ValueNode,
  valueFromASTUntyped,
  visit,
  visitWithTypeInfo,
} from "graphql";
import { MAX_DEPTH } from "../service/graphql-document.js";
import { type Parsed, tooDeep } from "./parse.js";
import type { Field } from "./types.js";

type Variables = Record<string, unknown>;

/** Something that has subfields: a field of the document, or the operation. */
type Selecting = Pick<FieldNode, "selectionSet">;

export interface Request extends Parsed {
  givenVariables: Variables;
  /** The given ones, with the defaults that the document declares. */
  variables: Variables;
  /** What each field of the document is in the schema, and the name of the type that it is selected on. */
  fields: Map<FieldNode, { field: Field; owner: string }>;
  /** The subfields by their key in the reply, with fragments opened. */
  selectedIn: (parents: readonly Selecting[]) => Map<string, FieldNode[]>;
}

/** A number that a double would round is given as text. */
function valueOf(node: ValueNode, variables: Variables): unknown {
  if (node.kind === Kind.INT || node.kind === Kind.FLOAT) return parseJson(node.value);
  if (node.kind === Kind.LIST) return node.values.map((item) => valueOf(item, variables));
  if (node.kind === Kind.OBJECT) return valuesOf(node.fields, variables);
  return valueFromASTUntyped(node, variables);
}

const valuesOf = (
  nodes: readonly { name: { value: string }; value: ValueNode }[],
  variables: Variables,
): Variables => Object.fromEntries(nodes.map(({ name, value }) => [name.value, valueOf(value, variables)]));

export const argumentsOf = (node: FieldNode | undefined, variables: Variables): Variables =>
  valuesOf(node?.arguments ?? [], variables);

function fieldsIn(document: DocumentNode, schema: GraphQLSchema): Request["fields"] {
  const fields: Request["fields"] = new Map();
  const info = new TypeInfo(schema);
  function Field(node: FieldNode): void {
    const field = info.getFieldDef();
    if (field) fields.set(node, { field, owner: String(info.getParentType()) });
  }
  visit(document, visitWithTypeInfo(info, { Field }));
  return fields;
}

function selectorFor({ definitions }: DocumentNode): Request["selectedIn"] {
  const fragments = new Map<string, SelectionSetNode>();
  for (const one of definitions)
    if (one.kind === Kind.FRAGMENT_DEFINITION) fragments.set(one.name.value, one.selectionSet);
  return (parents) => {
    const byKey = new Map<string, FieldNode[]>();
    // The set is added to while it is walked, so each fragment is opened once however often it is spread.
    const open = new Set(parents.map(({ selectionSet }) => selectionSet));
    for (const set of open) {
      for (const node of set?.selections ?? []) {
        if (node.kind === Kind.FRAGMENT_SPREAD) open.add(fragments.get(node.name.value));
        else if (node.kind === Kind.INLINE_FRAGMENT) open.add(node.selectionSet);
        else getOrInsert(byKey, (node.alias ?? node.name).value, () => []).push(node);
      }
    }
    return byKey;
  };
}

/** Fragments that are each shallow can still nest without end. */
function assertShallowOnceOpened(operation: Selecting, selectedIn: Request["selectedIn"]): void {
  for (let depth = 1, level = [operation]; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw tooDeep();
    level = [...selectedIn(level).values()].flat().filter(({ selectionSet }) => selectionSet);
  }
}

export function toRequest(parsed: Parsed, givenVariables: Variables, schema: GraphQLSchema): Request {
  const { document, operation } = parsed;
  const defaults = (operation.variableDefinitions ?? []).flatMap(({ variable, defaultValue }) =>
    defaultValue ? { name: variable.name, value: defaultValue } : [],
  );
  const selectedIn = selectorFor(document);
  assertShallowOnceOpened(operation, selectedIn);
  return {
    ...parsed,
    givenVariables,
    variables: { ...valuesOf(defaults, {}), ...givenVariables },
    fields: fieldsIn(document, schema),
    selectedIn,
  };
}

export const fieldAt = ({ fields }: Request, node: FieldNode | undefined): Field | undefined =>
  node && fields.get(node)?.field;

/** The subfields of a field, or the fields that the operation starts from. */
export const subnodesOf = (request: Request, parent: Selecting = request.operation): FieldNode[] =>
  [...request.selectedIn([parent]).values()].flat().filter(({ name }) => name.value !== "__typename");
