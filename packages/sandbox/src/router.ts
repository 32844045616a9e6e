import type { SandboxRequest } from "./server.js";

/**
 * Finds a request's handler among routes such as `GET /profile/{}`, whose paths are under `basePath`. The first match
 * wins, and `ids` has the text of its `{}` parts.
 */
export function createRouter<Handler>(basePath: string, routes: Record<string, Handler>) {
  const compiled = Object.entries(routes).map(([route, handle]) => ({
    pattern: new RegExp(`^${route.replace(" ", ` ${basePath}`).replaceAll("{}", "([^/]+)")}$`),
    handle,
  }));
  return ({ method, path }: SandboxRequest): { handle: Handler; ids: string[] } | undefined => {
    for (const { pattern, handle } of compiled) {
      const ids = pattern.exec(`${method} ${path}`)?.slice(1);
      if (ids) return { handle, ids };
    }
    return undefined;
  };
}
