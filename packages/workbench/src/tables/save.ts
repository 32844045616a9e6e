import { hash } from "node:crypto";
import { stat } from "node:fs/promises";
import { canonicalJson } from "@kumiki/core/internal";
import { type CallContext, type TableLoad, ToolError } from "@kumiki/core/toolset";
import type { Backend } from "../backend.js";
import { NOTHING_STAGED, type Staged } from "../load/stage.js";
import { stagedKeyOf } from "../storage/catalog.js";
import { findTable, type NewTable } from "../storage/entries.js";
import { packStaged, unpackStaged } from "./checkpoint.js";
import { type Fetched, fetchRows } from "./fetch.js";
import { placeTable, tableName, waitingFor } from "./naming.js";
import { runPastDeadline } from "./past-deadline.js";
import { describeSaved, describeStoring } from "./result.js";
import { Spool } from "./spool.js";

const GO_ON = "Repeat this same call to continue from where it stopped.";

/** Why a table of these rows is not complete, if that is so. */
function whyIncomplete({ incomplete, rowCount, total = rowCount }: Fetched): string | undefined {
  if (incomplete === undefined)
    return total === rowCount
      ? undefined
      : `The source says that there are ${total} rows, but it sent ${rowCount}. They may have changed meanwhile.`;
  return total === rowCount || incomplete.includes(`${total} rows`)
    ? incomplete
    : `${incomplete} The source has ${total} rows.`;
}

const canGoOn = ({ incomplete, next }: Fetched) => incomplete !== undefined && next !== undefined;

/** Keeps a tool's rows as a table. The same call goes on with a load that was left unfinished. */
export async function saveTable(load: TableLoad, backend: Backend, context: CallContext): Promise<object> {
  const { store, pool } = backend;
  const catalog = backend.catalogOf(context);
  const name = tableName(load.table);
  const call = hash("sha256", canonicalJson([load.tool, load.args]));
  const contents = await catalog.list(context.signal);
  const namesake = findTable(contents.tables, name);
  const waiting = waitingFor(name, contents.tables);
  const unfinished = [waiting, namesake].find((table) => table?.checkpoint?.call === call);
  const room = catalog.room(contents, namesake, waiting);

  async function fetchAll(spool: Spool, scratch: string, signal: AbortSignal): Promise<Fetched> {
    const fetchFrom = (start: Fetched) =>
      fetchRows({ batches: load.batches(start.next), spool, start, room, catalog }, context);
    if (!unfinished) return fetchFrom({ rowCount: 0, notes: [] });
    const { checkpoint, rowCount, notes } = unfinished;
    await unpackStaged(await store.localPath(stagedKeyOf(unfinished), signal), scratch);
    return fetchFrom({ next: checkpoint?.next, total: checkpoint?.total, rowCount, notes }).catch(
      (error: unknown) => {
        if (!(error instanceof ToolError)) throw error;
        const advice = `${unfinished.name} keeps its ${rowCount} rows. To start again, discard it with query-tables.`;
        throw new ToolError(error.message, { advice: [error.advice, advice].join(" ").trim() });
      },
    );
  }

  async function save(
    scratch: string,
    signal: AbortSignal,
    offer: (answer: object) => void,
  ): Promise<object> {
    const spool = new Spool(
      scratch,
      (unfinished?.checkpoint?.staged as Staged | undefined) ?? NOTHING_STAGED,
      pool,
      signal,
    );
    const fetched = await fetchAll(spool, scratch, signal);
    const { rowCount, total, notes, next } = fetched;
    const incomplete = whyIncomplete(fetched);
    const expected = { ...placeTable(name, incomplete, contents.tables), rowCount, notes };
    context.audit({ savedAs: expected.name, rowCount });
    offer(describeStoring(expected, canGoOn(fetched) ? GO_ON : undefined));

    const staged = await spool.finish();
    const written = await pool.run("finishTable", { root: store.root, scratch, staged }, signal);
    // Another call may have completed a table of this name meanwhile.
    const { tables } = incomplete ? await catalog.list(signal) : contents;
    const hasRoom = (await stat(written.path)).size + staged.bytes + staged.fileCount <= room.bytes;
    const stagedPath = canGoOn(fetched) && hasRoom ? await packStaged(scratch, staged) : undefined;
    const entry: NewTable = {
      kind: "table",
      ...placeTable(name, incomplete, tables),
      rowCount,
      columns: written.columns,
      zone: written.zone,
      notes,
      checkpoint: stagedPath ? { call, next, total, staged } : undefined,
    };
    await catalog.add({ entry, path: written.path, stagedPath, supersedes: waiting }, signal);
    return describeSaved(
      entry,
      written,
      unfinished && `The first ${unfinished.rowCount} rows are from an earlier call.`,
      stagedPath && GO_ON,
    );
  }

  return runPastDeadline(
    (signal, offer) => store.withScratch((scratch) => save(scratch, signal, offer)),
    backend,
    context,
  );
}
