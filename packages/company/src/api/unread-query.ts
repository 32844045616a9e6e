// Without a description, a list in a query is sent by repeating its name, and an object as JSON. Many servers then read
// just one of the values, or none of the object, and answer as if all were well.
import { hash } from "node:crypto";
import { isRecord } from "@kumiki/core/internal";
import { type CallContext, ToolError, UpstreamError } from "@kumiki/core/toolset";
import type { Node } from "./description/nodes.js";
import type { Operation } from "./description/operations.js";
import { type ApiContext, type Call, prepare } from "./invoke.js";
import { send } from "./send.js";
import { readPageBounded } from "./subprocess/read-reply.js";

/** After a key that has no ties, further sort keys change nothing, and so would seem to be unread. */
const SORT_KEYS = /^[_$]?(?:sort|order)(?:[_-]?by|ing)?$/i;

/** Makes the call with these parameters in place of the one in doubt, and gives a fingerprint of its rows. */
type Ask = (instead: Node) => Promise<string>;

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

async function assertListIsRead(name: string, values: unknown[], ask: Ask): Promise<void> {
  if (name.endsWith("[]") || SORT_KEYS.test(name) || values.length < 2) return;
  const read = await onlyValueRead(values, (some) => ask({ [name]: some })).catch((error: unknown) => {
    // An API may refuse a range that is reversed or halved, and so it reads the whole of one.
    if (!(error instanceof UpstreamError && [400, 422].includes(error.status ?? 0))) throw error;
  });
  if (!read) return;
  throw new ToolError(`The API reads only the ${read} value of query.${name} when that name is repeated.`, {
    advice: `Call once for each value. Or write the list as this API takes it, such as under "${name}[]" or joined by "," or "|", and check that the rows have each value and no other.`,
  });
}

/** `{ state: "open" }` under the name `filter` becomes `filter[state]=open`. */
function inBrackets(name: string, value: unknown): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[name, value]];
  return Object.entries(value).flatMap(([key, member]) => inBrackets(`${name}[${key}]`, member));
}

/** JSON that changes nothing may be a filter that every row passes. It is taken for unread only if brackets do more. */
async function assertObjectIsRead(name: string, value: Node, ask: Ask): Promise<void> {
  const bracketed = Object.fromEntries(inBrackets(name, value));
  const [example] = Object.keys(bracketed);
  if (example === undefined) return;
  const isUnread = async () => {
    const [given, without] = await Promise.all([ask({ [name]: value }), ask({})]);
    return given === without && given !== (await ask(bracketed));
  };
  const unread = await isUnread().catch((error: unknown) => {
    // An API that refuses the other spellings tells them apart, and a failure of the call itself will come again.
    if (!(error instanceof ToolError)) throw error;
  });
  if (!unread) return;
  throw new ToolError(
    `The API seems to ignore query.${name} as JSON: it gives the same rows without it, and others with brackets.`,
    {
      advice: `Put each field in the name, as in "${example}". If this API does take JSON there, give it as a string.`,
    },
  );
}

/** Refuses a read whose answer would not take a list or an object in its query into account. */
export async function assertQueryIsRead(
  client: ApiContext,
  operation: Operation,
  call: Call,
  context: CallContext,
): Promise<void> {
  const { isOpen, parameters } = client.api.contractOf(operation);
  for (const [name, value] of Object.entries((isOpen && call.query) || {})) {
    if (parameters.some((one) => one.name === name)) continue;
    const { [name]: _value, ...others } = call.query ?? {};
    const ask: Ask = (instead) =>
      fingerprintOfReply(client, operation, { ...call, query: { ...others, ...instead } }, context);
    if (Array.isArray(value)) await assertListIsRead(name, value, ask);
    else if (isRecord(value)) await assertObjectIsRead(name, value, ask);
  }
}
