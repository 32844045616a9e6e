import { isRecord } from "@kumiki/core/internal";
import { SubprocessError, ToolError, takeTurn } from "@kumiki/core/toolset";
import type { Contract } from "../contract/types.js";
import type { DescribedApi } from "../described-api.js";
import type { Operation } from "../description/operations.js";
import type { Dependencies } from "./pools.js";
import { TIMED_OUT, withinCpuTime } from "../time-limit.js";
import { type Arguments, buildRequest, type Request } from "../request/build.js";
import type { SlowRequest } from "../request/slow.js";

/** How long a request's arguments are checked on the main thread. Most take a hundredth of this. */
const QUICK_CHECK_MS = 20;

function excerptFor({ parameters, body }: Contract, { description }: DescribedApi): SlowRequest["excerpt"] {
  const { version, root, references } = description;
  const seen = new Set<unknown>();
  const schemas = [...parameters, ...(body?.formats ?? [])].map(({ schema }) => schema);
  const targets = new Map(references.reachableFrom(schemas, seen));
  // A discriminator leads to schemas by their names, so any of them may be needed.
  const usesNames = [...seen].some((node) => isRecord(node) && node.discriminator);
  return usesNames ? { version, root, targets: references.targets } : { version, root: {}, targets };
}

/** Checks and encodes a call's arguments. If that is not done at once, a child process starts over. */
export async function buildBounded(
  operation: Operation,
  args: Arguments,
  { api, pools }: Dependencies & { api: DescribedApi },
  signal: AbortSignal,
): Promise<Request> {
  const contract = api.contractOf(operation);
  const outcome = await takeTurn(signal, () => {
    const context = { schemas: api.schemas, checksPatterns: true };
    const request = withinCpuTime(QUICK_CHECK_MS, () => buildRequest(operation, contract, args, context));
    return request === TIMED_OUT ? { excerpt: excerptFor(contract, api) } : request;
  });
  if (!("excerpt" in outcome)) return outcome;

  const { name, path } = operation;
  try {
    return await pools.slow.run(
      "buildSlowRequest",
      { operation: { name, path }, contract, args, ...outcome },
      signal,
    );
  } catch (error) {
    if (!(error instanceof SubprocessError)) throw error;
    throw new ToolError(
      `${name} was not called, because its arguments could not be checked. ${error.message}`,
      {
        advice: "Send less at a time.",
      },
    );
  }
}
