import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { getOrInsert } from "@kumiki/core/internal";
import { foldSpelling, fuseRankings, tokenize } from "@kumiki/core/text";
import type { Catalog } from "../library/catalog.js";
import type { SkippedFile } from "../library/document.js";
import { isInScope, type SearchScope, type View } from "../library/engine.js";
import type { Query } from "./query.js";
import { rerank, type Passage, passageOf, type Ranked } from "./rerank.js";

/** How many sections beyond the limit are reranked too, which may move them up. */
const RUNNERS_UP = 10;
const USUAL_LIMIT = 10;
/** Each further section of a document counts for a little less, so that one long file does not hide all others. */
const REPEAT_SHARE = 0.95;
const MOST_UNREADABLE = 5;

const foldedNames = new WeakMap<Catalog, string[]>();

const byScore = (a: Ranked, b: Ranked) => b.score - a.score;

/** The files without text whose paths have a main word of the query, with the most that BM25 could give them. */
function findByName(
  catalog: Catalog,
  query: Query,
  scope: SearchScope,
): { file: SkippedFile; score: number }[] {
  const names = getOrInsert(foldedNames, catalog, () =>
    catalog.skipped.map(({ path }) => foldSpelling(path)),
  );
  const words = query.terms.filter(({ standsFor }) => standsFor?.isCertain).map(({ text }) => text);
  for (const { parts, isCompound } of query.words)
    words.push(...(isCompound ? parts : parts.slice(-2)).map((part) => part.replace(/(?<=...)[ie]$/, "")));
  const found = catalog.skipped.flatMap((file, index) => {
    const name = names[index] ?? "";
    if (!words.some((word) => name.includes(word)) || !isInScope(file, scope)) return [];
    const terms = new Set(tokenize(file.path));
    const held = query.terms.filter(({ parts }) => parts.every((part) => terms.has(part)));
    const score = held.reduce((sum, { weight }) => sum + weight, 0);
    return score > 0 ? { file, score } : [];
  });
  return found
    .sort((a, b) => b.score - a.score || (a.file.path < b.file.path ? -1 : 1))
    .slice(0, MOST_UNREADABLE);
}

function unreadablePassage({ path, modified, reason }: SkippedFile): Passage {
  const document = { path, modified, title: posix.basename(path), categories: [] };
  return { ...passageOf(document, { headings: [], text: "", offset: 0 }), unreadable: reason };
}

function spreadOverDocuments(ranking: Ranked[]): Ranked[] {
  const shares = new Map<string, number>();
  for (const ranked of ranking.sort(byScore)) {
    const { path } = ranked.passage.document;
    const share = shares.get(path) ?? 1;
    ranked.score *= share;
    shares.set(path, share * REPEAT_SHARE);
  }
  return ranking.sort(byScore);
}

/** The best sections for one phrasing. `passages` holds those that earlier phrasings found. */
async function rankOne(
  view: View,
  query: Query,
  scope: SearchScope,
  limit: number,
  passages: Map<string, Passage>,
) {
  const shown = Math.max(limit, USUAL_LIMIT);
  const hits = await view.find({
    terms: query.terms,
    scope,
    limit: shown + RUNNERS_UP,
    perDocument: shown + RUNNERS_UP / 2,
  });
  const keyOf = (path: string, number = -1) => `${number}/${path}`;
  const unread = hits.filter(({ document, number }) => !passages.has(keyOf(document.path, number)));
  for (const [index, section] of (await view.sections(unread)).entries()) {
    const hit = unread[index];
    if (hit && section) passages.set(keyOf(hit.document.path, hit.number), passageOf(hit.document, section));
  }
  const named = findByName(view.catalog, query, scope);
  for (const { file } of named) getOrInsert(passages, keyOf(file.path), () => unreadablePassage(file));
  const scored = [
    ...hits.map(({ document, number, score }) => [keyOf(document.path, number), score] as const),
    ...named.map(({ file, score }) => [keyOf(file.path), score] as const),
  ];
  return spreadOverDocuments(
    scored.flatMap(([key, score]) => {
      const passage = passages.get(key);
      return passage ? rerank(passage, score, query) : [];
    }),
  );
}

export async function rankEach(
  view: View,
  queries: Query[],
  scope: SearchScope,
  limit: number,
): Promise<Ranked[][]> {
  const passages = new Map<string, Passage>();
  const rankings: Ranked[][] = [];
  for (const query of queries) {
    // Other calls get a turn between phrasings.
    if (rankings.length > 0) await setImmediate();
    rankings.push(await rankOne(view, query, scope, limit, passages));
  }
  return rankings;
}

/** One ranking from those of every phrasing. Each passage is shown as the phrasing that it suits best matched it. */
export function fuse(rankings: Ranked[][]): Ranked[] {
  if (rankings.length === 1) return rankings[0] ?? [];
  // A phrasing that a section matches only in small part, such as one in another language, has little say.
  const fitOf = ({ score, query }: Ranked) =>
    score / query.terms.reduce((sum, { weight, standsFor }) => sum + (standsFor ? 0 : weight), 0);
  const byPassage = rankings.map((ranking) => new Map(ranking.map((ranked) => [ranked.passage, ranked])));
  const fitIn = (passage: Passage, ranking: number) => {
    const ranked = byPassage[ranking]?.get(passage);
    return ranked ? fitOf(ranked) : 0;
  };

  return fuseRankings(
    byPassage.map((ranking) => [...ranking.keys()]),
    fitIn,
  ).map((passage) =>
    byPassage
      .flatMap((ranking) => ranking.get(passage) ?? [])
      .reduce((a, b) => (fitOf(b) > fitOf(a) ? b : a)),
  );
}
