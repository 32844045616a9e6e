import { DEFAULT_TIMEOUT_MS, hasDeadline, withDeadline } from "../async/deadline.js";
import { SettingsError } from "../errors.js";
import { describeIssues } from "../json/issues.js";
import { getOrInsert } from "../maps.js";
import { ReplyCache, type Sized } from "./cache.js";
import { createConnections } from "./connections.js";
import { ExchangeError, type Outgoing } from "./exchange.js";
import { connectionFailure, statusFailure, bodyFailure } from "./failures.js";
import { createSlot } from "./large/slot.js";
import { createPacer } from "./pace.js";
import { exchangeFollowing } from "./redirects.js";
import type { HttpReply } from "./reply.js";
import { type Attempted, type RequestKind, withRetries } from "./retry.js";
import { createTarget, lowerCased } from "./target.js";
import type { Credential, HttpClient, HttpClientOptions, JsonOptions, RequestOptions } from "./types.js";

type Reader = (reply: HttpReply) => Attempted<unknown> | Promise<Attempted<unknown>>;

const asItIs: Reader = (reply) => ({ value: reply });

const asJson: Reader = async (reply) => {
  const value = reply.status === 204 ? null : await reply.json();
  return value === undefined ? { failure: await bodyFailure(reply) } : { value };
};

const asShape =
  (schema: NonNullable<JsonOptions<unknown>["schema"]>): Reader =>
  async (reply) => {
    const outcome = await asJson(reply);
    if ("failure" in outcome) return outcome;
    const { success, data, error } = schema.safeParse(outcome.value);
    return success ? { value: data } : { failure: await bodyFailure(reply, describeIssues(error.issues)) };
  };

const kindOf = (method: string, { kind }: RequestOptions): RequestKind =>
  kind ?? (method === "GET" || method === "HEAD" ? "read" : "write");

/** A client for one upstream. It opens nothing until the first request. */
export function createHttpClient(options: HttpClientOptions): HttpClient {
  if (!URL.canParse(options.baseUrl))
    throw new SettingsError(`The HTTP client for ${options.service} needs a URL as its baseUrl.`);
  const { service, diagnose, requestsPerSecond, sameOriginOnly } = options;
  const { address, ...target } = createTarget(options);
  const rules = { ...target, sameOriginOnly };
  const connections = createConnections(options.concurrency ?? 64, target.home, options.tls);
  const pace = requestsPerSecond ? createPacer(service, requestsPerSecond) : undefined;
  const cache = new ReplyCache();
  const objectIds = new WeakMap<object, number>();
  let lastObjectId = 0;

  /** `credential` is given where it had to be known in advance. */
  async function fetchReply(
    outgoing: Outgoing,
    authorize: RequestOptions["authorize"],
    signal: AbortSignal,
    credential?: Credential,
    renewed = false,
  ): Promise<HttpReply> {
    if (pace) await pace(signal);
    const signing = authorize && (credential ?? (await authorize(signal)));
    const signed = signing
      ? { ...outgoing, headers: { ...outgoing.headers, ...lowerCased(signing.headers) } }
      : outgoing;
    const reply = await exchangeFollowing(connections, signed, rules, signal);
    if (reply.status !== 401 || renewed || !signing?.discard) return reply;
    signing.discard();
    return fetchReply(outgoing, authorize, signal, undefined, true);
  }

  function load(
    outgoing: Outgoing,
    request: RequestOptions,
    read: Reader,
    callSignal: AbortSignal,
    credential?: Credential,
  ) {
    const { method, path } = outgoing;
    const { authorize = options.authorize } = request;
    const subject = () => `${service}: ${method} ${path.replace(/\?.*/s, "")}`;
    return withRetries<Sized<unknown>>(subject, kindOf(method, request), callSignal, async (signal) => {
      const slot = createSlot(signal);
      try {
        const reply = await fetchReply({ ...outgoing, mayGrow: slot.take }, authorize, signal, credential);
        if (!request.accept?.includes(reply.status)) {
          const diagnosis = diagnose && (await diagnose(reply));
          if (diagnosis || !reply.ok) return { failure: await statusFailure(reply, diagnosis) };
        }
        const outcome = await read(reply);
        return "failure" in outcome
          ? outcome
          : { value: { value: outcome.value, bytes: reply.bytes.length } };
      } catch (error) {
        if (error instanceof ExchangeError) return { failure: connectionFailure(error, outgoing.origin) };
        throw error;
      } finally {
        slot.release();
      }
    });
  }

  const idOf = (object: object | undefined) => object && getOrInsert(objectIds, object, () => lastObjectId++);

  /** Two requests share a reply only if they send the same, as the same account, and would read it alike. */
  function cacheKey(
    outgoing: Outgoing,
    request: JsonOptions<unknown>,
    read: Reader,
    credential?: Credential,
  ) {
    const { method, path, headers, body, maxBytes } = outgoing;
    const { schema, accept, follows, beforeRedirect, isComplete } = request;
    const reading = [schema ?? read, follows, beforeRedirect, isComplete].map(idOf);
    return JSON.stringify([method, path, headers, body, credential?.headers, accept, maxBytes, reading]);
  }

  async function perform(
    method: string,
    path: string,
    request: JsonOptions<unknown>,
    read: Reader,
  ): Promise<unknown> {
    const { signal, cacheMs, authorize = options.authorize } = request;
    if (!hasDeadline(signal)) {
      return withDeadline(DEFAULT_TIMEOUT_MS, signal, (bounded) =>
        perform(method, path, { ...request, signal: bounded }, read),
      );
    }
    const outgoing = address(method, path, request);
    if (!cacheMs || kindOf(method, request) !== "read")
      return (await load(outgoing, request, read, signal)).value;
    const credential = await authorize?.(signal);
    const start = (shared: AbortSignal) => load(outgoing, request, read, shared, credential);
    return (await cache.get(cacheKey(outgoing, request, read, credential), cacheMs, signal, start)).value;
  }

  const json =
    (method: string) =>
    <Value>(path: string, request: JsonOptions<Value> = {}) =>
      perform(method, path, request, request.schema ? asShape(request.schema) : asJson) as Promise<Value>;

  return {
    get: json("GET"),
    post: json("POST"),
    put: json("PUT"),
    patch: json("PATCH"),
    delete: json("DELETE"),
    send: <Value = HttpReply>(
      method: string,
      path: string,
      request: RequestOptions = {},
      read?: (reply: HttpReply) => Promise<Value>,
    ) => {
      const reader: Reader = read ? async (reply) => ({ value: await read(reply) }) : asItIs;
      return perform(method.toUpperCase(), path, request, reader) as Promise<Value>;
    },
    close() {
      cache.clear();
      return connections.close();
    },
  };
}
