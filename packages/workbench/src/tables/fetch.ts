import { once } from "node:events";
import { ellipsize, timedOut } from "@kumiki/core/internal";
import { type CallContext, type JsonBatch, messageOf, ToolError } from "@kumiki/core/toolset";
import { type Catalog, describeQuota, FREE_ROOM, type Quota } from "../storage/catalog.js";
import type { Spool } from "./spool.js";

const MAX_NOTES = 10;
const LONGEST_SENTENCE = 500;
const PROGRESS_EVERY_MS = 250;
const OUT_OF_TIME = "The time for one call ran out before the last row.";

export interface Fetched {
  rowCount: number;
  total?: number | undefined;
  notes: string[];
  /** Why the end was not seen. */
  incomplete?: string | undefined;
  /** From where the source can go on after these rows, if it can. */
  next?: unknown;
}

interface Fetch {
  batches: AsyncIterable<JsonBatch>;
  spool: Spool;
  /** What earlier calls have fetched. */
  start: Fetched;
  room: Quota;
  catalog: Catalog;
}

const sentence = (text: string) => ellipsize(text.trim(), LONGEST_SENTENCE).replace(/(?<![.。!?…])$/, ".");

const isTimeout = (error: unknown) => error instanceof Error && /^(?:Timeout|Abort)Error$/.test(error.name);

function explainStop(error: unknown): string {
  if (isTimeout(error)) return OUT_OF_TIME;
  const advice = error instanceof ToolError && error.advice ? ` ${error.advice}` : "";
  return sentence(`It stopped at an error: ${sentence(messageOf(error))}${advice}`);
}

/** Spools batches until the source ends or something stops it. It throws only if that leaves nothing new to keep. */
export async function fetchRows(fetch: Fetch, context: CallContext): Promise<Fetched> {
  const { spool, start, room, catalog } = fetch;
  const { signal } = context;
  const fetched = { ...start };
  const overQuota = `It reached your quota of ${describeQuota(catalog.quota)}. ${FREE_ROOM}`;
  let { rowCount } = start;
  let reportedAt = 0;
  const stopped = once(signal, "abort");

  function rowsThatFit({ json, count }: JsonBatch): number {
    // Staged rows are longer than the table's.
    if (spool.bytes + json.length > room.bytes) return 0;
    if (rowCount + count <= room.rows) return count;
    // After part of a batch, the load could not go on.
    return fetched.next === undefined ? Math.max(0, room.rows - rowCount) : 0;
  }

  try {
    for await (const batch of fetch.batches) {
      const taken = rowsThatFit(batch);
      if (taken < batch.count && rowCount + taken === start.rowCount) throw catalog.overQuota();
      spool.add(batch, taken);
      rowCount += taken;
      if (taken === batch.count) fetched.next = batch.next ?? undefined;
      fetched.total = batch.total ?? fetched.total;
      const notes = new Set([...fetched.notes, ...(batch.notes ?? []).map(sentence)]);
      fetched.notes = [...notes].slice(0, MAX_NOTES);
      fetched.incomplete =
        taken < batch.count ? overQuota : batch.incomplete ? sentence(batch.incomplete) : undefined;
      if (fetched.incomplete) break;
      if (Date.now() - reportedAt >= PROGRESS_EVERY_MS) {
        reportedAt = Date.now();
        context.progress(rowCount, fetched.total, `${rowCount.toLocaleString("en")} rows so far`);
      }
      await Promise.race([spool.hasRoom(), stopped]);
      signal.throwIfAborted();
    }
  } catch (error) {
    if (signal.aborted && !timedOut(signal)) throw error;
    if (rowCount === start.rowCount) {
      const advice = "Try again later, or ask for less. The operator can raise KUMIKI_TIMEOUT_MS.";
      throw isTimeout(error) ? new ToolError("The call timed out before a row came.", { advice }) : error;
    }
    fetched.incomplete = explainStop(error);
  }
  return { ...fetched, rowCount };
}
