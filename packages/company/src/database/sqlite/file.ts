import { accessSync, statSync } from "node:fs";
import { constants, DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { REPLY_LIMIT } from "../rows.js";

/** How long to wait for a program that is writing the file. */
const BUSY_MS = 5000;
/** Queries that follow one another this closely share a handle. Between them it holds no transaction. */
const LINGER_MS = 100;
/** Bounds the memory of finished statements, which only closing frees. */
const MOST_USES = 1000;

const ALLOWED_ACTIONS = new Set([
  constants.SQLITE_SELECT,
  constants.SQLITE_READ,
  constants.SQLITE_FUNCTION,
  constants.SQLITE_RECURSIVE,
  // R*Tree tables prepare these even to be read. The read-only handle refuses to run them.
  constants.SQLITE_INSERT,
  constants.SQLITE_UPDATE,
  constants.SQLITE_DELETE,
]);
const DESCRIBING_PRAGMAS = /^(?:table_(?:x?info|list)|index_(?:x?info|list)|foreign_key_list)$/i;
/** Full-text tables ask for the first two. All are harmless only without a value. */
const ASKING_PRAGMAS = /^(?:data_version|page_size|user_version)$/i;

/** A read-only handle alone would still run `ATTACH`, `VACUUM INTO`, pragmas and temporary tables. */
function authorize(action: number, name: string | null, value: string | null): number {
  const allowed =
    action === constants.SQLITE_PRAGMA
      ? DESCRIBING_PRAGMAS.test(name ?? "") || (value === null && ASKING_PRAGMAS.test(name ?? ""))
      : ALLOWED_ACTIONS.has(action);
  return allowed ? constants.SQLITE_OK : constants.SQLITE_DENY;
}

export function openFile(path: string): DatabaseSyncInstance {
  // This tells a missing file from one that cannot be read, which SQLite's own error does not.
  accessSync(path);
  const file = new DatabaseSync(path, {
    readOnly: true,
    timeout: BUSY_MS,
    readBigInts: true,
    returnArrays: true,
    limits: { length: REPLY_LIMIT, attach: 0 },
  });
  file.setAuthorizer(authorize);
  return file;
}

export function closeFile(file: DatabaseSyncInstance): void {
  file.close();
  // The addon cannot finalise a statement, and SQLite keeps the file open until each one is collected.
  setImmediate(() => globalThis.gc?.());
}

let current: { file: DatabaseSyncInstance; version: string; uses: number } | undefined;
let linger: NodeJS.Timeout | undefined;

function closeShared(): void {
  if (current) closeFile(current.file);
  current = undefined;
}

/** A read-only handle for one query, on the file that is at `path` now. */
export function sharedFile(path: string): DatabaseSyncInstance {
  const { ino, size, mtimeMs } = statSync(path);
  const version = `${ino} ${size} ${mtimeMs}`;
  if (current && (current.version !== version || current.uses >= MOST_USES)) closeShared();
  current ??= { file: openFile(path), version, uses: 0 };
  current.uses++;
  (linger ??= setTimeout(closeShared, LINGER_MS)).refresh();
  return current.file;
}
