// One operation for every row of a table, one request at a time and in the table's order.
import { toRanges } from "@kumiki/core/internal";
import {
  type CallContext,
  sizeOf,
  takeFitting,
  timeLeft,
  ToolError,
  UpstreamError,
} from "@kumiki/core/toolset";
import { type Node, nodeOf } from "../description/nodes.js";
import type { Operation } from "../description/operations.js";
import { type ApiContext, type Call, explain, prepare, presenterFor } from "../invoke.js";
import { reportsFailure } from "../reply/content.js";
import { send } from "../send.js";
import { Journal, type Outcome, OUTCOMES, stillRunning } from "./journal.js";
import { previewWrite } from "./preview.js";
import { type Batch, readBatch, type TableCall } from "./table-rows.js";

const ROWS_PREVIEWED = 3;
const ROOM_FOR_OTHERS = 2000;
const ROWS_PER_SAVE = 20;
/** Past these, something is wrong with the whole batch. The last also keeps the report within a result's size. */
const MAX_IN_A_ROW = { unknown: 3, failed: 50 };
const MAX_NOT_DONE = 500;
const ROOM_FOR_DETAILS = 4500;
/** A result still has to be written after the last request. */
const RESERVE_MS = 500;

const running = new Set<string>();

interface Attempt {
  outcome: Outcome;
  status?: number | undefined;
  error?: string;
  body?: unknown;
}

async function attempt(
  client: ApiContext,
  operation: Operation,
  call: Call,
  context: CallContext,
): Promise<Attempt> {
  let outcome: Outcome = "notTried";
  try {
    const outgoing = await prepare(client, operation, call, context);
    const present = presenterFor(client, operation, call, outgoing, { ...context, workbench: undefined });
    context.signal.throwIfAborted();
    outcome = "unknown";
    return await send(client.service, outgoing, context, async (reply) => {
      const { status } = reply;
      const json = await reply.json();
      if (reportsFailure(json)) {
        // A failed row is sent again, so only a plain "no" counts as one.
        const { ok, success } = nodeOf(json);
        const error = explain(new Error(JSON.stringify(json)), client);
        return { outcome: (ok ?? success) === false ? "failed" : "unknown", status, error };
      }
      outcome = "done";
      return { outcome, status, body: nodeOf(await present(reply)).body };
    });
  } catch (error) {
    if (!(error instanceof ToolError)) return { outcome };
    const { outcomeUnknown = false, status } = error instanceof UpstreamError ? error : {};
    const isRefused = !outcomeUnknown && (outcome as Outcome) !== "done";
    return {
      outcome: outcomeUnknown ? "unknown" : isRefused ? "failed" : "done",
      status,
      error: explain(error, client),
    };
  }
}

/** Each outcome's count and rows. */
function summaryOf(journal: Journal): Node {
  const entries = OUTCOMES.map((outcome) => {
    const rows = journal.rowsThatAre(outcome);
    return [outcome, { count: rows.length, ...(rows.length > 0 && { rows: toRanges(rows).join(", ") }) }];
  });
  return Object.fromEntries(entries) as Node;
}

async function openJournal({ scope }: ApiContext, { key, calls }: Batch) {
  const journal = await Journal.open(scope.records("api-writes"), key, calls.length);
  const pending = [...journal.rowsThatAre("notTried"), ...journal.rowsThatAre("failed")];
  if (pending.length > 0) return { journal, pending };
  throw new ToolError(
    `Every row was sent by an earlier call, so none is sent again: ${JSON.stringify(summaryOf(journal))}`,
    {
      advice:
        "Check any unknown row with call-api. To write the rows once more on purpose, save the table again.",
    },
  );
}

const incompleteNote = ({ table }: Batch) =>
  table.complete
    ? undefined
    : `The table is incomplete, so some records are not among its rows. ${table.incomplete ?? ""}`.trim();

export async function previewBatch(
  client: ApiContext,
  operation: Operation,
  call: TableCall,
  context: CallContext,
): Promise<Node> {
  const batch = await readBatch(client, operation, call, context);
  const { journal, pending } = await openJournal(client, batch);
  const { table, calls, duplicates } = batch;
  const samples = await Promise.all(
    pending
      .slice(0, ROWS_PREVIEWED)
      .map(async (row) => [
        `row ${row}`,
        await previewWrite(client, operation, calls[row - 1] ?? {}, context, 1000),
      ]),
  );
  const warnings = [
    incompleteNote(batch),
    duplicates > 0 && `${duplicates} rows make the same request as an earlier row.`,
  ];
  return {
    operation: operation.name,
    table: table.table,
    requests: pending.length,
    ...(warnings.some(Boolean) && { warning: warnings.filter(Boolean).join(" ") }),
    ...(journal.rowsThatAre("notTried").length < calls.length && { earlier: summaryOf(journal) }),
    ...(Object.fromEntries(samples) as Node),
    ...(await previewOthers(batch, pending.slice(ROWS_PREVIEWED))),
  };
}

