import { createHash } from "node:crypto";
import { copyFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { canonicalJson } from "@kumiki/core/internal";
import { type CallContext, type TableLoad, ToolError } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";
import { NOTHING_STAGED, type Staged } from "../load/stage.js";
import { stagedKeyOf } from "../storage/catalog.js";
import { findTable, type NewTable } from "../storage/entries.js";
import { type Fetched, fetchRows } from "./fetch.js";
import { placeTable, tableName, waitingFor } from "./naming.js";
import { describeSaved } from "./result.js";

const digestOf = ({ tool, args }: TableLoad) =>
  createHash("sha256")
    .update(canonicalJson([tool, args]))
    .digest("hex");

/** Why a load that saw the end is not complete all the same, if that is so. */
const mismatchOf = ({ staged: { rowCount }, total }: Fetched) =>
  total === undefined || total === rowCount
    ? undefined
    : `The source says that there are ${total} rows, but it sent ${rowCount}. They may have changed meanwhile.`;

/** Keeps a tool's rows as a table. The same call goes on with a load that was left unfinished. */
export async function saveTable(load: TableLoad, backend: Backend, context: CallContext): Promise<object> {
  const { store, pool } = backend;
  const { signal } = context;
  const catalog = backend.catalogOf(context);
  const name = tableName(load.table);
  const call = digestOf(load);
  const contents = await catalog.list(signal);
  const namesake = findTable(contents.tables, name);
  const waiting = waitingFor(name, contents.tables);
  const unfinished = [waiting, namesake].find((table) => table?.checkpoint?.call === call);
  const room = catalog.room(contents, namesake, waiting);

  return store.withScratch(async (scratch) => {
    const path = join(scratch, "rows.csv");
    const checkpoint = unfinished?.checkpoint;
    const start: Fetched = checkpoint
      ? { ...checkpoint, staged: checkpoint.staged as Staged, notes: unfinished.notes }
      : { staged: NOTHING_STAGED, notes: [] };
    if (checkpoint) await copyFile(await store.localPath(stagedKeyOf(unfinished), signal), path);
    else await writeFile(path, "", { mode: 0o600 });

    const batches = load.batches(checkpoint?.next);
    const fetched = await fetchRows({ batches, path, start, room, catalog, pool }, context).catch(
      (error: unknown) => {
        if (!checkpoint || !(error instanceof ToolError)) throw error;
        const advice = `${unfinished.name} keeps its ${unfinished.rowCount} rows. To start again, discard it with query-tables.`;
        throw new ToolError(error.message, { advice: [error.advice, advice].join(" ").trim() });
      },
    );
    const { staged, total, notes, next } = fetched;
    const written = await pool.run("finishTable", { root: store.root, scratch, path, staged }, signal);

    const incomplete = fetched.incomplete ?? mismatchOf(fetched);
    const { tables } = incomplete ? await catalog.list(signal) : contents;
    const hasRoom = (await stat(written.path)).size + staged.bytes <= room.bytes;
    const resumable = fetched.incomplete && next !== undefined && hasRoom ? true : undefined;
    const entry: NewTable = {
      kind: "table",
      ...placeTable(name, incomplete, tables),
      rowCount: written.rowCount,
      columns: written.columns,
      zone: written.zone,
      notes,
      checkpoint: resumable && { call, next, total, staged },
    };
    await catalog.add(
      { entry, path: written.path, stagedPath: resumable && path, supersedes: waiting },
      signal,
    );

    context.audit({ savedAs: entry.name, rowCount: entry.rowCount });
    return describeSaved(
      entry,
      written,
      total === undefined || !incomplete || incomplete.includes(`${total} rows`)
        ? undefined
        : `The source has ${total} rows.`,
      unfinished && `The first ${unfinished.rowCount} rows are from an earlier call.`,
      resumable && "Repeat this same call to continue from where it stopped.",
    );
  });
}
