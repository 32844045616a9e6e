// What can be refused from the text of a request alone.
import { messageOf, ToolError } from "@kumiki/core/toolset";
import {
  type DocumentNode,
  GraphQLError,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionNode,
  visit,
} from "graphql";
import { MAX_DEPTH, nonQueryIn, parseDocument, TOO_DEEP } from "../service/graphql-document.js";
import type { OperationKind } from "./send.js";

export interface Parsed {
  kind: OperationKind;
  document: DocumentNode;
  operation: OperationDefinitionNode;
}

export const withLine = ({ message, locations }: GraphQLError): string =>
  locations?.[0] ? `Line ${locations[0].line}: ${message}` : message;

/** For selections that we add to a request. */
export const parseSelections = (text: string): readonly SelectionNode[] =>
  parse(`{ ${text} }`).definitions.flatMap((one) =>
    one.kind === Kind.OPERATION_DEFINITION ? one.selectionSet.selections : [],
  );

function documentOf(text: string): DocumentNode {
  try {
    return parseDocument(text);
  } catch (error) {
    const reason = error instanceof GraphQLError ? withLine(error) : messageOf(error);
    throw new ToolError(`That is not valid GraphQL. ${reason}`, { advice: "Correct it and call again." });
  }
}

export const tooDeep = (): ToolError => new ToolError(`${TOO_DEEP} Nothing was sent.`);

function assertShallow(document: DocumentNode): void {
  let depth = 0;
  const nesting = {
    enter() {
      if (++depth > MAX_DEPTH) throw tooDeep();
    },
    leave() {
      depth--;
    },
  };
  visit(document, { SelectionSet: nesting, ListType: nesting, ListValue: nesting, ObjectValue: nesting });
}

export function parseOperation(text: string, kind: OperationKind): Parsed {
  const document = documentOf(text);
  const other = kind === "query" && nonQueryIn(document);
  if (other) {
    throw new ToolError(
      `query-graphql only runs queries, and this document has a ${other}. Nothing was sent.`,
      {
        advice:
          String(other) === "mutation"
            ? "A mutation goes through write-graphql, if the operator allows it in INTERNAL_GRAPHQL_WRITES."
            : "Ask for the present state with a query.",
      },
    );
  }
  const [operation, another] = document.definitions.filter((one) => one.kind === Kind.OPERATION_DEFINITION);
  if (!operation || another || String(operation.operation) !== kind)
    throw new ToolError(`Give exactly one ${kind}, with any fragments that it uses. Nothing was sent.`);
  assertShallow(document);
  return { kind, document, operation };
}
