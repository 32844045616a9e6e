import { hash } from "node:crypto";
import { assertUnmasked, isRecord, nearest, tryParseJson } from "@kumiki/core/internal";
import { type CallContext, type Column, type OpenedTable, ToolError } from "@kumiki/core/toolset";
import type { Node } from "../description/nodes.js";
import type { Operation } from "../description/operations.js";
import { type ApiContext, type Call, prepare } from "../invoke.js";
import { openJson } from "../schema/values.js";

const MAX_ROWS = 10_000;
const MAX_CHARACTERS = 50_000_000;
const PROBLEMS_SHOWN = 5;

/** A call whose values may be `{ "column": … }`, and the table that they come from. */
export type TableCall = Call & { table: string };

interface Checked {
  /** How many rows make the same request as an earlier one. */
  duplicates: number;
  /** The same whenever this caller asks for the same requests from the same rows, however the call is written. */
  key: string;
}

export interface Batch extends Checked {
  table: OpenedTable;
  /** One for each row. */
  calls: Call[];
}

function filled(template: unknown, valueOf: (column: string) => unknown): unknown {
  if (Array.isArray(template)) return template.map((item) => filled(item, valueOf));
  if (!isRecord(template) || Object.getPrototypeOf(template) !== Object.prototype) return template;
  const entries = Object.entries(template);
  if (entries.length === 1 && typeof template.column === "string") return valueOf(template.column);
  return Object.fromEntries(entries.map(([key, member]) => [key, filled(member, valueOf)]));
}

const inOrder = (value: unknown): unknown =>
  Array.isArray(value)
    ? value.map(inOrder)
    : isRecord(value)
      ? Object.keys(value)
          .sort()
          .map((key) => [key, inOrder(value[key])])
      : value;

/**
 * A table gives lists, objects and decimals such as 2.50 as text, and an API would store that text. Where there is a
 * description, it says whether a decimal is wanted as text.
 */
function valueToSend(cell: unknown, type: Column["type"], isDescribed: boolean): unknown {
  const isData = type === "json" || (type === "decimal" && !isDescribed);
  return (isData && typeof cell === "string" ? (tryParseJson(cell) ?? cell) : cell) ?? null;
}

/** Gives the call for a row, after checking that the columns exist. */
function fillerFor(
  { table: _table, ...call }: TableCall,
  { table, columns }: OpenedTable,
  isDescribed: boolean,
) {
  const template = { ...call, body: (typeof call.body === "string" && openJson(call.body)) || call.body };
  const names = columns.map(({ name }) => name);
  const used = new Map<string, string>();
  filled(template, (column) => {
    // SQL does not tell names apart by their case.
    const name =
      names.find((one) => one === column) ?? names.find((one) => one.toLowerCase() === column.toLowerCase());
    if (name !== undefined) return used.set(column, name);
    const known = nearest(column, names);
    throw new ToolError(`The table ${table} has no column "${column}".`, {
      advice: `Use one of: ${(known.length > 0 ? known : names.slice(0, 40)).join(", ")}.`,
    });
  });
  if (used.size === 0) {
    throw new ToolError(
      "No argument takes a value from the table, so every row would make the same request.",
      {
        advice: 'Write a value as {"column": "name"}, such as path: {"id": {"column": "id"}}.',
      },
    );
  }
  const types = new Map(columns.map(({ name, type }) => [name, type]));
  return (row: Node) =>
    filled(template, (column) => {
      const name = used.get(column) ?? "";
      return valueToSend(row[name], types.get(name), isDescribed);
    }) as Call;
}

/** Checks the request for every row. Nothing is sent. */
async function check(
  client: ApiContext,
  operation: Operation,
  calls: Call[],
  version: string,
  context: CallContext,
): Promise<Checked> {
  const requests = new Set<string>();
  const problems: string[] = [];
  for (const [index, call] of calls.entries()) {
    try {
      assertUnmasked(call);
      const { method, baseUrl, target } = await prepare(client, operation, call, context);
      requests.add(
        hash(
          "sha1",
          JSON.stringify([method, baseUrl, target, inOrder(call.body), inOrder(call.headers ?? {})]),
        ),
      );
    } catch (error) {
      if (!(error instanceof ToolError) || context.signal.aborted) throw error;
      problems.push(
        `Row ${index + 1}: ${error.message.replace(/^.* was not called:\n- /, "").replaceAll("\n- ", "; ")}`,
      );
    }
  }
  if (problems.length > 0) {
    const shown = problems.slice(0, PROBLEMS_SHOWN).join("\n");
    throw new ToolError(
      `Nothing was sent, because ${problems.length} of the ${calls.length} rows cannot be.\n${shown}`,
      {
        advice: "Correct the arguments, or save the table again without those rows.",
      },
    );
  }
  const { headers, parameters } = client.api.settings;
  const key = hash("sha256", JSON.stringify([context.callerId, headers, parameters, version, [...requests]]));
  return { key, duplicates: calls.length - requests.size };
}

async function readCalls(call: TableCall, table: OpenedTable, isDescribed: boolean): Promise<Call[]> {
  const tooLarge = (limit: string) =>
    new ToolError(`The table ${table.table} is over the limit of ${limit} for one write.`, {
      advice: "Save a part of it with query-tables and saveAs.",
    });
  if (table.rowCount > MAX_ROWS) throw tooLarge(`${MAX_ROWS} rows`);
  if (table.rowCount === 0)
    throw new ToolError(`The table ${table.table} has no rows, so there is nothing to do.`);
  const fill = fillerFor(call, table, isDescribed);
  const calls: Call[] = [];
  let size = 0;
  for await (const rows of table.read()) {
    for (const row of rows) {
      const one = fill(row);
      if ((size += JSON.stringify(one).length) > MAX_CHARACTERS)
        throw tooLarge(`${MAX_CHARACTERS / 1_000_000} MB`);
      calls.push(one);
    }
  }
  return calls;
}

/** The last batch that was checked for each operation, so that a call's time goes to writing and not to checking again. */
const lastChecked = new WeakMap<Operation, Checked & { asked: string }>();

/** The requests for a table's rows, all of them checked. */
export async function readBatch(
  client: ApiContext,
  operation: Operation,
  call: TableCall,
  context: CallContext,
): Promise<Batch> {
  const { workbench } = context;
  if (!workbench) throw new ToolError("table needs the workbench, which is not served to this caller.");
  const table = await workbench.openTable(call.table);
  context.audit({ tables: [table.table] });
  const calls = await readCalls(call, table, !client.api.contractOf(operation).isOpen);
  // It may have been saved again while it was being read.
  const { version } = await workbench.openTable(call.table);
  if (version !== table.version) {
    throw new ToolError(
      `The table ${table.table} has changed while it was being read, so nothing was sent.`,
      {
        advice: "Call again for a new preview.",
      },
    );
  }
  const asked = hash("sha256", JSON.stringify([context.callerId, call, version]));
  const known = lastChecked.get(operation);
  const checked = known?.asked === asked ? known : await check(client, operation, calls, version, context);
  lastChecked.set(operation, { ...checked, asked });
  return { ...checked, table, calls };
}
