import { RESULT_BUDGET, sizeOf, takeFitting } from "@kumiki/core/toolset";
import type { Catalog, Column, Table } from "../engine.js";
import { StatementError } from "../errors.js";
import { brief, type Filter, inSchema } from "./list.js";
import { findTable, labelOf } from "./names.js";
import { sessionZone } from "./time-zone.js";

/** The room that is kept for a result's notes and field names. */
const FRAME_SIZE = 750;
const KEYS_BUDGET = 3000;
const LONGEST_TEXT = 1500;

/** The chosen tables in full, as many as fit. A first table too wide for one result is paged by column. */
export async function describeTables(catalog: Catalog, names: string[], { schema, offset }: Filter) {
  const known = inSchema(await catalog.tables(), schema);
  const chosen = [...new Set(names.map((name) => findTable(name, known)))];
  let room = RESULT_BUDGET - FRAME_SIZE - sizeOf(chosen.map(labelOf));
  let nextOffset: number | undefined;

  const tables = [];
  for (const table of chosen) {
    const detail = await describe(catalog, table).catch((error: unknown) => unreadable(table, error));
    if (tables.length === 0) {
      const rest = detail.columns.slice(offset);
      detail.columns = takeFitting(rest, room - sizeOf({ ...detail, columns: [] }));
      if (detail.columns.length < rest.length) nextOffset = offset + detail.columns.length;
    } else if (nextOffset !== undefined || sizeOf(detail) > room) break;
    room -= sizeOf(detail) + 1;
    tables.push(detail);
  }

  const omitted = chosen.slice(tables.length).map(labelOf);
  const truncated = nextOffset !== undefined || omitted.length > 0;
  const { timeZones } = catalog;
  const hasInstants = tables.some(({ columns }) => columns.some(({ type }) => timeZones?.type.test(type)));
  const zone = timeZones && hasInstants ? await sessionZone(timeZones) : undefined;
  const note = [
    nextOffset !== undefined && "The table has more columns: ask again with nextOffset as offset.",
    omitted.length > 0 && "The omitted tables did not fit: ask for them in another call.",
    zone?.note,
  ].filter(Boolean);
  return {
    tables,
    ...(zone && { timeZone: zone.timeZone }),
    truncated,
    ...(nextOffset !== undefined && { nextOffset }),
    ...(omitted.length > 0 && { omitted }),
    ...(note.length > 0 && { note: note.join(" ") }),
  };
}

async function describe(catalog: Catalog, table: Table) {
  const { columns, keys, checks: conditions } = await catalog.describe(table);
  const allChecks = conditions.map((check) => brief(check, LONGEST_TEXT));
  const checks = takeFitting(allChecks, KEYS_BUDGET);
  const foreignKeys = takeFitting(keys.foreignKeys, KEYS_BUDGET);
  const indexes = takeFitting(keys.indexes, KEYS_BUDGET);
  const omittedKeys = keys.foreignKeys.length + keys.indexes.length - foreignKeys.length - indexes.length;
  return {
    name: labelOf(table),
    kind: table.kind,
    ...(table.comment && { comment: brief(table.comment, LONGEST_TEXT) }),
    ...(table.rowSecurity && { rowSecurity: table.rowSecurity }),
    columns: columns.map(describeColumn),
    primaryKey: keys.primaryKey,
    foreignKeys,
    indexes,
    ...(omittedKeys > 0 && { omittedKeys }),
    ...(checks.length > 0 && { checks }),
    ...(checks.length < allChecks.length && { omittedChecks: allChecks.length - checks.length }),
  };
}

/** A view of a dropped table, or a table of a missing extension, must not hide the others. */
function unreadable(table: Table, error: unknown) {
  if (!(error instanceof StatementError)) throw error;
  return { name: labelOf(table), kind: table.kind, columns: [], error: brief(error.message, LONGEST_TEXT) };
}

const describeColumn = (column: Column) => ({
  name: column.name,
  type: brief(column.type, LONGEST_TEXT),
  nullable: column.nullable,
  ...(column.default !== null && { default: brief(column.default, LONGEST_TEXT) }),
  ...(column.generated !== null && { generated: brief(column.generated, LONGEST_TEXT) }),
  ...(column.comment && { comment: brief(column.comment, LONGEST_TEXT) }),
});
