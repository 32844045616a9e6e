import type { Socket } from "node:net";
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import { RowCollector, type Rows, type Value, type Warning } from "@kumiki/core/internal";
import { type Column, messageOf, ToolError } from "@kumiki/core/toolset";
import type { BoundedQuery, Deliver, Query, Session } from "../engine.js";
import { ConnectionLostError, tooLarge } from "../errors.js";
import { type Batch, BATCH_BYTES, BATCH_MS, REPLY_LIMIT, type StreamEnd } from "../rows.js";
import type { Syntax } from "../statement/tokens.js";

/** Once a result is full, its other rows are thrown away for this long. After that, reconnecting is quicker. */
const DRAIN_MS = 30;
/** How long a stopped query is waited for. Core gives an interrupted call half a second. */
const STOP_MS = 400;
/** The server's own timeout only matters if this process fails to cancel, so it is this much later. */
const BACKSTOP_MS = 1000;

/** In milliseconds. It is a whole number of seconds, so that most statements get the same one. */
export const serverTimeout = (deadline: number): number =>
  Math.min(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)) * 1000 + BACKSTOP_MS, 2 ** 31 - 1);

export const MOST_WARNINGS = 3;

export const serverWarning = (messages: string[], incomplete: boolean): Warning => ({
  text: `The server warned: ${messages.slice(0, MOST_WARNINGS).join("; ")}`,
  incomplete,
});

/** Where a driver streams its rows. */
export interface Sink {
  /** The rows are for a table, so each value must be in the plain form of its column's type. */
  readonly typed: boolean;
  begin(columns: Column[], notes?: string[]): void;
  /** Takes a row, which is only decoded if it is wanted. */
  add<Raw>(raw: Raw, decode: (raw: Raw) => Value[]): void;
  /** The last row has come, and only cleaning up remains. */
  end(): void;
  warn(warning: Warning): void;
}

/** What is done with the rows of one statement. */
interface Consumer extends Pick<Sink, "typed" | "begin" | "warn"> {
  /** Returns whether more rows are wanted. */
  add(row: Value[]): boolean;
  /** Is called after the rows of each chunk from the server. Returns whether the reply is still within its limit. */
  received(bytes: number): boolean;
}

/** What each kind of server does in its own way. */
export interface Driver {
  engine: string;
  syntax: Syntax;
  /** The plain socket, and the one that gives decrypted data. They are the same without TLS. */
  socket: Socket;
  stream: Socket;
  /** Runs a statement so that no later one sees a trace of it. A shorter timeout on the account still applies. */
  run(query: Query, timeoutMs: number, sink: Sink): Promise<void>;
  /** For a driver that cleans up after it has answered: is called when a call is done with the session. */
  cleanUp?(): void;
  isResetting?(): boolean;
  /** Asks the server, over another connection, to stop the running statement. */
  cancel(): Promise<void>;
  powers(session: Session, deadline: number): Promise<string[]>;
  /** Ends the session properly, so that the server logs no aborted connection. */
  end(): void;
}

/** A session on a database server, which stops a query once its rows are no longer wanted. */
export class ServerSession implements Session {
  readonly syntax: Syntax;
  readonly encrypted: boolean;
  readonly #driver: Driver;
  #running: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;
  #onData: ((bytes: number) => void) | undefined;

