import { once } from "node:events";
import { PassThrough } from "node:stream";
import { type CallContext, messageOf, type RowBatch } from "@kumiki/core/toolset";
import { StatementError } from "./errors.js";
import type { Output } from "./read.js";
import { ALL_ROWS, type Batch, type StreamEnd } from "./rows.js";
import { spellingNotes } from "./spelling-note.js";

/** A query that is run again sees other data, in no promised order, so there is no place to resume from. */
const HOW_TO_GO_ON =
  "Repeating the call starts again from the first row. Save it in parts instead, each under a name of its own " +
  "and narrowed to a range of a unique key or of dates, and join the parts with UNION ALL.";

const MEND = "Mend the query, and save it again.";

/** The rest of the time is for handing over the last rows, with the advice above. */
const SHARE_FOR_READING = 0.95;

/** Gives a statement's rows as the caller takes them. The statement is stopped if the caller stops taking them. */
export async function* streamRows(
  read: (output: Output<void>, signal: AbortSignal) => Promise<void>,
  limit: number | undefined,
  context: CallContext,
): AsyncGenerator<RowBatch> {
  const stopping = new AbortController();
  const signal = AbortSignal.any([context.signal, stopping.signal]);
  const timer = setTimeout(() => stopping.abort(), (context.deadline - Date.now()) * SHARE_FOR_READING);
  const batches = new PassThrough({ objectMode: true, highWaterMark: 1 });
  let rowCount = 0;

  const reading = read(
    {
      limit: Math.min(limit ?? ALL_ROWS, ALL_ROWS),
      onTables: (tables) => context.audit({ tables }),
      async run(reader, query, notes) {
        let last: Batch | undefined;
        async function deliver(batch: Batch): Promise<void> {
          const isTaken = batches.write({ ...batch, notes: last ? [] : [...notes, ...(batch.notes ?? [])] });
          last = batch;
          context.audit({ rowCount: (rowCount += batch.rows.length) });
          if (!isTaken) await once(batches, "drain", { signal }).catch(() => {});
        }

        const ending = await reader.stream(query, deliver).then(endingOf, (error: unknown) => {
          if (!last) throw error;
          const cause = signal.aborted ? "it ran out of time." : messageOf(error);
          // Smaller parts help against a timeout or a lost connection, but not against a division by zero.
          const isFaulty = !signal.aborted && error instanceof StatementError && !/time/i.test(cause);
          return {
            incomplete: `The query stopped after ${rowCount} rows: ${cause} ${isFaulty ? MEND : HOW_TO_GO_ON}`,
          };
        });
        if (rowCount === 0 && !ending?.incomplete)
          batches.write({ columns: last?.columns, rows: [], notes: spellingNotes(query, [], reader.syntax) });
        if (ending) batches.write({ columns: last?.columns, rows: [], ...ending });
      },
    },
    signal,
  );
  // Ending the stream lets the batches in it be taken. A failure is thrown after them.
  const settled = reading.catch(() => {}).then(() => batches.end());
  try {
    yield* batches.iterator({ destroyOnReturn: false }) as AsyncIterable<RowBatch>;
    await reading;
  } finally {
    clearTimeout(timer);
    stopping.abort();
    await settled;
  }
}

function endingOf({ stoppedBy, warning }: StreamEnd): Pick<RowBatch, "incomplete" | "notes"> | undefined {
  const notes = warning ? [warning.text] : [];
  if (stoppedBy)
    return { incomplete: "More rows exist than limit allows. Leave limit out to save them all.", notes };
  return warning && (warning.incomplete ? { incomplete: warning.text } : { notes });
}
