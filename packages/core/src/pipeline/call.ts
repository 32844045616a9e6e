import { Deadline } from "../async/deadline.js";
import type { AuditFacts, CallContext, Caller } from "../define/context.js";
import type { Call } from "../define/middleware.js";
import type { RowMapper } from "../define/rows.js";
import type { Effect } from "../define/tool.js";
import type { ToolsetParts } from "../define/toolset.js";
import type { OpenedTable, Workbench, WorkbenchProvider } from "../define/workbench.js";
import type { Redactor } from "../secrets/redactor.js";
import type { Approvals } from "./approvals.js";
import { LOCAL_USER } from "./principal.js";
import type { RequestContext } from "./request.js";

/** A step of the pipeline. It is a middleware that can also see the call's own state. */
export type Stage = (call: ActiveCall, next: () => Promise<unknown>) => unknown;

/** What is being called, as the server has set it up. */
export interface Callee {
  kind: Call["kind"];
  effect: Effect;
  timeoutMs: number;
  rename: (text: string) => string;
  redactor: Redactor;
  /** Serves `tools.call`. */
  callOther: (tool: string, args: Call["args"], origin: Origin) => Promise<unknown>;
  /** The workbench that this caller is served, if any. */
  workbenchFor?: ((request: RequestContext) => ToolsetParts["workbench"]) | undefined;
}

/** Where a call that a handler makes comes from. */
export interface Origin {
  parent: ActiveCall;
  /** False for a handler that must change nothing. */
  mayWrite: boolean;
  /** The person has agreed to this call as part of its parent. */
  confirmed: boolean;
}

/** What the stages note about a call as it goes. */
interface State {
  argsAreValid?: boolean;
  /** The `confirmation` argument. */
  token?: string | undefined;
  /** The person has agreed to it. */
  confirmed?: boolean;
  /** Its parent was confirmed, and says that the preview included this call. */
  coveredByParent?: boolean;
  confirmationId?: string | undefined;
  /** Sees each table that the preview or the confirmed handler opens, and may refuse it. */
  onTable?: ((table: OpenedTable) => void) | undefined;
  /** On the client's own call: what the person has agreed to. */
  approvals?: Approvals;
  /** On the client's own call: the tools with an effect that it has started through `tools.call`. */
  writes?: ActiveCall[];
  /** A handler that writes has started, so a failure no longer proves that nothing changed. */
  mayHaveActed?: boolean;
  /** It ended with a request for confirmation. */
  asked?: boolean;
  /** Its rows went to the workbench, masked, and the result is the workbench's account of the table. */
  savedRows?: boolean;
  id?: string;
  facts?: AuditFacts;
  /** The innermost middleware's comes first. */
  rowMappers?: RowMapper[];
}

const watchTables = (workbench: Workbench, onTable: NonNullable<State["onTable"]>): Workbench => ({
  saveFile: (file) => workbench.saveFile(file),
  openFile: (file) => workbench.openFile(file),
  linkTo: (file) => workbench.linkTo(file),
  async openTable(name) {
    const table = await workbench.openTable(name);
    onTable(table);
    return table;
  },
});

/** One call on its way through the pipeline. Middleware may log it, so its own fields are only those of `Call`. */
export class ActiveCall implements Call {
  readonly kind: Call["kind"];
  readonly effect: Effect;
  readonly caller: Caller;

  #callee: Callee;
  #request: RequestContext;
  #parent: ActiveCall | undefined;
  #deadline: Deadline;
  #state: State = {};

  constructor(
    readonly tool: string,
    public args: Call["args"],
    callee: Callee,
    from: RequestContext | ActiveCall,
  ) {
    this.#callee = callee;
    this.#parent = from instanceof ActiveCall ? from : undefined;
    this.#request = from instanceof ActiveCall ? from.request : from;
    this.#deadline = new Deadline(callee.timeoutMs, from.signal, this.callerId);
    this.kind = callee.kind;
    this.effect = callee.effect;
    this.caller = this.#request.principal?.caller ?? LOCAL_USER;
  }

  get signal(): AbortSignal {
    return this.#deadline.signal;
  }

  get deadline(): Deadline {
    return this.#deadline;
  }

  get callerId(): string | undefined {
    return this.#request.principal?.id;
  }

  get request(): RequestContext {
    return this.#request;
  }

  get state(): State {
    return this.#state;
  }

  /** The call whose handler made this one. */
  get parent(): ActiveCall | undefined {
    return this.#parent;
  }

  /** This call, the one that made it, and so on up to the client's own. */
  get chain(): ActiveCall[] {
    return [this, ...(this.#parent?.chain ?? [])];
  }

  /** The call that the client made. */
  get root(): ActiveCall {
    return this.#parent?.root ?? this;
  }

  /** The same for the client's call and every call that it leads to. */
  get requestId(): string {
    return (this.root.state.id ??= crypto.randomUUID());
  }

  get workbench(): WorkbenchProvider | undefined {
    return this.#callee.workbenchFor?.(this.#request)?.(this.contextFor({ mayWrite: false }));
  }

  mapRows(map: RowMapper): void {
    (this.#state.rowMappers ??= []).unshift(map);
  }

  rename(text: string): string {
    return this.#callee.rename(text);
  }

  /** Waiting for a person counts against no deadline in the chain. */
  pauseFor<Result>(waiting: Promise<Result>): Promise<Result> {
    return this.#deadline.pauseFor(this.#parent?.pauseFor(waiting) ?? waiting);
  }

  contextFor({ mayWrite }: { mayWrite: boolean }): CallContext {
    const { redactor, callOther, workbenchFor } = this.#callee;
    const deadline = this.#deadline;
    // Progress must only rise, so a call that another tool made reports none.
    const report = this.#parent ? undefined : this.#request.progress;
    const context: CallContext = {
      caller: this.caller,
      callerId: this.callerId,
      signInToken: this.#request.principal?.signInToken,
      audit: (facts) => void Object.assign((this.#state.facts ??= {}), facts),
      tools: {
        call: (tool, args = {}, options) => {
          const confirmed = options?.confirmed === true && this.#state.confirmed === true;
          return callOther(tool, args, { parent: this, mayWrite, confirmed }) as Promise<never>;
        },
      },
      signal: deadline.signal,
      deadline: deadline.at,
      isLocal: !this.#request.principal && !this.#request.overHttp,
      serverUrl: this.#request.principal?.serverUrl,
      progress: (done, total, message) => report?.(done, total, message && redactor.message(message)),
      confirmationId: this.#state.confirmationId,
    };
    const workbench = workbenchFor?.(this.#request)?.(context);
    const { onTable } = this.#state;
    context.workbench = workbench && onTable ? watchTables(workbench, onTable) : workbench;
    return context;
  }

  /** Runs the stages in order, each around the next, with `handler` innermost. */
  async run(stages: Stage[], handler: (call: ActiveCall) => unknown): Promise<unknown> {
    const from = (index: number): Promise<unknown> => {
      const stage = stages[index];
      try {
        return Promise.resolve(stage ? stage(this, () => from(index + 1)) : handler(this));
      } catch (error) {
        return Promise.reject(error as Error);
      }
    };
    try {
      return await from(0);
    } finally {
      this.#deadline.clear();
    }
  }
}
