import { getOrInsert } from "@kumiki/core/internal";
import type { Column } from "@kumiki/core/toolset";
import type { TextRow } from "../sql/text.js";

export interface TextTable<Described extends Column = Column> {
  columns: Described[];
  batches: Iterable<TextRow[]> | AsyncIterable<TextRow[]>;
}

/** Notes each way in which a file differs from the data, once, with the columns that it concerns. */
export class Differences {
  readonly #columns = new Map<string, Set<string>>();

  add(difference: string, { name }: Column): void {
    getOrInsert(this.#columns, difference, () => new Set()).add(name);
  }

  list(): string[] {
    return Array.from(this.#columns, ([difference, names]) => `In ${[...names].join(", ")}: ${difference}`);
  }
}
