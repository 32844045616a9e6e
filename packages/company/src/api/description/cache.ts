import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Scope } from "@kumiki/core/toolset";
import { type PackedDocument, parseDocument, unpackDocument } from "./parse.js";
import type { SourceFile } from "./source.js";

/** A smaller file is parsed sooner than a process starts. */
const LARGE_FILE_BYTES = 500_000;
/** Change this when the same bytes would be parsed or packed differently. */
const FORMAT = "3";

/** What parsing a large file needs. */
export interface ParserDependencies {
  scope: Scope;
  pools: {
    descriptions: {
      run: (job: "packDocument", bytes: Buffer, signal: AbortSignal) => Promise<PackedDocument>;
    };
  };
}

interface Entry {
  /** Of the bytes that were parsed. */
  hash: string;
  document: PackedDocument;
}

const hashOf = (content: string | Buffer) =>
  createHash("sha256").update(FORMAT).update(content).digest("hex");

async function readEntry(file: string, hash: string): Promise<unknown> {
  try {
    const entry = deserialize(await readFile(file)) as Entry;
    return entry.hash === hash ? await unpackDocument(entry.document) : undefined;
  } catch {
    return undefined;
  }
}

/** The cache only saves time, so a read-only or full disk is no failure. */
async function writeEntry(file: string, entry: Entry): Promise<void> {
  const temporary = `${file}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(temporary, serialize(entry), { mode: 0o600 });
    await rename(temporary, file);
  } catch {
    await rm(temporary, { force: true }).catch(() => {});
  }
}

/** Parses one of a description's files. A large one is parsed in a child process, once for each version of it. */
export async function parseFile(
  { bytes, url }: SourceFile,
  { scope, pools }: ParserDependencies,
  signal: AbortSignal,
): Promise<unknown> {
  if (bytes.length < LARGE_FILE_BYTES) return parseDocument(bytes);
  // It is named after its source, so that a new version replaces the old one.
  const file = join(scope.cacheDir, "api-descriptions", hashOf(url.href));
  const hash = hashOf(bytes);
  const cached = await readEntry(file, hash);
  if (cached !== undefined) return cached;
  const document = await pools.descriptions.run("packDocument", bytes, signal);
  const [parsed] = await Promise.all([unpackDocument(document), writeEntry(file, { hash, document })]);
  return parsed;
}
