import type { Principal } from "./principal.js";

/** What the pipeline needs from the client's side of one call, whatever carries it. */
export interface RequestContext {
  /** Absent for the local user, who is not limited by groups. */
  principal?: Principal | undefined;
  /** A server of your own can take HTTP requests without saying who sent them. */
  overHttp?: boolean | undefined;
  signal?: AbortSignal | undefined;
  /** The W3C trace context that the client sent. */
  traceparent?: unknown;
  progress?: ((done: number, total?: number, message?: string) => void) | undefined;
  /** Present if the client can show a dialog while the call waits. */
  ask?: ((question: string) => Promise<boolean>) | undefined;
  /** Present if the client shows its dialog between two requests. The second one brings the answer. */
  rounds?: { answer?: { agreed: boolean; token: string } | undefined } | undefined;
}
