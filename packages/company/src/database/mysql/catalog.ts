import { type KeyPart, keysOf } from "../catalog/keys.js";
import type { Catalog, Column, Select, Table } from "../engine.js";

const OWN_SCHEMA = "TABLE_SCHEMA NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema')";
const NAMED = "TABLE_SCHEMA = ? AND TABLE_NAME = ?";

const SCHEMAS = "SELECT SCHEMA_NAME AS name, NULL AS comment FROM information_schema.SCHEMATA ORDER BY 1";

const TABLES = `
  SELECT TABLE_SCHEMA AS \`schema\`, TABLE_NAME AS name, IF(TABLE_TYPE = 'VIEW', 'view', 'table') AS kind,
    IF(TABLE_TYPE = 'VIEW', NULL, TABLE_COMMENT) AS comment, TABLE_SCHEMA <=> DATABASE() AS onPath
  FROM information_schema.TABLES WHERE ${OWN_SCHEMA} AND TABLE_TYPE <> 'SEQUENCE'
  ORDER BY onPath DESC, 1, 2`;

const columnsSql = (condition: string) => `
  SELECT TABLE_SCHEMA AS \`schema\`, TABLE_NAME AS \`table\`, COLUMN_NAME AS name, COLUMN_TYPE AS type,
    IS_NULLABLE = 'YES' AS nullable, NULLIF(COLUMN_DEFAULT, 'NULL') AS \`default\`, COLUMN_COMMENT AS comment
  FROM information_schema.COLUMNS WHERE ${condition} AND PRIVILEGES LIKE '%select%'
  ORDER BY ORDINAL_POSITION`;

const INDEXES = `
  SELECT CASE WHEN INDEX_NAME = 'PRIMARY' THEN 'primary' WHEN NON_UNIQUE THEN 'index' ELSE 'unique' END AS kind,
    INDEX_NAME AS name, COALESCE(COLUMN_NAME, '(expression)') AS part
  FROM information_schema.STATISTICS WHERE ${NAMED} ORDER BY INDEX_NAME, SEQ_IN_INDEX`;

const FOREIGN_KEYS = `
  SELECT 'foreign' AS kind, CONSTRAINT_NAME AS name, COLUMN_NAME AS part, REFERENCED_COLUMN_NAME AS parentPart,
    CONCAT_WS('.', NULLIF(REFERENCED_TABLE_SCHEMA, DATABASE()), REFERENCED_TABLE_NAME) AS parent
  FROM information_schema.KEY_COLUMN_USAGE WHERE ${NAMED} AND REFERENCED_TABLE_NAME IS NOT NULL
  ORDER BY CONSTRAINT_NAME, ORDINAL_POSITION`;

/** MySQL has no booleans, so the flags arrive as 0 and 1. */
type WithFlag<Row, Flag extends keyof Row> = Omit<Row, Flag> & Record<Flag, number>;

export const catalog = (select: Select): Catalog => ({
  schemas: () => select(SCHEMAS),
  tables: async () =>
    (await select<WithFlag<Table, "onPath">>(TABLES)).map((row) => ({ ...row, onPath: row.onPath === 1 })),
  async columns(table) {
    const [condition, ...params] = table ? [NAMED, table.schema, table.name] : [OWN_SCHEMA];
    const rows = await select<WithFlag<Column, "nullable">>(columnsSql(condition), ...params);
    return rows.map((row) => ({ ...row, nullable: row.nullable === 1 }));
  },
  keys: async ({ schema, name }) =>
    keysOf([
      ...(await select<KeyPart>(INDEXES, schema, name)),
      ...(await select<KeyPart>(FOREIGN_KEYS, schema, name)),
    ]),
});
