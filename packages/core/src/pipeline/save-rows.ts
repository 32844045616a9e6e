import { z } from "zod";
import { Deadline, timeLeft } from "../async/deadline.js";
import type { RowBatch } from "../define/rows.js";
import { inputOf, type Tool } from "../define/tool.js";
import type { JsonBatch } from "../define/workbench.js";
import { ToolError } from "../errors.js";
import { stringifyJson } from "../json/values.js";
import type { Masker } from "../secrets/masker.js";
import type { Redactor } from "../secrets/redactor.js";
import type { ActiveCall } from "./call.js";

/** The part of a call's time, and the most of it, that is kept back for storing what was fetched. */
const SHARE_FOR_STORING = 0.2;
const MAX_STORING_MS = 5000;

export const withSaveAs = (input: z.ZodObject): z.ZodObject =>
  input.safeExtend({
    saveAs: z.string().min(1).optional().describe("Keep ALL rows as this table, for query-tables"),
  });

/** The tool as it is served to a caller who has no workbench. */
export function withoutWorkbench(tool: Tool): Tool {
  const { workbenchArguments: unused } = tool;
  if (!unused) return { ...tool, rows: undefined };
  const input = inputOf(tool);
  const shape = Object.fromEntries(Object.entries(input.shape).filter(([name]) => !unused.includes(name)));
  return { ...tool, rows: undefined, input: input.clone({ ...input.def, shape }) };
}

export interface Filters {
  redactor: Redactor;
  masker: Masker | undefined;
}

function asJson({ rows, ...rest }: RowBatch, { redactor, masker }: Filters): JsonBatch {
  const names = rest.columns?.map(({ name }) => name);
  const masked = masker && (names ? masker.rows(names, rows) : masker.data(rows));
  return {
    ...rest,
    incomplete: rest.incomplete && redactor.message(rest.incomplete),
    json: redactor.json(stringifyJson(masked ?? rows)),
    count: rows.length,
  };
}

/**
 * Once `signal` has aborted, a source may take one more step within `graceMs`, to end or to say how to go on. One
 * that ignores the signal is then left behind, so that it cannot cost the rows that it has given.
 */
async function* untilOverdue(source: AsyncIterable<RowBatch>, signal: AbortSignal, graceMs: number) {
  const iterator = source[Symbol.asyncIterator]();
  let giveUp: ((reason: unknown) => void) | undefined;
  let timer: NodeJS.Timeout | undefined;
  signal.addEventListener("abort", () => (timer = setTimeout(() => giveUp?.(signal.reason), graceMs)));
  try {
    for (let isLast = false; !isLast;) {
      isLast = signal.aborted;
      const step = await new Promise<IteratorResult<RowBatch>>((resolve, reject) => {
        giveUp = reject;
        if (isLast) timer?.refresh();
        iterator.next().then(resolve, reject);
      });
      if (step.done) return;
      yield step.value;
    }
    signal.throwIfAborted();
  } finally {
    clearTimeout(timer);
    void iterator.return?.().catch(() => {});
  }
}

/** Runs a tool's `rows`, and hands each batch to the caller's workbench. */
export function saveRows(
  call: ActiveCall,
  rows: NonNullable<Tool["rows"]>,
  filters: Filters,
): Promise<unknown> {
  const { saveAs, ...args } = call.args;
  const context = call.contextFor({ mayWrite: false });
  const { workbench } = call;
  if (!workbench) throw new ToolError("saveAs needs the workbench, which is not served to this caller.");

  async function* batches(resume?: unknown): AsyncIterable<JsonBatch> {
    const left = timeLeft(call.signal);
    const spare = Math.min(left * SHARE_FOR_STORING, MAX_STORING_MS);
    const fetching = new Deadline(left - spare, call.signal);
    const { signal, at: deadline } = fetching;
    try {
      for await (let batch of untilOverdue(
        rows(args, { ...context, signal, deadline, resume }),
        signal,
        spare / 3,
      )) {
        for (const map of call.state.rowMappers ?? []) batch = await map(batch);
        yield asJson(batch, filters);
        if (batch.incomplete) return;
      }
    } catch (error) {
      // The workbench stores this as the reason that the table is incomplete.
      if (error instanceof Error && !(error instanceof DOMException)) {
        const message = filters.masker?.message(error.message) ?? error.message;
        error.message = call.rename(filters.redactor.message(message));
      }
      throw error;
    } finally {
      fetching.clear();
    }
  }

  call.state.savedRows = true;
  return workbench.saveTable({ table: String(saveAs), tool: call.tool, args, batches });
}
