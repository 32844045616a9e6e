import { type KeyPart, keysOf } from "../catalog/keys.js";
import { parseCreateTable } from "../catalog/create-table.js";
import type { Catalog, Column, Select, Table } from "../engine.js";
import { StatementError } from "../errors.js";
import type { Syntax } from "../statement/tokens.js";
import { quote } from "./syntax.js";

const OWN_SCHEMA = "TABLE_SCHEMA NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema')";
const NAMED = "TABLE_SCHEMA = ? AND TABLE_NAME = ?";

const SCHEMAS = "SELECT SCHEMA_NAME AS name, NULL AS comment FROM information_schema.SCHEMATA ORDER BY 1";

const TABLES = `
  SELECT TABLE_SCHEMA AS \`schema\`, TABLE_NAME AS name, IF(TABLE_TYPE = 'VIEW', 'view', 'table') AS kind,
    IF(TABLE_TYPE = 'VIEW', NULL, TABLE_COMMENT) AS comment, TABLE_SCHEMA <=> DATABASE() AS onPath
  FROM information_schema.TABLES WHERE ${OWN_SCHEMA} AND TABLE_TYPE <> 'SEQUENCE'
  ORDER BY onPath DESC, 1, 2`;

const READABLE_COLUMNS = "information_schema.COLUMNS WHERE PRIVILEGES LIKE '%select%'";

const columnNamesSql = (condition: string) => `
  SELECT TABLE_SCHEMA AS \`schema\`, TABLE_NAME AS \`table\`, COLUMN_NAME AS name, COLUMN_COMMENT AS comment
  FROM ${READABLE_COLUMNS} AND ${condition} ORDER BY ORDINAL_POSITION`;

const COLUMNS = `
  SELECT COLUMN_NAME AS name, COLUMN_TYPE AS type, IS_NULLABLE = 'YES' AS nullable, COLUMN_COMMENT AS comment,
    NULLIF(COLUMN_DEFAULT, 'NULL') AS \`default\`,
    IF(EXTRA LIKE '%auto_increment%', 'auto_increment', NULLIF(GENERATION_EXPRESSION, '')) AS \`generated\`
  FROM ${READABLE_COLUMNS} AND ${NAMED} ORDER BY ORDINAL_POSITION`;

const INDEXES = `
  SELECT CASE WHEN INDEX_NAME = 'PRIMARY' THEN 'primary' WHEN NON_UNIQUE THEN 'index' ELSE 'unique' END AS kind,
    INDEX_NAME AS name, COLUMN_NAME AS field,
    CONCAT(COALESCE(COLUMN_NAME, '(expression)'), COALESCE(CONCAT('(', SUB_PART, ')'), '')) AS part
  FROM information_schema.STATISTICS WHERE ${NAMED} ORDER BY INDEX_NAME, SEQ_IN_INDEX`;

const FOREIGN_KEYS = `
  SELECT 'foreign' AS kind, CONSTRAINT_NAME AS name, COLUMN_NAME AS field, COLUMN_NAME AS part,
    REFERENCED_COLUMN_NAME AS parentPart,
    CONCAT_WS('.', NULLIF(REFERENCED_TABLE_SCHEMA, DATABASE()), REFERENCED_TABLE_NAME) AS parent
  FROM information_schema.KEY_COLUMN_USAGE WHERE ${NAMED} AND REFERENCED_TABLE_NAME IS NOT NULL
  ORDER BY CONSTRAINT_NAME, ORDINAL_POSITION`;

const OFFSETS = `
  SELECT IF(@@time_zone = 'SYSTEM', @@system_time_zone, @@time_zone) AS name,
    TIMESTAMPDIFF(SECOND, '1970-01-01', FROM_UNIXTIME(t)) - t AS seconds
  FROM (SELECT 1 AS position, CAST(? AS SIGNED) AS t UNION SELECT 2, CAST(? AS SIGNED)) times ORDER BY position`;

type Part = KeyPart & { field: string | null };

/** MySQL has no booleans, so the flags arrive as 0 and 1. */
type WithFlag<Row, Flag extends keyof Row> = Omit<Row, Flag> & Record<Flag, number>;

const pathOf = ({ schema, name }: Table) => `${quote(schema)}.${quote(name)}`;

/**
 * MariaDB's catalog hides CHECK constraints from a reader, and MySQL's garbles the strings in an expression, so
 * both are taken from CREATE TABLE. An account that may read only some columns cannot see that.
 */
async function definitionOf(table: Table, select: Select): Promise<string> {
  if (table.kind === "view") return "";
  const [row] = await select<{ "Create Table": string }>(`SHOW CREATE TABLE ${pathOf(table)}`).catch(
    (error: unknown) =>
      error instanceof StatementError && error.fault === "denied" ? [] : Promise.reject(error),
  );
  return row?.["Create Table"] ?? "";
}

async function columnsOf(table: Table, select: Select) {
  const rows = await select<WithFlag<Column, "nullable">>(COLUMNS, table.schema, table.name);
  // The catalog has no columns for a view of a dropped table. Reading the view gives the reason.
  if (rows.length === 0) await select(`SELECT * FROM ${pathOf(table)} LIMIT 0`);
  return rows;
}

export const catalog = (select: Select, syntax: Syntax): Catalog => ({
  schemas: () => select(SCHEMAS),
  tables: async () =>
    (await select<WithFlag<Table, "onPath">>(TABLES)).map((row) => ({ ...row, onPath: row.onPath === 1 })),
  columnNames: (schema) =>
    schema ? select(columnNamesSql("TABLE_SCHEMA = ?"), schema) : select(columnNamesSql(OWN_SCHEMA)),
  columns: (table) => columnsOf(table, select),
  async describe(table) {
    const { schema, name } = table;
    const rows = await columnsOf(table, select);
    const { generated, checks } = parseCreateTable(await definitionOf(table, select), syntax);
    const parts = [
      ...(await select<Part>(INDEXES, schema, name)),
      ...(await select<Part>(FOREIGN_KEYS, schema, name)),
    ];
    // MySQL also lists the keys on columns that the account may not read.
    const readable = new Set(rows.map((row) => row.name));
    const hidden = parts.filter(({ field }) => field !== null && !readable.has(field));
    return {
      columns: rows.map((row) => ({
        ...row,
        nullable: row.nullable === 1,
        generated: generated.get(row.name) ?? row.generated,
      })),
      keys: keysOf(
        parts.filter((part) => !hidden.some((each) => each.kind === part.kind && each.name === part.name)),
      ),
      checks,
    };
  },
  timeZones: {
    type: /^timestamp/,
    offsets: (...times) => select(OFFSETS, ...times),
    // A name gives NULL unless the server has loaded its time zone tables, so it is only used for summer time.
    convertSql: (zone, offset = zone) => `CONVERT_TZ(column, @@time_zone, '${offset}')`,
  },
});
