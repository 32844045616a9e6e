import { fillHeader, getOrInsert } from "@kumiki/core/internal";
import {
  createHttpClient,
  type HttpClient,
  type HttpClientOptions,
  type HttpReply,
  type RequestOptions,
  type Scope,
  type Setting,
  ToolError,
  UpstreamError,
  withDeadline,
} from "@kumiki/core/toolset";
import { checkSettings } from "./check-settings.js";
import { createCredentials, pair } from "./credentials.js";
import { fillValues, type FixedValues, namesAnyCaller } from "./fixed-values.js";
import { nameKey, templatesOf } from "./names.js";
import { createTokenSource, type Requester } from "./oauth.js";
import { queryFor, queryForOthers } from "./query.js";
import type { ConnectionSettings, VariableOf } from "./settings.js";
import { readTls } from "./tls.js";
import { basePathOf } from "./urls.js";

/** Where a request takes one of the fixed values, and under which spelling of its name. */
export interface Slot {
  location: "path" | "query" | "header" | "cookie";
  name: string;
}

export interface ServiceRequest extends Omit<
  RequestOptions,
  "signal" | "query" | "authorize" | "beforeRedirect"
> {
  baseUrl: string;
  method: string;
  /** The path under `baseUrl`, with its query. */
  target: string;
  /** By default every fixed parameter goes in the query. Those in the path must be filled already. */
  slots?: Slot[] | undefined;
  /** Query parameters that no link or redirect may add, besides the fixed ones. */
  isReserved?: ((name: string) => boolean) | undefined;
  /** Can refuse a whole path on the service's origin, that of the request itself or of a redirect. */
  mayReach?: ((path: string, method: string) => boolean) | undefined;
}

/** The service as one caller reaches it. */
export interface Connection {
  /** The fixed values, by `nameKey`. */
  texts: FixedValues["texts"];
  send: <Value>(request: ServiceRequest, read: (reply: HttpReply) => Promise<Value>) => Promise<Value>;
}

/** An HTTP service of the company. Credentials and fixed values go to the origin of its URL alone. */
export interface Service {
  settings: ConnectionSettings;
  /** Whether requests say who is calling. */
  actsAsCaller: boolean;
  /** It throws if requests are to be made as this caller, and cannot be. */
  as: (context: Requester) => Connection;
  /** A client for a description's files, which all callers share. Whoever asks for it closes it. */
  forDescription: (baseUrl: URL) => HttpClient;
  close: () => Promise<unknown>;
}

const NOT_FOR_PERSON =
  "The request was made as the signed-in person, and the system does not allow it. Its administrator can check their account.";

function splitTarget(target: string): [path: string, search: string] {
  const at = target.indexOf("?");
  return at < 0 ? [target, ""] : [target.slice(0, at), target.slice(at + 1)];
}

