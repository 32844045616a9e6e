import { randomUUID } from "node:crypto";
import { copyFile, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { type CallContext, ToolError } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";
import { filesDirOf } from "../files/own.js";
import { linkTo } from "../links/links.js";
import { type Caveats, noteOf } from "../sql/caveats.js";
import { type FileEntry, handleOf } from "../storage/entries.js";

const NO_LINK = "This server gives no links, so the file can only be passed to other tools.";

/** A file that a tool has made from a query. */
export interface MadeFile {
  name: string;
  mediaType: string;
  /** In a scratch folder. */
  path: string;
  rowCount: number;
  caveats: Caveats;
}

/** Takes the first free name of `a.csv`, `a (2).csv` and so on, by making an empty file there. */
async function claimName(folder: string, fileName: string): Promise<string> {
  const { name, ext } = parse(fileName);
  for (let number = 1; ; number++) {
    const path = join(folder, number === 1 ? fileName : `${name} (${number})${ext}`);
    try {
      await writeFile(path, "", { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** The copy gets its name only once it is whole. */
async function copyInto(folder: string, source: string, name: string): Promise<string> {
  const draft = join(folder, `.kumiki-${randomUUID()}.tmp`);
  try {
    await mkdir(folder, { recursive: true });
    await copyFile(source, draft);
    const path = await claimName(folder, name);
    await rename(draft, path).catch(async (error: unknown) => {
      await rm(path);
      throw error;
    });
    return path;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new ToolError(
      `No file was written to ${folder} (${code === "ENOSPC" ? "the disk is full" : code}).`,
      {
        advice: "Set KUMIKI_FILES_DIR to a folder that can be written to.",
        cause: error,
      },
    );
  }
}

/** Only someone at this machine is given a path. */
async function deliver(entry: FileEntry, backend: Backend, context: CallContext) {
  const { store, settings } = backend;
  if (context.isLocal)
    return {
      path: await copyInto(
        filesDirOf(settings),
        await store.localPath(entry.key, context.signal),
        entry.name,
      ),
    };
  return context.serverUrl === undefined ? undefined : linkTo(handleOf(entry), backend, context);
}

/** Keeps the file as the caller's, gives it to the person, and returns the tool's result. */
export async function handOver(made: MadeFile, backend: Backend, context: CallContext) {
  const { name, mediaType, path, rowCount, caveats } = made;
  const catalog = backend.catalogOf(context);
  context.audit({ tables: caveats.tables, rowCount });
  const entry = await catalog.add({ entry: { kind: "file", name, mediaType }, path }, context.signal);
  const delivered = await deliver(entry, backend, context).catch(async (error: unknown) => {
    await catalog.remove([entry]);
    throw error;
  });
  const note = noteOf({ ...caveats, notes: delivered ? caveats.notes : [NO_LINK, ...caveats.notes] });
  return {
    file: handleOf(entry),
    rowCount,
    ...delivered,
    ...(caveats.incomplete && { complete: false }),
    ...(note && { note }),
  };
}
