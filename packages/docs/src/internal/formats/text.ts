import { stripVTControlCharacters } from "node:util";
import { decodeText } from "@kumiki/core/text";
import { asLabel, type Content, Outline } from "./outline.js";
import { Unindexable } from "./unindexable.js";

export async function textOf(bytes: Buffer, charset?: string): Promise<string> {
  const text = await decodeText(bytes, charset);
  // A stray NUL or a terminal's colour codes do not make a file binary.
  const clean = text.replaceAll("\0", "");
  if (text.length - clean.length > 1 + text.length / 500)
    throw new Unindexable("is binary, or UTF-16 without a byte order mark");
  return (clean.includes("\x1b") ? stripVTControlCharacters(clean) : clean).replace(/\r\n?/g, "\n");
}

export async function readText(bytes: Buffer): Promise<Content> {
  const outline = new Outline();
  outline.write(await textOf(bytes));
  return { sections: outline.finish() };
}

const cellsIn = (row: string) => row.match(/[^,;\t]+/g)?.length ?? 0;

/** Rows are searched as they are written. Each later piece carries the header, which may stand under a title. */
export async function readTable(bytes: Buffer): Promise<Content> {
  const { sections } = await readText(bytes);
  const top = sections[0]?.text.split("\n", 10) ?? [];
  const headings = [
    asLabel(top.reduce((header, row) => (cellsIn(row) > 1.5 * cellsIn(header) ? row : header), "")),
  ];
  return { sections: sections.map((section, index) => (index > 0 ? { ...section, headings } : section)) };
}
