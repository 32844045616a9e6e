import { ToolError } from "@kumiki/core/toolset";
import { basePathOf, withoutQuery } from "../service/urls.js";
import { checkSegment } from "./access/path-guard.js";
import { isReserved } from "./contract/reserved.js";
import type { Contract } from "./contract/types.js";
import type { DescribedApi } from "./described-api.js";
import { percentDecoded } from "./description/nodes.js";
import type { Operation } from "./description/operations.js";
import type { Outgoing } from "./send.js";

/** A link that a reply gave, and that the rules do not let a request follow. */
export class RefusedLink extends ToolError {
  constructor(url: URL | string, reason: string) {
    super(
      `The link to ${typeof url === "string" ? url : url.origin + url.pathname} was not followed: ${reason}.`,
    );
  }
}

const bare = (path: string) => percentDecoded(path).replace(/\/$/, "");
const samePath = (a: string, b: string) => bare(a) === bare(b);

/** The server adds its own credentials and fixed parameters to each request, and a link cannot choose others. */
export function withoutReserved(link: string, { reserved }: Contract): string {
  const [, start = "", search = ""] = /^([^?#]*)\??([^#]*)/.exec(link) ?? [];
  const isKept = (pair: string) =>
    pair && !isReserved(reserved, "query", percentDecoded(pair.replace(/=.*/s, "")));
  const query = search.split("&").filter(isKept).join("&");
  return query ? `${start}?${query}` : start;
}

/**
 * The request for a link in the reply to `from`. It stays on the API's origin, clear of whatever is denied.
 * Only a download may leave the base path, as a redirect may, because that is where servers keep their files.
 */
export function followLink(
  link: string,
  purpose: "page" | "download",
  { api, operation, from }: { api: DescribedApi; operation: Operation; from: Outgoing },
): Outgoing {
  const base = new URL(from.baseUrl);
  const basePath = basePathOf(base);
  const here = base.origin + basePath + from.target;
  if (!URL.canParse(link, here)) throw new RefusedLink(withoutQuery(link).slice(0, 200), "it is not a URL");
  const url = new URL(link, here);
  if (url.origin !== base.origin) throw new RefusedLink(url, "it is not on the API's origin");
  for (const segment of url.pathname.split("/")) if (segment) checkSegment(segment, "A segment of the link");

  const asked = withoutQuery(from.target);
  // Confluence and Asana write a link from the base URL, and not from the origin.
  const isFromBase = samePath(url.pathname, asked);
  // A server that is mounted under a prefix, as behind a proxy, often leaves the prefix out of its links.
  const lacksPrefix =
    purpose === "page" && bare(basePath + asked).endsWith(bare(url.pathname)) && !api.listsRead(url.pathname);
  const isInside = url.pathname.startsWith(`${basePath}/`);
  if (!isInside && !isFromBase && !lacksPrefix && purpose === "page")
    throw new RefusedLink(url, "it is outside the API's base URL");
  const path = lacksPrefix ? asked : isInside ? url.pathname.slice(basePath.length) : url.pathname;
  const isSame = purpose === "page" && samePath(path, asked);
  // Where a template has a query, such as `?action=list`, that is what tells its operation from others.
  const stated = [...new URLSearchParams(/\?([^{#]*)$/.exec(operation.path)?.[1])];
  const isOwn = isSame && stated.every(([name, value]) => url.searchParams.getAll(name).join() === value);
  // Where the operator has listed the endpoints, those are all that there are.
  const isUnlisted = purpose === "page" && !api.settings.spec && !api.listsRead(path);
  if (!isOwn && (isSame || isUnlisted || !api.mayFollow(operation, url.pathname, basePath)))
    throw new RefusedLink(url, "it leads to an endpoint that is not allowed");

  const target = withoutReserved(path + url.search, api.contractOf(operation));
  if (isOwn) return { ...from, target };

  const { "content-type": _ofBody, ...headers } = from.headers ?? {};
  const fetch = { ...from, method: "GET", target, headers, body: undefined, isGraphql: false };
  if (purpose === "page") return fetch;
  const whole = isInside ? basePath + target : target;
  return {
    ...fetch,
    baseUrl: Object.assign(new URL(base), { pathname: "/" }).href,
    target: whole,
    headers: { ...headers, accept: "*/*" },
    follows: (to) => api.mayFollow(operation, to, basePath),
  };
}
