import { isUtf8 } from "node:buffer";
import { type HttpReply, messageOf } from "@kumiki/core/toolset";
import { isJson, isText } from "../contract/media.js";

export type Content =
  | { kind: "none" | "binary" }
  | { kind: "image"; mimeType: string }
  | { kind: "data"; body: unknown }
  /** It is not what the operation answers with, such as a proxy's sign-in page. */
  | { kind: "unexpected"; what: string };

/** What assistants can look at, by its first bytes. An image under the wrong label makes their next request fail. */
const IMAGES = {
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
};
const MAX_IMAGE_BYTES = 3_750_000;
const WEB_PAGE = /^\s*<(!doctype html|html)/i;

async function readText(reply: HttpReply, declared: string[]): Promise<Content> {
  const { mediaType } = reply;
  const text = await reply.text();
  const isOnlyJson = declared.length > 0 && declared.every(isJson);
  if (
    mediaType === "text/html" ||
    ((isJson(mediaType) || mediaType.startsWith("image/")) && WEB_PAGE.test(text))
  ) {
    // A download may be a web page, but a declared type that is only a range says nothing.
    const isExpected = declared.some((type) => /html|^text\/\*|octet-stream/i.test(type));
    const title = /<title[^<>]*>([^<]{1,200})/i.exec(text)?.[1]?.trim();
    const isPage = isJson(mediaType) || /^\s*</.test(text);
    if (isPage && !isExpected)
      return { kind: "unexpected", what: `an HTML page${title ? ` titled "${title}"` : ""}` };
  }
  const seemsJson =
    isJson(mediaType) || isOnlyJson || (/^(text\/(plain|html))?$/.test(mediaType) && /^\s*[[{]/.test(text));
  const json = seemsJson ? await reply.json() : undefined;
  if (json !== undefined) return { kind: "data", body: json };
  // Spring labels a bare string as JSON without quoting it. A broken object or array is another matter.
  if (isJson(mediaType) && /^\s*[[{<]/.test(text))
    return {
      kind: "unexpected",
      what: reply.pastLimit ? `an unusable body (${reply.pastLimit})` : "a body that is not valid JSON",
    };
  return { kind: "data", body: text };
}

/** Reads a reply by its content type. `declared` are the types that the description gives it. */
export async function readContent(reply: HttpReply, declared: string[]): Promise<Content> {
  const { mediaType, bytes, headers } = reply;
  if (bytes.length === 0) return { kind: "none" };
  const start = bytes.toString("latin1", 0, 12);
  const [mimeType] = Object.entries(IMAGES).find(([, signature]) => signature.test(start)) ?? [];
  if (mimeType) return bytes.length <= MAX_IMAGE_BYTES ? { kind: "image", mimeType } : { kind: "binary" };
  const isLabelled =
    isJson(mediaType) || isText(mediaType) || /charset=/i.test(headers["content-type"] ?? "");
  if (!isLabelled && (mediaType === "application/pdf" || !isUtf8(bytes) || bytes.includes(0)))
    return { kind: "binary" };
  return readText(reply, declared).catch((error: unknown) => ({
    kind: "unexpected",
    what: `text that cannot be decoded (${messageOf(error)})`,
  }));
}
