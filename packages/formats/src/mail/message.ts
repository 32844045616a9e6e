import type { Block, Document } from "../model.js";

/** Headers with no value are left out. `blocks` are the body and then the attachments. */
export function documentOf(headers: Record<string, string | undefined>, blocks: Block[]): Document {
  const lines = Object.entries(headers).flatMap(([name, value]) =>
    value?.trim() ? `${name}: ${value.replace(/[\r\n\t]+/g, " ").trim()}\n` : [],
  );
  const head: Block[] =
    lines.length > 0 ? [{ type: "lines", text: `${lines.join("")}\n`, neverHeading: true }] : [];
  return { title: headers.Subject?.trim() || undefined, blocks: head.concat(blocks) };
}

export const blocksOfText = (text: string): Block[] =>
  text.trim() ? [{ type: "lines", text: `${text.replace(/\r\n?/g, "\n").trimEnd()}\n` }] : [];
