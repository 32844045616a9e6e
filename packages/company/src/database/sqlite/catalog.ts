import { type KeyPart, keysOf } from "../catalog/keys.js";
import type { Catalog, Column, Select } from "../engine.js";
import { StatementError } from "../errors.js";
import { commentsOf } from "./comments.js";

const TABLES = String.raw`
  SELECT name, type AS kind, sql FROM sqlite_schema
  WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'`;

const columnsSql = (tables: string) => `
  SELECT t.name AS "table", c.name, c.type, c."notnull" OR (c.pk AND upper(c.type) = 'INTEGER') AS required,
    c.dflt_value AS "default"
  FROM (${tables}) t, pragma_table_xinfo(t.name) c WHERE c.hidden <> 1`;

const KEYS = `
  SELECT 'primary' AS kind, '' AS name, name AS part, NULL AS parent, NULL AS parentPart, pk AS position
  FROM pragma_table_info(?1) WHERE pk
  UNION ALL
  SELECT iif(i."unique", 'unique', 'index'), i.name, coalesce(c.name, '(expression)'), NULL, NULL, c.seqno
  FROM pragma_index_list(?1) i, pragma_index_info(i.name) c WHERE i.origin <> 'pk'
  UNION ALL
  SELECT 'foreign', f.id, f."from", f."table",
    coalesce(f."to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1)), f.seq
  FROM pragma_foreign_key_list(?1) f
  ORDER BY name, position`;

type TableRow = { name: string; kind: string; sql: string };
type ColumnRow = Pick<Column, "table" | "name" | "type" | "default"> & { required: number };

export function catalog(select: Select): Catalog {
  async function columnsWhere(condition: string, ...params: string[]): Promise<Column[]> {
    const tables = `${TABLES} AND ${condition}`;
    const definitions = await select<TableRow>(tables, ...params);
    const comments = new Map(definitions.map(({ name, sql }) => [name, commentsOf(sql).columns]));
    return (await select<ColumnRow>(columnsSql(tables), ...params)).map(({ required, ...column }) => ({
      ...column,
      schema: "main",
      nullable: !required,
      comment: comments.get(column.table)?.get(column.name) ?? null,
    }));
  }

  /** A view of a dropped table, or a table of an absent extension, must not hide all the others. */
  async function allColumns(): Promise<Column[]> {
    const orNone = (error: unknown) => (error instanceof StatementError ? undefined : Promise.reject(error));
    const all = await columnsWhere("true").catch(orNone);
    if (all) return all;
    const columns = await columnsWhere("rootpage > 0");
    for (const { name } of await select<TableRow>(`${TABLES} AND rootpage = 0`)) {
      columns.push(...((await columnsWhere("name = ?", name).catch(orNone)) ?? []));
    }
    return columns;
  }

  return {
    schemas: () => Promise.resolve([{ name: "main", comment: null }]),
    tables: async () =>
      (await select<TableRow>(`${TABLES} ORDER BY name`)).map(({ name, kind, sql }) => ({
        schema: "main",
        name,
        kind,
        comment: commentsOf(sql).table,
        onPath: true,
      })),
    columns: (table) => (table ? columnsWhere("name = ?", table.name) : allColumns()),
    keys: async ({ name }) => keysOf(await select<KeyPart>(KEYS, name)),
  };
}
