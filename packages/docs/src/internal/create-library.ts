import { join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  type CallContext,
  createFairQueue,
  messageOf,
  type RowBatch,
  type RowsContext,
  ToolError,
} from "@kumiki/core/toolset";
import { checkIndex, checkSynonyms } from "./check.js";
import { relativePath } from "./folder/links.js";
import { closedTo, closedToGroups, rulesOf } from "./library/access.js";
import { isDocument, isSkipped } from "./library/catalog.js";
import type { FileInfo } from "./library/document.js";
import type { Engine, Freshness, View, WaitContext } from "./library/engine.js";
import type { Language } from "./library/language.js";
import { LinkBase } from "./library/link-base.js";
import { type ListRequest, list } from "./library/list.js";
import { LocatedError } from "./library/located-error.js";
import { locate, read, type ReadRequest } from "./library/read.js";
import { createRowLoader } from "./load-rows.js";
import type { Reader } from "./reader/subprocess.js";
import { search } from "./search/search.js";
import type { Thesaurus } from "./search/thesaurus.js";
import type { Settings } from "./settings.js";
import { createViewer } from "./show-page.js";
import { type Answer, type SearchRequest, type Source, UnknownScope } from "./source.js";

/** How long the start waits for the index in order to note the documents' languages. */
const LANGUAGES_TIMEOUT_MS = 10_000;
const SEARCHES_AT_ONCE = 8;
const ABSOLUTE = /^(?:file:|[\\/]|[a-z]:)/i;

/** The documents of a folder, wherever their index is. */
export interface Library extends Source {
  read(reading: ReadRequest, context: CallContext): Promise<object>;
  rows(reading: ReadRequest, context: RowsContext): AsyncIterable<RowBatch>;
  list(browsing: ListRequest, context: CallContext): Promise<object>;
  warm(): Promise<void>;
}

export interface LibraryOptions extends Settings {
  reader: Reader;
  loadSynonyms: (() => Promise<Thesaurus>) | undefined;
  onLanguages: (languages: Language[]) => void;
  log: (message: string) => void;
}

export function createLibrary(engine: Engine, options: LibraryOptions): Library {
  const { dir, loadSynonyms, log } = options;
  const rules = rulesOf(options.folderGroups, dir);
  const linkBase = options.linkBase ? new LinkBase(options.linkBase) : undefined;
  const linkTo = (path: string, page?: number) => linkBase?.linkTo(path, page);
  const viewer = createViewer(options.reader);
  const rowLoader = createRowLoader(options.reader, options);
  const searches = createFairQueue(SEARCHES_AT_ONCE);
  let areLanguagesNoted = false;

  function forCaller(error: unknown, { isLocal }: CallContext): unknown {
    if (isLocal || !(error instanceof LocatedError)) return error;
    log(error.message);
    return new ToolError(error.withoutLocation, { advice: error.advice });
  }

  /** Every search, listing and read goes through here, and sees only what its caller may read. */
  async function withView<Result>(
    freshness: Freshness,
    context: CallContext,
    work: (view: View) => Promise<Result>,
  ) {
    try {
      return await engine.withView(closedTo(context, rules), freshness, context, work);
    } catch (error) {
      throw forCaller(error, context);
    }
  }

  /** Every caller gets the same description of the tool, so it tells only of the files that all may read. */
  async function noteLanguages(context: WaitContext): Promise<void> {
    async function note({ catalog }: View): Promise<void> {
      if (!catalog.progress) options.onLanguages(catalog.languages);
    }
    // The next search reports whatever is wrong with the index.
    await engine.withView(closedToGroups([], rules), "current", context, note).catch(() => undefined);
  }

  /** The path that a link stands for, or for the local user, a file's URL or absolute path. */
  function pathFrom(spelling: string, { root }: View, { isLocal }: CallContext): string {
    const isAbsolute = isLocal && root && dir && ABSOLUTE.test(spelling);
    return (
      linkBase?.pathOf(spelling) ??
      (isAbsolute ? relativePath(root, resolve(dir), spelling) : undefined) ??
      spelling
    );
  }

  /** Runs `work` on the file that a caller names, after waiting for it if it has yet to be read. */
  function withFile<Result>(
    spelling: string,
    context: CallContext,
    work: (file: FileInfo, view: View) => Promise<Result>,
    freshness: Freshness = "current",
  ): Promise<Result> {
    return withView(freshness, context, (view) => {
      const file = locate(view.catalog, pathFrom(spelling, view, context));
      context.audit({ document: file.path });
      const isPending = !isDocument(file) && !isSkipped(file);
      return isPending && freshness !== "complete"
        ? withFile(spelling, context, work, "complete")
        : work(file, view);
    });
  }

  /** For what needs the file itself and not its text. */
  const findFile = (spelling: string, context: CallContext) =>
    withFile(spelling, context, async (file, { root }) => ({ file, root }));

  function searchIn(
    freshness: Freshness,
    question: SearchRequest,
    context: CallContext,
    synonyms?: Thesaurus,
  ): Promise<Answer> {
    return withView(freshness, context, async (view) => {
      const path = question.path && pathFrom(question.path, view, context);
      const answer = await searches
        .run(context.signal, async () => {
          // Without this break, one caller's hundreds of searches would all run before anyone else's call.
          await nextTurn();
          return search(view, { ...question, path }, { synonyms, linkTo });
        })
        .catch((error: unknown) => {
          if (!(view.isProvisional && error instanceof UnknownScope)) throw error;
        });
      // What an earlier run lacks may have arrived since.
      const mayHaveArrived = !answer || (view.isProvisional && answer.notFound);
      return mayHaveArrived ? searchIn("current", question, context, synonyms) : answer;
    });
  }

  return {
    async search(question, context) {
      let warning: string | undefined;
      const synonyms = await loadSynonyms?.().catch((error: unknown) => {
        warning = `${messageOf(forCaller(error, context))} Its synonyms were not used.`;
        return undefined;
      });
      const answer = await searchIn("provisional", question, context, synonyms);
      if (!areLanguagesNoted && !answer.incomplete) {
        areLanguagesNoted = true;
        await noteLanguages({ signal: context.signal, deadline: context.deadline, progress() {} });
      }
      return warning ? { ...answer, notes: [...(answer.notes ?? []), warning] } : answer;
    },

    list: (browsing, context) =>
      withView("current", context, async (view) => {
        const path = browsing.path && pathFrom(browsing.path, view, context);
        return list(view.catalog, { ...browsing, path }, linkTo);
      }),

    async read(reading, context) {
      if (reading.image) return viewer.show(await findFile(reading.path, context), reading, context);
      return withFile(reading.path, context, (file, view) => {
        const ownUrl =
          context.isLocal && view.root ? pathToFileURL(join(view.root, file.path)).href : undefined;
        return read(view, file, reading, linkTo(file.path, reading.page) ?? ownUrl);
      });
    },

    async *rows(reading, context) {
      yield* rowLoader.load(await findFile(reading.path, context), reading, context);
    },

    check: async (context) => [
      ...(await engine.withView([], "complete", context, async (view) => checkIndex(engine, view, rules))),
      ...(loadSynonyms ? [await checkSynonyms(loadSynonyms())] : []),
    ],

    async warm() {
      if (!engine.warm) return;
      await engine.warm();
      await noteLanguages({
        signal: new AbortController().signal,
        deadline: Date.now() + LANGUAGES_TIMEOUT_MS,
        progress() {},
      });
    },
    async close() {
      await Promise.all([viewer.close(), rowLoader.close(), engine.close()]);
    },
  };
}
