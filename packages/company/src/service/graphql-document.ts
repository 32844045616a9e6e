import { type DocumentNode, Kind, type OperationTypeNode, parse } from "graphql";

/** Far more than any query that a person writes, and little enough to check without holding up other calls. */
const MAX_TOKENS = 15_000;
/** Far more than servers allow. The time to write a document out grows with the cube of its depth. */
export const MAX_DEPTH = 50;
export const TOO_DEEP = `The document is nested more than ${MAX_DEPTH} levels deep.`;

/** It throws if the text is not GraphQL, or is too long. */
export function parseDocument(text: string): DocumentNode {
  try {
    return parse(text, { maxTokens: MAX_TOKENS });
  } catch (error) {
    // The parser recurses, so a few thousand levels overflow the stack.
    throw error instanceof RangeError ? new Error(TOO_DEEP) : error;
  }
}

/** What a document can do besides reading. Every operation counts, whichever of them a request names. */
export const nonQueryIn = ({ definitions }: DocumentNode): OperationTypeNode | undefined =>
  definitions
    .flatMap((one) => (one.kind === Kind.OPERATION_DEFINITION ? one.operation : []))
    .find((type: string) => type !== "query");
