import { nearest } from "@kumiki/core/internal";
import { foldText } from "@kumiki/core/text";
import type { Catalog, Progress } from "../library/catalog.js";
import { dateOf, trailOf } from "../library/document.js";
import type { SearchScope, View } from "../library/engine.js";
import type { Language } from "../library/language.js";
import { quotedList, pathsAt } from "../library/mentions.js";
import { type Answer, type SearchRequest, UnknownScope } from "../source.js";
import { holdsMainWords, missingWordsOf } from "./coverage.js";
import { notesOnIndex, notesOnQueries } from "./notes.js";
import { prepareQuery, type Query } from "./query.js";
import { fuse, rankEach } from "./rank.js";
import type { Ranked } from "./rerank.js";
import { summaryOf } from "./summary.js";
import type { Thesaurus } from "./thesaurus.js";

/** The first results usually hold the answer. Of the others, the model only needs to see whether to read them. */
const SUMMARY_LENGTHS = [150, 75, 75];
const SHORT_SUMMARY = 35;

export interface LibraryAnswer extends Answer {
  missingWords?: string[];
  languages?: Language[];
  /** How many files could not be indexed. */
  skipped?: number;
  indexing?: Progress;
}

export interface SearchOptions {
  synonyms: Thesaurus | undefined;
  linkTo: (path: string, page?: number) => string | undefined;
}

function present(ranking: Ranked[], { linkTo }: SearchOptions) {
  return ranking.map((ranked, place) => {
    const { document, section, unreadable } = ranked.passage;
    const { title, path } = document;
    const isFirstOfFile = ranking.findIndex(({ passage }) => passage.document.path === path) === place;
    const file = { title, path };
    const modified = dateOf(document);
    if (unreadable)
      return { ...file, summary: "", unreadable: `It ${unreadable}.`, modified, url: linkTo(path) };
    return {
      ...file,
      heading: trailOf(section.headings.slice(section.headings[0] === title ? 1 : 0)) || undefined,
      page: section.page,
      ...summaryOf(ranked, SUMMARY_LENGTHS[place] ?? SHORT_SUMMARY),
      ocr: section.ocr,
      notes: isFirstOfFile ? document.notes : undefined,
      offset: section.offset,
      modified,
      url: linkTo(path, section.page),
    };
  });
}

function requireKnown(category: string, known: string[]): void {
  if (known.some((name) => foldText(name) === foldText(category))) return;
  const likeliestFirst = [...new Set([...nearest(category, known), ...known.sort()])];
  const those =
    known.length > 0 ? `The categories are: ${quotedList(likeliestFirst)}.` : "They have no categories.";
  throw new UnknownScope(`None of the indexed documents is in the category "${category}". ${those}`, {
    advice: "Use one that exists, or leave category out.",
  });
}

function scopeOf(catalog: Catalog, path: string | undefined, category: string | undefined): SearchScope {
  return { paths: path ? pathsAt(catalog, path) : undefined, category: category && foldText(category) };
}

export async function search(
  view: View,
  question: SearchRequest,
  options: SearchOptions,
): Promise<LibraryAnswer> {
  const { catalog } = view;
  const { progress, languages, skipped, awaitingOcr } = catalog;
  const category = question.category?.replace(/(?<=.)[\\/]$/, "");
  const scope = scopeOf(catalog, question.path, category);
  const queries: Query[] = [];
  for (const text of question.phrasings) queries.push(await prepareQuery(text, view, options.synonyms));
  const rankings = await rankEach(view, queries, scope, question.limit);
  const best = fuse(rankings).slice(0, question.limit);
  if (category && best.length === 0 && !progress) requireKnown(category, catalog.categories);

  const isFound = queries.some((query, index) => holdsMainWords(query, rankings[index] ?? []));
  const incomplete = view.isProvisional || progress !== undefined || awaitingOcr.length > 0;
  // With other phrasings that were found, the words that the question lacks are of no interest.
  const examined = isFound ? queries.slice(0, queries.length === 1 ? 1 : 0) : queries;
  const missingWords = incomplete
    ? []
    : [...new Set(examined.flatMap((query, index) => missingWordsOf(query, rankings[index] ?? [])))].slice(
        0,
        20,
      );
  const outcome = {
    isFound,
    hasResults: best.length > 0,
    missingWords,
    isNarrowed: Boolean(category ?? scope.paths),
  };
  const notes = [...notesOnQueries(view, queries, outcome), ...notesOnIndex(view)].filter(
    (note) => typeof note === "string",
  );
  return {
    results: present(best, options),
    ...(!isFound && { notFound: true }),
    ...(missingWords.length > 0 && { missingWords }),
    ...(languages.length > 0 && { languages }),
    ...(skipped.length > 0 && { skipped: skipped.length }),
    ...(incomplete && { incomplete }),
    ...(progress && { indexing: progress }),
    ...(notes.length > 0 && { notes }),
  };
}
