import { isDeepStrictEqual } from "node:util";
import { ToolError, z } from "@kumiki/core/toolset";
import { type Criteria, criteriaInput, words } from "./criteria.js";

/** A search and how far it has come. It holds everything, so any process can carry on from it. */
export interface Position {
  criteria: Criteria;
  /** How many shops of each upstream list are behind it. */
  offsets: number[];
}

const cursorSchema = z.tuple([
  z.strictObject({ ...criteriaInput, name: words.optional() }),
  z.array(z.int().min(0)),
]);

export const writeCursor = ({ criteria, offsets }: Position): string =>
  Buffer.from(JSON.stringify([criteria, offsets])).toString("base64url");

function decode(cursor: string): Position {
  try {
    const [criteria, offsets] = cursorSchema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
    return { criteria, offsets };
  } catch (cause) {
    throw new ToolError("The cursor is damaged.", {
      advice: "Pass next_cursor exactly as it was returned, or search again without it.",
      cause,
    });
  }
}

/** The conditions may be repeated beside a cursor, but not changed. */
export function readCursor(cursor: string, repeated: Criteria): Position {
  const position = decode(cursor);
  const original: Record<string, unknown> = position.criteria;
  const changed = Object.entries(repeated).filter(
    ([name, value]) => value !== undefined && !isDeepStrictEqual(value, original[name]),
  );
  if (changed.length === 0) return position;
  throw new ToolError(
    `The cursor belongs to a search with another ${changed.map(([name]) => name).join(", ")}.`,
    {
      advice: "Pass the cursor alone to continue that search, or leave it out to start a new one.",
    },
  );
}
