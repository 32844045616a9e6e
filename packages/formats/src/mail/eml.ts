import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { decodeText } from "@kumiki/core/text";
import { type MimeNode, Splitter, type SplitterChunk } from "@zone-eu/mailsplit";
import libmime from "libmime";
import { knownEncoding } from "../binary/code-pages.js";
import type { Block, Document } from "../model.js";
import type { Reading } from "../reading.js";
import { Unreadable } from "../unreadable.js";
import { blocksOfText, documentOf } from "./message.js";

const SHOWN_HEADERS = ["Subject", "From", "To", "Cc", "Date"];
const SIGNATURE = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;
const ENCRYPTED = /^(?:multipart\/encrypted|application\/(?:x-)?pkcs7-mime)$/;

interface Part {
  node: MimeNode;
  chunks: Buffer[];
  parts: Part[];
}

async function split(bytes: Buffer): Promise<Part | undefined> {
  const splitter = new Splitter({ ignoreEmbedded: true });
  splitter.end(bytes);
  const parts = new Map<MimeNode | false, Part>();
  for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
    if (chunk.type === "body") parts.get(chunk.node)?.chunks.push(chunk.value);
    if (chunk.type !== "node") continue;
    const part = { node: chunk, chunks: [], parts: [] };
    parts.get(chunk.parentNode)?.parts.push(part);
    parts.set(chunk, part);
  }
  return parts.values().next().value;
}

function contentOf({ node, chunks }: Part): Promise<Buffer> {
  const decoder = node.getDecoder();
  decoder.end(Buffer.concat(chunks));
  return buffer(decoder);
}

/** A picture or style sheet that the HTML body uses, such as a logo. */
function isDecoration({ parentNode, contentType, disposition }: MimeNode): boolean {
  const isRelated = parentNode && parentNode.multipart === "related" && disposition !== "attachment";
  return isRelated && /^image\/|css|\/xml$|mso|officetheme|font|script/.test(contentType || "");
}

class MessageReader {
  readonly body: Block[][] = [];
  readonly attachments: Block[] = [];
  /** That of the first text. Older programs write headers in it too, with nothing to say so. */
  #charset: string | undefined;

  constructor(private readonly reading: Reading) {}

  header({ headers }: MimeNode, name: string): Promise<string> {
    const lines = (headers ? headers.getList() : []).filter(({ key }) => key === name.toLowerCase());
    const raw = Buffer.from(lines.map(({ line }) => libmime.decodeHeader(line).value).join(", "), "latin1");
    return this.reading.decode(
      raw,
      isUtf8(raw) || /utf|2022/i.test(this.#charset ?? "") ? undefined : this.#charset,
    );
  }

  async read(part: Part): Promise<void> {
    const { node, parts } = part;
    const type = node.contentType || "text/plain";
    if (ENCRYPTED.test(type)) throw new Unreadable("is encrypted, or sealed with S/MIME");
    if (node.multipart && parts.length === 0) throw new Error("its parts cannot be found");
    if (node.multipart === "alternative") {
      // HTML has the tables and struck text that plain text loses.
      const best =
        parts.findLast((inner) => inner.node.multipart || inner.node.contentType === "text/html") ?? parts[0];
      if (best) await this.read(best);
    } else if (node.multipart) {
      for (const inner of parts) await this.read(inner);
    } else if (/^text\/(?:plain|html)$/.test(type) && node.disposition !== "attachment" && !node.filename) {
      await this.#readText(part);
    } else if (!SIGNATURE.test(type) && !isDecoration(node)) {
      await this.#readAttachment(part);
    }
  }

  async #readText(part: Part): Promise<void> {
    const { node } = part;
    const [content, charset] = [await contentOf(part), knownEncoding(node.charset)];
    this.#charset ??= charset;
    const isHtml = node.contentType === "text/html";
    if (isHtml && !charset && content.length > 0) {
      this.body.push((await this.reading.parse(content, "body.html")).blocks);
    } else {
      const text = await this.reading.decode(content, charset);
      const unwrapped = node.flowed ? libmime.decodeFlowed(text, node.delSp) : text;
      this.body.push(isHtml ? (await this.reading.parseHtml(text)).blocks : blocksOfText(unwrapped));
    }
  }

  async #readAttachment(part: Part): Promise<void> {
    const { node } = part;
    const parameters = async (header: string) =>
      libmime.parseHeaderValue(await this.header(node, header)).params;
    const given =
      (await parameters("Content-Disposition")).filename ?? (await parameters("Content-Type")).name;
    let name = libmime.decodeWords(given ?? "") || "attachment";
    if (node.rfc822) name = name.replace(/(?:\.eml)?$/i, ".eml");
    else if (!name.includes(".")) name += `.${libmime.detectExtension(node.contentType || "")}`;

    let content = await contentOf(part);
    const charset =
      (node.contentType || "").startsWith("text/") && !isUtf8(content) && knownEncoding(node.charset);
    // Programs label an attachment with their own charset without looking, so only a local one is believed.
    if (charset && !/utf-?8|8859-1$|2022/i.test(charset))
      content = Buffer.from(await decodeText(content, charset));
    this.attachments.push(await this.reading.attachment(name, content));
  }
}

/** Also reads a web page that was saved as one file, which is a message in all but name. */
export async function readEml(bytes: Buffer, reading: Reading): Promise<Document> {
  const start = /^(?:\xef\xbb\xbf)?[\r\n]*/.exec(bytes.toString("latin1", 0, 64))?.[0].length;
  // Old Macs end lines with CR alone.
  const lines = bytes.includes("\n")
    ? bytes
    : Buffer.from(bytes.map((byte) => (byte === 0x0d ? 0x0a : byte)));
  const root = await split(lines.subarray(start));
  const has = (name: string) => root?.node.headers && root.node.headers.hasHeader(name);
  if (!root || ![...SHOWN_HEADERS, "Content-Type"].some(has)) throw new Error("it has no mail headers");
  const reader = new MessageReader(reading);
  await reader.read(root);
  const headers: Record<string, string> = {};
  for (const name of SHOWN_HEADERS) headers[name] = libmime.decodeWords(await reader.header(root.node, name));
  return documentOf(headers, [...reader.body.flat(), ...reader.attachments]);
}
