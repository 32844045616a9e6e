/** Who is calling. Over stdio it is the local user, who is not limited by groups. */
export interface Caller {
  /** Unique across all ways of signing in. */
  id: string;
  /** For the audit log. */
  name: string;
  /** A scope stands here as `scope:NAME`. */
  groups: readonly string[];
}

/** What the pipeline needs from the client's side of one call, whatever carries it. */
export interface ClientLink {
  /** Absent for the local user. */
  caller?: Caller | undefined;
  signal?: AbortSignal | undefined;
  progress?: ((done: number, total?: number, message?: string) => void) | undefined;
  /** Present if the person can be asked while the call waits. */
  ask?: ((question: string) => Promise<boolean>) | undefined;
  /** Present if the person is asked between two calls, the second of which brings the answer. */
  rounds?: { answer?: { agreed: boolean; state: string } | undefined } | undefined;
}

/** Ends the first of those two calls. */
export class Question {
  constructor(
    readonly text: string,
    readonly state: string,
  ) {}
}
