import type { Value } from "@kumiki/core/internal";
import type { Connection, FieldDef, Submittable } from "pg";
import { serialize } from "pg-protocol";
import type { Query } from "../engine.js";
import type { Sink } from "../server/session.js";
import { columnOf, rowDecoder, toParameter } from "./values.js";

/** The statements that go before and after the caller's, as `messagesOf` gives them. */
export interface Transaction {
  before: Buffer;
  after: Buffer;
  /** How many decimals the money type has in it. */
  moneyScale: number;
}

/** The messages that run statements of our own. Most never change, so they are only built once. */
export const messagesOf = (statements: string[]): Buffer =>
  Buffer.concat(
    statements.flatMap((text) => [serialize.parse({ text }), serialize.bind(), serialize.execute()]),
  );

/** The protocol counts rows in 32 bits, and takes 0 for all of them. */
const MOST_COUNTED = 2 ** 31 - 1;

/** A row limit stops the server in time but rules out a parallel plan, which is what an aggregate needs. */
const aggregates = (sql: string) => /\b(?:count|sum|avg|min|max)\s*\(/i.test(sql) && !/\bover\b/i.test(sql);

/**
 * One statement with its transaction around it, sent in a single round trip. The extended protocol
 * refuses stacked statements, and skips the rest of the pipeline as soon as one step fails.
 */
export class Pipeline implements Submittable {
  readonly #values: (string | null)[];
  /** Set while the rows that arrive are the statement's own. */
  #decode: ((row: Value[]) => Value[]) | undefined;

  constructor(
    private readonly query: Query,
    private readonly transaction: Transaction,
    private readonly sink: Sink,
    private readonly settle: (error?: Error) => void,
  ) {
    this.#values = query.params.map(toParameter);
  }

  submit(connection: Connection): void {
    const { sql, limit, prepareOnly, identity } = this.query;
    const messages = [this.transaction.before, serialize.parse({ text: sql })];
    // Binding plans the statement and checks its grants. With an identity, both depend on who the caller is.
    if (!prepareOnly || !identity) messages.push(serialize.bind({ values: this.#values }));
    if (!prepareOnly) {
      const rows = limit >= MOST_COUNTED || aggregates(sql) ? 0 : limit + 1;
      messages.push(serialize.describe({ type: "P" }), serialize.execute({ rows }));
    }
    connection.stream.write(Buffer.concat([...messages, this.transaction.after, serialize.sync()]));
  }

  /** Only the statement itself is described. */
  handleRowDescription({ fields }: { fields: FieldDef[] }): void {
    this.#decode = rowDecoder(fields, this.sink.typed, this.transaction.moneyScale);
    this.sink.begin(fields.map(columnOf));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    if (this.#decode) this.sink.add(fields, this.#decode);
  }

  handleCommandComplete(): void {
    this.#decode = undefined;
  }

  handleError(error: Error): void {
    this.settle(error);
  }

  handleReadyForQuery(): void {
    this.settle();
  }

  handlePortalSuspended(): void {}
  handleEmptyQuery(): void {}
}
