// Many servers refuse a mutation inside its result, in a field such as `userErrors`, and raise no error.
import { isRecord } from "@kumiki/core/internal";
import { type FieldNode, getNamedType, isAbstractType, isLeafType, isRequiredArgument } from "graphql";
import { stepsIn } from "./mutations.js";
import { parseSelections } from "./parse.js";
import { fieldAt, type Request, toRequest } from "./request.js";
import { type Api, usableFields } from "./rules.js";
import { pathOf, rootSelectionOf, type Selection } from "./selection.js";
import { type Field, keyOf, subfieldsOf } from "./types.js";

const ERRORS = /^(user|validation|field)?errors?$|usererrors$|^errormessages?$/;
const SUCCESS = /^(ok|(is)?success(ful)?)$/;
/** The members of a union that stand for a failure. */
const ERROR_TYPE = /(Errors?|Failure|Exception|Problem)$/;

/** A result with an id is a record, such as an import job, whose `errors` are its own data. */
const isRecordType = (field: Field | undefined) => subfieldsOf(field).some(({ name }) => name === "id");

const plainFieldsOf = (field: Field, api: Api) =>
  usableFields(getNamedType(field.type), api).filter(({ args }) => !args.some(isRequiredArgument));

const isLeaf = ({ type }: Field) => isLeafType(getNamedType(type));

/** The selections that show whether a mutation worked, by their keys. */
function questionsFor(mutation: Field, api: Api): [key: string, selection: string][] {
  if (isRecordType(mutation)) return [];
  if (isAbstractType(getNamedType(mutation.type))) return [["__typename", "__typename"]];
  return plainFieldsOf(mutation, api)
    .filter(({ name }) => ERRORS.test(keyOf(name)) || SUCCESS.test(keyOf(name)))
    .map((field) => {
      const details = plainFieldsOf(field, api).filter(isLeaf);
      const inner = details.map(({ name }) => name).join(" ") || "__typename";
      return [field.name, isLeaf(field) ? field.name : `${field.name} { ${inner} }`];
    });
}

/** Selects those fields where the caller did not. The document was parsed for this call alone, so it is changed in place. */
export function withRefusalsSelected(request: Request, api: Api): Request {
  for (const [, node] of stepsIn(request)) {
    const [field, { selectionSet }] = [fieldAt(request, node), node];
    if (!field || !selectionSet) continue;
    const selected = request.selectedIn([node]);
    const added = questionsFor(field, api).flatMap(([key, text]) =>
      selected.has(key) ? [] : parseSelections(text),
    );
    selectionSet.selections = [...selectionSet.selections, ...added];
  }
  return toRequest(request, request.givenVariables, api.schema);
}

function saysFailed({ name }: FieldNode, value: unknown): boolean {
  if (name.value === "__typename") return ERROR_TYPE.test(String(value));
  if (SUCCESS.test(keyOf(name.value))) return value === false;
  return ERRORS.test(keyOf(name.value)) && (Array.isArray(value) ? value.length > 0 : Boolean(value));
}

/** The paths at which the data of a mutation says that it failed. */
export function refusalsIn(
  request: Request,
  data: unknown,
  at: Selection = rootSelectionOf(request),
): string[] {
  if (Array.isArray(data)) return [...new Set(data.flatMap((item) => refusalsIn(request, item, at)))];
  if (!isRecord(data) || isRecordType(fieldAt(request, at.nodes[0]))) return [];
  return [...at.children()].flatMap(([key, child]) =>
    child.nodes.some((node) => saysFailed(node, data[key]))
      ? pathOf(child)
      : refusalsIn(request, data[key], child),
  );
}
