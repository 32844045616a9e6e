import { keepRecent } from "@kumiki/core/internal";
import { type CallContext, type Scope, SubprocessError, ToolError } from "@kumiki/core/toolset";
import type { engine, Pool, reader } from "./child/subprocess.js";
import type { Settings } from "./settings.js";
import type { Query } from "./sql/query.js";
import { Catalog } from "./storage/catalog.js";
import { foldName } from "./storage/entries.js";
import type { Store } from "./storage/store.js";

const ENGINE_LIMITS = { memoryMb: 1536, idleMs: 300_000 };
const READER_LIMITS = { memoryMb: 2048 };
const LONGEST_STATEMENT = 100_000;
/** Catalogs remember their entries, which saves reading them again. Those of this many callers are kept. */
const REMEMBERED_CALLERS = 1000;

/** Gives the backend once the caller's earlier calls have stored their rows. */
export type OpenBackend = (context: CallContext) => Promise<Backend>;

/** What the workbench's tools share. It is made on first use. */
export class Backend {
  /** Runs the jobs of `child/jobs.ts`. */
  readonly pool: Pool;
  /** Runs the jobs of `reader/jobs.ts`. */
  readonly readers: ReturnType<typeof reader.pool>;
  /** For each caller, the rows that are still being stored after their call was answered. These never reject. */
  readonly lateSaves = new Map<string | undefined, Promise<unknown>>();
  readonly #catalogs = new Map<string | undefined, Catalog>();

  constructor(
    readonly settings: Settings,
    readonly scope: Scope,
    readonly store: Store,
    children: { engine: typeof engine; reader: typeof reader },
  ) {
    this.pool = children.engine.pool(ENGINE_LIMITS);
    this.readers = children.reader.pool(READER_LIMITS);
  }

  async close(): Promise<unknown> {
    await Promise.all(this.lateSaves.values());
    return Promise.all([this.pool.close(), this.readers.close()]);
  }

  catalogOf({ callerId }: Pick<CallContext, "callerId">): Catalog {
    const quota = { rows: this.settings.maxRows, bytes: this.settings.maxMb * 2 ** 20 };
    const catalog = this.#catalogs.get(callerId) ?? new Catalog(this.store, callerId, quota);
    return keepRecent(this.#catalogs, callerId, catalog, REMEMBERED_CALLERS);
  }

  /**
   * Prepares a caller's statement for a job, which passes it to `withSession`. `work` is run again if a table was
   * replaced under it, and the query's scratch folder lasts until it ends.
   */
  async withQuery<Result>(
    { sql, params = [] }: { sql: string; params?: unknown[] | undefined },
    context: CallContext,
    work: (query: Query) => Promise<Result>,
  ): Promise<Result> {
    if (sql.length > LONGEST_STATEMENT) {
      throw new ToolError(`sql is longer than the limit of ${LONGEST_STATEMENT} characters.`, {
        advice: "Pass long values in params.",
      });
    }
    const { store } = this;
    const { signal } = context;
    const folded = foldName(sql);
    const list = async () => (await this.catalogOf(context).list(signal)).tables;

    for (let entries = await list(); ;) {
      const locating = entries.map(async (table) => ({
        ...table,
        checkpoint: undefined,
        path: folded.includes(foldName(table.name)) ? await store.localPath(table.key, signal) : undefined,
      }));
      const tables = await Promise.all(locating);
      try {
        return await store.withScratch((scratch) => work({ sql, params, tables, root: store.root, scratch }));
      } catch (error) {
        if (error instanceof SubprocessError && error.reason === "memory")
          throw new ToolError(error.message, {
            advice: "Filter or aggregate the rows first, and keep values short.",
          });
        if (signal.aborted) throw error;
        const current = (entries = await list()).map(({ id }) => id);
        if (tables.every(({ id, path }) => !path || current.includes(id))) throw error;
      }
    }
  }
}