/** The remaining rows as the table has them, so that a person sees which records a short batch will change. */
async function previewOthers({ table }: Batch, numbers: number[]): Promise<Node> {
  let start: Node[] = [];
  if (numbers.length > 0) for await (start of table.read()) break;
  const others = takeFitting(
    numbers.filter((row) => row <= start.length).map((row) => ({ [`row ${row}`]: start[row - 1] })),
    ROOM_FOR_OTHERS,
  );
  const more = numbers.length - others.length;
  return Object.assign({}, ...others, more > 0 && { more: `${more} more rows like these` }) as Node;
}

/** Keeps entries while they fit, and counts the rest. */
function createDetails(name: string) {
  const entries: Node[] = [];
  let [room, leftOut] = [ROOM_FOR_DETAILS, 0];
  return {
    add(entry: Node) {
      if ((room -= sizeOf(entry)) >= 0) entries.push(entry);
      else leftOut++;
    },
    report: () => ({
      ...(entries.length > 0 && { [name]: entries }),
      ...(leftOut > 0 && { [`${name}LeftOut`]: leftOut }),
    }),
  };
}

function reasonToStop(latest: Attempt[], notDone: number): string | undefined {
  const { status } = latest.at(-1) ?? {};
  if (status === 401 || status === 429) return `the API answered HTTP ${status}`;
  for (const [outcome, most] of Object.entries(MAX_IN_A_ROW)) {
    if (latest.length >= most && latest.slice(-most).every((one) => one.outcome === outcome))
      return `${most} rows in a row ended as ${outcome}`;
  }
  return notDone >= MAX_NOT_DONE ? `${notDone} rows were not done` : undefined;
}

async function sendRows(
  client: ApiContext,
  operation: Operation,
  batch: Batch,
  context: CallContext,
): Promise<Node> {
  const { signal, deadline } = context;
  const { journal, pending } = await openJournal(client, batch);
  const [errors, results] = [createDetails("errors"), createDetails("results")];
  const attempts: Attempt[] = [];
  let [slowestMs, notDone] = [0, 0];
  let stopped: string | undefined;
  try {
    for (const [index, row] of pending.entries()) {
      // A request that the deadline cuts off has an unknown outcome, so none is begun that may not end in time.
      if (signal.aborted || timeLeft(signal) < RESERVE_MS + 2 * slowestMs)
        stopped = "the call ran out of time or was cancelled";
      stopped ??= reasonToStop(attempts, notDone);
      if (stopped) break;
      if (index % ROWS_PER_SAVE === 0)
        await journal.save(pending.slice(index, index + ROWS_PER_SAVE), deadline + RESERVE_MS);
      const startedAt = performance.now();
      const { outcome, status, error, body } = await attempt(client, operation, batch.calls[row - 1] ?? {}, {
        ...context,
        audit() {},
      });
      slowestMs = Math.max(slowestMs, performance.now() - startedAt);
      journal.outcomes[row - 1] = outcome;
      attempts.push({ outcome, status });
      if (outcome !== "done") notDone++;
      if (error) errors.add({ row, error });
      else if (batch.calls[0]?.select && outcome === "done") results.add({ row, body });
      context.progress(index + 1, pending.length);
    }
  } finally {
    await journal.save();
    const count = (wanted: Outcome) => attempts.filter(({ outcome }) => outcome === wanted).length;
    const statuses = new Set(attempts.map(({ status }) => status));
    context.audit({
      rowCount: count("done"),
      failedRows: count("failed") || undefined,
      unknownRows: count("unknown") || undefined,
      status: statuses.size === 1 ? attempts[0]?.status : undefined,
    });
  }

  const has = (outcome: Outcome) => journal.outcomes.includes(outcome);
  const notes = [
    incompleteNote(batch),
    stopped && `It stopped because ${stopped}.`,
    (has("notTried") || has("failed")) &&
      "Repeating this call sends only the rows that failed or were not tried.",
    has("unknown") &&
      "An unknown row may have been written, and is never sent again. Check it with call-api.",
  ].filter(Boolean);
  return {
    operation: operation.name,
    table: batch.table.table,
    ...summaryOf(journal),
    ...(notes.length > 0 && { note: notes.join(" ") }),
    ...errors.report(),
    ...results.report(),
  };
}

export async function runBatch(
  client: ApiContext,
  operation: Operation,
  call: TableCall,
  context: CallContext,
): Promise<Node> {
  const batch = await readBatch(client, operation, call, context);
  if (running.has(batch.key)) throw stillRunning();
  running.add(batch.key);
  return sendRows(client, operation, batch, context).finally(() => running.delete(batch.key));
}
