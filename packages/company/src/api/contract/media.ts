import { type Node, nodeOf } from "../description/nodes.js";
import type { Body, BodyFormat } from "./types.js";

export const essenceOf = (mediaType: string): string => mediaType.replace(/;.*/s, "").trim().toLowerCase();

export const isJson = (mediaType: string): boolean => /[/+]json$/.test(essenceOf(mediaType));

export const isText = (mediaType: string): boolean =>
  /^text\/|[/+-](xml|ya?ml|ndjson|ldjson|jsonl(ines)?|json-seq|javascript|graphql|sql|csv|jwt)$/.test(
    essenceOf(mediaType),
  );

/** Plain JSON first, then its relatives, then the rest as they were written. */
export const jsonFirst = (mediaTypes: string[]): string[] => {
  const rank = (type: string) => (essenceOf(type) === "application/json" ? 0 : isJson(type) ? 1 : 2);
  return mediaTypes.toSorted((a, b) => rank(a) - rank(b));
};

/** Whatever their schemas say, these bodies are given whole. */
const GIVEN_AS: Partial<Record<BodyFormat["kind"], Node>> = {
  text: { type: "string" },
  binary: { type: "file" },
};

function formatOf(mediaType: string, { schema, encoding }: Node): BodyFormat {
  const format = (kind: BodyFormat["kind"], sentAs = mediaType) => ({
    // Text goes out as UTF-8, whatever charset the description names.
    mediaType: kind === "binary" ? sentAs : sentAs.replace(/charset=(?!"?utf-8)[^;]*/i, "charset=utf-8"),
    kind,
    schema: GIVEN_AS[kind] ?? schema,
    document: kind === "text" ? schema : undefined,
    encoding: nodeOf(encoding),
  });
  const essence = essenceOf(mediaType);
  const isFile = nodeOf(schema).format === "binary";
  const isOpen = essence.includes("*");
  if (isJson(essence) || (/^(\*|application)\/\*$/.test(essence) && !isFile)) {
    return isOpen ? format("json", "application/json") : format("json");
  }
  if (essence === "application/x-www-form-urlencoded") return format("form");
  if (essence.startsWith("multipart/") && !isFile)
    return format("multipart", isOpen ? "multipart/form-data" : essence);
  if (isText(essence)) return format("text", isOpen ? "text/plain" : mediaType);
  return format("binary");
}

const PREFERENCE: BodyFormat["kind"][] = ["json", "form", "multipart", "text", "binary"];

export function bodyOf(content: Node, details: Omit<Body, "formats">): Body | undefined {
  const [preferred, ...others] = jsonFirst(Object.keys(content))
    .map((mediaType) => formatOf(mediaType, nodeOf(content[mediaType])))
    .sort((a, b) => PREFERENCE.indexOf(a.kind) - PREFERENCE.indexOf(b.kind));
  return preferred && { ...details, formats: [preferred, ...others] };
}
