import azure, { type HttpRequest, type HttpResponseInit } from "@azure/functions";
import { connectRemote, messageOf, z } from "@kumiki/core/toolset";

const searchReply = z.object({
  results: z.array(z.object({ title: z.string(), content: z.string(), contentUrl: z.string() })),
});
export type SearchReply = z.output<typeof searchReply>;

// One client for every invocation. It connects on first use, and again if its session expires.
const url = process.env.MICROSOFT_LEARN_URL ?? "https://learn.microsoft.com/api/mcp";
const learn = connectRemote(url, { service: "Microsoft Learn" });

async function search(query: string): Promise<SearchReply> {
  const { data } = await learn.callTool("microsoft_docs_search", { query }, { readOnly: true });
  return searchReply.parse(data);
}

export async function searchDocs(request: HttpRequest): Promise<HttpResponseInit> {
  const query = request.query.get("query")?.trim();
  if (!query) return { status: 400, jsonBody: { error: "Pass ?query=" } };
  try {
    return { jsonBody: await search(query) };
  } catch (error) {
    return { status: 502, jsonBody: { error: messageOf(error) } };
  }
}

azure.app.http("search-docs", { methods: ["GET"], authLevel: "function", handler: searchDocs });
