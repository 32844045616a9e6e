// Sends one checked request, and reads its reply.
import type { Masker } from "@kumiki/core/internal";
import { UpstreamError } from "@kumiki/core/toolset";
import { type DocumentNode, print, visit } from "graphql";
import { pagingOf } from "./paging.js";
import { parseSelections } from "./parse.js";
import { readData, type Reading } from "./read-data.js";
import { fieldAt, type Request } from "./request.js";
import { type FieldError, listErrors, type Send } from "./send.js";

export interface Answer extends Reading {
  errors: FieldError[];
}

const withPagingQuestions = (request: Request): DocumentNode =>
  visit(request.document, {
    Field(node) {
      const field = fieldAt(request, node);
      const question = field && pagingOf(field).question;
      if (!question || !node.selectionSet) return undefined;
      const selections = [...node.selectionSet.selections, ...parseSelections(question)];
      return { ...node, selectionSet: { ...node.selectionSet, selections } };
    },
  });

/** Paging replaces arguments, and servers refuse a variable that is then left unused. */
function withoutUnusedVariables(document: DocumentNode, given: Request["givenVariables"]) {
  const used = new Set<string>();
  visit(document, { VariableDefinition: () => false, Variable: ({ name }) => void used.add(name.value) });
  const kept = Object.entries(given).filter(([name]) => used.has(name));
  return {
    document: visit(document, {
      VariableDefinition: ({ variable }) => (used.has(variable.name.value) ? undefined : null),
    }),
    variables: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  };
}

export async function execute(request: Request, send: Send, masker: Masker): Promise<Answer> {
  const { kind, givenVariables } = request;
  const { document, variables } = withoutUnusedVariables(withPagingQuestions(request), givenVariables);
  // The text is written anew, so that the server cannot read a comment or a string in another way than we did.
  const { data, errors } = await send(kind, print(document), variables);
  if (data && (errors.length === 0 || Object.values(data).some((value) => value !== null)))
    return { ...(await readData(request, data, masker)), errors };
  throw new UpstreamError(`The ${kind} failed: ${listErrors(errors) || "the reply has no data"}`, {
    // A mutation can fail after its change, while its result is being read.
    outcomeUnknown: kind === "mutation" && errors.some(({ path }) => path !== undefined),
  });
}
