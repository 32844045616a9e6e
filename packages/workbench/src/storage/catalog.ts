import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { createFairQueue, ToolError } from "@kumiki/core/toolset";
import {
  type Entry,
  type FileEntry,
  foldName,
  FORMAT,
  type NewKeptFile,
  type NewTable,
  type Stored,
  type TableEntry,
} from "./entries.js";
import { newId, timeOfId } from "./storage.js";
import { explainDiskError, LIFETIME_MS, type Store } from "./store.js";

const MAX_ENTRIES = 1000;

export interface Quota {
  rows: number;
  bytes: number;
}

export interface Contents {
  tables: TableEntry[];
  files: FileEntry[];
}

export interface Addition<New> {
  entry: New;
  /** Its content, in a scratch folder. */
  path: string;
  /** The staged rows of a table that has a checkpoint. */
  stagedPath?: string | undefined;
  /** What is removed with it, beside a table of its name. */
  supersedes?: Entry | undefined;
}

export const describeQuota = ({ rows, bytes }: Quota): string =>
  `${rows.toLocaleString("en")} rows and ${Math.ceil(bytes / 2 ** 20).toLocaleString("en")} MB`;

export const FREE_ROOM =
  "Free room with the discard argument of query-tables, or keep fewer rows and columns.";

export const stagedKeyOf = ({ key }: Pick<Stored, "key">): string => key.replace(/data$/, "jsonl");
const entryKeyOf = ({ key }: Pick<Stored, "key">) => key.replace(/data$/, "json");

/** The entry goes first, so that it never describes what is gone. */
export async function removeStored(
  entry: Pick<Stored, "key">,
  store: Store,
  signal?: AbortSignal,
): Promise<void> {
  await store.remove(entryKeyOf(entry), signal);
  await Promise.all([entry.key, stagedKeyOf(entry)].map((key) => store.remove(key, signal)));
}

/** An entry that cannot be parsed has no format, so it is left to expire. */
function ignoreDamaged(error: unknown): object {
  if (!(error instanceof SyntaxError)) throw error;
  return {};
}

/**
 * One caller's tables and files. Each is two objects, its content and then its entry, so it exists only once it is
 * whole. Nothing is ever changed, and of two tables with one name the later counts, so processes need no lock.
 */
export class Catalog {
  readonly quota: Quota;
  readonly #store: Store;
  readonly #folder: string;
  readonly #additions = createFairQueue(1);
  #known = new Map<string, Entry>();

  constructor(store: Store, callerId: string | undefined, quota: Quota) {
    this.quota = quota;
    this.#store = store;
    this.#folder =
      callerId === undefined ? "local" : createHash("sha256").update(callerId).digest("hex").slice(0, 32);
  }

  async list(signal: AbortSignal): Promise<Contents> {
    const entries = await this.#entries(signal).catch((error: unknown) => {
      throw explainDiskError(error);
    });
    const latest = new Map<string, TableEntry>();
    const outdated = entries.filter(({ expires }) => expires <= Date.now());
    const live = entries.filter((entry) => !outdated.includes(entry));
    for (const table of live.filter((entry) => entry.kind === "table")) {
      const earlier = latest.get(foldName(table.name));
      if (earlier) outdated.push(earlier);
      latest.set(foldName(table.name), table);
    }
    // What cannot be deleted now, such as a file that is open on Windows, is tried again by the next call.
    await this.remove(outdated, signal).catch(() => {});
    return { tables: [...latest.values()], files: live.filter((entry) => entry.kind === "file") };
  }

  /** What is left of the quota once `replaced` have gone. It throws if that is nothing. */
  room({ tables, files }: Contents, ...replaced: (Entry | undefined)[]): Quota {
    const staying = [...tables, ...files].filter(({ id }) => !replaced.some((entry) => entry?.id === id));
    if (staying.length >= MAX_ENTRIES)
      throw new ToolError(`You have reached the limit of ${MAX_ENTRIES} tables and files.`, {
        advice: FREE_ROOM,
      });
    const room = { ...this.quota };
    for (const entry of staying) {
      room.bytes -= entry.size;
      if (entry.kind === "table") room.rows -= entry.rowCount;
    }
    return room;
  }

  overQuota(): ToolError {
    return new ToolError(
      `This does not fit in your quota of ${describeQuota(this.quota)}, so it was not kept.`,
      {
        advice: FREE_ROOM,
      },
    );
  }

  add<New extends NewTable | NewKeptFile>(
    addition: Addition<New>,
    signal: AbortSignal,
  ): Promise<New & Stored> {
    return this.#additions.run(signal, async () => {
      const { entry, path, stagedPath, supersedes } = addition;
      const contents = await this.list(signal);
      const namesake = contents.tables.find(
        ({ name }) => entry.kind === "table" && foldName(name) === foldName(entry.name),
      );
      const room = this.room(contents, namesake, supersedes);
      const size = (await stat(path)).size + (stagedPath ? (await stat(stagedPath)).size : 0);
      if (size > room.bytes || (entry.kind === "table" && entry.rowCount > room.rows)) throw this.overQuota();

      // Another replica's clock may be ahead of this one.
      const id = newId(Math.max(Date.now(), namesake ? timeOfId(namesake.id) + 1 : 0));
      const added = {
        ...entry,
        id,
        size,
        key: `${this.#folder}/${id}.data`,
        expires: Date.now() + LIFETIME_MS,
      };
      try {
        await this.#store.put(added.key, path, signal);
        if (stagedPath) await this.#store.put(stagedKeyOf(added), stagedPath, signal);
        await this.#store.putJson(entryKeyOf(added), { format: FORMAT, ...entry, id, size }, signal);
      } catch (error) {
        void this.remove([added]).catch(() => {});
        throw error;
      }
      await this.remove([namesake ?? [], supersedes ?? []].flat(), signal).catch(() => {});
      return added;
    });
  }

  async remove(entries: Stored[], signal?: AbortSignal): Promise<void> {
    for (const entry of entries) await removeStored(entry, this.#store, signal);
  }

  /** Oldest first. */
  async #entries(signal: AbortSignal, attempts = 5): Promise<Entry[]> {
    const objects = await this.#store.list(this.#folder, signal);
    const keys = new Set(objects.map(({ key }) => key));
    const described = objects.filter(({ key }) => key.endsWith(".data") && keys.has(entryKeyOf({ key })));
    let hasChanged = false;
    const reading = described.map(async ({ key, modified }) => {
      const stored =
        this.#known.get(key) ?? (await this.#store.getJson(entryKeyOf({ key }), signal).catch(ignoreDamaged));
      hasChanged ||= stored === undefined;
      const entry = { ...(stored as Entry & { format?: number }), key, expires: modified + LIFETIME_MS };
      return entry.format === FORMAT ? [entry] : [];
    });
    const entries = (await Promise.all(reading)).flat().sort((a, b) => (a.id < b.id ? -1 : 1));
    this.#known = new Map(entries.map((entry) => [entry.key, entry]));
    // An entry that went while it was being read may have a successor that the listing missed.
    return hasChanged && attempts > 1 ? this.#entries(signal, attempts - 1) : entries;
  }
}
