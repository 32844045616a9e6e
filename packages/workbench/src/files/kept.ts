import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import {
  type CallContext,
  type KeptFile,
  type NewFile,
  type OpenedFile,
  ToolError,
} from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";
import { type FileEntry, handleOf } from "../storage/entries.js";
import { type LocalFile, readLocalFile } from "../storage/local-file.js";
import { noteOrigin } from "./origins.js";
import { findOwnFile } from "./own.js";

const HANDLE = /^file_[a-z\d]{17}$/;
const LONGEST_NAME = 200;

const describe = (entry: FileEntry): KeptFile => ({
  file: handleOf(entry),
  name: entry.name,
  mediaType: entry.mediaType,
  size: entry.size,
});

/** A name is only a label, but it goes on into headers and other systems' paths. */
const safeName = (name: string) =>
  (name.split(/[\\/]/).at(-1) ?? "")
    .replace(/\p{Cc}/gu, "")
    .normalize("NFC")
    .slice(-LONGEST_NAME)
    .toWellFormed() || "file";

export async function saveFile(
  { name, mediaType, content, origin }: NewFile,
  backend: Backend,
  context: CallContext,
): Promise<KeptFile> {
  const { store } = backend;
  const { signal } = context;
  const catalog = backend.catalogOf(context);
  let { bytes: room } = catalog.room(await catalog.list(signal));
  async function* withinQuota() {
    for await (const chunk of content instanceof Uint8Array ? [content] : content) {
      if ((room -= chunk.length) < 0) throw catalog.overQuota();
      yield chunk;
    }
  }
  return store.withScratch(async (scratch) => {
    const path = join(scratch, "file");
    await pipeline(withinQuota(), createWriteStream(path), { signal });
    const entry = await catalog.add(
      { entry: { kind: "file", name: safeName(name), mediaType }, path },
      signal,
    );
    if (origin !== undefined) await noteOrigin(origin, entry, store, signal);
    return describe(entry);
  });
}

const noSuchFile = (file: string) =>
  new ToolError(`You have no file ${file}.`, {
    advice:
      "Give the file of an earlier result. Kept files expire after a day, and query-tables without sql lists them.",
  });

export async function findFile(file: string, backend: Backend, context: CallContext): Promise<FileEntry> {
  const { files } = await backend.catalogOf(context).list(context.signal);
  const entry = files.find((each) => handleOf(each) === file);
  if (!entry) throw noSuchFile(file);
  return entry;
}

/** A kept file or, for the person at this machine, one in their folder. */
export async function locateFile(file: string, backend: Backend, context: CallContext): Promise<LocalFile> {
  if (!HANDLE.test(file)) {
    try {
      if (context.isLocal) return await findOwnFile(file, backend.settings, context);
      throw noSuchFile(file);
    } catch (error) {
      // Models often pass a kept file's name.
      const { files } = await backend.catalogOf(context).list(context.signal);
      const meant = files.findLast(({ name }) => name === file.normalize("NFC"));
      throw meant
        ? new ToolError(`${file} is a kept file's name.`, { advice: `Pass ${handleOf(meant)} as file.` })
        : error;
    }
  }
  const entry = await findFile(file, backend, context);
  return { ...describe(entry), path: await backend.store.localPath(entry.key, context.signal) };
}

export async function openFile(file: string, backend: Backend, context: CallContext): Promise<OpenedFile> {
  const found = await locateFile(file, backend, context);
  return {
    file,
    name: found.name,
    mediaType: found.mediaType,
    size: found.size,
    read: () => readLocalFile(found),
  };
}