/** `name` is what errors call the service, and `declarations` come from `connectionSettings`. */
export function createService(
  settings: ConnectionSettings,
  scope: Scope,
  { name, declarations }: { name: string; declarations: Record<keyof ConnectionSettings, Setting> },
): Service {
  const variableOf: VariableOf = (setting) => declarations[setting].env;
  checkSettings(settings, variableOf);
  const { url, timeoutMs, requestsPerSecond } = settings;
  const home = url && new URL(url).origin;
  const tls = readTls(settings, variableOf);
  const credentials = createCredentials(settings, scope);
  const tokens = createTokenSource(settings, scope, variableOf, tls);
  const actsAsCaller = settings.exchange !== undefined || namesAnyCaller(settings);
  const templates = new Map(templatesOf(settings).map(([key, template]) => [nameKey(key), template]));
  const templateOf = (slot: string) => templates.get(nameKey(slot)) ?? "";
  const allInQuery = Object.keys(settings.parameters ?? {}).map((key): Slot => ({
    location: "query",
    name: key,
  }));
  const diagnose: HttpClientOptions["diagnose"] = actsAsCaller
    ? ({ status }) => (status === 403 ? { advice: NOT_FOR_PERSON } : undefined)
    : undefined;
  const tlsAt = (origin: string) => (origin === home ? tls : tls && { ca: tls.ca });

  // Nearly every request has the same base URL, so it is parsed once.
  let lastBase:
    { given: string; origin: string; pathname: string; basePath: string; search: string } | undefined;
  function baseOf(given: string) {
    if (lastBase?.given === given) return lastBase;
    const { origin, pathname, search } = new URL(given);
    return (lastBase = { given, origin, pathname, basePath: basePathOf({ pathname }), search });
  }

  const clients = new Map<string, HttpClient>();
  const clientAt = (origin: string) =>
    getOrInsert(clients, origin, () =>
      createHttpClient({ service: name, baseUrl: origin, tls: tlsAt(origin), requestsPerSecond, diagnose }),
    );

  function as(context: Requester): Connection {
    const { caller, signal } = context;
    const { headers: ownHeaders, texts } = fillValues(settings, caller, scope);
    const authorize = tokens?.of(context);

    /** What makes a request to the service's own origin the caller's. */
    function signed({ headers = {}, slots = allInQuery, isReserved }: ServiceRequest) {
      const always = [...credentials.query];
      const fixed = Object.assign({}, ownHeaders, credentials.headers);
      const cookies: string[] = [];
      for (const { location, name: slot } of slots) {
        if (location === "query") always.push(pair(slot, texts.get(nameKey(slot)) ?? ""));
        if (location === "header") fixed[slot.toLowerCase()] = fillHeader(slot, templateOf(slot), caller);
        if (location === "cookie") cookies.push(`${slot}=${fillHeader("Cookie", templateOf(slot), caller)}`);
      }
      const cookie = [fixed.cookie, ...cookies, headers.cookie].filter(Boolean).join("; ");
      if (cookie) fixed.cookie = cookie;
      return { rules: { always, texts, isReserved }, headers: Object.assign({}, headers, fixed) };
    }

    async function send<Value>(request: ServiceRequest, read: (reply: HttpReply) => Promise<Value>) {
      const { baseUrl, method, target, follows, mayReach = () => true } = request;
      const base = baseOf(baseUrl);
      const { origin, basePath } = base;
      const [path, search] = splitTarget(target);
      const own = origin === home ? signed(request) : undefined;
      const query = own
        ? queryFor(search, own.rules)
        : [search, base.search.slice(1)].filter(Boolean).join("&");
      const fullPath = path === "" ? base.pathname : basePath + path.replace(/^\/?/, "/");
      if (!mayReach(fullPath, method))
        throw new ToolError("That path belongs to another person or tenant, so it was not requested.");
      const start = (limit: AbortSignal) => {
        // On Node 20, an object that begins with a spread and then gains fields is slow to make and to read.
        const options: RequestOptions = {
          signal: limit,
          ...request,
          headers: own?.headers ?? request.headers,
          authorize: own && authorize,
          follows: (to, how) =>
            mayReach(to, how) &&
            (!follows || !to.startsWith(`${basePath}/`) || follows(to.slice(basePath.length), how)),
          beforeRedirect(to) {
            if (own)
              to.search = (to.origin === home ? queryFor : queryForOthers)(to.search.slice(1), own.rules);
          },
        };
        return clientAt(origin).send(method, query ? `${fullPath}?${query}` : fullPath, options, (reply) => {
          context.audit({ status: reply.status });
          return read(reply);
        });
      };
      try {
        return await (timeoutMs ? withDeadline(timeoutMs, signal, start) : start(signal));
      } catch (error) {
        if (error instanceof UpstreamError && error.status) context.audit({ status: error.status });
        throw error;
      }
    }
    return { texts, send };
  }

  function forDescription(baseUrl: URL): HttpClient {
    const common = { service: "The API's description", sameOriginOnly: true, tls: tlsAt(baseUrl.origin) };
    if (baseUrl.origin !== home) return createHttpClient({ ...common, baseUrl: baseUrl.href });
    const { href } = new URL(`?${credentials.query.join("&")}`, baseUrl);
    return createHttpClient({
      ...common,
      baseUrl: href,
      headers: credentials.headers,
      authorize: tokens?.own,
    });
  }

  return {
    settings,
    actsAsCaller,
    as,
    forDescription,
    close: () => Promise.all([tokens?.close(), ...Array.from(clients.values(), (client) => client.close())]),
  };
}
