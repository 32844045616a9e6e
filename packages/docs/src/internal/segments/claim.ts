import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join, sep } from "node:path";
import { OcrCache } from "./ocr-cache.js";

const UNUSED_AFTER_MS = 14 * 24 * 3600_000;
/** A process renews its claim with every scan. One on another machine can be judged only by that. */
const CLAIM_LASTS_MS = 10 * 60_000;
/** A process id is soon given to another program. */
const LOCAL_CLAIM_LASTS_MS = 24 * 3600_000;
const FOLDER_FILE = "folder.json";
export const INDEX_NAME = /^[0-9a-f]{16}$/;

const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
/** Tells this process from an earlier one with the same id, as in a restarted container. */
const RUN = randomUUID().slice(0, 8);
let claims = 0;

/** The folder that an index was made from. */
interface IndexedFolder {
  root: string;
  device: number;
}

const ageOf = async (file: string) => Date.now() - (await stat(file)).mtimeMs;
const contains = (outer: string, inner: string) => join(inner, sep).startsWith(join(outer, sep));

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function isClaimed(directory: string): Promise<boolean> {
  const names = await readdir(directory);
  // Another process has just made it, and is about to write its claim. It holds no text to erase.
  if (names.length === 0) return true;
  for (const name of names) {
    const [host, pid, run, , extension] = name.split(".");
    if (extension !== "claim") continue;
    const file = join(directory, name);
    const isAlive = host !== HOST || (Number(pid) === process.pid ? run === RUN : isRunning(Number(pid)));
    if (isAlive && (await ageOf(file)) < (host === HOST ? LOCAL_CLAIM_LASTS_MS : CLAIM_LASTS_MS)) return true;
  }
  return false;
}

/** A folder whose drive is merely disconnected is not gone: what is left of its path is on another device. */
async function isGone({ root, device }: IndexedFolder): Promise<boolean> {
  for (let path = root; path !== dirname(path); path = dirname(path)) {
    const stats = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (stats) return path !== root && stats.dev === device;
  }
  return false;
}

async function isSuperseded(directory: string, root: string): Promise<boolean> {
  if (await isClaimed(directory)) return false;
  const file = join(directory, FOLDER_FILE);
  const folder = await readFile(file, "utf8")
    .then((text) => JSON.parse(text) as IndexedFolder)
    .catch(() => undefined);
  if (!folder || contains(folder.root, root) || contains(root, folder.root)) return true;
  return (await ageOf(file)) > UNUSED_AFTER_MS || isGone(folder);
}

/**
 * Marks an index directory as in use. Other settings give another directory, and one that nobody has claimed
 * may hold text that has since been excluded.
 */
export class Claim {
  readonly #file: string;

  constructor(private readonly directory: string) {
    this.#file = join(directory, `${HOST}.${process.pid}.${RUN}.${claims++}.claim`);
  }

  async renew(): Promise<void> {
    await mkdir(this.directory, { recursive: true, mode: 0o700 });
    await writeFile(this.#file, "", { mode: 0o600 });
  }

  /** Deletes the unclaimed indexes of this folder, of one above or below it, and of those gone or long unused. */
  async supersedeOthers(root: string): Promise<void> {
    const folder: IndexedFolder = { root, device: (await stat(root)).dev };
    await writeFile(join(this.directory, FOLDER_FILE), JSON.stringify(folder), { mode: 0o600 });
    const parent = dirname(this.directory);
    for (const name of await readdir(parent)) {
      const other = join(parent, name);
      // The cache may have been put beside something that is not ours.
      if (!INDEX_NAME.test(name) || other === this.directory) continue;
      if (!(await isSuperseded(other, root).catch(() => false))) continue;
      await new OcrCache(this.directory).adopt(new OcrCache(other)).catch(() => undefined);
      await rm(other, { recursive: true, force: true });
    }
  }

  release(): Promise<void> {
    return rm(this.#file, { force: true }).catch(() => undefined);
  }
}
