export const DEFAULT_TIMEOUT_MS = 30_000;
/** How long calls in flight get to finish once the client has gone, and then toolsets to close. */
export const DRAIN_MS = 3000;

// A signal carries its deadline and its caller, so that code which is handed only the signal can plan its retries
// and share its connections. AsyncLocalStorage could do that too, but on Node 20 it slows every call by a fifth.
const DEADLINE = Symbol.for("kumiki.deadline");

type Carrier = AbortSignal & { [DEADLINE]?: Deadline };

/** Starts the span of an upstream request. It gives the headers that carry the trace on, and a way to end the span. */
export type TraceRequest = (
  method: string,
  origin: string,
) => { headers: Record<string, string>; end: (status: number | undefined) => void };

/** Where Node keeps the signals that `AbortSignal.any` made one from. There is no public way to ask. */
let sourcesKey: symbol | undefined;

function deadlineOf(signal: Carrier): Deadline | undefined {
  if (signal[DEADLINE]) return signal[DEADLINE];
  sourcesKey ??= Object.getOwnPropertySymbols(AbortSignal.any([new AbortController().signal])).find(
    ({ description }) => description === "kSourceSignals",
  );
  const sources = sourcesKey && (Reflect.get(signal, sourcesKey) as Set<WeakRef<Carrier>> | undefined);
  const inherited = sources && Array.from(sources).flatMap((source) => source.deref()?.[DEADLINE] ?? []);
  return inherited?.sort((a, b) => a.at - b.at)[0];
}

/** Milliseconds until the signal's deadline, or infinity if it has none. */
export const timeLeft = (signal: AbortSignal): number =>
  (deadlineOf(signal)?.at ?? Number.POSITIVE_INFINITY) - Date.now();

export const hasDeadline = (signal: AbortSignal | undefined): signal is AbortSignal =>
  signal !== undefined && deadlineOf(signal) !== undefined;

/** How long a request may take: what is left of its call, or the default where it belongs to none. */
export const timeAllowed = (signal: AbortSignal | undefined): number =>
  hasDeadline(signal) ? Math.max(0, timeLeft(signal)) : DEFAULT_TIMEOUT_MS;

/** Whose call a signal belongs to. It is absent for the local user, who has the server to themselves. */
export const callerIdOf = (signal: AbortSignal): string | undefined => deadlineOf(signal)?.callerId;

/** Absent unless traces are on. */
export const tracerOf = (signal: AbortSignal): TraceRequest | undefined => deadlineOf(signal)?.traceRequest;

export const timedOut = (signal: AbortSignal): boolean =>
  signal.reason instanceof DOMException && signal.reason.name === "TimeoutError";

/**
 * Calls `listener` when the signal aborts, and returns the function that stops listening. A deadline keeps its own
 * listeners, because `addEventListener` and its removal take Node 20 a twentieth of a whole call.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = (signal as Carrier)[DEADLINE]?.listeners;
  if (listeners) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  signal.addEventListener("abort", listener);
  return () => signal.removeEventListener("abort", listener);
}

/** A signal that aborts after `timeoutMs`, or when `parent` does. Call `clear` when the work is done. */
export class Deadline {
  readonly signal: AbortSignal;
  readonly callerId: string | undefined;
  traceRequest: TraceRequest | undefined;
  /** On the `Date.now()` clock. */
  at = 0;
  /** Added by `onAbort`. */
  readonly listeners = new Set<() => void>();

  #controller = new AbortController();
  #timeoutMs: number;
  #parent: Deadline | undefined;
  #stopFollowing: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #pauses = 0;

  constructor(timeoutMs: number, parent: AbortSignal | undefined, callerId?: string) {
    this.#timeoutMs = timeoutMs;
    this.#parent = parent && deadlineOf(parent);
    this.callerId = callerId ?? this.#parent?.callerId;
    this.traceRequest = this.#parent?.traceRequest;
    this.signal = this.#controller.signal;
    (this.signal as Carrier)[DEADLINE] = this;
    this.#start();
    if (parent?.aborted) this.abort(parent.reason);
    else if (parent) this.#stopFollowing = onAbort(parent, () => this.abort(parent.reason));
  }

  abort(reason: unknown): void {
    this.#controller.abort(reason);
    const listeners = [...this.listeners];
    this.listeners.clear();
    for (const listener of listeners) listener();
  }

  /** Stops the clock until `waiting` settles, and then allows the whole time again. */
  pauseFor<Result>(waiting: Promise<Result>): Promise<Result> {
    this.#stop();
    return waiting.finally(() => --this.#pauses === 0 && this.#start());
  }

  clear(): void {
    this.#stop();
    this.#stopFollowing?.();
    // Node 20 collects a signal late, so it must not keep its parent in memory too.
    this.#stopFollowing = undefined;
  }

  #start(): void {
    const ms = this.#timeoutMs;
    this.at = Math.min(Date.now() + ms, this.#parent?.at ?? Number.POSITIVE_INFINITY);
    this.#timer = setTimeout(() => this.abort(new DOMException("Timed out", "TimeoutError")), ms);
  }

  #stop(): void {
    this.#pauses++;
    clearTimeout(this.#timer);
  }
}

/** Runs `work` with a signal that aborts after `timeoutMs`, or when `parent` does. */
export async function withDeadline<Result>(
  timeoutMs: number,
  parent: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = new Deadline(timeoutMs, parent);
  try {
    return await work(deadline.signal);
  } finally {
    deadline.clear();
  }
}
