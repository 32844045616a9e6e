import type { Catalog, Engine, Query, Select, Session } from "./engine.js";
import type { Rows } from "./rows.js";
import type { Syntax } from "./statement/tokens.js";

/** A session as one call sees it. */
export interface Reader {
  engine: Engine;
  syntax: Syntax;
  catalog: Catalog;
  read: (query: Query) => Promise<Rows>;
  select: Select;
}

const UNBOUNDED = 2 ** 30;

export function createReader(engine: Engine, session: Session, deadline: number): Reader {
  const select = selectOn(session, deadline);
  return {
    engine,
    syntax: session.syntax,
    catalog: engine.catalog(select),
    read: (query) => session.read(query, deadline),
    select,
  };
}

export const selectOn =
  (session: Session, deadline: number): Select =>
  async <Row>(sql: string, ...params: string[]) => {
    const query = { sql, params, limit: UNBOUNDED, budget: UNBOUNDED };
    const { columns, rows } = await session.read(query, deadline);
    return rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])) as Row);
  };
