import { realpath } from "node:fs/promises";
import { groupBy } from "@kumiki/core/internal";
import { type HttpClient, ToolError, z } from "@kumiki/core/toolset";
import type { Exclusions } from "../folder/exclusions.js";
import { type ClosedFolders, closedPaths, PerCaller } from "../library/access.js";
import { Catalog, filterContents } from "../library/catalog.js";
import type { DocumentInfo, FileInfo } from "../library/document.js";
import type { Engine, SectionId, View } from "../library/engine.js";
import { foldersAbove } from "../library/paths.js";
import { type IndexContents, type IndexedDocument, watchContents } from "./catalog.js";
import { connect } from "./client.js";
import { atOrBelow, count, find } from "./find.js";
import { hitsOf, searchIn, storedOutline, storedSection } from "./records.js";

const sectionsReply = z.object({
  hits: hitsOf(z.object({ _id: z.string(), _source: z.object({ stored: storedSection }) })),
});
const outlineReply = z.object({ hits: hitsOf(z.object({ _source: z.object({ stored: storedOutline }) })) });

/** OpenSearch limits the clauses of a query, the values of one clause, and the hits of a reply. */
const MOST_FOLDER_CLAUSES = 50;
const MOST_VALUES = 60_000;
const MOST_HITS = 10_000;

const OUTDATED =
  "The index is from an earlier release, so it lacks dates and may miss some spellings. The operator should run the index command again.";

/** What one kind of caller may see of the index. */
interface Selection {
  catalog: Catalog;
  byVersion: Map<string, IndexedDocument>;
  /** Queries for the records of all other files. */
  hidden: object[];
}

/** Names whole folders where it can, which keeps each request short. */
function queriesFor(hidden: FileInfo[], shown: FileInfo[]): object[] {
  if (hidden.length === 0) return [];
  const inUse = new Set(shown.flatMap(({ path }) => foldersAbove(path)));
  const groups = [
    ...groupBy(hidden, ({ path }) => foldersAbove(path).find((folder) => !inUse.has(folder)) ?? path),
  ].sort(([, a], [, b]) => b.length - a.length);
  const queries = groups.splice(0, MOST_FOLDER_CLAUSES).flatMap(([path]) => atOrBelow(path));
  const paths = groups.flatMap(([, files]) => files.map(({ path }) => path));
  while (paths.length > 0) queries.push({ terms: { path: paths.splice(0, MOST_VALUES) } });
  return queries;
}

function select(all: IndexContents, closed: ClosedFolders, exclusions: Exclusions): Selection {
  const isClosed = closedPaths(closed, all);
  const contents = filterContents(all, (path) => !isClosed(path) && !exclusions.excludes(path));
  const byVersion = new Map(contents.documents.map((document) => [document.version, document]));
  const hidden = all.documents.filter(({ version }) => !byVersion.has(version));
  return { catalog: new Catalog(contents), byVersion, hidden: queriesFor(hidden, contents.documents) };
}

const versionOf = (document: DocumentInfo) => (document as IndexedDocument).version;
const idOf = ({ document, number }: SectionId) => `${versionOf(document)}-${number}`;

function createView(client: HttpClient, { catalog, byVersion, hidden }: Selection, signal: AbortSignal) {
  return {
    catalog,
    isProvisional: false,
    count: (terms) => count(client, terms, hidden, signal),
    // A record is used only if the catalog has its file, so one that has just arrived is never shown unchecked.
    find: async (lookup) =>
      (await find(client, lookup, hidden, signal))
        .flatMap(({ version, ...hit }) => {
          const document = byVersion.get(version);
          return document ? { ...hit, document } : [];
        })
        .slice(0, lookup.limit),
    async sections(wanted) {
      if (wanted.length === 0) return [];
      const values = wanted.slice(0, MOST_HITS).map(idOf);
      const request = { size: values.length, _source: ["stored.section"], query: { ids: { values } } };
      const { hits } = (await searchIn(client, request, sectionsReply, signal)).hits;
      const byId = new Map(hits.map(({ _id, _source }) => [_id, _source.stored.section]));
      return wanted.map((section) => byId.get(idOf(section)));
    },
    async outline(document) {
      const filter = [{ term: { version: versionOf(document) } }, { term: { kind: "file" } }];
      const request = { size: 1, _source: ["stored.outline"], query: { bool: { filter } } };
      const [hit] = (await searchIn(client, request, outlineReply, signal)).hits.hits;
      if (!hit) throw new ToolError(`${document.path} is being updated.`, { advice: "Try again shortly." });
      return hit._source.stored.outline;
    },
  } satisfies Partial<View>;
}

/** Searches and reads what the index command has put into OpenSearch. It needs the folder only to open files. */
export function createOpenSearchEngine(url: string, exclusions: Exclusions, dir?: string): Engine {
  const client = connect(url);
  const contentsNow = watchContents(client);
  const selections = new PerCaller<IndexContents, Selection>((all, closed) =>
    select(all, closed, exclusions),
  );

  return {
    async withView(closed, _freshness, { signal }, work) {
      const all = await contentsNow(signal);
      const root = dir && (await realpath(dir).catch(() => undefined));
      const note = all.isOutdated ? OUTDATED : undefined;
      return work({ ...createView(client, selections.get(all, closed), signal), root, note });
    },
    describe: (documents) => `Documents in OpenSearch: ${documents}. Only the index command updates them.`,
    close: client.close,
  };
}
