import type { LRUCache } from "lru-cache";
import { callerIdOf, Deadline, onAbort, timeAllowed, timedOut } from "../async/deadline.js";
import { UpstreamError } from "../errors.js";

const MAX_BYTES = 16 * 1024 * 1024;
const MAX_ENTRIES = 2000;

export interface Sized<Value> {
  value: Value;
  bytes: number;
}

interface Flight {
  result: Promise<Sized<unknown>>;
  deadline: Deadline;
  waiting: number;
}

/** Keeps successful results, and lets identical requests share the one in flight. */
export class ReplyCache {
  #stored: LRUCache<string, Sized<unknown>> | undefined;
  #flights = new Map<string, Flight>();

  async get<Value>(
    key: string,
    ttl: number,
    signal: AbortSignal,
    load: (signal: AbortSignal) => Promise<Sized<Value>>,
  ): Promise<Sized<Value>> {
    const known =
      this.#stored?.get(key) ?? (await this.#join(key, this.#flightFor(key, ttl, signal, load), signal));
    return known as Sized<Value>;
  }

  clear(): void {
    this.#stored?.clear();
  }

  #flightFor(
    key: string,
    ttl: number,
    signal: AbortSignal,
    load: (signal: AbortSignal) => Promise<Sized<unknown>>,
  ) {
    const running = this.#flights.get(key);
    if (running) return running;
    const deadline = new Deadline(timeAllowed(signal), undefined, callerIdOf(signal));
    const result = Promise.all([load(deadline.signal).finally(() => deadline.clear()), import("lru-cache")])
      .then(([loaded, { LRUCache }]) => {
        this.#stored ??= new LRUCache({ max: MAX_ENTRIES, maxSize: MAX_BYTES });
        this.#stored.set(key, loaded, { ttl, size: loaded.bytes + key.length });
        return loaded;
      })
      .finally(() => this.#flights.get(key) === flight && this.#flights.delete(key));
    const flight: Flight = { result, deadline, waiting: 0 };
    this.#flights.set(key, flight);
    return flight;
  }

  /** One caller's cancellation must not fail the others, so only the last to leave ends the request. */
  #join(key: string, flight: Flight, signal: AbortSignal): Promise<Sized<unknown>> {
    flight.waiting++;
    return new Promise((resolve, reject) => {
      const leave = () => {
        if (--flight.waiting > 0) {
          reject(new UpstreamError(`The request ${timedOut(signal) ? "timed out" : "was cancelled"}.`));
        } else {
          this.#flights.delete(key);
          flight.deadline.abort(signal.reason);
        }
      };
      if (signal.aborted) leave();
      flight.result.finally(onAbort(signal, leave)).then(resolve, reject);
    });
  }
}
