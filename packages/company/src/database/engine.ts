import type { Rows } from "./rows.js";
import type { Syntax } from "./statement/tokens.js";

export interface Query {
  sql: string;
  params: unknown[];
  /** Reading stops after this many rows, or when they fill `budget` characters of JSON. */
  limit: number;
  budget: number;
}

/** One connection, which runs one query at a time. */
export interface Session {
  readonly syntax: Syntax;
  readonly closed: boolean;
  /** Runs a statement read-only and leaves nothing behind. The server gives up by itself at `deadline`. */
  read(query: Query, deadline: number): Promise<Rows>;
  /** The account's powers that no read-only transaction contains, such as "is a superuser". */
  powers(deadline: number): Promise<string[]>;
  /** Whether the session keeps this process alive. */
  hold(held: boolean): void;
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
}

export interface Column {
  schema: string;
  table: string;
  name: string;
  type: string;
  nullable: boolean;
  default: string | null;
  comment: string | null;
}

export interface Keys {
  primaryKey: string[];
  foreignKeys: { columns: string[]; references: string; referencedColumns: string[] }[];
  indexes: { name: string; columns: string[]; unique: boolean }[];
}

/** Runs a catalog query to its end, and gives each row under its column names. */
export type Select = <Row>(sql: string, ...params: string[]) => Promise<Row[]>;

/** What the account can read, and nothing else. */
export interface Catalog {
  schemas(): Promise<{ name: string; comment: string | null }[]>;
  tables(): Promise<Table[]>;
  /** Of one table, or of all. */
  columns(table?: Table): Promise<Column[]>;
  keys(table: Table): Promise<Keys>;
}

export interface Engine {
  connect(): Promise<Session>;
  /** How long a call waits for a busy session before another is opened. */
  patienceMs?: number;
  catalog(select: Select): Catalog;
  quote: (identifier: string) => string;
  /** Gives one row whose `summary` names the server's version and the account. */
  summarySql: string;
  /** What to do about a statement that ran out of time, if the engine knows why it did. */
  slowAdvice?: (sql: string) => string | undefined;
  /** The statements that create an account which can only read. SQLite has no accounts. */
  readerSql?: string;
}
