// One GraphQL endpoint both reads and writes, so the lists cannot tell which a request does. Its document does.
import { isRecord } from "@kumiki/core/internal";
import { messageOf, ToolError } from "@kumiki/core/toolset";
import { parse } from "lossless-json";
import type { Contract } from "../contract/types.js";
import type { Operation } from "../description/operations.js";
import type { Schemas } from "../schema/schemas.js";

const GRAPHQL_PATH =
  /(^|[/_.-])(graph_?ql|gql)([_.-]?(api|batch|v?\d+)|\.\w+)?(\/(v?[\d.]+|batch|query|execute(\.json)?|persist[^/]*|\{[^/]*\}))*\/?$/i;
const HOLDS_DOCUMENT = /^(query|mutation|subscription)$/;
const NAMES_STORED_DOCUMENT = /^(id|hash|sha256hash|(doc(ument)?|query|operation|persistedquery)(id|hash))$/;
/** Servers differ in what they parse, so text that only resembles a write is refused too. */
const RESEMBLES_WRITE = /(^|[\s,}"])(mutation|subscription)\b[^{}]{0,2000}\{[\s,]*[\w.]+\s*[({}:@\s]/;
/** Most requests have none of these words, even with a letter escaped, and need not be parsed. */
const MAY_BE_GRAPHQL = /mutation|subscription|persisted|variables|(\\u00|%)[4-7]/i;

interface Request {
  target: string;
  headers?: Record<string, string> | undefined;
  body?: string | Uint8Array | undefined;
}

type Fields = [name: string, value: unknown][];

/** Whether an operation is a GraphQL endpoint, by its path or by the fields that it takes. */
export function isGraphqlEndpoint(
  { path }: Operation,
  { parameters, body }: Contract,
  schemas: Schemas,
): boolean {
  const shape = schemas.shapeOf([body?.formats[0].schema]);
  const names = [...parameters.map(({ name }) => name), ...(shape.items ?? shape).properties.keys()];
  return (
    GRAPHQL_PATH.test(path) ||
    (names.includes("variables") && (names.includes("query") || names.includes("operationName"))) ||
    (body?.formats.some(({ mediaType }) => mediaType.includes("graphql")) ?? false)
  );
}

const refusal = (reason: string) =>
  new ToolError(`The request was not sent: ${reason}.`, {
    advice: "A read may carry only GraphQL queries, written out in full.",
  });

/** Servers read `Query` and `query[]` as they read `query`. */
const asFields = (entries: Iterable<[string, unknown]>): Fields =>
  Array.from(entries, ([name, value]) => [name.replace(/\[\d*\]$|[_\s]/g, "").toLowerCase(), value]);

/** The requests in JSON text: one, or a batch. Nothing, if it is not JSON or has a key twice. */
function requestsInJson(text: string): Fields[] | undefined {
  try {
    return [parse(text)]
      .flat()
      .map((one) => (isRecord(one) ? asFields(Object.entries(one)) : [["query", one]]));
  } catch {
    return undefined;
  }
}

async function requestsInBody({ body, headers }: Request): Promise<Fields[]> {
  if (!body?.length) return [];
  const type = headers?.["content-type"] ?? "";
  if (!/^multipart\/form-data|x-www-form-urlencoded/i.test(type)) {
    const text = typeof body === "string" ? body : new TextDecoder().decode(body);
    return requestsInJson(text) ?? [[["query", text]]];
  }
  const form = await new Response(body, { headers: { "content-type": type } }).formData().catch(() => {
    throw refusal("its body is not the form that its content type says");
  });
  const fields = asFields(
    await Promise.all(
      Array.from(
        form,
        async ([name, part]) =>
          [name, typeof part === "string" ? part : await part.text()] as [string, string],
      ),
    ),
  );
  // With files, the request is the JSON in the field `operations`.
  const inner = fields.filter(([name]) => name === "operations").map(([, text]) => String(text));
  return inner.length > 0
    ? [...inner.flatMap((text) => requestsInJson(text) ?? [[["query", text]] as Fields]), fields]
    : [fields];
}

async function checkDocument(text: unknown, isGraphql: boolean): Promise<void> {
  if (typeof text !== "string") {
    if (isGraphql) throw refusal("its GraphQL document is not text");
    return;
  }
  if (!isGraphql && !/mutation|subscription/.test(text)) return;
  const { nonQueryIn, parseDocument } = await import("../../service/graphql-document.js");
  let type: string | undefined;
  try {
    type = nonQueryIn(parseDocument(text));
  } catch (error) {
    if (isGraphql || RESEMBLES_WRITE.test(text))
      throw refusal(`its GraphQL document is not valid (${messageOf(error)})`);
  }
  if (type) throw refusal(`it holds a GraphQL ${type}, which is not a read`);
}

/** Refuses a read that carries a mutation. A GraphQL endpoint must also be sent a document that shows it does not. */
export async function assertOnlyQueries(request: Request, isGraphql: boolean): Promise<void> {
  const search = /\?(.*)/s.exec(request.target)?.[1];
  const text =
    typeof request.body === "string"
      ? request.body
      : request.body && Buffer.from(request.body).toString("latin1");
  if (!isGraphql && !MAY_BE_GRAPHQL.test(search ?? "") && !MAY_BE_GRAPHQL.test(text ?? "")) return;
  const requests = [asFields(new URLSearchParams(search)), ...(await requestsInBody(request))];
  const fields = requests.flat().filter(([, value]) => value !== null);
  const has = (pattern: RegExp) => fields.some(([name]) => pattern.test(name));

  const isStored =
    fields.some(
      ([name, value]) => name.startsWith("extensions") && /persisted/i.test(name + JSON.stringify(value)),
    ) || (isGraphql ? has(NAMES_STORED_DOCUMENT) : has(/^variables$/) && has(/^(doc(ument)?|query)id$/));
  if (isStored) throw refusal("it names a persisted GraphQL operation, which may be a mutation");
  const lacksDocument = (one: Fields) =>
    !one.some(([name]) => HOLDS_DOCUMENT.test(name) || name === "operations");
  const inBatch = requests.length > 2 && requests.slice(1).some(lacksDocument);
  if (isGraphql && (inBatch || requests.every(lacksDocument)))
    throw refusal("it has no GraphQL document in query");
  for (const [name, value] of fields) if (HOLDS_DOCUMENT.test(name)) await checkDocument(value, isGraphql);
}
