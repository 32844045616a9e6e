import type { Connection, FieldDef, Submittable } from "pg";
import type { Query } from "../engine.js";
import type { Value } from "../rows.js";
import type { Sink } from "../server-session.js";
import { decoderOf, toParameter } from "./values.js";

/** Pins the output formats. As the transaction's first query, it also makes READ ONLY irreversible. */
const SETTINGS = `SELECT ${[
  "'statement_timeout', $1",
  "'DateStyle', 'ISO'",
  "'extra_float_digits', '3'",
  "'bytea_output', 'hex'",
  "'standard_conforming_strings', 'on'",
]
  .map((setting) => `pg_catalog.set_config(${setting}, true)`)
  .join(", ")}`;

/** Never COMMIT. DISCARD ALL frees advisory locks, which outlive a rollback. */
export const CLEAN_UP = ["ROLLBACK", "DISCARD ALL"];

/** A row limit stops the server in time but rules out a parallel plan, which is what an aggregate needs. */
const aggregates = (sql: string) => /\b(?:count|sum|avg|min|max)\s*\(/i.test(sql) && !/\bover\b/i.test(sql);

/**
 * One statement with its transaction around it, sent in a single round trip. The extended protocol
 * refuses stacked statements, and skips the rest of the batch as soon as one step fails.
 */
export class Batch implements Submittable {
  #decoders: ((text: string) => Value)[] | undefined;

  constructor(
    private readonly query: Query,
    private readonly timeoutMs: number,
    private readonly sink: Sink,
    private readonly settle: (error?: Error) => void,
  ) {}

  submit(connection: Connection): void {
    const { sql, params, limit } = this.query;
    const prepare = (text: string, values: (string | null)[] = []) => {
      connection.parse({ name: "", text, types: [] }, true);
      connection.bind({ values }, true);
    };
    const execute = (rows = 0) => connection.execute({ rows: String(rows) }, true);

    connection.stream.cork();
    prepare("BEGIN READ ONLY");
    execute();
    prepare(SETTINGS, [String(this.timeoutMs)]);
    execute();
    prepare(sql, params.map(toParameter));
    connection.describe({ type: "P" }, true);
    execute(aggregates(sql) ? 0 : limit + 1);
    for (const step of CLEAN_UP) {
      prepare(step);
      execute();
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: FieldDef[] }): void {
    this.#decoders = fields.map(({ dataTypeID }) => decoderOf(dataTypeID));
    this.sink.begin(fields.map(({ name }) => name));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    // Only the statement itself is described, so a row before that is the settings'.
    if (!this.#decoders || this.sink.full) return;
    this.sink.add(
      this.#decoders.map((decode, index) => {
        const text = fields[index] ?? null;
        return text === null ? null : decode(text);
      }),
    );
  }

  handleError(error: Error): void {
    this.settle(error);
  }

  handleReadyForQuery(): void {
    this.settle();
  }

  handleCommandComplete(): void {}
  handlePortalSuspended(): void {}
  handleEmptyQuery(): void {}
}
