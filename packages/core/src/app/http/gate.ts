import { messageOf } from "../../errors.js";
import { isLoopback } from "../../http-client/proxy.js";
import { createPrincipal, type Principal } from "../../pipeline/principal.js";
import type { Services } from "../../runtime/services.js";
import type { InstanceConfig } from "../../runtime/instance.js";
import { createNoAccessLog } from "../auth/access-lists.js";
import { failedSignInsOf } from "../auth/failed-sign-ins.js";
import type { Authenticate, Refusal } from "../auth/types.js";
import { resourceUrl } from "../auth/urls.js";
import { errorResponse } from "../../mcp/http-response.js";

const MINUTE = 60_000;
const ANONYMOUS = createPrincipal("anonymous", { name: "anonymous", groups: [], claims: {} });

export interface GateOptions {
  /** Without it, everyone is let in. */
  authenticate: Authenticate | undefined;
  /** The parameters of a 401 that tell a client where to sign in, and for which scopes. */
  challenge?: string | undefined;
  /** What is served, to tell the operator why a caller gets none of it. */
  configs?: InstanceConfig[];
  /** The name that the server listens on, which is also a name that clients may use. */
  boundHost?: string | undefined;
}

const hostnameOf = (url: string) => (URL.canParse(url) ? new URL(url).hostname : "");

/** Decides who is calling and whether they may, in this order: Host and Origin, token, rate. */
export function createGate(
  services: Services,
  { authenticate, challenge, configs = [], boundHost }: GateOptions,
) {
  const { settings, state, log } = services;
  const resource = settings.httpUrl ? new URL(resourceUrl(settings.httpUrl)) : undefined;
  const failures = failedSignInsOf(services);
  const logIfNoAccess = createNoAccessLog(configs, services);
  let lastGoodHost: string | undefined;
  let quietUntil = 0;

  /** A page in someone's browser must not reach the server, through DNS rebinding or otherwise. */
  function checkAddressing(host: string, origin: string | null): Response | undefined {
    if (host === lastGoodHost && origin === null) return undefined;
    const hostname = hostnameOf(`http://${host}`);
    if (!(isLoopback(hostname) || hostname === resource?.hostname || hostname === boundHost)) {
      return errorResponse(
        403,
        "This Host is not allowed. The operator should set KUMIKI_HTTP_URL to the address that clients use.",
      );
    }
    lastGoodHost = host;
    const local = origin !== null && isLoopback(hostname) && isLoopback(hostnameOf(origin));
    return origin === null || local || origin === resource?.origin || settings.httpOrigins.includes(origin)
      ? undefined
      : errorResponse(403, "This Origin is not allowed. The operator can add it to KUMIKI_HTTP_ORIGINS.");
  }

  function unauthorized(message: string, error?: string): Response {
    const parameters = ['realm="kumiki"', error && `error="${error}"`, challenge].filter(Boolean);
    return errorResponse(401, message, { "www-authenticate": `Bearer ${parameters.join(", ")}` });
  }

  async function refuse(failure: Refusal, address: string | undefined): Promise<Response> {
    if (!(await failures.recordAndDelay(failure, address)))
      return errorResponse(429, "Too many sign-ins have failed. Try again in a minute.", {
        "retry-after": "60",
      });
    if (failure.isForbidden) return errorResponse(403, "This account is not allowed to use this server.");
    return unauthorized("The token is unknown, expired or meant for another server.", "invalid_token");
  }

  async function identify(authorization: string | null, address?: string): Promise<Principal | Response> {
    if (!authenticate) return ANONYMOUS;
    const token = /^Bearer +(.+)$/i.exec(authorization ?? "")?.[1];
    if (!token) {
      // A request with no credential at all is how a client asks where to sign in.
      if (authorization)
        failures.record({ reason: "the Authorization header is not a bearer token" }, address);
      return unauthorized("Send a bearer token.");
    }
    let holder: Principal | Refusal;
    try {
      holder = await authenticate(token);
    } catch (error) {
      // Any stranger's token can end here while the provider is down, so the log gets one line a minute.
      if (Date.now() > quietUntil) {
        quietUntil = Date.now() + MINUTE;
        log(`A token could not be checked: ${messageOf(error)}`);
      }
      failures.record({ reason: "the token could not be checked", isQuiet: true }, address);
      return errorResponse(503, "The token cannot be checked just now. Try again later.", {
        "retry-after": "5",
      });
    }
    if ("reason" in holder) return refuse(holder, address);
    logIfNoAccess(holder);
    return holder;
  }

  return async ({ headers, url }: Request, address?: string): Promise<Principal | Response> => {
    const misaddressed = checkAddressing(headers.get("host") ?? new URL(url).host, headers.get("origin"));
    if (misaddressed) return misaddressed;
    const principal = await identify(headers.get("authorization"), address);
    if (!("caller" in principal) || (await state.count(principal.id, MINUTE)) <= settings.rateLimit)
      return principal;
    const wait = String(Math.ceil((MINUTE - (Date.now() % MINUTE)) / 1000));
    return errorResponse(429, `Over ${settings.rateLimit} requests a minute. Try again in ${wait} s.`, {
      "retry-after": wait,
    });
  };
}
