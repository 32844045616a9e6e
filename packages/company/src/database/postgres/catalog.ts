import { type KeyPart, keysOf } from "../catalog/keys.js";
import type { Catalog, Select } from "../engine.js";
import { NO_POLICY } from "./definitions.js";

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
      WHEN c.relkind = 'f' THEN 'foreign table' WHEN c.relispartition THEN 'partition' ELSE 'table' END AS kind,
    CASE WHEN NOT c.relrowsecurity OR NOT row_security_active(c.oid) THEN NULL
      WHEN ${NO_POLICY} THEN 'row security hides every row, because no policy lets this account read'
      ELSE 'row security may hide rows' END AS "rowSecurity"
  FROM ${RELATIONS} ${commentOn("0")} JOIN pg_roles r ON r.rolname = current_user
  WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND ${OWN_SCHEMA} AND has_any_column_privilege(c.oid, 'SELECT')
  ORDER BY c.relispartition, "onPath" DESC, 1, 2`;

const READABLE_COLUMNS = `
  ${RELATIONS} JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
    AND c.relkind IN ('r', 'p', 'v', 'm', 'f') AND has_column_privilege(c.oid, a.attnum, 'SELECT')
  ${commentOn("a.attnum")}`;

const COLUMN_NAMES = `
  SELECT n.nspname AS schema, c.relname AS "table", a.attname AS name, d.description AS comment
  FROM ${READABLE_COLUMNS} WHERE ${OWN_SCHEMA} AND $1::name IN (n.nspname, '') ORDER BY c.oid, a.attnum`;

const NAMED = "n.nspname = $1 AND c.relname = $2";

/** What a type's name does not tell: the values of an enum and the rules of a domain, under any arrays and domains. */
const TYPE_DETAILS = `
  WITH RECURSIVE layers(oid, depth) AS (
    SELECT a.atttypid, 0
    UNION ALL
    SELECT CASE typtype WHEN 'd' THEN typbasetype ELSE typelem END, depth + 1
    FROM layers JOIN pg_type USING (oid) WHERE typtype = 'd' OR typcategory = 'A')
  SELECT string_agg(CASE t.typtype
    WHEN 'e' THEN (SELECT ' enum(' || string_agg(quote_literal(enumlabel), ',' ORDER BY enumsortorder) || ')'
      FROM pg_enum WHERE enumtypid = t.oid)
    WHEN 'd' THEN concat_ws(' ', ' domain over', format_type(t.typbasetype, t.typtypmod),
      (SELECT string_agg(pg_get_constraintdef(oid, true), ' ' ORDER BY conname)
        FROM pg_constraint WHERE contypid = t.oid AND contype = 'c'))
    END, '' ORDER BY depth)
  FROM layers JOIN pg_type t USING (oid)`;

// attgenerated is read through JSON, because it is missing before version 12.
const COLUMNS = `
  SELECT a.attname AS name, d.description AS comment,
    NOT (a.attnotnull OR (SELECT typnotnull FROM pg_type WHERE oid = a.atttypid)) AS nullable,
    concat(format_type(a.atttypid, a.atttypmod), (${TYPE_DETAILS})) AS type,
    CASE WHEN NOT computed THEN expression END AS "default",
    CASE WHEN computed THEN expression WHEN a.attidentity <> '' THEN 'identity' END AS generated
  FROM ${READABLE_COLUMNS} LEFT JOIN pg_attrdef f ON f.adrelid = c.oid AND f.adnum = a.attnum,
    LATERAL (SELECT pg_get_expr(f.adbin, f.adrelid) AS expression,
      coalesce(to_jsonb(a) ->> 'attgenerated', '') <> '' AS computed) e
  WHERE ${NAMED} ORDER BY a.attnum`;

const nameAt = (table: string, number: string) =>
  `(SELECT attname::text FROM pg_attribute WHERE attrelid = ${table} AND attnum = ${number})`;

const allReadable = (numbers: string) => `
  NOT EXISTS (SELECT FROM unnest(${numbers}) a WHERE NOT has_column_privilege(c.oid, a, 'SELECT'))`;

// A key to a partitioned table is stored again for each partition, under the whole key.
const KEYS = `
  SELECT CASE WHEN i.indisprimary THEN 'primary' WHEN i.indisunique THEN 'unique' ELSE 'index' END AS kind,
    x.relname AS name, position, NULL AS parent, NULL AS "parentPart",
    pg_get_expr(i.indpred, c.oid, true) AS "where",
    coalesce(${nameAt("c.oid", "i.indkey[position - 1]")}, pg_get_indexdef(x.oid, position, true)) AS part
  FROM ${RELATIONS} JOIN pg_index i ON i.indrelid = c.oid JOIN pg_class x ON x.oid = i.indexrelid,
    generate_series(1, i.indnkeyatts) position
  WHERE ${NAMED} AND (i.indisvalid OR c.relkind = 'p') AND ${allReadable("i.indkey")}
  UNION ALL
  SELECT 'foreign', k.conname, position, k.confrelid::regclass::text,
    ${nameAt("k.confrelid", "k.confkey[position]")}, NULL, ${nameAt("c.oid", "k.conkey[position]")}
  FROM ${RELATIONS} JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'f',
    generate_subscripts(k.conkey, 1) position
  WHERE ${NAMED} AND ${allReadable("k.conkey")}
    AND NOT EXISTS (SELECT FROM pg_constraint whole WHERE whole.oid = k.conparentid AND whole.conrelid = c.oid)
  ORDER BY 2, 3`;

const CHECKS = `
  SELECT pg_get_expr(k.conbin, c.oid, true) AS condition
  FROM ${RELATIONS} JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'c'
  WHERE ${NAMED} AND ${allReadable("k.conkey")} ORDER BY k.conname`;

const OFFSETS = `
  SELECT current_setting('TimeZone') AS name, extract(timezone FROM to_timestamp(t))::int AS seconds
  FROM (VALUES (1, $1::bigint), (2, $2::bigint)) times(position, t) ORDER BY position`;

export const catalog = (select: Select): Catalog => ({
  schemas: () => select(SCHEMAS),
  tables: () => select(TABLES),
  columnNames: (schema = "") => select(COLUMN_NAMES, schema),
  columns: ({ schema, name }) => select(COLUMNS, schema, name),
  describe: async ({ schema, name }) => ({
    columns: await select(COLUMNS, schema, name),
    keys: keysOf(await select<KeyPart>(KEYS, schema, name)),
    checks: (await select<{ condition: string }>(CHECKS, schema, name)).map(({ condition }) => condition),
  }),
  timeZones: {
    type: /timestamp(?:\(\d\))? with time zone/,
    offsets: (...times) => select(OFFSETS, ...times),
    // As a plain string, +09:00 would mean nine hours west.
    convertSql: (zone, offset) => `column AT TIME ZONE ${zone === offset ? "INTERVAL " : ""}'${zone}'`,
  },
});
