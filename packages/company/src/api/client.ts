import {
  type CallContext,
  createFairQueue,
  type Finding,
  lazy,
  type Preview,
  type RowBatch,
  ToolError,
  takeTurn,
} from "@kumiki/core/toolset";
import { loadDescription } from "./description/load.js";
import { DescribedApi } from "./described-api.js";
import type { Focus } from "./describe/describe.js";
import { authorize, type Call, type ApiContext, invoke } from "./invoke.js";
import { assertQueryIsRead } from "./unread-query.js";
import { languagesOf } from "./search/language.js";
import type { SearchArguments } from "./search/search.js";
import type { ApiSettings } from "./settings.js";
import type { Dependencies } from "./subprocess/pools.js";
import type { TableCall } from "./writes/table-rows.js";

/** Everything that the tools do with a loaded description. */
export interface ApiClient extends ApiContext {
  /** The languages that the description is written in. */
  languages: string[];
  search: (args: SearchArguments, signal: AbortSignal) => Promise<object>;
  describe: (operation: string, focus: Focus, signal: AbortSignal) => Promise<string>;
  preview: (operation: string, call: Call | TableCall, context: CallContext) => Promise<Preview | undefined>;
  call: (
    operation: string,
    right: "read" | "write",
    call: Call | TableCall,
    context: CallContext,
  ) => Promise<unknown>;
  rows: (operation: string, call: Call, context: CallContext) => AsyncIterable<RowBatch>;
  check: (context: CallContext) => Promise<Finding[]>;
}

const isForTable = (call: Call): call is TableCall => "table" in call && call.table !== undefined;

export async function openClient(
  settings: ApiSettings,
  dependencies: Dependencies,
  signal: AbortSignal,
): Promise<ApiClient> {
  const api = new DescribedApi(
    await loadDescription(settings, dependencies, signal),
    settings,
    dependencies.scope.readOnly,
  );
  const client = { ...dependencies, api };
  const { hint } = dependencies.scope;
  const languages = languagesOf(api.operations);
  const search = lazy(async () => new (await import("./search/search.js")).Search(api, languages, hint));

  // A search takes breaks, and the first one waits for the index, so it does not hold a turn.
  const searches = createFairQueue(2);

  /** A wrong name is compared with every operation's, which takes a while in a large API. */
  const permitted = (name: string, right: "read" | "write", context: CallContext) =>
    takeTurn(context.signal, () => {
      const operation = api.find(name);
      context.audit({ operation: operation.name });
      authorize(api, operation, right);
      return operation;
    });

  return {
    ...client,
    languages,
    search: (args, callSignal) =>
      searches.run(callSignal, async () => (await search.get(callSignal)).answer(args)),
    async describe(name, focus, callSignal) {
      const { describeOperation } = await import("./describe/describe.js");
      return takeTurn(callSignal, () => describeOperation(api, api.find(name), focus, hint));
    },
    async preview(name, call, context) {
      const operation = await permitted(name, "write", context);
      if (isForTable(call)) {
        if (api.accessOf(operation) === "read")
          throw new ToolError(`${operation.name} only reads, and table is for writes.`);
        return (await import("./writes/batch.js")).previewBatch(client, operation, call, context);
      }
      if (!api.asksFirst(operation)) return undefined;
      const { previewWrite } = await import("./writes/preview.js");
      return { operation: operation.name, ...(await previewWrite(client, operation, call, context)) };
    },
    async call(name, right, call, context) {
      const operation = await permitted(name, right, context);
      if (isForTable(call))
        return (await import("./writes/batch.js")).runBatch(client, operation, call, context);
      if (api.accessOf(operation) === "read") await assertQueryIsRead(client, operation, call, context);
      return invoke(client, operation, call, context);
    },
    async *rows(name, call, context) {
      const operation = await permitted(name, "read", context);
      await assertQueryIsRead(client, operation, call, context);
      yield* (await import("./rows/load.js")).loadRows(client, operation, call, context);
    },
    check: async (context) => (await import("./doctor/check.js")).checkApi(client, context),
  };
}

export type Open = (signal: AbortSignal) => Promise<ApiClient>;
