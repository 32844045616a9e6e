// Without a description, a list in a query is sent by repeating its name. Rails, PHP and many others then read just one
// of the values and answer as if all were well.
import { hash } from "node:crypto";
import { type CallContext, ToolError, UpstreamError } from "@kumiki/core/toolset";
import type { Operation } from "./description/operations.js";
import { type ApiContext, type Call, prepare } from "./invoke.js";
import { send } from "./send.js";
import { readPageBounded } from "./subprocess/read-reply.js";

/** After a key that has no ties, further sort keys change nothing, and so would seem to be unread. */
const SORT_KEYS = /^[_$]?(?:sort|order)(?:[_-]?by|ing)?$/i;

/** Only the rows are compared, since the rest of a reply may echo the query or hold the time. */
async function fingerprintOfReply(
  client: ApiContext,
  operation: Operation,
  call: Call,
  context: CallContext,
): Promise<string> {
  const outgoing = await prepare(client, operation, call, context);
  return send(client.service, outgoing, context, async (reply) => {
    const paging = { status: reply.status, headers: reply.headers, parameters: [], pageSize: undefined };
    const job = {
      declared: [],
      paging,
      select: undefined,
      cursorField: undefined,
      layout: undefined,
      omit: [],
    };
    const page = await readPageBounded(reply, job, client, context.signal);
    return hash("sha1", page.kind === "page" ? JSON.stringify(page.marks) : reply.bytes);
  });
}

/** Which of a list's values the API reads, if it is only one. */
async function onlyValueRead(values: unknown[], ask: (values: unknown[]) => Promise<string>) {
  const [given, reversed] = await Promise.all([ask(values), ask(values.toReversed())]);
  if (given === reversed) return undefined;
  // The order also matters in a list of sort keys, but there the others count too.
  const [first, last] = await Promise.all([ask(values.slice(0, 1)), ask(values.slice(-1))]);
  if (given === last && reversed === first) return "last";
  return given === first && reversed === last ? "first" : undefined;
}

/** Refuses a read whose answer would cover only one value of a list in its query. */
export async function assertListsAreRead(
  client: ApiContext,
  operation: Operation,
  call: Call,
  context: CallContext,
): Promise<void> {
  const { isOpen, parameters } = client.api.contractOf(operation);
  for (const [name, values] of Object.entries((isOpen && call.query) || {})) {
    const isSettled =
      name.endsWith("[]") || SORT_KEYS.test(name) || parameters.some((one) => one.name === name);
    if (isSettled || !Array.isArray(values) || values.length < 2) continue;
    const ask = (some: unknown[]) =>
      fingerprintOfReply(client, operation, { ...call, query: { ...call.query, [name]: some } }, context);
    const read = await onlyValueRead(values, ask).catch((error: unknown) => {
      // An API may refuse a range that is reversed or halved, and so it reads the whole of one.
      if (!(error instanceof UpstreamError && [400, 422].includes(error.status ?? 0))) throw error;
    });
    if (read) {
      throw new ToolError(
        `The API reads only the ${read} value of query.${name} when that name is repeated.`,
        {
          advice: `Call once for each value. Or write the list as this API takes it, such as under "${name}[]" or joined by "," or "|", and check that the rows have each value and no other.`,
        },
      );
    }
  }
}
