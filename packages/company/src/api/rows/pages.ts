import type { PackedJson } from "@kumiki/core/internal";
import { type CallContext, type HttpReply, ToolError, UpstreamError } from "@kumiki/core/toolset";
import { replyTypesOf } from "../contract/types.js";
import type { Operation } from "../description/operations.js";
import { followLink, withoutReserved } from "../follow-link.js";
import { type ApiContext, type Call, fetchDownload, prepare } from "../invoke.js";
import { FileInsteadOfRows } from "../file-instead-of-rows.js";
import { keepReply, unusableReply } from "../present-reply.js";
import { type Control, controlsOf, describeControls, withValue } from "../reply/paging/controls.js";
import type { Layout, PageData } from "../reply/page.js";
import { type Outgoing, send } from "../send.js";
import { readPageBounded } from "../subprocess/read-reply.js";
import { nextLink } from "./clues.js";
import { kintoneControls, writeKintoneQuery } from "./kintone.js";

/** The values that choose a page, and the link that leads to it if there is one. It is JSON data. */
export interface Position {
  /** A parameter without a value is left out of the request. */
  values: [keys: string[], value?: unknown][];
  link?: string;
}

export interface Page extends Omit<PageData, "rows"> {
  headers: HttpReply["headers"];
  /** To the next page. It holds no credential, since it is stored with a load that is cut short. */
  link: string | undefined;
  /** Its rows, without those at these positions. */
  rows: (omit: number[]) => Promise<PackedJson>;
}

/** Fetches the pages of one call, some of them ahead of their turn. */
export class Pages {
  readonly controls: Control[];
  /** Set from the first page. */
  layout: Layout | undefined;
  /** Those of the first request. Later ones also have the fields that paging adds. */
  warnings: string[] | undefined;
  readonly #ahead = new Map<string, Promise<Page | undefined>>();
  readonly #abandoned = new AbortController();
  readonly #context: CallContext;
  #mayFetchAhead = true;

  constructor(
    readonly client: ApiContext,
    readonly operation: Operation,
    readonly call: Call,
    context: CallContext,
  ) {
    const { api } = client;
    const declared = controlsOf(api.contractOf(operation), call, api.schemas);
    this.controls = [...kintoneControls(operation, declared, call, api.schemas), ...declared];
    this.#context = { ...context, signal: AbortSignal.any([context.signal, this.#abandoned.signal]) };
  }

  /** `coming` are the positions that are expected after this one. */
  async get(position: Position, coming: Position[] = []): Promise<Page> {
    const key = JSON.stringify(position);
    const early = this.#ahead.get(key);
    // Once a guess was wrong or a request failed, perhaps for a rate limit, the rest go one at a time.
    if (!early && this.#ahead.size > 0) this.#mayFetchAhead = false;
    this.#ahead.delete(key);
    const fetching = early ?? this.#fetch(position);
    for (const later of this.#mayFetchAhead ? coming : []) {
      const laterKey = JSON.stringify(later);
      if (!this.#ahead.has(laterKey))
        this.#ahead.set(
          laterKey,
          this.#fetch(later).catch(() => undefined),
        );
    }
    const page = await fetching;
    if (page) return page;
    this.#mayFetchAhead = false;
    return this.#fetch(position);
  }

  close(): void {
    this.#abandoned.abort();
  }

  async #fetch({ values, link }: Position): Promise<Page> {
    const { client, operation } = this;
    const context = this.#context;
    const changed = values.reduce((call, [keys, value]) => withValue(call, keys, value), this.call);
    const call = writeKintoneQuery(changed, this.controls);
    const own = await prepare(client, operation, call, context);
    this.warnings ??= own.warnings;
    const from = { api: client.api, operation, from: own };
    const outgoing: Outgoing = call.download
      ? await fetchDownload(client, operation, own, call.download, context)
      : link === undefined
        ? own
        : followLink(link, "page", from);
    return send(client.service, { ...outgoing, accept: [] }, context, (reply) =>
      this.#read(reply, changed, outgoing.target),
    );
  }

  async #read(reply: HttpReply, call: Call, target: string): Promise<Page> {
    const { client, operation, layout } = this;
    const context = this.#context;
    const { status, headers } = reply;
    const options = {
      declared: call.download ? [] : replyTypesOf(client.api.contractOf(operation)),
      paging: { ...describeControls(this.controls, call), status, headers },
      select: call.select?.trim() || undefined,
      cursorField: call.paging?.field,
      layout,
    };
    const read = (omit: number[]) => readPageBounded(reply, { ...options, omit }, client, context.signal);
    const page = await read([]);
    if (page.kind === "unusable") throw unusableReply(operation, reply, page, false);
    if (page.kind === "slow")
      throw new ToolError("select took longer than the limit of 3 s.", { advice: "Use a simpler one." });
    if (page.kind !== "page") {
      if (layout)
        throw new UpstreamError(`Internal API: a page of ${operation.name} is not JSON.`, { status });
      const kept = await keepReply(reply, target, page.kind === "text", client, context);
      const partial =
        page.kind === "text" && page.paging?.isCertain ? page.paging.reasons.join("; ") : undefined;
      throw new FileInsteadOfRows(
        { ...kept, partial: partial && `It is only one page: ${partial}.` },
        context,
      );
    }
    const link = nextLink({ ...page, headers });
    return {
      ...page,
      link: link && withoutReserved(link, client.api.contractOf(operation)),
      headers,
      rows: async (omit) => (omit.length === 0 ? page : ((await read(omit)) as PageData)).rows,
    };
  }
}
