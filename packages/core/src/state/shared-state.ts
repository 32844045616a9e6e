import type { Collection, CollectionOptions } from "../define/collection.js";
import type { Records, Scope } from "../define/toolset.js";
import { ToolError } from "../errors.js";
import { getOrInsert } from "../maps.js";

/** A record could be lost in a crash, so it was not acknowledged. */
export class NotDurable extends ToolError {}

/** Keys that can be taken once. */
export interface Tokens {
  put(key: string, ttlMs: number): Promise<void>;
  /** True for exactly one of all who try, and only before the key expires. */
  take(key: string): Promise<boolean>;
}

/** Text by key, for a limited time. */
export interface ExpiringValues {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, ttlMs: number): Promise<void>;
  delete(key: string): Promise<void>;
}

/** Values that survive a restart. A `ttlMs` of Infinity keeps one for good. */
export interface Store extends ExpiringValues {
  /** Sets a key that has no value. It is true for exactly one of all who try. */
  add(key: string, value: string, ttlMs: number): Promise<boolean>;
}

export const MAX_PENDING = 10_000;

/** All the state that replicas must agree on. */
export interface SharedState {
  tokens: Tokens;
  store: Store;
  /** Short-lived values that strangers can cause to be written. Past `MAX_PENDING` writes, the oldest go. */
  pending: ExpiringValues;
  /** Counts one request, and returns the key's count in the current window. */
  count(key: string, windowMs: number): Promise<number>;
  records(name: string): Records;
  collection: Scope["collection"];
  /** Throws unless records that are put now would survive a crash. */
  checkDurable(): Promise<void>;
  close(): Promise<void>;
}

/** Opens each collection once, when it is first used. */
export function collectionsBy(
  open: (name: string, options: CollectionOptions) => Promise<Collection<unknown>>,
): Scope["collection"] {
  const opened = new Map<string, Promise<Collection<unknown>>>();
  return <Value>(name: string, options: CollectionOptions = {}): Collection<Value> => {
    const own = () => getOrInsert(opened, name, () => open(name, options)) as Promise<Collection<Value>>;
    return {
      get: async (keys) => (await own()).get(keys),
      update: async (...args) => (await own()).update(...args),
      page: async (query) => (await own()).page(query),
      removeBefore: async (time) => (await own()).removeBefore(time),
    };
  };
}
