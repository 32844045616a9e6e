import { type CallContext, RESULT_BUDGET, sizeOf, takeFitting } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";
import { noSuchTable } from "../sql/errors.js";
import { listNames } from "../sql/names.js";
import { spellingNotes } from "../sql/spelling-note.js";
import { findTable, handleOf, type NewTable } from "../storage/entries.js";
import { describeQuota } from "../storage/catalog.js";
import { placeTable, tableName, waitingFor } from "./naming.js";
import { describeSaved } from "./result.js";

interface Statement {
  sql: string;
  params?: unknown[] | undefined;
}

export async function answer(statement: Statement, limit: number, backend: Backend, context: CallContext) {
  const { answer: result, tables } = await backend.withQuery(statement, context, (query) =>
    backend.pool.run("answerQuery", { query, limit }, context.signal),
  );
  context.audit({ tables, rowCount: result.rows.length });
  return result;
}

/** Keeps a query's result as a table, which inherits the caveats of the tables that it was computed from. */
export async function derive(statement: Statement, saveAs: string, backend: Backend, context: CallContext) {
  const { signal } = context;
  const name = tableName(saveAs);
  const catalog = backend.catalogOf(context);
  const contents = await catalog.list(signal);
  const waiting = waitingFor(name, contents.tables);
  const room = catalog.room(contents, findTable(contents.tables, name), waiting);

  return backend.withQuery(statement, context, async (query) => {
    const written = await backend.pool.run("deriveTable", { query, room }, signal);
    if (!written) throw catalog.overQuota();
    const { rowCount, columns, zone, caveats } = written;
    const sources = query.tables.filter((table) => caveats.tables.includes(table.name));
    const partial = sources.filter((table) => table.incomplete !== undefined);
    const names = listNames(
      partial.map((table) => table.name),
      200,
    );
    const incomplete = names ? `It was computed from ${names}, which lacked rows then.` : undefined;
    const ifEmpty = rowCount === 0 ? spellingNotes(statement) : [];
    const entry: NewTable = {
      kind: "table",
      ...placeTable(name, incomplete, query.tables),
      rowCount,
      columns,
      zone,
      notes: [...new Set([...sources.flatMap(({ notes }) => notes), ...ifEmpty])],
    };
    await catalog.add({ entry, path: written.path, supersedes: waiting }, signal);
    context.audit({ tables: caveats.tables, savedAs: entry.name, rowCount });
    return describeSaved(entry, written);
  });
}

/** Deletes tables and kept files, or none of them if one is unknown. */
export async function discard(names: string[], backend: Backend, context: CallContext): Promise<void> {
  const catalog = backend.catalogOf(context);
  const { tables, files } = await catalog.list(context.signal);
  const entries = names.map((name) => {
    const entry = findTable(tables, name) ?? files.find((file) => handleOf(file) === name);
    if (!entry) throw noSuchTable(name, tables);
    return entry;
  });
  await catalog.remove(entries, context.signal);
  context.audit({ operation: "discard", tables: names });
}

/** What the caller has, newest first. `ownFiles` are those in the person's folder. */
export async function list(ownFiles: object[], backend: Backend, context: CallContext): Promise<object> {
  const catalog = backend.catalogOf(context);
  const contents = await catalog.list(context.signal);
  const minuteOf = (time: number) => `${new Date(time).toISOString().slice(0, 16)}Z`;
  const allFiles = contents.files
    .map((file): object => ({
      file: handleOf(file),
      name: file.name,
      size: file.size,
      expires: minuteOf(file.expires),
    }))
    .reverse()
    .concat(ownFiles);
  const files = takeFitting(allFiles, RESULT_BUDGET / 4);

  const room = RESULT_BUDGET - sizeOf(files) - 600;
  const newest = contents.tables.toSorted((a, b) => b.expires - a.expires);
  const share = Math.min(1500, room / newest.length - 200);
  const described = newest.map(({ name, rowCount, incomplete, columns, expires }) => ({
    table: name,
    rowCount,
    complete: incomplete === undefined,
    ...(share > 60 && {
      columns: listNames(
        columns.map((column) => column.name),
        share,
      ),
      expires: minuteOf(expires),
    }),
  }));
  const tables = takeFitting(described, room);

  const rows = newest.reduce((sum, { rowCount }) => sum + rowCount, 0);
  const bytes = [...newest, ...contents.files].reduce((sum, { size }) => sum + size, 0);
  const unlisted = newest.length - tables.length + allFiles.length - files.length;
  const note = [
    tables.length === 0 && "You have no tables. Make one by adding saveAs to a call that reads rows.",
    unlisted > 0 && `${unlisted} older tables and files are not listed.`,
    `You use ${describeQuota({ rows, bytes })} of your quota of ${describeQuota(catalog.quota)}.`,
  ];
  return { tables, files, note: note.filter(Boolean).join(" ") };
}