  constructor(driver: Driver) {
    this.#driver = driver;
    this.syntax = driver.syntax;
    this.encrypted = driver.stream !== driver.socket;
    driver.socket.setTimeout(0);
    driver.stream.on("data", (chunk: Buffer) => this.#onData?.(chunk.length));
  }

  get closed(): boolean {
    return this.#closing !== undefined || !this.#driver.stream.readable || this.#driver.socket.destroyed;
  }

  async read(query: BoundedQuery, deadline: number): Promise<Rows> {
    let collector = new RowCollector([], query);
    let bytesLeft = Math.max(REPLY_LIMIT, query.budget);
    const overflowed = await this.#run(query, deadline, {
      typed: false,
      begin: (columns) =>
        (collector = new RowCollector(
          columns.map(({ name }) => name),
          query,
        )),
      add(row) {
        collector.add(row);
        return !collector.full;
      },
      warn: (warning) => (collector.result.warning = warning),
      received: (bytes) => (bytesLeft -= bytes) >= 0,
    });
    if (!overflowed) return collector.result;
    if (collector.result.rows.length === 0) throw tooLarge();
    return { ...collector.result, stoppedBy: "size" };
  }

  async stream(query: Query, deadline: number, deliver: Deliver): Promise<StreamEnd> {
    const { stream } = this.#driver;
    const end: StreamEnd = {};
    let shape: Omit<Batch, "rows"> = { columns: [] };
    let rows: Value[][] = [];
    let [count, batchBytes, rowBytes, batchStart] = [0, 0, 0, performance.now()];
    let delivering: Promise<unknown> | undefined;

    function flush(): Promise<void> {
      const batch = { ...shape, rows };
      [rows, batchBytes, batchStart] = [[], 0, performance.now()];
      return deliver(batch);
    }

    const consumer: Consumer = {
      typed: true,
      begin: (columns, notes) => (shape = { columns, notes }),
      add(row) {
        rowBytes = 0;
        if (count++ < query.limit) rows.push(row);
        else end.stoppedBy = "limit";
        return !end.stoppedBy;
      },
      warn: (warning) => (end.warning = warning),
      received(bytes) {
        batchBytes += bytes;
        const isDue = batchBytes >= BATCH_BYTES || performance.now() - batchStart >= BATCH_MS;
        if (isDue && rows.length > 0 && !end.stoppedBy) {
          // While the socket is not read, the server waits. Other calls get a turn before it goes on.
          stream.pause();
          delivering = flush()
            .then(() => nextTurn())
            .then(() => stream.resume());
        }
        return (rowBytes += bytes) <= REPLY_LIMIT;
      },
    };

    try {
      if (await this.#run(query, deadline, consumer)) throw tooLarge();
      await delivering;
      await flush();
      return end;
    } catch (error) {
      // A statement that fails within its first batch is only an error. Otherwise, the rows so far are kept.
      if (rows.length > 0 && (delivering || this.closed)) await flush();
      throw error;
    }
  }

  /** Resolves with whether the reply passed its limit while its rows were still wanted. */
  async #run(query: Query, deadline: number, consumer: Consumer): Promise<boolean> {
    const driver = this.#driver;
    if (this.closed) throw new ConnectionLostError(driver.engine, "it has been closed.");
    let [isFull, overflowed] = [false, false];
    let drain: NodeJS.Timeout | undefined;
    const sink: Sink = {
      ...consumer,
      add: (raw, decode) => {
        if (isFull || this.#closing || consumer.add(decode(raw))) return;
        isFull = true;
        drain = setTimeout(() => void this.close(), DRAIN_MS);
      },
      end: () => clearTimeout(drain),
    };
    this.#onData = (bytes) => {
      if (consumer.received(bytes)) return;
      overflowed = true;
      void this.close();
      driver.socket.destroy();
    };

    try {
      await (this.#running = driver.run(query, serverTimeout(deadline), sink));
      // A cancelled statement can end as if it were complete, as MySQL's SLEEP() does.
      if (this.#closing && !isFull) throw new Error("it has been closed.");
      return false;
    } catch (error) {
      const refused = error instanceof ToolError && !this.#closing;
      if (refused && !isFull) throw error;
      this.#running = undefined;
      if (!refused) await this.close();
      if (isFull || overflowed) return !isFull;
      throw new ConnectionLostError(driver.engine, messageOf(error));
    } finally {
      clearTimeout(drain);
      this.#running = this.#onData = undefined;
    }
  }

  async powers(deadline: number): Promise<string[]> {
    try {
      return await this.#driver.powers(this, deadline);
    } catch (error) {
      await this.close();
      throw error instanceof ToolError
        ? error
        : new ConnectionLostError(this.#driver.engine, messageOf(error));
    }
  }

  get isResetting(): boolean {
    return this.#driver.isResetting?.() ?? false;
  }

  setIdle(isIdle: boolean): void {
    // An idle connection must not keep the process from exiting.
    this.#driver.socket[isIdle ? "unref" : "ref"]();
    if (isIdle) this.#driver.cleanUp?.();
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#stop());
  }

  async #stop(): Promise<void> {
    const driver = this.#driver;
    if (this.#running) {
      // A server that is waiting to write would not notice the cancellation.
      driver.stream.resume();
      const stopped = Promise.allSettled([driver.cancel(), this.#running]);
      await Promise.race([stopped, delay(STOP_MS, undefined, { ref: false })]);
    } else if (driver.stream.writable) driver.end();
    driver.socket.destroy();
  }
}
