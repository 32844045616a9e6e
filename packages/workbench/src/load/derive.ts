import { statSync } from "node:fs";
import type { Caveats } from "../sql/caveats.js";
import { isStoredAsText, sqlPath } from "../sql/database.js";
import { quoteName } from "../sql/names.js";
import type { Query } from "../sql/query.js";
import { outputOf, withSession } from "../sql/session.js";
import type { Quota } from "../storage/catalog.js";
import { distinctNames } from "./columns.js";
import { parquetOptions, summarize, type Written } from "./summary.js";

const TYPICAL_VALUE_BYTES = 20;

/** Parquet would round a 128-bit integer, which is what `sum` gives, to a double. */
const storedType = (type: string) =>
  type === '"NULL"' ? "VARCHAR" : type.replace(/(?<![\w"])U?HUGEINT\b(?!")/g, "DECIMAL(38,0)");

/** Writes a query's result as a table. It gives `undefined` as soon as that would not fit in `room`. */
export function deriveTable({ query, room }: { query: Query; room: Quota }) {
  return withSession(query, async (session): Promise<(Written & { caveats: Caveats }) | undefined> => {
    const shape = (await session.select(`FROM (${session.sql}) LIMIT 0`)).columns;
    const names = distinctNames(shape.map(({ name }) => name));
    const columns = shape.map(({ sqlType }, index) => ({
      name: names[index] ?? "",
      type: storedType(sqlType),
    }));
    const list = columns.map(
      ({ name, type }, index) =>
        `CAST(#${index + 1} AS ${isStoredAsText(type) ? "VARCHAR" : type}) AS ${quoteName(name)}`,
    );
    const path = outputOf(query);
    const isTooLarge = () => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > room.bytes;
    let wasStopped = false;
    const watch = setInterval(() => (wasStopped ||= isTooLarge()) && session.connection.interrupt(), 100);
    try {
      const rows = `SELECT ${list.join()} FROM (${session.sql}) LIMIT ${Math.max(0, room.rows) + 1}`;
      const { batches } = await session.select(
        `COPY (${rows}) TO ${sqlPath(path)} (${parquetOptions(TYPICAL_VALUE_BYTES * columns.length)})`,
      );
      for await (const _ of batches);
    } catch (error) {
      if (wasStopped) return undefined;
      throw error;
    } finally {
      clearInterval(watch);
    }
    const summary = await summarize(session.connection, path, columns, session.zone());
    const caveats = session.caveats();
    const hasTimes =
      columns.some(({ type }) => type.includes("TIMESTAMP WITH TIME ZONE")) ||
      query.tables.some(({ name, zone }) => zone && caveats.tables.includes(name));
    return {
      ...summary,
      zone: hasTimes ? session.zone() : undefined,
      remarks: [],
      caveats,
    };
  });
}
