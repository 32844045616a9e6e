// A file that several processes replace without a lock, which a killed process could leave held.
// Its folder holds it under a version number. A writer publishes the next number with a hard link, which fails if
// another writer got there first. Only what waits for the disk is asynchronous: the rest is quick, and each
// further turn of the event loop would queue a webhook behind whatever else the server is doing.
import { randomUUID } from "node:crypto";
import {
  closeSync,
  fsync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { syncFolder, unlessMissing } from "./files.js";

const VERSION = /^\d+$/;

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    return unlessMissing(error) ?? [];
  }
}

const latestOf = (names: string[]) => Math.max(0, ...names.filter((name) => VERSION.test(name)).map(Number));

/** The latest version, which stays readable through `fd` when it is replaced. The caller closes it. */
export function openLatest(folder: string): { version: number; fd: number } | undefined {
  for (let missed = 0; ;) {
    const version = latestOf(namesIn(folder));
    if (version === 0) return undefined;
    try {
      return { version, fd: openSync(join(folder, String(version)), "r") };
    } catch (error) {
      if (version === missed) throw error;
      unlessMissing(error);
      missed = version;
    }
  }
}

export function readLatest(folder: string): { version: number; bytes?: Buffer } {
  const file = openLatest(folder);
  if (!file) return { version: 0 };
  try {
    return { version: file.version, bytes: readFileSync(file.fd) };
  } finally {
    closeSync(file.fd);
  }
}

/** Removes earlier versions and unfinished files. A writer whose file is taken from it just tries again. */
export async function removeLeftovers(folder: string, names = namesIn(folder)): Promise<void> {
  const latest = latestOf(names);
  const leftovers = names.filter((name) => name.endsWith(".tmp") || Number(name) < latest);
  if (leftovers.length === 0) return;
  // The latest version must be on the disk before the one before it goes.
  await syncFolder(folder);
  // Freeing a file's blocks waits for the disk too.
  await Promise.all(leftovers.map((name) => unlink(join(folder, name)).catch(unlessMissing)));
}

async function createFolder(folder: string): Promise<void> {
  const first = mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let made = folder; first && made.length >= first.length; made = dirname(made))
    await syncFolder(dirname(made));
}

async function publish(folder: string, version: number, bytes: Buffer): Promise<boolean> {
  if (version === 1) await createFolder(folder);
  const temporary = join(folder, `${randomUUID()}.tmp`);
  const fd = openSync(temporary, "wx", 0o600);
  try {
    writeFileSync(fd, bytes);
    await promisify(fsync)(fd);
    linkSync(temporary, join(folder, String(version)));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") unlessMissing(error);
    return false;
  } finally {
    closeSync(fd);
    rmSync(temporary, { force: true });
  }
}

/** Replaces the file durably with what `change` makes of it, unless that is nothing. `change` may run again. */
export async function replaceFile(
  folder: string,
  change: (bytes: Buffer | undefined) => Buffer | undefined,
): Promise<void> {
  for (;;) {
    const { version, bytes } = readLatest(folder);
    const next = change(bytes);
    if (!next && !bytes) return;
    if (next && !(await publish(folder, version + 1, next))) continue;
    const names = namesIn(folder);
    // A slow writer can take a number that was used and freed meanwhile. A later version shows that it may have.
    if (next && latestOf(names) !== version + 1) continue;
    // Even what another process wrote may not be on the disk yet. Removing leftovers sees to that too.
    return names.length > 1 ? removeLeftovers(folder, names) : syncFolder(folder);
  }
}
