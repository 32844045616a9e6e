// A second reading of OpenAPI files, which shares no code with the one that is being checked.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

export type Node = Record<string, unknown>;

export const isNode = (value: unknown): value is Node =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const nodeOf = (value: unknown): Node => (isNode(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const documents = new Map<string, unknown>();

/** Rewrites references, a discriminator's too, as absolute URLs, so that a node means the same anywhere. */
function anchor(value: unknown, base: URL): void {
  if (typeof value !== "object" || value === null) return;
  const node = value as Node;
  if (typeof node.$ref === "string") node.$ref = new URL(node.$ref, base).href;
  const mapping = nodeOf(nodeOf(node.discriminator).mapping);
  for (const [tag, target] of Object.entries(mapping)) {
    mapping[tag] = new URL(String(target).replace(/^[\w-]+$/, "#/components/schemas/$&"), base).href;
  }
  for (const member of Object.values(node)) anchor(member, base);
}

export function readDocument(url: URL): unknown {
  const file = fileURLToPath(url);
  if (!documents.has(file)) {
    const text = readFileSync(file, "utf8");
    const document: unknown = file.endsWith(".json")
      ? JSON.parse(text)
      : parse(text, { merge: true, uniqueKeys: false });
    anchor(document, url);
    documents.set(file, document);
  }
  return documents.get(file);
}

export function follow(value: unknown): Node {
  const { $ref } = nodeOf(value);
  if (typeof $ref !== "string") return nodeOf(value);
  const url = new URL($ref);
  const steps = decodeURIComponent(url.hash).split("/").slice(1);
  const step = (node: unknown, name: string): unknown =>
    Reflect.get(Object(node), name.replaceAll("~1", "/").replaceAll("~0", "~"));
  return follow(steps.reduce(step, readDocument(url)));
}

/** The files directly in `folder`, and the `openapi.*` or `swagger.*` file of each description in a subfolder. */
export function findDescriptions(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /^([^\\/]+|.*[\\/](openapi|swagger))\.(json|ya?ml)$/.test(path))
    .sort()
    .map((path) => join(folder, path));
}
