import { type CallContext, createHttpClient, z } from "@kumiki/core/toolset";
import type { Source } from "./source.js";

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const schema = z.object({ items: z.array(z.object({ title: z.string(), url: text, summary: text })) });

/** A company's own search service. */
export function createApiSource(baseUrl: string, token: string | undefined): Source {
  const api = createHttpClient({
    service: "The documents API",
    baseUrl,
    headers: token ? { authorization: `Bearer ${token}` } : undefined,
    diagnose: ({ status }) =>
      status === 401 || status === 404
        ? { advice: `The operator should check ${status === 401 ? "DOCS_API_TOKEN" : "DOCS_API_URL"}.` }
        : undefined,
  });
  const find = (q: string, category: string | undefined, { signal }: CallContext) =>
    api.get("/api/search", { query: { q, category }, schema, signal });

  return {
    async search({ query, category }, context) {
      return { results: (await find(query, category, context)).items };
    },
    async check(context) {
      await find("test", undefined, context);
      return [{ level: "ok", message: "The documents API answers searches." }];
    },
    close: api.close,
  };
}
