import { constants, DatabaseSync } from "@photostructure/sqlite";
import type { Query } from "../engine.js";
import { REPLY_LIMIT, RowCollector, type Rows, type Value } from "../rows.js";
import { exactFloat, hex, scalar } from "../values.js";

export interface Request extends Query {
  path: string;
  /** The placeholders are `$1`, `$2`…, which SQLite binds by name. */
  numbered: boolean;
}

export type Answer = Rows | { failure: string };

/** How long to wait for a program that is writing the file. */
const BUSY_MS = 5000;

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

function toValue(stored: string | number | bigint | Uint8Array | null): Value {
  if (typeof stored === "bigint")
    return Number.isSafeInteger(Number(stored)) ? Number(stored) : String(stored);
  if (typeof stored === "number") return exactFloat(stored);
  return stored instanceof Uint8Array ? hex(stored) : stored;
}

/** The addon would bind a whole number beyond 32 bits as a float. */
const toParameter = (value: unknown) => (Number.isSafeInteger(value) ? BigInt(Number(value)) : scalar(value));

/** Opens the file for this one query, so that no lock outlives it and a replaced file is seen at once. */
export function answer(request: Request): Answer {
  let file;
  try {
    file = new DatabaseSync(request.path, {
      readOnly: true,
      timeout: BUSY_MS,
      readBigInts: true,
      returnArrays: true,
      limits: { length: REPLY_LIMIT, attach: 0 },
    });
    file.setAuthorizer(authorize);
    const statement = file.prepare(request.sql);
    const collector = new RowCollector(
      statement.columns().map(({ name }) => name),
      request,
    );
    const values = request.params.map(toParameter);
    const bound = request.numbered
      ? [Object.fromEntries(values.map((value, i) => [`$${i + 1}`, value]))]
      : values;
    for (const row of statement.iterate(...bound) as Iterable<Parameters<typeof toValue>[0][]>) {
      collector.add(row.map(toValue));
      if (collector.full) break;
    }
    return collector.result;
  } catch (error) {
    return { failure: (error as Error).message };
  } finally {
    file?.close();
  }
}
