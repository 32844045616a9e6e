import { type KeyPart, keysOf } from "../catalog/keys.js";
import { parseCreateTable } from "../catalog/create-table.js";
import type { Catalog, Column, ColumnName, Select, Table } from "../engine.js";
import { StatementError } from "../errors.js";
import { mapInTurns } from "../reader.js";
import { tokenize, topLevel } from "../statement/tokens.js";
import { commentsOf } from "./comments.js";
import { syntax } from "./syntax.js";

/** Only a definition with a comment is fetched, which keeps a large catalog small. */
const TABLES = String.raw`
  SELECT name, type AS kind, iif(instr(sql, '--') OR instr(sql, '/*'), sql, '') AS sql FROM sqlite_schema
  WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'`;

const columnNamesSql = (condition: string) => `
  SELECT 'main' AS schema, t.name AS "table", c.name
  FROM (${TABLES} AND ${condition}) t, pragma_table_xinfo(t.name) c WHERE c.hidden <> 1`;

// An INTEGER column that is the whole primary key is the row's id, and so is never NULL.
const COLUMNS = `
  SELECT name, type, dflt_value AS "default",
    "notnull" OR (pk AND upper(type) = 'INTEGER' AND max(pk) OVER () = 1) AS required
  FROM pragma_table_xinfo(?) WHERE hidden <> 1 ORDER BY cid`;

const KEYS = `
  SELECT 'primary' AS kind, '' AS name, name AS part, NULL AS parent, NULL AS parentPart, pk AS position, NULL AS "where"
  FROM pragma_table_info(?1) WHERE pk
  UNION ALL
  SELECT iif(i."unique", 'unique', 'index'), i.name, coalesce(c.name, '(expression)'), NULL, NULL, c.seqno,
    iif(i.partial, (SELECT sql FROM sqlite_schema WHERE name = i.name), NULL)
  FROM pragma_index_list(?1) i, pragma_index_info(i.name) c WHERE i.origin <> 'pk'
  UNION ALL
  SELECT 'foreign', f.id, f."from", f."table",
    coalesce(f."to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1)), f.seq, NULL
  FROM pragma_foreign_key_list(?1) f
  ORDER BY name, position`;

type TableRow = { name: string; kind: string; sql: string };
type ColumnRow = Pick<Column, "name" | "type" | "default"> & { required: number };

/** What follows WHERE in a CREATE INDEX statement. */
function conditionOf(index: string): string {
  const where = topLevel(tokenize(index, syntax)).find(({ upper }) => upper === "WHERE");
  return index.slice((where?.start ?? 0) + "WHERE".length).trim();
}

export function catalog(select: Select): Catalog {
  const definitionOf = async ({ name }: Table) =>
    (await select<TableRow>("SELECT sql FROM sqlite_schema WHERE name = ? AND type <> 'trigger'", name))[0]
      ?.sql ?? "";

  /** A view of a dropped table, or a table of an absent extension, must not hide all the others. */
  async function readableColumnNames(): Promise<ColumnName[]> {
    const orNone = (error: unknown) => (error instanceof StatementError ? undefined : Promise.reject(error));
    const all = await select<ColumnName>(columnNamesSql("true")).catch(orNone);
    if (all) return all;
    const columns = await select<ColumnName>(columnNamesSql("rootpage > 0"));
    for (const { name } of await select<TableRow>(`${TABLES} AND rootpage = 0`)) {
      columns.push(...((await select<ColumnName>(columnNamesSql("name = ?"), name).catch(orNone)) ?? []));
    }
    return columns;
  }

  return {
    schemas: () => Promise.resolve([{ name: "main", comment: null }]),
    tables: async () =>
      mapInTurns(await select<TableRow>(`${TABLES} ORDER BY name`), ({ name, kind, sql }) => ({
        schema: "main",
        name,
        kind,
        comment: commentsOf(sql).table,
        onPath: true,
      })),
    async columnNames() {
      const comments = new Map(
        await mapInTurns(
          await select<TableRow>(TABLES),
          ({ name, sql }) => [name, commentsOf(sql).columns] as const,
        ),
      );
      return mapInTurns(await readableColumnNames(), (column) => ({
        ...column,
        comment: comments.get(column.table)?.get(column.name) ?? null,
      }));
    },
    columns: ({ name }) => select(COLUMNS, name),
    async describe(table) {
      const definition = await definitionOf(table);
      const comments = commentsOf(definition).columns;
      const { generated, checks } = parseCreateTable(definition, syntax);
      const columns = (await select<ColumnRow>(COLUMNS, table.name)).map(({ required, ...column }) => ({
        ...column,
        nullable: !required,
        generated: generated.get(column.name) ?? null,
        comment: comments.get(column.name) ?? null,
      }));
      const parts = await select<KeyPart>(KEYS, table.name);
      const keys = keysOf(parts.map((part) => ({ ...part, where: part.where && conditionOf(part.where) })));
      return { columns, keys, checks };
    },
  };
}
