/** One value of a collection. */
export interface Item<Value> {
  /** The JSON data to keep. */
  value: Value;
  /** Its time, for `removeBefore`. Without one it is kept for good. */
  at?: number | undefined;
  /** Its place in `page`, highest first. Without one it is not listed. */
  rank?: number | undefined;
  /** What `page` searches. */
  text?: string | undefined;
}

/**
 * Gives a key's new item, or `undefined` to delete it. It runs again if another process wrote meanwhile, even on its
 * own result, so applying it twice must be the same as applying it once.
 */
export type Change<Value> = (old: Item<Value> | undefined, key: string) => Item<Value> | undefined;

/** Which page of a collection to read. */
export interface PageQuery {
  /** How many items to skip. The default is 0. */
  offset?: number | undefined;
  /** The most items to return. */
  limit: number;
  /** Only items whose `text` has this in it. */
  containing?: string | undefined;
  /** Only items whose `rank` is at least this. */
  minRank?: number | undefined;
}

/** One page of a collection. */
export interface Page<Value> {
  /** How many items match, on all pages. */
  total: number;
  /** The items on this page. */
  items: { key: string; value: Value }[];
}

/** The options of a collection's `update`. */
export interface UpdateOptions {
  /** Says that losing this change in a crash is acceptable, so a Redis that is not durable may take it too. */
  rebuildable?: boolean | undefined;
}

/** Durable JSON values by key, shared by every process and replica. Unlike records, they can be paged and deleted. */
export interface Collection<Value> {
  /** Reads the value of each key, in order. A key that has none gives `undefined`. */
  get(keys: string[]): Promise<(Value | undefined)[]>;
  /** Changes each key atomically, and resolves once that would survive a crash. What it replaces is erased. */
  update(keys: string[], change: Change<Value>, options?: UpdateOptions): Promise<void>;
  /** Lists one page of the items that have a `rank`, highest first. */
  page(query: PageQuery): Promise<Page<Value>>;
  /** Deletes the items whose `at` is earlier. */
  removeBefore(time: number): Promise<void>;
}

/** The options of `scope.collection`. */
export interface CollectionOptions {
  /** Suits millions of items that are read only by key. It is part of the stored format, so it must never change. */
  large?: boolean | undefined;
}
