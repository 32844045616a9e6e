import { setImmediate as nextTurn } from "node:timers/promises";
import type { Rows } from "@kumiki/core/internal";
import type { BoundedQuery, Catalog, Deliver, Engine, Identity, Query, Select, Session } from "./engine.js";
import { CatalogTooLargeError } from "./errors.js";
import { CATALOG_LIMIT, type StreamEnd } from "./rows.js";
import type { Syntax, Token } from "./statement/tokens.js";

/** A session as one call sees it. Everything that it reads, the catalog too, is read as that call's identity. */
export interface Reader {
  engine: Engine;
  syntax: Syntax;
  catalog: Catalog;
  read: (query: BoundedQuery) => Promise<Rows>;
  stream: (query: Query, deliver: Deliver) => Promise<StreamEnd>;
  select: Select;
  /** Refuses a statement for what the catalog says of its names, or gives the notes for its result. */
  inspect: (tokens: Token[]) => Promise<string[]>;
}

const ITEMS_PER_TURN = 2000;

export function createReader(
  engine: Engine,
  session: Session,
  deadline: number,
  identity?: Identity,
): Reader {
  const select = selectOn(session, deadline, identity);
  return {
    engine,
    syntax: session.syntax,
    catalog: engine.catalog(select, session.syntax),
    read: (query) => session.read({ ...query, identity }, deadline),
    stream: (query, deliver) => session.stream({ ...query, identity }, deadline, deliver),
    select,
    inspect: async (tokens) => (await engine.inspect?.(tokens, select, session.syntax, identity)) ?? [],
  };
}

export const selectOn =
  (session: Session, deadline: number, identity?: Identity): Select =>
  async <Row>(sql: string, ...params: string[]) => {
    const query = { sql, params, limit: CATALOG_LIMIT, budget: CATALOG_LIMIT, identity, readsCatalog: true };
    const { columns, rows, stoppedBy, lengths } = await session.read(query, deadline);
    if (stoppedBy || lengths) throw new CatalogTooLargeError();
    return mapInTurns(rows, (row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])) as Row);
  };

/** Maps a list that may be very long, and lets other calls run meanwhile. */
export async function mapInTurns<Item, Result>(
  items: Item[],
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) if (results.push(map(item)) % ITEMS_PER_TURN === 0) await nextTurn();
  return results;
}
