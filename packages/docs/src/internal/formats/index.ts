import { extname } from "node:path";
import type { Content } from "./outline.js";

export type Format = (bytes: Buffer) => Promise<Content>;

const readers: [extensions: string, load: () => Promise<Format>][] = [
  [".md .markdown", async () => (await import("./markdown.js")).readMarkdown],
  [".mdx", async () => (await import("./markdown.js")).readMdx],
  [".txt .text .rst .adoc", async () => (await import("./text.js")).readText],
  [".csv .tsv", async () => (await import("./text.js")).readTable],
  [".html .htm .xhtml", async () => (await import("./html.js")).readHtml],
  [".pdf", async () => (await import("./pdf.js")).readPdf],
  [".docx .docm", async () => (await import("./office/docx.js")).readDocx],
  [".pptx .pptm", async () => (await import("./office/pptx.js")).readPptx],
  [".xlsx .xlsm", async () => (await import("./office/xlsx.js")).readXlsx],
  [".hwpx", async () => (await import("./office/hwpx.js")).readHwpx],
];

/** An `import()` is slow even when its module is loaded. Core's `lazy` would make each worker load zod. */
function once(load: () => Promise<Format>): () => Promise<Format> {
  let loading: Promise<Format> | undefined;
  return () => (loading ??= load());
}

const byExtension = new Map(
  readers.flatMap(([extensions, load]) =>
    extensions.split(" ").map((extension) => [extension, once(load)] as const),
  ),
);

const SUCCESSORS = new Set([".doc", ".ppt", ".xls", ".hwp"]);

const extensionOf = (path: string) => extname(path.normalize("NFKC")).toLowerCase();

/** What loads the reader for a file's format, if there is one. */
export const formatOf = (path: string): (() => Promise<Format>) | undefined =>
  byExtension.get(extensionOf(path));

export function whyUnsupported(path: string): string {
  const extension = extensionOf(path);
  if (SUCCESSORS.has(extension)) return `has an unsupported format; save it as ${extension}x`;
  return `has an unsupported format (${extension || "no extension"})`;
}
