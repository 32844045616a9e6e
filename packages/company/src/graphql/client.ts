import { createMasker } from "@kumiki/core/internal";
import {
  type CallContext,
  type Finding,
  messageOf,
  type RowsContext,
  type Scope,
  SettingsError,
  takeTurn,
  withDeadline,
} from "@kumiki/core/toolset";
import type { Requester } from "../service/oauth.js";
import { uncheckedAsCaller } from "../service/parts.js";
import type { Service } from "../service/service.js";
import { assertNothingDenied } from "./check-denied.js";
import { describe } from "./describe.js";
import { execute } from "./execute.js";
import { assertAllowed, previewOf } from "./mutations.js";
import { type Parsed, parseOperation } from "./parse.js";
import { notesIfEmpty, present } from "./present.js";
import { countRows } from "./read-data.js";
import { withRefusalsSelected } from "./refusals.js";
import { type Request, subnodesOf, toRequest } from "./request.js";
import { allRows } from "./rows.js";
import type { Api } from "./rules.js";
import { createSchemaCache } from "./schema-cache.js";
import { listErrors, type OperationKind, senderFor } from "./send.js";
import type { GraphqlSettings } from "./settings.js";
import { typesOf } from "./types.js";
import { assertValid, InvalidRequest } from "./validate.js";

/** When a request does not fit the schema, one that is older than this is read again. */
const RECHECK_MS = 30_000;
/** An endpoint that hangs must not keep the whole server from starting. */
const START_TIMEOUT_MS = 5000;

interface RequestArguments {
  query: string;
  variables?: Record<string, unknown> | undefined;
}

interface DescribeArguments {
  search?: string | undefined;
  name?: string | undefined;
  offset: number;
}

export type Open = () => Promise<ReturnType<typeof createClient>>;

/** Stands in for a call at the start, when the service asks in its own name. */
const startContext = (signal: AbortSignal): Requester => ({
  signal,
  caller: { name: "local", groups: [], claims: {} },
  audit() {},
});

export function createClient(settings: GraphqlSettings, service: Service, scope: Scope) {
  const masker = createMasker(scope.masks);
  // Some servers show each role another schema.
  const isPerCaller = service.actsAsCaller && !settings.schema;
  const sendAs = (context: Requester) => senderFor(service, settings.url, context);
  const apiFor = createSchemaCache(settings, isPerCaller, sendAs);

  /** The schema that a request is valid in. */
  async function validated(
    parsed: Parsed,
    variables: Request["variables"],
    context: CallContext,
  ): Promise<Api> {
    const api = await apiFor(context);
    try {
      assertValid(parsed, variables, api);
      return api;
    } catch (error) {
      const newer =
        error instanceof InvalidRequest ? await apiFor(context, RECHECK_MS).catch(() => api) : api;
      if (newer === api) throw error;
      assertValid(parsed, variables, newer);
      return newer;
    }
  }

  async function prepare(
    kind: OperationKind,
    { query, variables = {} }: RequestArguments,
    context: CallContext,
  ) {
    const parsed = parseOperation(query, kind);
    const api = await validated(parsed, variables, context);
    const { schema, rules } = api;
    const asked = toRequest(parsed, variables, schema);
    const request = kind === "mutation" ? withRefusalsSelected(asked, api) : asked;
    const rootNames = new Set(subnodesOf(request).map(({ name }) => name.value));
    context.audit({ operation: `${kind} ${[...rootNames].join(", ")}` });
    assertNothingDenied(request, rules);
    if (kind === "mutation") assertAllowed(request, rules);
    return { request, rules, fetch: () => execute(request, sendAs(context), masker) };
  }

  return {
    async describe({ search, name, offset }: DescribeArguments, context: CallContext) {
      const api = await apiFor(context);
      if (search === undefined || name !== undefined) return describe(name, offset, api);
      const find = await api.search.get();
      return takeTurn(context.signal, () => find(search, offset));
    },

    async run(kind: OperationKind, args: RequestArguments, context: CallContext) {
      const { request, fetch } = await prepare(kind, args, context);
      const answer = await fetch();
      if (kind === "query") context.audit({ rowCount: countRows(answer.data) });
      return present(request, answer, context.workbench !== undefined);
    },

    async *rows(args: RequestArguments, context: RowsContext) {
      const { request, rules, fetch } = await prepare("query", args, context);
      let isEmpty = context.resume === undefined;
      for await (const batch of allRows(request, rules, fetch, context.resume)) {
        isEmpty &&= batch.rows.length === 0;
        const isLast = batch.next === undefined;
        yield isEmpty && isLast ? { ...batch, notes: notesIfEmpty(request) } : batch;
      }
    },

    async preview(args: RequestArguments, context: CallContext) {
      const { request, rules } = await prepare("mutation", args, context);
      return previewOf(request, rules);
    },

    /** A mistake in a list stops the start. An endpoint that is down does not, since no call is made without the schema. */
    async checkLists(): Promise<void> {
      if (isPerCaller) return;
      try {
        await withDeadline(START_TIMEOUT_MS, undefined, (signal) => apiFor(startContext(signal)));
      } catch (error) {
        if (error instanceof SettingsError) throw error;
        scope.log(
          `${messageOf(error)}\nThe schema is fetched again, and the lists are checked, at the next call.`,
        );
      }
    },

    async check(context: CallContext): Promise<Finding[]> {
      if (isPerCaller) return [uncheckedAsCaller];
      const { schema, rules } = await apiFor(context);
      const summary = `The schema has ${typesOf(schema).length} types, and ${rules.writes.size} of its mutations are allowed.`;
      if (service.actsAsCaller) return [{ level: "ok", message: summary }, uncheckedAsCaller];
      const { data, errors } = await sendAs(context)("query", "{ __typename }");
      const answered: Finding = data
        ? { level: "ok", message: "The endpoint answers a query." }
        : { level: "fail", message: `The endpoint refuses a query: ${listErrors(errors)}` };
      return [{ level: "ok", message: summary }, answered];
    },
  };
}
