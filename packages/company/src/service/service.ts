import { createHttpClient, type HttpClient, type Scope } from "@kumiki/core/toolset";
import { createCredentials } from "./credentials.js";
import type { ServiceSettings } from "./settings.js";

/** HTTP clients for the company's API. The credentials go to the origin of `INTERNAL_API_URL` alone. */
export interface Service {
  at: (baseUrl: string) => HttpClient;
  /** A client for a description's files, which the caller closes. */
  forDescription: (baseUrl: URL) => HttpClient;
  close: () => Promise<unknown>;
}

export function createService(settings: ServiceSettings, scope: Scope): Service {
  const { close, ...credentials } = createCredentials(settings, scope);
  const home = settings.url ? new URL(settings.url).origin : undefined;
  const target = (url: URL) => ({ baseUrl: url.href, ...(url.origin === home && credentials) });
  const clients = new Map<string, HttpClient>();

  return {
    at(baseUrl) {
      const client =
        clients.get(baseUrl) ?? createHttpClient({ service: "Internal API", ...target(new URL(baseUrl)) });
      clients.set(baseUrl, client);
      return client;
    },
    forDescription: (baseUrl) =>
      createHttpClient({ service: "The API's description", sameOriginOnly: true, ...target(baseUrl) }),
    close: () => Promise.all([close?.(), ...Array.from(clients.values(), (client) => client.close())]),
  };
}
