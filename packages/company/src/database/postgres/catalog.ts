import { type KeyPart, keysOf } from "../catalog/keys.js";
import type { Catalog, Column, Select, Table } from "../engine.js";

const OWN_SCHEMA = String.raw`
  n.nspname NOT LIKE 'pg\_%' AND n.nspname <> 'information_schema' AND has_schema_privilege(n.oid, 'USAGE')`;

const RELATIONS = "pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace";

const commentOn = (subId: string) => `
  LEFT JOIN pg_description d ON d.objoid = c.oid AND d.classoid = 'pg_class'::regclass AND d.objsubid = ${subId}`;

const SCHEMAS = `
  SELECT nspname AS name, obj_description(oid, 'pg_namespace') AS comment
  FROM pg_namespace n WHERE ${OWN_SCHEMA} ORDER BY 1`;

const TABLES = `
  SELECT n.nspname AS schema, c.relname AS name, d.description AS comment, pg_table_is_visible(c.oid) AS "onPath",
    CASE WHEN c.relkind = 'v' THEN 'view' WHEN c.relkind = 'm' THEN 'materialized view'
      WHEN c.relkind = 'f' THEN 'foreign table' WHEN c.relispartition THEN 'partition' ELSE 'table' END AS kind
  FROM ${RELATIONS} ${commentOn("0")}
  WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND ${OWN_SCHEMA} AND has_any_column_privilege(c.oid, 'SELECT')
  ORDER BY c.relispartition, "onPath" DESC, 1, 2`;

const columnsSql = (condition: string) => `
  SELECT n.nspname AS schema, c.relname AS "table", a.attname AS name, NOT a.attnotnull AS nullable,
    format_type(a.atttypid, a.atttypmod) || coalesce(' enum(' || e.labels || ')', '') AS type,
    pg_get_expr(f.adbin, f.adrelid) AS "default", d.description AS comment
  FROM ${RELATIONS} JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
    LEFT JOIN pg_attrdef f ON f.adrelid = c.oid AND f.adnum = a.attnum ${commentOn("a.attnum")}
    LEFT JOIN (SELECT enumtypid, string_agg(quote_literal(enumlabel), ',' ORDER BY enumsortorder) AS labels
      FROM pg_enum GROUP BY 1) e ON e.enumtypid = a.atttypid
  WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND ${condition} AND has_column_privilege(c.oid, a.attnum, 'SELECT')
  ORDER BY c.oid, a.attnum`;

const NAMED = "n.nspname = $1 AND c.relname = $2";

const nameAt = (table: string, number: string) =>
  `(SELECT attname::text FROM pg_attribute WHERE attrelid = ${table} AND attnum = ${number})`;

const allReadable = (numbers: string) => `
  NOT EXISTS (SELECT FROM unnest(${numbers}) a WHERE NOT has_column_privilege(c.oid, a, 'SELECT'))`;

const KEYS = `
  SELECT CASE WHEN i.indisprimary THEN 'primary' WHEN i.indisunique THEN 'unique' ELSE 'index' END AS kind,
    x.relname AS name, position, NULL AS parent, NULL AS "parentPart",
    coalesce(${nameAt("c.oid", "i.indkey[position - 1]")}, pg_get_indexdef(x.oid, position, true)) AS part
  FROM ${RELATIONS} JOIN pg_index i ON i.indrelid = c.oid JOIN pg_class x ON x.oid = i.indexrelid,
    generate_series(1, i.indnkeyatts) position
  WHERE ${NAMED} AND ${allReadable("i.indkey")}
  UNION ALL
  SELECT 'foreign', k.conname, position, k.confrelid::regclass::text,
    ${nameAt("k.confrelid", "k.confkey[position]")}, ${nameAt("c.oid", "k.conkey[position]")}
  FROM ${RELATIONS} JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'f',
    generate_subscripts(k.conkey, 1) position
  WHERE ${NAMED} AND ${allReadable("k.conkey")}
  ORDER BY 2, 3`;

export const catalog = (select: Select): Catalog => ({
  schemas: () => select(SCHEMAS),
  tables: () => select<Table>(TABLES),
  columns: (table) =>
    table
      ? select<Column>(columnsSql(NAMED), table.schema, table.name)
      : select<Column>(columnsSql(OWN_SCHEMA)),
  keys: async ({ schema, name }) => keysOf(await select<KeyPart>(KEYS, schema, name)),
});
