import type { Records } from "../define/toolset.js";

/** Keys that can be taken once. */
export interface Tokens {
  put(key: string, ttlMs: number): Promise<void>;
  /** True for exactly one of all who try, and only before the key expires. */
  take(key: string): Promise<boolean>;
}

/** All the state that replicas must agree on. */
export interface SharedState {
  tokens: Tokens;
  /** Counts one request, and returns the key's count in the current window. */
  count(key: string, windowMs: number): Promise<number>;
  records(name: string): Records;
  close(): Promise<void>;
}
