/** A value that is loaded when it is first needed. */
export interface Lazy<Value> {
  /** Gives the value, and loads it if this is the first use. */
  get: (signal?: AbortSignal) => Promise<Value>;
  /** The value, if it has been loaded. */
  peek: () => Value | undefined;
  /** Makes the next `get` load again, unless `stale` has been replaced already. */
  forget: (stale: Value) => void;
}

/** Loads on first use, once for all callers. A failure is not kept, so the next call tries again. */
export function lazy<Value extends object>(load: (signal: AbortSignal) => Promise<Value>): Lazy<Value> {
  let value: Value | undefined;
  let flight: { result: Promise<Value>; signal: AbortSignal } | undefined;

  async function join(signal: AbortSignal): Promise<Value> {
    const joined = (flight ??= {
      signal,
      result: load(signal)
        .then((loaded) => (value = loaded))
        .finally(() => (flight = undefined)),
    });
    try {
      return await joined.result;
    } catch (error) {
      // The caller that started the load gave up, which must not fail those that joined it.
      if (joined.signal.aborted && !signal.aborted) return join(signal);
      throw error;
    }
  }

  return {
    get: async (signal) => value ?? join(signal ?? new AbortController().signal),
    peek: () => value,
    forget(stale) {
      if (value === stale) value = undefined;
    },
  };
}
