import type { View } from "../library/engine.js";
import { namesOf } from "../library/language.js";
import { describeUnfinished, quotedList, PATHS_NAMED } from "../library/mentions.js";
import type { Query } from "./query.js";

/** What was not searched. */
export function notesOnIndex({ catalog, isProvisional, note }: View): (string | false | undefined)[] {
  const { documents, pending, partlyRead, awaitingOcr } = catalog;
  const partly = partlyRead.slice(0, PATHS_NAMED).map(({ path }) => path);
  return [
    note,
    isProvisional &&
      "The server has just started and is still checking the folder. These results are current, but files added or changed while it was down are not searched yet.",
    describeUnfinished(catalog),
    awaitingOcr.length > 0 &&
      `OCR is still under way for ${awaitingOcr.length} of the files. Search again later for their scanned pages.`,
    partlyRead.length > 0 &&
      `Scanned pages in ${partlyRead.length} of the documents were not searched, such as in ${quotedList(partly)}.`,
    documents.length + pending.length + awaitingOcr.length === 0 &&
      "There are no documents to search. The operator should run the doctor command.",
  ];
}

export interface Outcome {
  isFound: boolean;
  hasResults: boolean;
  missingWords: string[];
  isNarrowed: boolean;
}

/** What the model should make of the results, and what to try next. */
export function notesOnQueries({ catalog }: View, queries: Query[], outcome: Outcome): (string | false)[] {
  const { isFound, hasResults, missingWords, isNarrowed } = outcome;
  if (queries.every(({ terms }) => terms.length === 0))
    return ["The query has no letters or digits to search for."];
  const unasked = catalog.languages.filter(
    (language) => !queries.some((query) => query.language === language),
  );
  const isForeign = unasked.length > 0 && unasked.length === catalog.languages.length;
  const notFound = [
    `Not found: no section ${isNarrowed ? "there " : ""}has the query's main words.`,
    missingWords.length > 0 && `No document has ${quotedList(missingWords)}.`,
    hasResults && "These results match only a part of it.",
    queries.length === 1 && "Try the words that a formal document would use, in also.",
  ];
  return [
    !isFound && catalog.documents.length > 0 && notFound.filter(Boolean).join(" "),
    isFound &&
      missingWords.length > 0 &&
      `No document has ${quotedList(missingWords)}, so check that the results answer the question.`,
    unasked.length > 0 &&
      !isFound &&
      `${isForeign ? "The" : "Some"} documents are in ${namesOf(unasked)}. Add a translation in also.`,
    queries.some(({ isCut }) => isCut) && "The query is too long, so only its start was searched for.",
  ];
}
