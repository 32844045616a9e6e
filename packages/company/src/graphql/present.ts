import { spellingNotesFor } from "@kumiki/core/internal";
import type { Answer } from "./execute.js";
import { countRows } from "./read-data.js";
import { refusalsIn } from "./refusals.js";
import { argumentsOf, type Request } from "./request.js";

const MAX_ERRORS = 10;

/** The lists of an answer that are, or may be, one page of more. */
function pagingNotes({ pages, fullLists }: Answer): string[] {
  const cut = [...pages].flatMap(([path, { hasNext, hasPrevious, cursor, cursorArgument }]) => {
    if (!hasNext && !hasPrevious) return [];
    return hasNext && cursor && cursorArgument
      ? `${path} (go on with ${cursorArgument}: ${JSON.stringify(cursor)})`
      : path;
  });
  return [
    ...(cut.length > 0 ? [`Only one page is here of ${cut.join(", ")}.`] : []),
    ...(fullLists.size > 0 ? [`${[...fullLists].join(", ")} may be only one page.`] : []),
  ];
}

export const notesIfEmpty = ({ fields, variables }: Request): string[] =>
  spellingNotesFor([...fields.keys()].map((node) => argumentsOf(node, variables)));

/** The result of a call. Its notes come first, so that a cut to size keeps them. */
export function present(request: Request, answer: Answer, canSave: boolean): object {
  const { kind } = request;
  const { data, errors } = answer;
  const notes = pagingNotes(answer);
  if (notes.length > 0) {
    notes.push("Whatever is counted, summed or picked from it covers that page alone.");
    if (canSave && kind === "query") notes.push("With saveAs, every page of one list is fetched.");
  }
  if (kind === "query" && errors.length === 0 && countRows(data) === 0) notes.push(...notesIfEmpty(request));
  const refusals = kind === "mutation" ? refusalsIn(request, data) : [];
  if (refusals.length > 0)
    notes.unshift(
      `The server reports a failure in ${refusals.join(", ")}, so do not take that change for made.`,
    );
  if (errors.length > 0) {
    const count =
      errors.length > MAX_ERRORS ? ` These are the first ${MAX_ERRORS} of ${errors.length} errors.` : "";
    const changes =
      kind === "mutation" ? " Some changes may have been made, so check before repeating it." : "";
    notes.unshift(
      `The data is incomplete: a null at an error's path is a failure, not an empty value.${count}${changes}`,
    );
  }
  return {
    ...(notes.length > 0 && { note: notes.join(" ") }),
    ...(errors.length > 0 && { errors: errors.slice(0, MAX_ERRORS) }),
    data,
  };
}
