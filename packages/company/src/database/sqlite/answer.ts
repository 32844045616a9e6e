import type { Query } from "../engine.js";
import { RowCollector, type Rows, type Value } from "../rows.js";
import { exactFloat, hex, scalar } from "../values.js";
import { openFile } from "./file.js";

export interface Request extends Query {
  path: string;
  /** The placeholders are `$1`, `$2`…, which SQLite binds by name. */
  numbered: boolean;
}

export type Answer = Rows | { failure: string };

function toValue(stored: string | number | bigint | Uint8Array | null): Value {
  if (typeof stored === "bigint")
    return Number.isSafeInteger(Number(stored)) ? Number(stored) : String(stored);
  if (typeof stored === "number") return exactFloat(stored);
  return stored instanceof Uint8Array ? hex(stored) : stored;
}

/** The addon would bind a whole number beyond 32 bits as a float. */
const toParameter = (value: unknown) => (Number.isSafeInteger(value) ? BigInt(Number(value)) : scalar(value));

export function answer(request: Request): Answer {
  try {
    const statement = openFile(request.path).prepare(request.sql);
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
  }
}
