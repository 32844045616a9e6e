import { type Sandbox, startServer } from "../server.js";
import { description } from "./description.js";
import { BASE_PATH, createService, TOKEN } from "./service.js";

/** A company's API. Its description has a server of its own, so `requests` and faults concern calls alone. */
export async function startCompany(): Promise<Sandbox> {
  const api = await startServer(createService());
  const portal = await startServer(() => ({
    json: { ...description, servers: [{ url: api.url + BASE_PATH }] },
  }));
  return {
    ...api,
    env: {
      INTERNAL_API_URL: api.url + BASE_PATH,
      INTERNAL_API_TOKEN: TOKEN,
      INTERNAL_API_SPEC: `${portal.url}/openapi.json`,
    },
    async close() {
      await Promise.all([api.close(), portal.close()]);
    },
  };
}
