import type { Rows } from "@kumiki/core/internal";
import type { Batch, StreamEnd } from "./rows.js";
import type { Syntax, Token } from "./statement/tokens.js";

/** Whom a query runs as on PostgreSQL, in place of the account alone. */
export interface Identity {
  role: string | undefined;
  settings: [name: string, value: string][];
}

export interface Query {
  sql: string;
  params: unknown[];
  /** Reading stops after this many rows. */
  limit: number;
  identity?: Identity | undefined;
  /** The database checks the statement, but does not run it. */
  prepareOnly?: boolean;
  /** The statement is one of our own that reads the catalog, so it changes nothing in the session. */
  readsCatalog?: boolean;
}

export interface BoundedQuery extends Query {
  /** Reading also stops when the rows fill this many characters of JSON. */
  budget: number;
}

/** Takes a batch of a stream. No more is read until it resolves, and it never rejects. */
export type Deliver = (batch: Batch) => Promise<void>;

/** One connection, which runs one query at a time. */
export interface Session {
  readonly syntax: Syntax;
  readonly closed: boolean;
  /** Whether it uses TLS. A file has no such thing. */
  readonly encrypted?: boolean;
  /** Runs a statement read-only and leaves nothing behind. The server gives up by itself at `deadline`. */
  read(query: BoundedQuery, deadline: number): Promise<Rows>;
  /** The same, with whole values and typed columns. If it ends normally, it has delivered at least one batch. */
  stream(query: Query, deadline: number, deliver: Deliver): Promise<StreamEnd>;
  /** The account's powers that no read-only transaction contains, such as "is a superuser". */
  powers(deadline: number): Promise<string[]>;
  /** It is still cleaning up after its last call, so a query would have to wait. */
  readonly isResetting?: boolean;
  /** Is told when it goes back to the pool, and when it is taken out. */
  setIdle?(isIdle: boolean): void;
  /** Also stops a running query on the server. It never rejects. */
  close(): Promise<void>;
}

export interface Table {
  schema: string;
  name: string;
  kind: string;
  comment: string | null;
  /** SQL finds it without its schema. */
  onPath: boolean;
  /** How row security limits what the account sees of it. */
  rowSecurity?: string | null;
}

export interface ColumnName {
  schema: string;
  table: string;
  name: string;
  comment: string | null;
}

export interface Column {
  name: string;
  type: string;
  nullable: boolean;
  default: string | null;
  /** The expression that computes it, or the engine's word for a counter, such as `identity`. */
  generated: string | null;
  comment: string | null;
}

export interface Keys {
  primaryKey: string[];
  foreignKeys: { columns: string[]; references: string; referencedColumns: string[] }[];
  indexes: { name: string; columns: string[]; unique: boolean; where?: string }[];
}

export interface Description {
  columns: Column[];
  keys: Keys;
  /** The conditions of its CHECK constraints. */
  checks: string[];
}

/** Runs a catalog query to its end, and gives each row under its column names. */
export type Select = <Row>(sql: string, ...params: string[]) => Promise<Row[]>;

/** For an engine that keeps some times as instants, and reads and shows them in the session's time zone. */
export interface TimeZones {
  /** Matches the type of such a column. */
  type: RegExp;
  /** For each of two Unix times, the session's zone and how many seconds it is then ahead of UTC. */
  offsets(first: string, second: string): Promise<{ name: string; seconds: number }[]>;
  /** The SQL for `column`'s local time in another zone, which has an `offset` such as +09:00 unless it has summer time. */
  convertSql(zone: string, offset: string | undefined): string;
}

/** What the account can read, and nothing else. */
export interface Catalog {
  schemas(): Promise<{ name: string; comment: string | null }[]>;
  tables(): Promise<Table[]>;
  /** Of the tables in one schema, or in all. */
  columnNames(schema?: string): Promise<ColumnName[]>;
  /** The names of one table's columns, in order. */
  columns(table: Table): Promise<{ name: string }[]>;
  describe(table: Table): Promise<Description>;
  timeZones?: TimeZones;
}

/** Checks a statement against the catalog before it runs. It throws a refusal, or gives the notes for the result. */
export type Inspect = (
  tokens: Token[],
  select: Select,
  syntax: Syntax,
  identity?: Identity,
) => Promise<string[]>;

export interface Engine {
  connect(): Promise<Session>;
  close?(): Promise<void>;
  inspect?: Inspect;
  catalog(select: Select, syntax: Syntax): Catalog;
  quote: (identifier: string) => string;
  /** Gives one row whose `summary` names the server's version and the account. */
  summarySql: string;
  /** What to do about a statement that ran out of time, if the engine knows why it did. */
  slowAdvice?: (sql: string) => string | undefined;
  /** The statements that create an account which can only read. SQLite has no accounts. */
  readerSql?: string;
}
