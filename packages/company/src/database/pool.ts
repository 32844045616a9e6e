import { callerIdOf } from "@kumiki/core/internal";
import { createFairQueue, type FairQueue, ToolError } from "@kumiki/core/toolset";
import type { Engine, Session } from "./engine.js";
import { ConnectionLostError } from "./errors.js";

const MOST_SESSIONS = 8;
const IDLE_MS = 30_000;
/** A server that refused one more connection is left alone for this long, while the others work. */
const RETRY_MS = 1000;
/** A younger attempt to connect is never given up, or each of a burst of cancelled calls would begin another. */
const HUNG_MS = 1000;
/** A caller with this many calls at once leaves the last idle session to colleagues. */
const MANY_CALLS = 3;

interface Call {
  callerId: string | undefined;
}

interface Waiter extends Call {
  resolve: (session: Session) => void;
  reject: (error: unknown) => void;
}

/** Lends each call a session of its own. Sessions open on demand, and close when idle or interrupted. */
export class Pool {
  readonly #engine: Engine;
  readonly #size: number;
  readonly #queue: FairQueue;
  /** The calls that the queue has let through. */
  readonly #calls = new Set<Call>();
  readonly #busy = new Set<Session>();
  readonly #idle: { session: Session; expiry: NodeJS.Timeout }[] = [];
  /** The attempts to connect, with when each began. */
  readonly #opening = new Map<Promise<Session>, number>();
  /** Those of the calls that have no session yet. */
  readonly #waiting = new Set<Waiter>();
  #refusedAt = 0;
  #closed = false;

  constructor(engine: Engine, limit = Infinity) {
    this.#engine = engine;
    this.#size = Math.min(limit, MOST_SESSIONS);
    this.#queue = createFairQueue(this.#size);
  }

  /** When `signal` aborts, the session is closed, which stops its query and makes `work` reject. */
  use<Result>(signal: AbortSignal, work: (session: Session) => Promise<Result>): Promise<Result> {
    return this.#queue.run(signal, async () => {
      const call = { callerId: callerIdOf(signal) };
      this.#calls.add(call);
      try {
        return await this.#lend(await this.#acquire(call, signal), signal, work);
      } finally {
        this.#calls.delete(call);
      }
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#dispatch();
    await Promise.all([this.#closeIdle(), ...Array.from(this.#busy, (session) => session.close())]);
  }

  async #lend<Result>(session: Session, signal: AbortSignal, work: (session: Session) => Promise<Result>) {
    const interrupt = () => void session.close();
    signal.addEventListener("abort", interrupt);
    try {
      signal.throwIfAborted();
      return await work(session);
    } catch (error) {
      // What cut this connection has probably cut the others too, unnoticed.
      if (error instanceof ConnectionLostError && !signal.aborted) void this.#closeIdle();
      throw error;
    } finally {
      signal.removeEventListener("abort", interrupt);
      this.#release(session);
    }
  }

  #acquire({ callerId }: Call, signal: AbortSignal): Promise<Session> {
    signal.throwIfAborted();
    const ready = this.#takeIdle(callerId);
    // Calls are coming faster than sessions are reset, so the next one will need another.
    if (ready?.isResetting && this.#opening.size === 0 && this.#mayGrow()) this.#open();
    if (ready) return Promise.resolve(ready);

    let leave: () => void;
    return new Promise<Session>((resolve, reject) => {
      const waiter = { callerId, resolve, reject };
      leave = () => {
        this.#waiting.delete(waiter);
        // The oldest attempt to connect may have hung, and later calls must not count on it.
        const [oldest] = this.#opening;
        if (oldest && Date.now() - oldest[1] >= HUNG_MS) this.#opening.delete(oldest[0]);
        reject(signal.reason);
        this.#dispatch();
      };
      signal.addEventListener("abort", leave);
      this.#waiting.add(waiter);
      this.#dispatch();
    }).finally(() => signal.removeEventListener("abort", leave));
  }

  #release(session: Session): void {
    this.#busy.delete(session);
    if (this.#closed || this.#busy.size + this.#idle.length >= this.#size) void session.close();
    else if (!session.closed) {
      session.setIdle?.(true);
      this.#idle.push({ session, expiry: setTimeout(() => void session.close(), IDLE_MS).unref() });
    }
    this.#dispatch();
  }

  /** Gives idle sessions to the waiting calls, and opens sessions for the rest. */
  #dispatch(): void {
    if (this.#closed) return this.#rejectWaiting(new ToolError("The server is shutting down."));
    for (const waiter of this.#waiting) {
      const session = this.#takeIdle(waiter.callerId);
      if (!session) continue;
      this.#waiting.delete(waiter);
      waiter.resolve(session);
    }
    // Until one connection works, only one is tried, so that a wrong password does not lock the account.
    const most = this.#busy.size === 0 ? 1 : this.#wasRefused() ? 0 : this.#size;
    while (this.#opening.size < Math.min(this.#waiting.size, most)) this.#open();
  }

  #wasRefused(): boolean {
    return Date.now() - this.#refusedAt < RETRY_MS;
  }

  #mayGrow(): boolean {
    return this.#busy.size + this.#idle.length < this.#size && !this.#wasRefused();
  }

  /** Connecting takes many round trips, which are slow on a server that one caller keeps busy. */
  #mustLeaveLast(callerId: string | undefined): boolean {
    if (callerId === undefined || this.#idle.length !== 1 || !this.#mayGrow()) return false;
    return [...this.#calls].filter((call) => call.callerId === callerId).length >= MANY_CALLS;
  }

  /** Takes the latest that is ready, so that those left over from a burst expire. If none is, takes the earliest. */
  #takeIdle(callerId: string | undefined): Session | undefined {
    if (this.#mustLeaveLast(callerId)) return undefined;
    const latestReady = this.#idle.findLastIndex(({ session }) => !session.isResetting);
    const [entry] = this.#idle.splice(Math.max(latestReady, 0), 1);
    if (!entry) return undefined;
    const { session, expiry } = entry;
    clearTimeout(expiry);
    if (session.closed) return this.#takeIdle(callerId);
    this.#busy.add(session);
    session.setIdle?.(false);
    return session;
  }

  #open(): void {
    const attempt = this.#engine.connect();
    this.#opening.set(attempt, Date.now());
    attempt.then(
      (session) => {
        this.#opening.delete(attempt);
        this.#release(session);
      },
      (error: unknown) => {
        if (!this.#opening.delete(attempt)) return;
        // If the server only limits connections, the busy sessions will get to everyone.
        if (this.#busy.size + this.#idle.length > 0) {
          this.#refusedAt = Date.now();
          if (this.#idle.length > 0) this.#dispatch();
        } else if (this.#opening.size === 0) this.#rejectWaiting(error);
      },
    );
  }

  #rejectWaiting(error: unknown): void {
    for (const waiter of this.#waiting) waiter.reject(error);
    this.#waiting.clear();
  }

  async #closeIdle(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map(({ session }) => session.close()));
  }
}
