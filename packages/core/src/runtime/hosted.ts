import { inspect } from "node:util";
import { givenValues } from "../settings/resolve.js";
import { createMemoryTokens } from "../state/local-state.js";
import type { InstanceConfig } from "./instance.js";
import { createServices, type ServerOptions, type Services } from "./services.js";

// A stateless HTTP host builds a server for each request, so tokens must outlive the server that issued them.
const tokens = createMemoryTokens();

/** Services for toolsets on someone else's server. Servers with the same settings share their confirmations. */
export function hostedServices(configs: InstanceConfig[], options: ServerOptions): Services {
  const services = createServices(process.env, options);
  if (services.settings.redisUrl) return services;
  const given = configs.map(({ name, toolset, env }) => [
    name,
    givenValues(toolset.settings, toolset.options, env),
  ]);
  const tied = (key: string) => key + inspect(given, { depth: 4 });
  return {
    ...services,
    tokens: { put: (key, ttlMs) => tokens.put(tied(key), ttlMs), take: (key) => tokens.take(tied(key)) },
  };
}
