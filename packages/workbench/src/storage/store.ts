import { chmod, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Scope, ToolError } from "@kumiki/core/toolset";
import { createFolderStorage } from "./folder.js";
import { ignoreMissing, newId, type Storage, timeOfId } from "./storage.js";

export const LIFETIME_MS = 24 * 3_600_000;
/** No call takes longer, so what is still unfinished then was left by a crash. */
const ABANDONED_MS = 3_600_000;

/** Everything that the workbench keeps, for all callers. */
export interface Store extends Storage {
  /** The private folder on this machine. */
  root: string;
  /** Lends a private, empty folder on the same disk as the storage, and deletes it afterwards. */
  withScratch: <Result>(work: (folder: string) => Promise<Result>) => Promise<Result>;
  putJson: (key: string, value: unknown, signal?: AbortSignal) => Promise<void>;
  /** Gives `undefined` if there is no such object. */
  getJson: (key: string, signal?: AbortSignal) => Promise<unknown>;
  /** Deletes every object that is a day old, and what crashes have left behind. */
  sweep: () => Promise<void>;
}

/** The system's own message would name a path on the server. */
export function explainDiskError(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof ToolError) return error;
  if (
    /^(?:ENOSPC|EDQUOT|EFBIG)\b|No space left|quota exceeded|File too large|not enough space/.test(
      error.message,
    )
  ) {
    return new ToolError("The server's disk is full, so nothing was kept.", {
      advice: "Free room with the discard argument of query-tables, or tell the operator.",
    });
  }
  const [, code] = /^(E[A-Z]{2,12}): /.exec(error.message) ?? [];
  if (!code) return error;
  return new ToolError(`The workbench cannot use its folder (${code}).`, {
    advice: "The operator should check KUMIKI_CACHE_DIR.",
    cause: error,
  });
}

export async function openStore(s3Url: string | undefined, scope: Scope): Promise<Store> {
  const name = scope.sample ? "workbench-demo" : "workbench";
  const root = join(scope.cacheDir, name);
  const scratch = join(root, "scratch");

  async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = join(scratch, newId());
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      return await work(folder);
    } catch (error) {
      throw explainDiskError(error);
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    }
  }

  const storage = s3Url
    ? (await import("./s3.js")).createS3Storage({
        url: s3Url,
        folder: name,
        copies: createFolderStorage(join(root, "copies")),
        withScratch,
        addSecret: scope.addSecret,
      })
    : createFolderStorage(join(root, "kept"));
  await chmod(root, 0o700).catch(() => {});

  async function sweep(): Promise<void> {
    const now = Date.now();
    for (const id of (await readdir(scratch).catch(ignoreMissing)) ?? [])
      if (now - timeOfId(id) > ABANDONED_MS) await rm(join(scratch, id), { recursive: true, force: true });
    const objects = await storage.list();
    const keys = new Set(objects.map(({ key }) => key));
    for (const { key, modified } of objects) {
      const isDescribed = keys.has(key.replace(/\.(?:data|jsonl)$/, ".json"));
      if (now - modified > (isDescribed ? LIFETIME_MS : ABANDONED_MS)) await storage.remove(key);
    }
  }

  return {
    ...storage,
    root,
    withScratch,
    sweep,
    putJson: (key, value, signal) =>
      withScratch(async (folder) => {
        await writeFile(join(folder, "value"), JSON.stringify(value));
        await storage.put(key, join(folder, "value"), signal);
      }),
    async getJson(key, signal) {
      const content = await storage.open(key, signal);
      return content && (JSON.parse(await text(content)) as unknown);
    },
  };
}
