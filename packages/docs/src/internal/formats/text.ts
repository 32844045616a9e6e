import { decodeText } from "@kumiki/core/text";
import { asLabel, type Content, Outline } from "./outline.js";
import { Unindexable } from "./unindexable.js";

export async function textOf(bytes: Buffer, charset?: string): Promise<string> {
  const text = await decodeText(bytes, charset);
  if (text.includes("\0")) throw new Unindexable("is binary, or UTF-16 without a byte order mark");
  return text.replace(/\r\n?/g, "\n");
}

export async function readText(bytes: Buffer): Promise<Content> {
  const outline = new Outline();
  outline.write(await textOf(bytes));
  return { sections: outline.finish() };
}

/** Rows are searched as they are written. Each later piece carries the first row, which names the columns. */
export async function readTable(bytes: Buffer): Promise<Content> {
  const { sections } = await readText(bytes);
  const headings = [asLabel(/\S.*/.exec(sections[0]?.text ?? "")?.[0] ?? "")];
  return { sections: sections.map((section, index) => (index > 0 ? { ...section, headings } : section)) };
}
