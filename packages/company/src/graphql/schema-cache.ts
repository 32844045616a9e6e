// Keeps the schema for a while, and each caller's where they may differ.
import { createHash } from "node:crypto";
import { keepRecent } from "@kumiki/core/internal";
import { type Lazy, lazy } from "@kumiki/core/toolset";
import type { Requester } from "../service/oauth.js";
import { buildSchemaFrom, introspection, schemaFile } from "./read-schema.js";
import { type Api, rulesFor } from "./rules.js";
import { createSearch, type Search } from "./search.js";
import type { Send } from "./send.js";
import type { GraphqlSettings } from "./settings.js";

const KEEP_MS = 10 * 60_000;
/** A large schema takes tens of megabytes. */
const MAX_SCHEMAS = 16;
const MAX_CALLERS = 1000;

export interface LoadedApi extends Api {
  search: Lazy<Search>;
}

/** One reading of the schema's text. Only its digest is kept, since callers with one role get the same text. */
interface Reading {
  at: number;
  /** The newest call's, since the call that began the reading may have ended. */
  context: Requester;
  result: Lazy<{ digest: string }>;
}

export function createSchemaCache(
  settings: GraphqlSettings,
  isPerCaller: boolean,
  sendAs: (context: Requester) => Send,
) {
  const source = settings.schema ? schemaFile(settings.schema) : introspection;
  const readings = new Map<string | undefined, Reading>();
  const byDigest = new Map<string, Promise<LoadedApi>>();

  async function build(text: string): Promise<LoadedApi> {
    const schema = await buildSchemaFrom(text, source);
    const api = { schema, rules: await rulesFor(schema, settings, !isPerCaller) };
    return { ...api, search: lazy(() => createSearch(api)) };
  }

  /** Building holds up other calls, so it is done only for a text that is new. */
  async function read(context: Requester): Promise<{ digest: string }> {
    const text = await source.read(sendAs(context));
    const digest = createHash("sha256").update(text).digest("hex");
    await keepRecent(byDigest, digest, byDigest.get(digest) ?? build(text), isPerCaller ? MAX_SCHEMAS : 1);
    return { digest };
  }

  function startReading(context: Requester): Reading {
    const reading: Reading = {
      at: Date.now(),
      context,
      result: lazy((signal) => read({ ...reading.context, signal })),
    };
    return reading;
  }

  return async function apiFor(context: Requester, maxAgeMs = KEEP_MS): Promise<LoadedApi> {
    const key = isPerCaller ? context.callerId : undefined;
    const last = readings.get(key);
    const reading =
      last && Date.now() - last.at <= maxAgeMs ? Object.assign(last, { context }) : startReading(context);
    keepRecent(readings, key, reading, MAX_CALLERS);
    const result = await reading.result.get(context.signal);
    const api = byDigest.get(result.digest);
    if (api) return api;
    // Other callers' schemas have pushed this one out.
    reading.result.forget(result);
    return apiFor(context);
  };
}
