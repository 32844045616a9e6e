import { defineToolset, lazy, SettingsError, type ToolsetParts, withDeadline } from "@kumiki/core/toolset";
import { servedBy } from "../service/parts.js";
import { createService } from "../service/service.js";
import { INTERNAL_API } from "../service/settings.js";
import type { Open } from "./client.js";
import { type ApiSettings, apiSettings } from "./settings.js";
import { type Dependencies, pools } from "./subprocess/pools.js";
import { callApi } from "./tools/call-api.js";
import { describeApi } from "./tools/describe-api.js";
import { loadFilesAsRows } from "./file-instead-of-rows.js";
import { searchApi } from "./tools/search-api.js";
import { writeApi } from "./tools/write-api.js";

/** For the load at the start, which has no call to take a deadline from. */
const LOAD_TIMEOUT_MS = 30_000;
/** A URL that hangs keeps the whole server from starting, so it gets longer only if typed tools depend on it. */
const FETCH_TIMEOUT_MS = 5000;

const HOW_TO_READ =
  "For the company's API, find an operation with search-api, read about it with describe-api, and run it with call-api.";
const HOW_TO_WRITE =
  "Changes go through write-api, which can also apply one operation to every row of a saved table.";

/** The lists decide which other tools there are, and a mistake in one or in the overlay must stop the start. */
async function toolsFromLists(
  open: Open,
  settings: ApiSettings,
  { scope }: Dependencies,
): Promise<ToolsetParts> {
  const isFetched = /^https?:\/\//i.test(settings.spec ?? "");
  const hasTypedTools = Boolean(settings.tools?.length);
  const typedTools = async () =>
    (await import("./promoted/promote.js")).promotedTools(
      await withDeadline(LOAD_TIMEOUT_MS, undefined, open),
    );
  try {
    const client = await withDeadline(
      isFetched && !hasTypedTools ? FETCH_TIMEOUT_MS : LOAD_TIMEOUT_MS,
      undefined,
      open,
    );
    const reach = client.api.reachOfWrites();
    const promoted = hasTypedTools ? await typedTools() : [];
    return { tools: reach ? [writeApi(open, reach), ...promoted] : promoted };
  } catch (error) {
    if (!isFetched || !(error instanceof (await import("./description/load.js")).DescriptionError))
      throw error;
    // No call is made without the description, so the lists still hold.
    const meanwhile = hasTypedTools ? " The tools in INTERNAL_API_TOOLS are left out until it is back." : "";
    scope.log(`${error.message}\nIt is fetched again at the next call.${meanwhile}`);
    return {
      tools: settings.writes?.length && !scope.readOnly ? [writeApi(open)] : [],
      missingTools: hasTypedTools ? typedTools : undefined,
    };
  }
}

/** The tools that search, describe and call an HTTP API. Writes stay off until you allow them. */
export const api = defineToolset({
  name: "api",
  description: "Your company's API, from its OpenAPI description or a list of endpoints",
  settings: apiSettings,
  needsOneOf: ["spec", "endpoints"],
  setup(settings, scope) {
    if (!settings.spec && !settings.url)
      throw new SettingsError("INTERNAL_API_ENDPOINTS needs INTERNAL_API_URL.");
    const service = createService(settings, scope, INTERNAL_API);
    const dependencies = { service, scope, pools };
    const client = lazy(async (signal) =>
      (await import("./client.js")).openClient(settings, dependencies, signal),
    );
    const open = client.get;
    const parts: ToolsetParts = {
      personalData: true,
      middleware: [loadFilesAsRows],
      check: async (context) => (await open(context.signal)).check(context),
      close: service.close,
    };

    function withMore(more: ToolsetParts): ToolsetParts {
      const offline = [searchApi(open, client.peek()), describeApi(open)];
      const tools = [...offline, callApi(open), ...(more.tools ?? [])];
      const instructions = tools.some(({ name }) => name === "write-api")
        ? `${HOW_TO_READ} ${HOW_TO_WRITE}`
        : HOW_TO_READ;
      return servedBy(service, { ...parts, ...more, tools, instructions }, offline);
    }

    const { reads, writes, confirm, deny, tools, overlay } = settings;
    if (![reads, writes, confirm, deny, tools, overlay].some((list) => list?.length)) return withMore({});
    return toolsFromLists(open, settings, dependencies).then(withMore);
  },
});
