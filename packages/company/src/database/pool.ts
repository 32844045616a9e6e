import { ToolError } from "@kumiki/core/toolset";
import type { Engine, Session } from "./engine.js";
import { ConnectionLostError } from "./errors.js";

const MOST_SESSIONS = 8;
const IDLE_MS = 30_000;
/** A server that refused one more connection is left alone for this long, while the others work. */
const RETRY_MS = 1000;

interface Waiter {
  since: number;
  resolve: (session: Session) => void;
  reject: (error: unknown) => void;
}

/** Lends each call a session of its own. Sessions open on demand, and close when idle or interrupted. */
export class Pool {
  readonly #engine: Engine;
  readonly #busy = new Set<Session>();
  readonly #idle: { session: Session; expiry: NodeJS.Timeout }[] = [];
  readonly #waiting = new Set<Waiter>();
  #growing: Promise<Session> | undefined;
  #patience: NodeJS.Timeout | undefined;
  #refusedAt = 0;
  #closed = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** When `signal` aborts, the session is closed, which stops its query and makes `work` reject. */
  async use<Result>(signal: AbortSignal, work: (session: Session) => Promise<Result>): Promise<Result> {
    const session = await this.#acquire(signal);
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

  async close(): Promise<void> {
    this.#closed = true;
    this.#turnAway(new ToolError("The server is shutting down."));
    await Promise.all([this.#closeIdle(), ...Array.from(this.#busy, (session) => session.close())]);
  }

  #acquire(signal: AbortSignal): Promise<Session> {
    signal.throwIfAborted();
    const ready = this.#lend();
    if (ready) return Promise.resolve(ready);

    let leave: () => void;
    return new Promise<Session>((resolve, reject) => {
      const waiter = { since: Date.now(), resolve, reject };
      leave = () => {
        this.#waiting.delete(waiter);
        // The attempt to connect may have hung, and later calls must not queue behind it.
        this.#growing = undefined;
        reject(signal.reason);
        this.#serve();
      };
      signal.addEventListener("abort", leave);
      this.#waiting.add(waiter);
      this.#serve();
    }).finally(() => signal.removeEventListener("abort", leave));
  }

  #release(session: Session): void {
    this.#busy.delete(session);
    if (this.#closed) void session.close();
    else if (!session.closed) {
      session.hold(false);
      this.#idle.push({ session, expiry: setTimeout(() => void session.close(), IDLE_MS).unref() });
    }
    this.#serve();
  }

  #serve(): void {
    for (const waiter of this.#waiting) {
      const session = this.#lend();
      if (!session) return this.#growFor(waiter);
      this.#waiting.delete(waiter);
      waiter.resolve(session);
    }
  }

  #lend(): Session | undefined {
    for (let entry; (entry = this.#idle.pop());) {
      clearTimeout(entry.expiry);
      if (entry.session.closed) continue;
      this.#busy.add(entry.session);
      entry.session.hold(true);
      return entry.session;
    }
    return undefined;
  }

  #growFor(waiter: Waiter): void {
    if (this.#closed) return this.#turnAway(new ToolError("The server is shutting down."));
    if (this.#growing || this.#busy.size >= MOST_SESSIONS) return;
    if (this.#busy.size > 0 && Date.now() - this.#refusedAt < RETRY_MS) return;
    const { patienceMs = 0 } = this.#engine;
    if (this.#busy.size > 0 && Date.now() - waiter.since < patienceMs) {
      if (this.#patience) return;
      this.#patience = setTimeout(() => {
        this.#patience = undefined;
        this.#serve();
      }, patienceMs);
      return;
    }
    const attempt = (this.#growing = this.#engine.connect());
    attempt.then(
      (session) => {
        if (this.#growing === attempt) this.#growing = undefined;
        this.#release(session);
      },
      (error: unknown) => {
        if (this.#growing !== attempt) return;
        this.#growing = undefined;
        // If the server only limits connections, the busy sessions will get to everyone.
        if (this.#busy.size === 0) this.#turnAway(error);
        else this.#refusedAt = Date.now();
      },
    );
  }

  #turnAway(error: unknown): void {
    for (const waiter of this.#waiting) waiter.reject(error);
    this.#waiting.clear();
  }

  async #closeIdle(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map(({ session }) => session.close()));
  }
}
