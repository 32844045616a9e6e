import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { UpstreamError } from "../../errors.js";
import { isRecord, stringifyJson, tryParseJson } from "../../json/values.js";
import type { RemoteResult } from "./types.js";

const optionalText = z.string().nullish();
const embedded = z.object({ uri: z.string(), text: optionalText, mimeType: optionalText });
const block = z.object({
  type: z.string(),
  text: optionalText,
  data: optionalText,
  mimeType: optionalText,
  uri: optionalText,
  name: optionalText,
  resource: embedded.nullish(),
});

export const callResult = z
  .object({
    content: z.array(block).nullish(),
    structuredContent: z.unknown().optional(),
    isError: z.boolean().nullish(),
  })
  .refine((result) => Object.keys(result).length > 0, "it has no content");

function asText({ type, text, mimeType, uri, name, resource }: z.output<typeof block>): string {
  if (type === "text") return text ?? "";
  if (type === "resource_link") return `[${name ?? "Resource"}](${uri})`;
  if (resource?.text != null) return `${resource.uri}\n${resource.text}`;
  return `[Left out: ${resource?.uri ?? type} (${resource?.mimeType ?? mimeType ?? "not text"})]`;
}

type CallResult = z.output<typeof callResult>;

export function readContent({ content, structuredContent }: CallResult): RemoteResult {
  const texts: string[] = [];
  const images: RemoteResult["images"] = [];
  for (const item of content ?? []) {
    const { type, data, mimeType } = item;
    if (type === "image" && data && mimeType) images.push({ mimeType, base64: data });
    else texts.push(asText(item));
  }
  const text = texts.join("\n");
  return { text, data: structuredContent ?? tryParseJson(text), images };
}

/** Throws for a result that is marked as an error. `subject` names the server and the tool there. */
export function readResult(subject: string, result: CallResult): RemoteResult {
  const read = readContent(result);
  if (!result.isError) return read;
  const explanation = read.text || (read.data == null ? "it gave no reason" : stringifyJson(read.data));
  throw new UpstreamError(`${subject} failed: ${explanation}`, { status: 200 });
}

/** Core sends one value as both text and data, so whatever only one of the server's two forms says is kept in it. */
export function joinForms({ text, data }: RemoteResult): unknown {
  if (data === undefined) return text || "The tool returned no text.";
  const parsed = tryParseJson(text);
  if (isDeepStrictEqual(parsed, data)) return isRecord(data) ? data : text;
  const spelling = parsed === undefined ? stringifyJson(text).slice(1, -1) : stringifyJson(parsed);
  if (stringifyJson(data).includes(spelling)) return data;
  return { ...(isRecord(data) ? data : { result: data }), remoteText: text };
}
