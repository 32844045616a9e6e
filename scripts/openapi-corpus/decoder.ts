// Reads a recorded request as a server would, with URLSearchParams, qs and the Fetch API's multipart parser.
import assert from "node:assert/strict";
import type { SandboxRequest } from "@kumiki/sandbox";
import qs from "qs";
import { isNode, type Node, nodeOf } from "./documents.js";
import { type Endpoint, type Field, fieldOf } from "./endpoints.js";
import { isStructured } from "./samples.js";

export type Given = Record<"path" | "query" | "headers" | "cookies", Node> & { body?: unknown };

const DELIMITERS: Record<string, RegExp> = {
  spaceDelimited: /%20|\+/,
  pipeDelimited: /%7C|\|/i,
  tabDelimited: /%09/,
};
const QS = { depth: 32, arrayLimit: 1000, parameterLimit: Infinity };

/** A value with every scalar as text and nothing that is empty, which is all that a URL can carry. */
function asText(value: unknown): unknown {
  if (!isStructured(value)) return String(value);
  const entries = Object.entries(value as Node)
    .map(([key, member]) => [key, asText(member)] as const)
    .filter(([, member]) => member !== undefined);
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, member]) => member) : Object.fromEntries(entries);
}

/** Regroups decoded parts into the kind of value that was given. */
function regroup(parts: string[], given: unknown): unknown {
  const nested = (part: string | undefined, like: unknown): unknown =>
    isStructured(like) ? asText(JSON.parse(part ?? "null")) : part;
  if (Array.isArray(given)) return asText(parts.map((part, index) => nested(part, given[index]) ?? []));
  if (!isNode(given)) return parts.length === 1 ? parts[0] : parts;
  return asText(
    Object.fromEntries(
      parts.flatMap((key, index) => (index % 2 ? [] : [[key, nested(parts[index + 1], given[key]) ?? []]])),
    ),
  );
}

function fromPairs(encoded: string, { name, style, explode }: Field, given: unknown): unknown {
  const pairs = new URLSearchParams(encoded);
  if (style === "json") return asText(JSON.parse(pairs.get(name) ?? "null"));
  if (style === "deepObject") return qs.parse(encoded, QS)[name];
  if (explode && isNode(given)) {
    return asText(
      Object.fromEntries(
        Object.entries(given).map(([key, member]) => [
          key,
          (isNode(member) ? asText(JSON.parse(pairs.get(key) ?? "")) : regroup(pairs.getAll(key), member)) ??
            [],
        ]),
      ),
    );
  }
  if (explode) return regroup(pairs.getAll(name), given);
  const [raw, ...repeats] = encoded.split("&").filter((pair) => new URLSearchParams(pair).has(name));
  assert.equal(repeats.length, 0, `${name} was repeated`);
  const parts =
    raw?.slice(raw.indexOf("=") + 1).split(isStructured(given) ? (DELIMITERS[style] ?? ",") : "\0") ?? [];
  return regroup(parts.map(decodeURIComponent), given);
}

function checkParameters(request: SandboxRequest, endpoint: Endpoint, given: Given): void {
  const [path = "", query = ""] = request.target.split("?");
  const names = Array.from(endpoint.path.matchAll(/\{(.+?)\}/g), ([, name]) => name);
  const literals = endpoint.path
    .split(/\{.+?\}/)
    .map((text) => encodeURI(text).replace(/[$()*+.?]/g, "\\$&"));
  const segments = new RegExp(`^/base${literals.join("([^/]+)")}$`).exec(path)?.slice(1);
  assert.ok(segments, `the path was ${path}`);

  const decoders: Record<string, [Node, (field: Field, value: unknown) => unknown]> = {
    path: [
      given.path,
      ({ name }, value) =>
        regroup(segments[names.indexOf(name)]?.split(",").map(decodeURIComponent) ?? [], value),
    ],
    query: [given.query, (field, value) => fromPairs(query, field, value)],
    header: [
      given.headers,
      ({ name }, value) => regroup(String(request.headers[name.toLowerCase()]).split(","), value),
    ],
    cookie: [
      given.cookies,
      (field, value) => fromPairs(request.headers.cookie?.replaceAll("; ", "&") ?? "", field, value),
    ],
  };
  for (const field of endpoint.parameters) {
    const [values = {}, decode] = decoders[field.in] ?? [];
    const value = values[field.name];
    if (value !== undefined)
      assert.deepEqual(decode?.(field, value), asText(value), `${field.in} ${field.name}`);
  }
  if (Object.keys(given.query).length === 0) assert.equal(query, "");
}

async function multipartAsForm({ body, headers }: SandboxRequest): Promise<string> {
  const form = await new Response(new Uint8Array(body), {
    headers: { "content-type": headers["content-type"] ?? "" },
  }).formData();
  const pairs = new URLSearchParams();
  for (const [name, part] of form) {
    pairs.append(
      name,
      typeof part === "string" ? part : Buffer.from(await part.arrayBuffer()).toString("base64"),
    );
  }
  return pairs.toString().replaceAll("+", "%20");
}

/** Throws unless the request carries exactly what was given. Returns the JSON body, for the validator. */
export async function checkRequest(
  request: SandboxRequest,
  endpoint: Endpoint,
  given: Given,
  mediaType = "",
): Promise<unknown> {
  assert.equal(request.method, endpoint.method);
  checkParameters(request, endpoint, given);
  if (given.body === undefined) return assert.equal(request.body.length, 0);

  const sentAs = request.headers["content-type"]?.split(";")[0] ?? "";
  if (!mediaType.includes("*")) assert.equal(sentAs, mediaType.split(";")[0]);
  if (sentAs.endsWith("json")) {
    const body: unknown = JSON.parse(request.body.toString());
    assert.deepEqual(body, given.body);
    return body;
  }
  if (!isNode(given.body))
    return assert.ok(
      [request.body.toString(), request.body.toString("base64")].includes(given.body as string),
    );

  const isMultipart = sentAs.startsWith("multipart/");
  const encoded = isMultipart ? await multipartAsForm(request) : request.body.toString();
  for (const [name, value] of Object.entries(given.body)) {
    const encoding = nodeOf(endpoint.bodies[mediaType]?.encoding[name]);
    const isDocument = isNode(value) && (encoding.style ?? encoding.explode) === undefined;
    const field = fieldOf({ name, ...encoding, ...(isDocument && { style: "json" }) });
    assert.deepEqual(fromPairs(encoded, field, value), asText(value), `the field ${name}`);
  }
  return undefined;
}
