import { type CallContext, type Finding, messageOf, namesCaller } from "@kumiki/core/toolset";
import { nameKey } from "../../service/names.js";
import { uncheckedAsCaller } from "../../service/parts.js";
import type { DescribedApi } from "../described-api.js";
import type { Operation } from "../description/operations.js";
import type { ApiContext } from "../invoke.js";
import { oneLine } from "../prose.js";
import { probe } from "./probe.js";

const warning = (message: string): Finding => ({ level: "warn", message });

function attempt<Value>(work: () => Value): { value: Value } | { problem: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** Each broken reference, once, with the first operation that leads to it. Its part is then left unchecked. */
function brokenReferences(operations: Operation[], { description }: DescribedApi): Finding[] {
  const seen = new Set<unknown>();
  const firstUsers = new Map<string, string>();
  for (const { name, node, pathItem } of operations) {
    for (const [, target] of description.references.reachableFrom([node, pathItem.parameters], seen))
      if ("problem" in target && !firstUsers.has(target.problem)) firstUsers.set(target.problem, name);
  }
  return Array.from(firstUsers, ([problem, name]) => warning(`${name} can be called, but ${problem}`));
}

function withheldParameters(operations: Operation[], api: DescribedApi): Finding[] {
  const names = new Set(operations.flatMap((operation) => api.contractOf(operation).withheld));
  return Array.from(names, (name) =>
    warning(
      `The API requires ${name}, which the model may not set because it chooses whom a request acts as. ` +
        "Give it a value in INTERNAL_API_HEADERS or INTERNAL_API_PARAMETERS.",
    ),
  );
}

/** Where each fixed parameter goes. One that names the caller protects only the operations that take it. */
function fixedParameters(operations: Operation[], api: DescribedApi): Finding[] {
  const allowed = operations.filter((operation) => api.accessOf(operation) !== "refused");
  return Object.entries(api.settings.parameters ?? {}).map(([name, template]) => {
    const isIt = (other: string) => nameKey(other) === nameKey(name);
    const lacking = allowed.filter((operation) => {
      const { fixed, body } = api.contractOf(operation);
      return !fixed?.slots.some((slot) => isIt(slot.name)) && !body?.formats[0].fixed?.names.some(isIt);
    });
    const message = `${name} is sent with ${allowed.length - lacking.length} of ${allowed.length} allowed operations`;
    if (lacking.length === 0 || !namesCaller(template)) return { level: "ok", message };
    const others = oneLine(lacking.map((operation) => operation.name).join(", "), 300);
    return warning(`${message}. It does not limit the others, which INTERNAL_API_DENY can hide: ${others}`);
  });
}

export async function checkApi(client: ApiContext, context: CallContext): Promise<Finding[]> {
  const { api } = client;
  const { operations, description, accessOf } = api;
  const verdicts = operations.map((operation) => ({
    operation,
    verdict: attempt(() => [api.contractOf(operation), api.baseUrlOf(operation)]),
  }));
  const usable = verdicts.filter(({ verdict }) => "value" in verdict).map(({ operation }) => operation);
  const count = (access: string) => usable.filter((operation) => accessOf(operation) === access).length;
  const hidden = description.operations.length - operations.length;
  const title = api.title ? JSON.stringify(api.title) : "The API";
  const summary =
    `${title}: ${usable.length} of ${operations.length} operations are usable ` +
    `(${count("read")} reads, ${count("write")} allowed writes, ${count("refused")} writes not allowed)` +
    (hidden > 0 ? `, and ${hidden} more hidden by INTERNAL_API_DENY` : "");
  const needsUrl = operations.length > 0 && usable.length === 0 && !api.settings.url;

  return [
    {
      level: usable.length > 0 ? "ok" : "fail",
      message: needsUrl ? `${summary}. Set INTERNAL_API_URL.` : summary,
    },
    ...description.unreadablePaths.map((lost) => warning(`No operation could be read under ${lost}`)),
    ...verdicts.flatMap(({ verdict }) =>
      "problem" in verdict && !needsUrl ? [warning(verdict.problem)] : [],
    ),
    ...brokenReferences(usable, api),
    ...withheldParameters(usable, api),
    ...fixedParameters(usable, api),
    ...(usable.length > 0
      ? [client.service.actsAsCaller ? uncheckedAsCaller : await probe(client, usable, context)]
      : []),
  ];
}
